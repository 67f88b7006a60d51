// Asks the inventory for as much of a search as its answer needs.
import {
  type Appraisal,
  Contest,
  type ContestTerms,
  findStation,
  Judge,
  needOfAll,
  type RoomQuery,
  type RuleNote,
  rankingFor,
} from '@ziroom/analysis';
import type { Item, Sort } from '@ziroom/core';
import { type City, namesSort } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { DEFAULT_LIMIT, type ValidSearchRequest } from '../../api/shortlist.ts';
import { type Appraised, appraise } from '../../inventory/appraise.ts';
import { type EmptiedBy, findWhatEmptied } from '../../inventory/emptied.ts';
import { filtersForSite } from '../../inventory/rent-filter.ts';
import {
  type RoomsRead,
  type RoomsRequest,
  readRooms,
  recallRooms,
} from '../../inventory/rooms.ts';
import {
  type FoundScope,
  type FoundScopes,
  findScopes,
  narrowByLease,
  type ScopeRequest,
  toQuery,
} from '../../inventory/scopes.ts';
import type { Visit } from '../../inventory/visit.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { CommuteCheck } from '../../reading/metro/commute-check.ts';
import type { MarkLookup } from '../../store/user/mark-lookup.ts';
import type { Failure } from '../../support/failures.ts';
import { todayInChina } from '../../support/today.ts';

/** A search that could not be made as asked is read only far enough to show some partial matches. */
const PAGES_OF_PARTIAL_MATCHES = 3;

export interface SearchCall {
  readonly visit: Visit;
  /** With its rules resolved. */
  readonly request: ValidSearchRequest;
  readonly city: City;
  readonly url: string;
  readonly marks: MarkLookup;
  readonly commute: CommuteCheck | undefined;
  /** How its rules were read. */
  readonly ruleNotes: readonly RuleNote[];
}

/** Those of `rank_by: "value"`, by the listing's address. */
export interface FairRents extends Omit<Appraised, 'appraisals'> {
  readonly byUrl: ReadonlyMap<string, Appraisal>;
}

export interface Contenders extends SearchCall {
  readonly found: FoundScopes;
  /** The site searches that were read. */
  readonly searches: readonly FoundScope[];
  readonly query: RoomQuery;
  readonly contest: Contest;
  readonly read: RoomsRead;
  readonly fairRents?: FairRents;
  /** Set if the site's own filters left nothing. */
  readonly emptiedOnSite?: EmptiedBy;
}

function sortAsked({ filters }: ValidSearchRequest): Sort | undefined {
  return filters?.sort === 'default' ? undefined : filters?.sort;
}

function toScopeRequest({ request, city, url, commute }: SearchCall): ScopeRequest {
  const keepsOrderOfUrl = namesSort(url) && !request.rank_by && !request.filters?.sort;
  const sort = rankingFor(request.rank_by, sortAsked(request)).sort ?? 'price_asc';
  // A commute with no limit is only measured, unless the ranking goes by it.
  const choosesPlaces = commute && (commute.hasLimits || request.rank_by === 'commute');
  return {
    city,
    url,
    filters: filtersForSite(request, url),
    sort: keepsOrderOfUrl ? undefined : sort,
    commute: choosesPlaces
      ? { planner: commute.planner, searchesUnknownStations: true }
      : undefined,
  };
}

function judgeFor({ request, marks, commute, visit }: SearchCall, { rent }: FoundScopes): Judge {
  const excludes = (card: Item): 'rejected' | 'reserved' | undefined => {
    if (marks.of(card).mark === 'rejected' && !request.include_rejected) {
      return 'rejected';
    }
    return card.status === '已预订' ? 'reserved' : undefined;
  };
  return new Judge({
    kinds: request.kinds,
    rent,
    rules: request.rules ?? {},
    today: todayInChina(visit.settings.now()),
    commuteOf: commute && ((card) => commute.verdictOf(card)),
    excludes,
  });
}

/** Only where the stations were chosen by the commute is every nearer station among them. */
function minutesByStation(call: SearchCall, found: FoundScopes): ContestTerms['minutesFrom'] {
  const { request, commute } = call;
  const reach = request.rank_by === 'commute' && found.isByCommute && commute?.planner.reach();
  if (!commute || !reach || reach.kind !== 'stations') {
    return undefined;
  }
  const minutes = new Map(reach.stations.map(({ station, longest }) => [station, longest]));
  return (place) => {
    const station = findStation(commute.planner.network, place.slice(place.indexOf('/') + 1));
    return station && minutes.get(station);
  };
}

