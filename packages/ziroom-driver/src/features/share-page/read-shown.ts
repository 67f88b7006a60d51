// Reads a page's listings, with their photos.
import type { Item, Listing } from '@ziroom/core';
import { DOUBTFUL_RENT } from '@ziroom/view';
import { ok, type Result } from 'neverthrow';
import type { PageOptions } from '../../api/pages.ts';
import { getListing } from '../../inventory/listings.ts';
import { getPhotos, type PhotoPlan, type Photos } from '../../inventory/photos.ts';
import { type PastedLink, readLinks } from '../../inventory/read-links.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Failure } from '../../support/failures.ts';
import { SHOWN_BY_CARD } from './card-phrases.ts';

/** All of a page's photos. As Base64 they are a third larger, which keeps a page under 3 MB. */
const PHOTO_BUDGET_BYTES = 1_900_000;
const LARGEST_PHOTO_BYTES = 60_000;

export interface ShownListing extends Photos {
  readonly listing: Listing;
}

/** The more listings, the fewer and smaller their photos. */
export function photoPlanFor(listings: number): PhotoPlan {
  const [count, width] = listings <= 10 ? [5, 640] : [3, 480];
  const share = Math.floor(PHOTO_BUDGET_BYTES / (count * listings));
  return { count, width, maxBytes: Math.min(LARGEST_PHOTO_BYTES, share) };
}

function fromCard({ name, rent_doubt, ...facts }: Item): ShownListing {
  const warnings = [SHOWN_BY_CARD, ...(rent_doubt ? [DOUBTFUL_RENT] : [])];
  return { listing: { ...facts, title: name, payments: [], warnings }, photos: [], missed: 0 };
}

export interface ReadShown {
  /** One for each link. */
  readonly results: readonly Result<ShownListing, Failure>[];
  /** The same, with a search's card in place of a page that is there but could not be read. */
  readonly withCards: readonly Result<ShownListing, Failure>[];
}

export async function readShown(
  visit: Visit,
  links: readonly PastedLink[],
  { cards = [] }: PageOptions,
): Promise<ReadShown> {
  const plan = photoPlanFor(links.length);
  const results = await readLinks(
    links,
    (address) =>
      getListing(visit, address, { confirmsGone: true }).map(async (listing) => ({
        listing,
        ...(await getPhotos(visit, listing, plan)),
      })),
    visit.onProgress,
  );
  const withCards = results.map((result, index) => {
    const card = cards.find(({ url }) => url === links[index]?.typed);
    const standsIn = card && result.isErr() && result.error.code !== 'listing_not_found';
    return standsIn ? ok(fromCard(card)) : result;
  });
  return { results, withCards };
}
