// The cards that belong to a query, each with its latest facts, out of all that is known of a city.

import { type Item, perSquareMetre } from '@ziroom/core';
import { filterPricesOf, type PriceHabits, pricesOf } from '@ziroom/list-parser';
import { xor } from 'es-toolkit';
import type { CardTerms, Known, ListingFact, PricedListPage, Proof } from './facts.ts';
import {
  areRentsWithin,
  type CardTest,
  holdsRent,
  isScopeWithin,
  type Rents,
  type Scope,
  scopeKey,
  testOfScope,
  withoutShortcut,
} from './scope.ts';

export interface RoomQuery {
  readonly scopes: readonly Scope[];
  readonly rents: Rents;
  /** The kinds of listing that must all be found. */
  readonly kinds: readonly Item['kind'][];
  /** Set if the scopes' stations were chosen only to find the cards that pass this test. */
  readonly isAtItsStations?: (card: Item, listedUnder: Scope) => boolean;
}

export interface KnownRoom {
  readonly card: Item;
  /** The latest page that showed it. */
  readonly page: PricedListPage;
  /** Only one of its two prices is in range, and which the site goes by is not known. */
  readonly isPriceUndecided: boolean;
}

/** Remembers an answer for each scope, since hundreds of pages share a few. */
export function perScope<Answer>(find: (scope: Scope) => Answer): (scope: Scope) => Answer {
  const answers = new Map<string, Answer>();
  return (scope) => {
    const key = scopeKey(scope) + (scope.stations?.length ?? '');
    const answer = answers.get(key) ?? find(scope);
    answers.set(key, answer);
    return answer;
  };
}

/** For the cards that were listed under a scope: whether each belongs to one of the query's. */
export function testOfQuery(query: RoomQuery, listedUnder: Scope): CardTest {
  const scopes = query.scopes.map(withoutShortcut);
  if (scopes.some((scope) => isScopeWithin(listedUnder, scope))) {
    return () => true;
  }
  const { isAtItsStations } = query;
  // With `isAtItsStations`, scopes that differ only in their stations give the same test.
  const distinct = isAtItsStations
    ? new Map(scopes.map((scope) => [JSON.stringify({ ...scope.fields, metro: [] }), scope]))
    : scopes;
  const tests = [...distinct.values()].map((scope) =>
    testOfScope(
      scope,
      listedUnder,
      isAtItsStations && ((card) => isAtItsStations(card, listedUnder)),
    ),
  );
  return (card) => {
    const answers = tests.map((test) => test(card));
    if (answers.includes(true)) {
      return true;
    }
    return answers.includes(undefined) ? undefined : false;
  };
}

export interface CardOnPage {
  readonly card: Item;
  readonly page: PricedListPage;
}

/** The latest sighting of each listing. A rent that could not be read overrides none that was. */
export function latestSightings(pages: readonly PricedListPage[]): Map<string, CardOnPage> {
  const latest = new Map<string, CardOnPage>();
  for (const page of pages.toSorted((a, b) => a.at - b.at)) {
    for (const card of page.cards) {
      const older = page.isProvisional && card.rent === null ? latest.get(card.url) : undefined;
      latest.set(card.url, { card: older?.card ?? card, page });
    }
  }
  return latest;
}

/** The furthest place in a proof's order at which the card can stand. */
function lastKeyOf(card: Item, { sort }: Proof): number {
  const prices = pricesOf(card);
  const keys = {
    price_asc: prices?.higher,
    price_desc: prices && -prices.lower,
    area_asc: card.area,
    area_desc: card.area && -card.area,
  };
  return (card.kind === 'room' && sort && keys[sort]) || Infinity;
}

function wouldHaveShown(proof: Proof, card: Item, habits: PriceHabits): boolean {
  const prices = filterPricesOf(card, habits);
  const isInRange = prices.length > 0 && prices.every((price) => holdsRent(proof.rents, price));
  return isInRange && (proof.below === undefined || lastKeyOf(card, proof) < proof.below);
}

