// A listing's own page, from what is known or from the site.

import {
  cardTermsOf,
  isGone,
  isOutdated,
  type ListingFact,
  latestSightings,
  positionKeysOfListing,
} from '@ziroom/analysis';
import type { Listing } from '@ziroom/core';
import { type DetailFacts, toListing } from '@ziroom/detail-parser';
import { type ListingAddress, parseListingLink } from '@ziroom/list-parser';
import { omit } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import { sayIn } from '../messages/index.ts';
import {
  listingNotFound,
  QUICK_RETRY,
  type RetryPolicy,
  readListing,
} from '../reading/read-listing.ts';
import type { Failure } from '../support/failures.ts';
import { runTask, type Task } from '../support/tasks.ts';
import { todayInChina } from '../support/today.ts';
import { listingFact } from './city-facts.ts';
import type { Visit } from './visit.ts';

export interface ListingTerms {
  /** Whether a page that is missing is asked for again, since a stray 404 is no proof. */
  readonly confirmsGone?: boolean;
  /** Left out, it is the visit's. */
  readonly signal?: AbortSignal;
}

/** Of people it keeps only the roommates' genders and number. A description may name the steward. */
function withoutPeople({ facts, problems }: DetailFacts): DetailFacts {
  const roommates = facts.roommates?.map((room) => omit(room, ['stay', 'star_sign', 'job']));
  const impersonal = omit(facts, ['steward', 'description']);
  return { facts: { ...impersonal, ...(roommates && { roommates }) }, problems };
}

function findFact(visit: Visit, { url, city }: ListingAddress): ListingFact | undefined {
  const { listings, pages } = visit.factsOf(city).known();
  const fact = listings.get(url);
  const later = pages.filter(({ at }) => fact && at > fact.at);
  return fact && !isOutdated(fact, latestSightings(later).get(url)) ? fact : undefined;
}

interface LoadTerms {
  readonly policy: RetryPolicy;
  readonly signal: AbortSignal;
  /** Of the loads before this one. */
  readonly misses: number;
  readonly notBefore: number;
}

async function loadPage(
  visit: Visit,
  address: ListingAddress,
  { policy, signal, misses, notBefore }: LoadTerms,
): Promise<Result<DetailFacts, Failure>> {
  const { listingLoads, tabs, loader, memory, settings } = visit.shared;
  const { url, city } = address;
  const now = settings.now();
  const loaded = await visit.loadTimer.run(signal, () =>
    listingLoads.run(url, { now, notBefore, signal }, (shared) =>
      tabs
        .lend(shared, (tab) => readListing(loader, tab, address, policy, shared))
        .map((read) => ({ ...read, at: now })),
    ),
  );
  const remember = (fact: ListingFact): void => {
    visit.factsOf(city).addListing(fact);
    memory.remember(listingFact(city, fact));
    visit.hasAdvanced = true;
    visit.loads += 1;
  };
  if (loaded.isErr()) {
    if (loaded.error.code === 'listing_not_found') {
      remember({ url, at: now, misses: misses + 1, isProvisional: false });
    }
    return err(loaded.error);
  }
  const { page, at, hadEverySprite } = loaded.value;
  visit.uses(at);
  // A price that there was no time to read is not an unreadable one.
  if (!signal.aborted) {
    const card = latestSightings(visit.factsOf(city).pagesAtHand).get(url)?.card;
    const { facts } = page;
    if (facts.coordinates) {
      visit
        .factsOf(city)
        .positions.remember(positionKeysOfListing(url, facts, card), facts.coordinates, at);
    }
    remember({
      url,
      at,
      page: withoutPeople(page),
      card: card && cardTermsOf(card),
      misses: 0,
      isProvisional: !hadEverySprite,
    });
  }
  return ok(page);
}

async function findOrLoad(
  visit: Visit,
  address: ListingAddress,
  { confirmsGone, signal = visit.signal }: ListingTerms,
): Promise<Result<DetailFacts, Failure>> {
  const fact = findFact(visit, address);
  if (fact && (fact.page || isGone(fact))) {
    visit.uses(fact.at);
    return fact.page ? ok(fact.page) : err(listingNotFound(address.url));
  }
  const misses = fact?.misses ?? 0;
  // A second miss counts only from a load that was begun after the first had ended.
  const notBefore = misses > 0 ? visit.settings.now() : visit.notBefore;
  const page = await loadPage(visit, address, { policy: QUICK_RETRY, signal, misses, notBefore });
  if (page.isErr() && page.error.code === 'listing_not_found' && confirmsGone && misses === 0) {
    return findOrLoad(visit, address, { signal });
  }
  return page.map(withoutPeople);
}

/** The same facts whether it was remembered or not, so none about people but the roommates' genders. */
export function getListing(
  visit: Visit,
  address: ListingAddress,
  terms: ListingTerms = {},
): Task<Listing> {
  return runTask(() => findOrLoad(visit, address, terms)).map((page) =>
    // The facts are the memory's, which a caller must not be able to change.
    toListing(structuredClone(page), sayIn('zh'), todayInChina(visit.settings.now())),
  );
}

export function getListingByLink(visit: Visit, link: string, terms?: ListingTerms): Task<Listing> {
  return parseListingLink(link).asyncAndThen((address) => getListing(visit, address, terms));
}

/** All that the page says now. What it says overrides what was remembered. */
export function getWholeListing(
  visit: Visit,
  address: ListingAddress,
  policy: RetryPolicy,
): Task<Listing> {
  const now = visit.settings.now();
  const attempt = { policy, signal: visit.signal, misses: 0, notBefore: now };
  return runTask(() => loadPage(visit, address, attempt)).map((page) =>
    toListing(structuredClone(page), sayIn('zh'), todayInChina(now)),
  );
}
