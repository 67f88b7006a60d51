// Reads the search of a watch: all its rooms, and all again if an absence needs proof.

import {
  featureWarnings,
  type Judge,
  type Need,
  needOfAll,
  tagsShownBy,
  tagWarnings,
} from '@ziroom/analysis';
import { createFailure, PLACE_FIELDS, type Range } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { MOST_WATCHED_LISTINGS } from '../../api/watch.ts';
import { filtersForSite } from '../../inventory/rent-filter.ts';
import {
  type RoomsRead,
  type RoomsRequest,
  readRooms,
  recallRooms,
} from '../../inventory/rooms.ts';
import {
  addressToShow,
  type FoundScopes,
  findScopes,
  narrowByLease,
  type ScopeRequest,
  toQuery,
} from '../../inventory/scopes.ts';
import { MOST_LOADS } from '../../inventory/visit.ts';
import { ageNotes } from '../../inventory/visit-notes.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { Note } from '../../messages/index.ts';
import type { WatchTarget } from '../../store/user/stored-schemas.ts';
import type { Failure } from '../../support/failures.ts';
import { checkSearches } from './check-searches.ts';
import { cardsToOpen, judgeFor, toSightings } from './sightings.ts';
import type { EarlierState, ReadingContext, WatchReading } from './watch-reading.ts';

type Searches = WatchReading['searches'];

const EVERY_ROOM: Need = needOfAll({ trustsCount: false });

/** A look for a hidden listing, or a detail page, fails only itself, unless it ends the call. */
function failureIn({ failures }: RoomsRead, signal: AbortSignal): Failure | undefined {
  const ending = failures.find(({ failure }) => endsTheCall(failure, signal));
  return (ending ?? failures.find(({ of }) => of === 'page'))?.failure;
}

/** It is an error if nothing that can be trusted was read. */
function checkFirstPass(read: RoomsRead, signal: AbortSignal): Result<RoomsRead, Failure> {
  const failure = failureIn(read, signal);
  if (read.excess) {
    const limit = { least: read.excess.least, most: MOST_WATCHED_LISTINGS };
    return err(createFailure('invalid_argument', { code: 'too_many_to_watch', ...limit }));
  }
  if (read.coverage.wasUnsorted) {
    return err(createFailure('site_unavailable', { code: 'watched_rooms_unsorted' }));
  }
  return failure && read.cards.length === 0 ? err(failure) : ok(read);
}

function lacksKnownListing({ cards }: RoomsRead, earlier: EarlierState | undefined): boolean {
  const shown = new Set(cards.map((card) => card.url));
  const expected = earlier?.snapshot.filter(({ standing }) => ['in', 'unsure'].includes(standing));
  return expected?.some(({ url }) => !shown.has(url)) ?? false;
}

type AbsenceProof = Pick<WatchReading, 'provesAbsence' | 'isComplete' | 'failure'>;

/**
 * A room that is let between two loads makes another slip from one page to the one before, unseen
 * and with no count to show it. So an absence from several loads must show in a second pass too.
 */
async function gatherEvidence(
  first: RoomsRead,
  rooms: RoomsRequest,
  earlier: EarlierState | undefined,
  { visit, passes }: ReadingContext,
): Promise<AbsenceProof> {
  const { isWhole, isOneLoadEach } = first.coverage;
  if (!isWhole) {
    return { provesAbsence: false, isComplete: false, failure: failureIn(first, visit.signal) };
  }
  const isFirstEnough = isOneLoadEach || !lacksKnownListing(first, earlier);
  if (isFirstEnough && passes.secondBeganAt === undefined) {
    return { provesAbsence: isOneLoadEach, isComplete: true };
  }
  passes.secondBeganAt ??= visit.settings.now();
  const second = await readRooms(visit, { ...rooms, provenSince: passes.secondBeganAt });
  const { isWhole: isComplete } = second.coverage;
  return {
    provesAbsence: isComplete,
    isComplete,
    failure: isComplete ? undefined : failureIn(second, visit.signal),
  };
}

/** Opens the detail pages that the cards leave to decide, and loads no list. */
function readDetails(
  rooms: RoomsRequest,
  judge: Judge,
  earlier: EarlierState | undefined,
  { visit }: ReadingContext,
): Promise<RoomsRead> {
  const withDetails = needOfAll(EVERY_ROOM, (known) => cardsToOpen(known, judge, earlier));
  const need = { ...withDetails, bestScoreIn: () => Infinity };
  // A watch that is stored goes on, however many pages its rooms have come to need.
  const mostLoads = earlier ? Infinity : visit.loads + MOST_LOADS;
  return readRooms(visit, {
    ...rooms,
    need,
    mostLoads,
    mostCards: Infinity,
    triesEveryListing: true,
  });
}

