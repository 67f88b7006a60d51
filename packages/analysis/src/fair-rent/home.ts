// The facts of a card or a detail page that bear on its rent.
import { type Item, type Listing, labelKey } from '@ziroom/core';
import { listingIdOf, normaliseFact, readAmenities } from '@ziroom/detail-parser';
import { bedroomsIn, communitiesInTitle } from '@ziroom/list-parser';

export type RentalType = '合租' | '整租';

type PageFacts = Pick<
  Listing,
  'rental_mode' | 'community' | 'layout' | 'own_bathroom' | 'own_balcony'
>;

/** A card, a detail page as a card, or a home that its tenant describes, whose walk may be unknown. */
export interface AppraisalSubject extends Omit<Item, 'metro'>, PageFacts {
  readonly metro?: { line?: string; station: string; distance_m?: number };
}

export interface Home {
  readonly card: AppraisalSubject;
  /** The listing's id, or else its URL. Empty for a page that has neither. */
  readonly id: string;
  readonly rentalType?: RentalType;
  /** The monthly list rent, if it was read beyond doubt. */
  readonly rent?: number;
  /** `station` and `community` are keys, equal for all spellings of a name. */
  readonly station?: string;
  readonly community?: string;
  readonly bedrooms?: number;
  /** Whether it is shown to have these. A card shows few tags, so false proves nothing. */
  readonly showsBathroom: boolean;
  readonly showsBalcony: boolean;
}

/** In ㎡. No flat of several bedrooms is smaller. */
const SMALLEST_FLAT = 25;

export function toAppraisalSubject(listing: Listing): Item & PageFacts {
  const { title, url = '', payments, warnings, ...facts } = listing;
  return { ...facts, name: title, url };
}

/** A 2023 title starts with the type. In 2025 only a shared room's title names a room: `02卧`. */
export function rentalTypeOf(card: AppraisalSubject): RentalType | undefined {
  const title = normaliseFact(card.name).trim();
  const stated = /^(?:自如)?(?<type>整租|合租|友家)/.exec(card.rental_mode ?? title)?.groups?.type;
  if (stated) {
    return stated === '整租' ? '整租' : '合租';
  }
  if (/[\d东南西北主次]卧$/.test(title)) {
    return '合租';
  }
  const namesALayout = communitiesInTitle(title).length > 0;
  if (!namesALayout) {
    return undefined;
  }
  const isTooSmallForAFlat = bedroomsIn(title) !== 1 && (card.area ?? Infinity) < SMALLEST_FLAT;
  return isTooSmallForAFlat ? '合租' : '整租';
}

function trustedRentOf({ rent, rent_unit, rent_doubt }: AppraisalSubject): number | undefined {
  if (typeof rent !== 'number' || rent <= 0 || rent_unit !== 'month' || rent_doubt) {
    return undefined;
  }
  return rent;
}

/** A card may leave off the 站 that ends a name in the site's menu. */
export function homeStationKey(name: string): string {
  return labelKey(name).replace(/站$/, '');
}

export function readHome(card: AppraisalSubject): Home {
  const tagged = readAmenities(new Map(), card.tags);
  const community = communitiesInTitle(card.name)[0] ?? card.community;
  return {
    card,
    id: card.listing_id ?? listingIdOf(card.url) ?? card.url,
    rentalType: rentalTypeOf(card),
    rent: trustedRentOf(card),
    station: card.metro && homeStationKey(card.metro.station),
    community: community && labelKey(community),
    bedrooms: bedroomsIn(card.name) ?? bedroomsIn(card.layout ?? ''),
    showsBathroom: card.own_bathroom ?? tagged.own_bathroom ?? false,
    showsBalcony: card.own_balcony ?? tagged.own_balcony ?? false,
  };
}

export function inSameCommunity(a: Home, b: Home): boolean {
  return a.community !== undefined && a.community === b.community;
}

/** Without an id, a card with the same community, area and floor may be the listing itself. */
export function isSameListing(a: Home, b: Home): boolean {
  if (a.id && b.id) {
    return a.id === b.id;
  }
  return (
    a.community === b.community && a.card.area === b.card.area && a.card.floor === b.card.floor
  );
}