function shareOfEstimate(
  { rent, rent_doubt }: Item,
  appraisal: Appraisal | undefined,
): number | undefined {
  const isSure = typeof rent === 'number' && !rent_doubt;
  return isSure && appraisal?.kind === 'estimate' ? rent / appraisal.fair_rent.estimate : undefined;
}

/**
 * Reads every candidate, and then the comparables of their stations. Those may hold further
 * candidates, where a cap on the pages had left some unread.
 */
async function readForValue(
  { visit, city }: SearchCall,
  rooms: RoomsRequest,
  contest: Contest,
  byUrl: Map<string, Appraisal>,
): Promise<{ read: RoomsRead; fairRents: FairRents }> {
  const listed = await readRooms(visit, { ...rooms, need: needOfAll({ trustsCount: true }) });
  const isStopped =
    listed.excess || listed.failures.some(({ failure }) => endsTheCall(failure, visit.signal));
  if (isStopped) {
    return { read: listed, fairRents: { byUrl, failures: [], loadsLeft: 1 } };
  }
  visit.onProgress?.({ code: 'reading_comparables' });
  const appraiseNew = async (known: RoomsRead): Promise<Appraised> => {
    const cards = contest.hopefuls(known).flatMap(({ card }) => (byUrl.has(card.url) ? [] : card));
    const appraised = await appraise(visit, city, cards, rooms.maxPages ? 'sample' : 'whole');
    for (const [card, appraisal] of appraised.appraisals) {
      byUrl.set(card.url, appraisal);
    }
    return appraised;
  };
  const first = await appraiseNew(listed);
  const appraised = first.loadsLeft > 0 ? first : await appraiseNew(recallRooms(visit, rooms));
  const fairRents = { ...appraised, byUrl };
  const isRankable =
    !appraised.excess && !appraised.failures.some((each) => endsTheCall(each, visit.signal));
  return {
    fairRents,
    read: isRankable ? await readRooms(visit, rooms) : recallRooms(visit, rooms),
  };
}

export async function readContenders(call: SearchCall): Promise<Result<Contenders, Failure>> {
  const { visit, request, city, commute } = call;
  visit.onProgress?.({ code: 'searching_city', city: city.name });
  const scopeRequest = toScopeRequest(call);
  const all = await findScopes(visit, scopeRequest);
  if (all.isErr()) {
    return err(all.error);
  }
  const found = all.value;
  const exact = found.searches.filter((search) => search.unsetFields.length === 0);
  const searches = exact.length > 0 ? exact : found.searches.slice(0, 1);
  const plainQuery = toQuery(scopeRequest, { ...found, searches }, request.kinds);
  const narrowed = await narrowByLease(visit, city, plainQuery, request.rules?.lease_months);
  if (narrowed.isErr()) {
    return err(narrowed.error);
  }
  const query = narrowed.value;

  const appraisals = new Map<string, Appraisal>();
  const ranking = rankingFor(request.rank_by, sortAsked(request) ?? found.sort, (card) =>
    request.rank_by === 'value'
      ? shareOfEstimate(card, appraisals.get(card.url))
      : commute?.longestOf(card),
  );
  const contest = new Contest({
    judge: judgeFor(call, found),
    ranking,
    limit: request.limit ?? DEFAULT_LIMIT,
    minutesFrom: minutesByStation(call, found),
  });
  const maxPages = request.max_pages ?? (exact.length > 0 ? undefined : PAGES_OF_PARTIAL_MATCHES);
  const rooms = { city, query, need: contest, maxPages };
  const run = { ...call, found, searches, query, contest };
  if (found.stoppedBy && endsTheCall(found.stoppedBy, visit.signal)) {
    return ok({ ...run, read: recallRooms(visit, rooms) });
  }
  const { read, fairRents } =
    request.rank_by === 'value'
      ? await readForValue(call, rooms, contest, appraisals)
      : { read: await readRooms(visit, rooms), fairRents: undefined };
  const [first] = searches;
  const isEmpty = first && read.cards.length === 0 && read.coverage.isWhole;
  const emptiedOnSite = isEmpty
    ? await findWhatEmptied(visit, scopeRequest, query, first)
    : undefined;
  return ok({ ...run, read, fairRents, emptiedOnSite });
}