/** Keeps only the place that served: falling back to another later would make everything new. */
function withPlace(target: WatchTarget, served: string | undefined): WatchTarget {
  if (!target.filters || !served) {
    return target;
  }
  const isKept = ([id]: [string, unknown]): boolean => id === served || !PLACE_FIELDS.includes(id);
  return { ...target, filters: Object.fromEntries(Object.entries(target.filters).filter(isKept)) };
}

/** Conditions that may not do what was meant. They are said once, with the first reading. */
function conditionWarnings(
  { filters, rules }: WatchTarget,
  read: RoomsRead,
  { commute }: ReadingContext,
): Note[] {
  const details = read.cards
    .map((card) => read.detailOf(card))
    .filter((each) => typeof each === 'object');
  const tagsSeen = [...read.cards, ...details].flatMap(tagsShownBy);
  const ofCommute = commute?.warningsFor(read.cards) ?? [];
  return [...featureWarnings(filters, rules), ...tagWarnings(rules, tagsSeen), ...ofCommute];
}

async function findRooms(
  city: City,
  target: WatchTarget,
  known: Searches | undefined,
  { visit, commute }: ReadingContext,
): Promise<Result<{ found: FoundScopes; rooms: RoomsRequest }, Failure>> {
  const { url, rules, kinds = ['room'] } = target;
  const request: ScopeRequest = {
    city,
    url,
    filters: filtersForSite(target, url),
    sort: 'price_asc',
    shortcuts: known,
    commute: commute?.hasLimits
      ? { planner: commute.planner, searchesUnknownStations: false }
      : undefined,
  };
  const found = (await findScopes(visit, request)).andThen((all) => checkSearches(all, known));
  if (found.isErr()) {
    return err(found.error);
  }
  const query = await narrowByLease(
    visit,
    city,
    toQuery(request, found.value, kinds),
    rules?.lease_months,
  );
  const limits = { mostCards: MOST_WATCHED_LISTINGS, mostLoads: Infinity };
  return query.map((narrowed) => ({
    found: found.value,
    rooms: {
      city,
      query: narrowed,
      need: EVERY_ROOM,
      keepsVanished: known !== undefined,
      ...limits,
    },
  }));
}

function toRange({ min, max }: Required<Range>, whole: Required<Range>): Range {
  return { ...(min > whole.min && { min }), ...(max < whole.max && { max }) };
}

export async function readWatchedRooms(
  city: City,
  target: WatchTarget,
  earlier: EarlierState | undefined,
  context: ReadingContext,
): Promise<Result<WatchReading, Failure>> {
  const { visit } = context;
  const planned = await findRooms(city, target, earlier?.searches, context);
  if (planned.isErr()) {
    return err(planned.error);
  }
  const { found, rooms } = planned.value;
  const first = checkFirstPass(await readRooms(visit, rooms), visit.signal);
  if (first.isErr()) {
    return err(first.error);
  }
  const { failure, ...proof } = await gatherEvidence(first.value, rooms, earlier, context);
  const judge = judgeFor(target, found.rent, context);
  const isTurnedAway = failure !== undefined && endsTheCall(failure, visit.signal);
  const read = isTurnedAway
    ? recallRooms(visit, rooms)
    : await readDetails(rooms, judge, earlier, context);
  if (read.excess) {
    const limit = { listings: cardsToOpen(read, judge, earlier).length, most: MOST_LOADS };
    return err(createFailure('invalid_argument', { code: 'too_many_detail_pages', ...limit }));
  }
  const { rents } = rooms.query;
  const addresses = found.searches.map(({ key, scope }) => [
    key,
    addressToShow(visit, city, { scope, rents, sort: 'price_asc' }),
  ]);
  const laterNotes = found.isByCommute ? [] : found.notes;
  return ok({
    ...proof,
    target: withPlace(target, found.placeField),
    sightings: toSightings(read, judge, earlier, context),
    searches: Object.fromEntries(addresses),
    gaps: first.value.coverage.missedRents.map((missed) => toRange(missed, rents)),
    notes: earlier
      ? laterNotes
      : [...found.notes, ...conditionWarnings(target, read, context), ...ageNotes(visit)],
    failure: failureIn(read, visit.signal) ?? failure,
  });
}
