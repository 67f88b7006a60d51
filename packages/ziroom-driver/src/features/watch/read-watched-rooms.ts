// Reads the search of a watch: its lists, and what else it takes to judge their rooms.

import {
  featureWarnings,
  type MetroNetwork,
  needOfAll,
  tagsShownBy,
  tagWarnings,
} from '@ziroom/analysis';
import { createFailure, omitBlanks, PLACE_FIELDS, type Range } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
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
import { loadMetroNetwork } from '../../reading/metro/metro-network.ts';
import type { WatchTarget } from '../../store/user/stored-schemas.ts';
import type { Failure } from '../../support/failures.ts';
import { keepBelowFairRent } from './below-fair-rent.ts';
import { checkSearches } from './check-searches.ts';
import { EVERY_ROOM, failureIn, readLists } from './read-lists.ts';
import { cardsToOpen, toSightings } from './sightings.ts';
import { WatchJudge } from './watch-judge.ts';
import type { EarlierState, ReadingContext, WatchReading } from './watch-reading.ts';

type Searches = WatchReading['searches'];

/** Opens the detail pages that the cards leave to decide, and loads no list. */
function readDetails(
  rooms: RoomsRequest,
  judge: WatchJudge,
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

/** Keeps each workplace as it was found, so that no later check needs a map or a key. */
function withPoints(target: WatchTarget, { commute }: ReadingContext): WatchTarget {
  const workplaces = commute?.planner.destinations.map(({ to, max_minutes, name, mode }) =>
    omitBlanks({ to, max_minutes, name, mode }),
  );
  return workplaces ? { ...target, commute: workplaces } : target;
}

/** Conditions that may not do what was meant. They are said once, with the first reading. */
function conditionWarnings(
  { filters, rules }: WatchTarget,
  read: RoomsRead,
  judge: WatchJudge,
  { commute }: ReadingContext,
): Note[] {
  const details = read.cards
    .map((card) => read.detailOf(card))
    .filter((each) => typeof each === 'object');
  const tagsSeen = [...read.cards, ...details].flatMap(tagsShownBy);
  const ofCommute = commute?.warningsFor(read.cards.map((card) => judge.homeOf(card))) ?? [];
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
  const limits = { mostCards: visit.settings.mostWatchedListings, mostLoads: Infinity };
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

/** The metro data, if a card that names no station must be judged by its position. */
async function networkFor(
  city: City,
  { rules }: WatchTarget,
  { cards }: RoomsRead,
  { visit, commute }: ReadingContext,
): Promise<MetroNetwork | undefined> {
  if (commute || rules?.max_metro_distance_m === undefined || cards.every(({ metro }) => metro)) {
    return commute?.planner.network;
  }
  return await loadMetroNetwork(visit.settings, city, visit.signal).unwrapOr(undefined);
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
  const { found } = planned.value;
  const lists = await readLists(planned.value.rooms, earlier, context);
  if (lists.isErr()) {
    return err(lists.error);
  }
  const { rooms, first, failure, ...proof } = lists.value;
  const network = await networkFor(city, target, first, context);
  const judge = new WatchJudge(target, found.rent, context, visit.factsOf(city).positions, network);
  const isTurnedAway = failure !== undefined && endsTheCall(failure, visit.signal);
  const read = isTurnedAway
    ? recallRooms(visit, rooms)
    : await readDetails(rooms, judge, earlier, context);
  if (read.excess) {
    const limit = { listings: cardsToOpen(read, judge, earlier).length, most: MOST_LOADS };
    return err(createFailure('invalid_argument', { code: 'too_many_detail_pages', ...limit }));
  }
  const { rents } = planned.value.rooms.query;
  const addresses = found.searches.map(({ key, scope }) => [
    key,
    addressToShow(visit, city, { scope, rents, sort: 'price_asc' }),
  ]);
  const beyond = proof.outgrown ? [{ min: rooms.query.rents.max + 1, max: rents.max }] : [];
  const laterNotes = found.isByCommute ? [] : found.notes;
  const reading: WatchReading = {
    ...proof,
    target: withPlace(withPoints(target, context), found.placeField),
    sightings: toSightings(read, judge, earlier, context),
    searches: Object.fromEntries(addresses),
    gaps: [...first.coverage.missedRents, ...beyond].map((missed) => toRange(missed, rents)),
    notes: earlier
      ? laterNotes
      : [...found.notes, ...conditionWarnings(target, read, judge, context), ...ageNotes(visit)],
    failure: failureIn(read, visit.signal) ?? failure,
  };
  return ok(
    target.below_fair_rent
      ? await keepBelowFairRent(city, reading, read.cards, earlier, context)
      : reading,
  );
}