/** Those of `urls` that a later reading would have shown again, had they still been there. */
function findVanished(
  urls: ReadonlySet<string>,
  known: Known,
  latest: ReadonlyMap<string, CardOnPage>,
): Set<string> {
  const proofs = known.proofs.filter((proof) => proof.shortfalls.length === 0);
  const testsFor = perScope((listedUnder) => perScope((scope) => testOfScope(scope, listedUnder)));
  const vanished = new Set<string>();
  for (const page of known.pages) {
    const wanted = page.cards.filter(({ url }) => urls.has(url));
    if (wanted.length === 0) {
      continue;
    }
    const testOf = testsFor(page.scope);
    const later = proofs
      .filter(
        ({ at, rents }) =>
          at > page.at && rents.min <= page.rents.max && rents.max >= page.rents.min,
      )
      .map((proof) => ({ proof, belongs: testOf(proof.scope) }));
    for (const card of wanted) {
      const last = latest.get(card.url) ?? { card, page };
      const isMissed = later.some(
        ({ proof, belongs }) =>
          proof.at > last.page.at &&
          wouldHaveShown(proof, last.card, known.habits) &&
          belongs(last.card) === true,
      );
      if (isMissed) {
        vanished.add(card.url);
      }
    }
  }
  return vanished;
}

/** A listing's own page gives a rent that its card lacks, or a newer one, or that it is reserved. */
function withListingFacts({ card, page }: CardOnPage, listing: ListingFact | undefined): Item {
  const facts = listing?.page?.facts;
  if (!listing || !facts || listing.isOld || (listing.at < page.at && card.rent !== null)) {
    return card;
  }
  const { rent, promo_rent, rent_unit, status } = facts;
  const hasOtherRent = typeof rent === 'number' && rent_unit !== undefined && rent !== card.rent;
  const isNowReserved = status === '已预订' && card.status !== status;
  if (!hasOtherRent && !isNowReserved) {
    return card;
  }
  const { rent_doubt: _, ...undoubted } = card;
  const priced = {
    ...undoubted,
    rent,
    rent_unit,
    promo_rent: card.rent === null && card.promo_rent !== rent ? card.promo_rent : promo_rent,
    rent_per_sqm: perSquareMetre(rent, rent_unit, card.area),
  };
  return { ...(hasOtherRent ? priced : card), ...(isNowReserved && { status }) };
}

function toKnownRoom(sighting: CardOnPage, known: Known, rents: Rents): KnownRoom | undefined {
  const { page } = sighting;
  const listing = known.listings.get(sighting.card.url);
  const card = withListingFacts(sighting, listing);
  const wasListedInRange = areRentsWithin(page.rents, rents);
  const isAsListed = card.rent === sighting.card.rent || sighting.card.rent === null;
  if (wasListedInRange && isAsListed) {
    return { card, page, isPriceUndecided: false };
  }
  const fits = filterPricesOf(card, known.habits).map((price) => holdsRent(rents, price));
  if (fits.length > 0 && !fits.includes(true)) {
    return undefined;
  }
  return { card, page, isPriceUndecided: fits.includes(false) };
}

export interface KnownRoomsOptions {
  /** Whether a listing stays although a later reading did not show it. */
  readonly keepsVanished?: boolean;
}

export function findKnownRooms(
  known: Known,
  query: RoomQuery,
  { keepsVanished }: KnownRoomsOptions = {},
): KnownRoom[] {
  const latest = latestSightings(known.pages);
  const testFor = perScope((scope) => testOfQuery(query, scope));
  const members = new Set<string>();
  for (const page of known.pages) {
    const belongs = testFor(page.scope);
    for (const card of page.cards) {
      if (!members.has(card.url) && belongs(card)) {
        members.add(card.url);
      }
    }
  }
  const vanished = keepsVanished ? new Set() : findVanished(members, known, latest);
  return [...members].flatMap((url) => {
    const sighting = vanished.has(url) ? undefined : latest.get(url);
    return (sighting && toKnownRoom(sighting, known, query.rents)) ?? [];
  });
}

export function cardTermsOf({ rent, promo_rent, status, available, tags }: Item): CardTerms {
  return { rent, promo_rent, status, available, tags };
}

/** A price that could not be read, then or now, is no change. */
function hasCardChanged(then: CardTerms, now: CardTerms): boolean {
  const priceDiffers = (price: 'rent' | 'promo_rent'): boolean =>
    then[price] !== null && now[price] !== null && then[price] !== now[price];
  return (
    priceDiffers('rent') ||
    priceDiffers('promo_rent') ||
    then.status !== now.status ||
    then.available !== now.available ||
    xor(then.tags, now.tags).length > 0
  );
}

/** A listing's page is out of date once its card has changed, or shows at all again. */
export function isOutdated(listing: ListingFact, sighting: CardOnPage | undefined): boolean {
  if (!sighting || sighting.page.at <= listing.at) {
    return false;
  }
  const { card } = sighting;
  if (!listing.page) {
    return true;
  }
  const rentThen = listing.card?.rent ?? listing.page.facts.rent;
  const hasOtherRent = typeof card.rent === 'number' && card.rent !== rentThen;
  return hasOtherRent || (listing.card !== undefined && hasCardChanged(listing.card, card));
}
