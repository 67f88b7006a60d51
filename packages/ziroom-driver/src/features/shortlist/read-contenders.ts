// Asks the inventory for as much of a search as its answer needs.

import {
  type Appraisal,
  type Contest,
  needOfAll,
  type RoomQuery,
  rankingFor,
} from '@ziroom/analysis';
import { namesSort } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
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
import { endsTheCall } from '../../loading/block-policy.ts';
import type { Failure } from '../../support/failures.ts';
import { type PicksRead, readPicks } from './read-picks.ts';
import { contestFor, type SearchCall, sortAsked } from './search-contest.ts';

/** A search that could not be made as asked is read only far enough to show some partial matches. */
const PAGES_OF_PARTIAL_MATCHES = 3;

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
  readonly picked?: PicksRead;
  /** Set if the site's own filters left nothing. */
  readonly emptiedOnSite?: EmptiedBy;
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
    // Under a cap, those cards would give a city's first search another answer than its second.
    readsLinePages: request.max_pages === undefined,
  };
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

/** A search that only tries out a looser request needs no cause. */
async function askWhatEmptied(
  call: SearchCall,
  query: RoomQuery,
  [first]: FoundScopes['searches'],
  { cards, coverage }: RoomsRead,
): Promise<Contenders['emptiedOnSite']> {
  const isEmpty = cards.length === 0 && coverage.isWhole;
  return first && isEmpty && call.mostLoads === undefined
    ? await findWhatEmptied(call.visit, toScopeRequest(call), query, first)
    : undefined;
}

/** The site searches of a request, and the query that they make. */
export async function findSiteQuery(
  call: SearchCall,
): Promise<Result<Pick<Contenders, 'found' | 'searches' | 'query'>, Failure>> {
  const { visit, request, city } = call;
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
  return narrowed.map((query) => ({ found, searches, query }));
}

export async function readContenders(call: SearchCall): Promise<Result<Contenders, Failure>> {
  const { visit, request, city, mostLoads } = call;
  const site = await findSiteQuery(call);
  if (site.isErr()) {
    return err(site.error);
  }
  const { found, searches, query } = site.value;
  const exact = searches.filter((search) => search.unsetFields.length === 0);
  const appraisals = new Map<string, Appraisal>();
  const contest = contestFor(call, { found, query }, appraisals);
  const maxPages = request.max_pages ?? (exact.length > 0 ? undefined : PAGES_OF_PARTIAL_MATCHES);
  const rooms = { city, query, need: contest, maxPages, mostLoads };
  const run = { ...call, found, searches, query, contest };
  if (found.stoppedBy && endsTheCall(found.stoppedBy, visit.signal)) {
    return ok({ ...run, read: recallRooms(visit, rooms) });
  }
  const picked =
    request.picks && exact.length > 0 ? await readPicks(call, { found, query }, rooms) : undefined;
  if (picked?.read.failures.some(({ failure }) => endsTheCall(failure, visit.signal))) {
    return ok({ ...run, picked, read: recallRooms(visit, rooms) });
  }
  const { read, fairRents } =
    request.rank_by === 'value'
      ? await readForValue(call, rooms, contest, appraisals)
      : { read: await readRooms(visit, rooms), fairRents: undefined };
  const emptiedOnSite = await askWhatEmptied(call, query, searches, read);
  return ok({ ...run, read, fairRents, picked, emptiedOnSite });
}
