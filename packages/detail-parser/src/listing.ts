import { type Listing, omitBlanks, perSquareMetre, type Say } from '@ziroom/core';
import { withDateFree } from './availability.ts';
import { spriteUrlsOf } from './drawn-price.ts';
import { findHeadline, type Headline, readHeadlineRent } from './headline-rent.ts';
import type { Element } from './html.ts';
import { type ListingFacts, readListingFacts } from './listing-facts.ts';
import type { ListingPriceName, ListingWarning, NamedFact } from './messages/listings.ts';
import type { UnreadCause } from './messages/prices.ts';
import { missingDescriptiveFacts } from './missing-facts.ts';
import { draftPayments } from './payments.ts';
import { type Draft, PriceReader, type UnreadPrice } from './price.ts';
import { draftRoommates } from './roommates.ts';
import { knownUnit } from './units.ts';

/** What the caller knows of a page from its address. */
export type Origin = Pick<Listing, 'url' | 'listing_id' | 'city'>;

function warnOfMissingFacts(headline: Headline, facts: ListingFacts): ListingWarning[] {
  const missing: NamedFact[] = [];
  if (!headline.price) {
    missing.push('rent');
  } else if (headline.unit.kind === 'missing') {
    missing.push('rent_unit');
  }
  missing.push(...missingDescriptiveFacts(facts));
  return missing.length > 0 ? [{ code: 'listing_facts_missing', facts: missing }] : [];
}

/** One warning for each cause. */
function warnOfUnreadPrices(unread: readonly UnreadPrice<ListingPriceName>[]): ListingWarning[] {
  const byCause = new Map<string, { cause: UnreadCause; prices: ListingPriceName[] }>();
  for (const { name, cause } of unread) {
    const key = JSON.stringify(cause);
    byCause.set(key, { cause, prices: [...(byCause.get(key)?.prices ?? []), name] });
  }
  return [...byCause.values()].map((group) => ({ code: 'listing_prices_unread', ...group }));
}

/** What a detail page states, with no sentence of ours, and nothing that depends on today's date. */
export interface DetailFacts {
  readonly facts: Omit<Listing, 'warnings' | 'available_from'>;
  readonly problems: readonly ListingWarning[];
}

/** `sayInChinese` comes from the caller, since a sprite's failure holds a note of whoever fetched it. */
export function toListing(
  { facts, problems }: DetailFacts,
  sayInChinese: Say<ListingWarning>,
  today?: string,
): Listing {
  return { ...withDateFree(facts, today), warnings: problems.map(sayInChinese) };
}

/** Reads a detail page. Its prices follow once the sprites are at hand. */
export function draftDetailFacts(root: Element, origin: Origin = {}): Draft<DetailFacts> {
  const base = origin.url ?? 'https://www.ziroom.com/';
  const facts = readListingFacts(root, base);
  const headline = findHeadline(root, base);
  const paymentsDraft = draftPayments(root, base, headline.unit);
  const roommatesDraft = draftRoommates(root, base);
  const spriteUrls = new Set([
    ...spriteUrlsOf([headline.price]),
    ...paymentsDraft.spriteUrls,
    ...roommatesDraft.spriteUrls,
  ]);

  return {
    spriteUrls: [...spriteUrls],
    finish(sprites) {
      const table = paymentsDraft.finish(sprites);
      const rooms = roommatesDraft.finish(sprites);
      const prices = new PriceReader<ListingPriceName>(sprites);
      const advertised = readHeadlineRent(headline, table.payments, prices);
      const problems: ListingWarning[] = [
        ...warnOfUnreadPrices([...prices.unread, ...table.unread, ...rooms.unread]),
        ...table.warnings,
        ...warnOfMissingFacts(headline, facts),
        ...advertised.warnings,
      ];
      const unit = knownUnit(headline.unit);
      const { title, kind, listing_id, ...otherFacts } = facts;
      const listing = omitBlanks({
        url: origin.url,
        listing_id: origin.listing_id ?? listing_id,
        kind,
        rent: advertised.rent,
        promo_rent: advertised.promoRent,
        rent_unit: unit,
        rent_note: headline.note,
        rent_per_sqm: perSquareMetre(advertised.rent, unit, facts.area),
        payments: table.payments,
        ...otherFacts,
        city: origin.city ?? facts.city,
        roommates: rooms.roommates,
      });
      // A listing always has a title, even an empty one.
      return { facts: { title, ...listing }, problems };
    },
  };
}
