// A search's request as a contest: its judge, and its ranking.
import {
  type Appraisal,
  acceptedDrawbacks,
  type CommuteHome,
  type CommuteVerdict,
  Contest,
  type ContestTerms,
  findStation,
  goesAllTheWay,
  Judge,
  type LeftOut,
  leaseEndsSoon,
  leastLongestCommute,
  type Ranking,
  type RoomQuery,
  type RuleNote,
  rankingFor,
  rankingOfFlats,
} from '@ziroom/analysis';
import type { Item, Sort } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { DEFAULT_LIMIT, type ValidSearchRequest } from '../../api/shortlist.ts';
import type { FoundScopes } from '../../inventory/scopes.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { CommuteCheck } from '../../reading/metro/commute-check.ts';
import type { MarkLookup } from '../../store/user/mark-lookup.ts';
import { todayInChina } from '../../support/today.ts';

export interface SearchCall {
  readonly visit: Visit;
  /** With its rules and workplaces resolved. */
  readonly request: ValidSearchRequest;
  readonly city: City;
  readonly url: string;
  readonly marks: MarkLookup;
  readonly commute: CommuteCheck | undefined;
  /** How its rules were read. */
  readonly ruleNotes: readonly RuleNote[];
  /** Set for a search that only tries out a looser request: the visit's loads at which it stops. */
  readonly mostLoads?: number;
}

export interface SiteQuery {
  readonly found: FoundScopes;
  readonly query: RoomQuery;
}

export function sortAsked({ filters }: ValidSearchRequest): Sort | undefined {
  return filters?.sort === 'default' ? undefined : filters?.sort;
}

/** Only a commute all the way goes by a home's position. */
export function homeOf({ visit, city, commute }: SearchCall, card: Item): CommuteHome {
  const goesByPosition = commute?.planner.destinations.some(({ mode }) => goesAllTheWay(mode));
  return goesByPosition ? visit.factsOf(city).positions.homeOf(card) : card;
}

export function leastMinutesOf(call: SearchCall, card: Item): number | undefined {
  return call.commute && leastLongestCommute(call.commute.entriesOf(homeOf(call, card)));
}

/** Bounds may settle a limit, but not which of two rooms is nearer. */
function commuteVerdictOf(call: SearchCall, commute: CommuteCheck, card: Item): CommuteVerdict {
  const home = homeOf(call, card);
  const verdict = commute.verdictOf(home);
  const isRanked = verdict.kind === 'within' && call.request.rank_by === 'commute';
  const isEstimate = isRanked && commute.entriesOf(home).some(({ minutes_range }) => minutes_range);
  return isEstimate ? { kind: 'needs_position' } : verdict;
}

export function judgeFor(call: SearchCall, { found, query }: SiteQuery): Judge {
  const { request, marks, commute, visit } = call;
  const today = todayInChina(visit.settings.now());
  const takesShortLease = acceptedDrawbacks({ ...request, scopes: query.scopes }).includes(
    'short_lease',
  );
  const excludes = (card: Item): LeftOut | undefined => {
    if (marks.of(card).mark === 'rejected' && !request.include_rejected) {
      return 'rejected';
    }
    if (card.status === '已预订') {
      return 'reserved';
    }
    return !takesShortLease && leaseEndsSoon(card, today) ? 'short_lease' : undefined;
  };
  return new Judge({
    kinds: request.kinds,
    rent: found.rent,
    rules: request.rules ?? {},
    today,
    commuteOf: commute && ((card) => commuteVerdictOf(call, commute, card)),
    excludes,
  });
}

/** Only where the stations were chosen by the commute is every nearer station among them. */
function minutesByStation(call: SearchCall, found: FoundScopes): ContestTerms['minutesFrom'] {
  const { request, commute } = call;
  const reach =
    request.rank_by === 'commute' && found.isByCommute && commute?.planner.reachOfRooms();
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

/** For several rooms of one flat, a ranking by rent goes by their sum. */
export function withRoomsTogether(
  ranking: Ranking,
  { criteria }: Judge,
  { scopes }: RoomQuery,
): Ranking {
  if (ranking.sort !== 'price_asc' || (criteria.rules.min_vacant_rooms ?? 1) <= 1) {
    return ranking;
  }
  const isAllShared = scopes.every(({ fields }) => fields.rental_type?.join() === '合租');
  return rankingOfFlats(ranking, criteria, isAllShared);
}

/** `appraisals` are filled in later, for a ranking by value. */
export function contestFor(
  call: SearchCall,
  site: SiteQuery,
  appraisals: ReadonlyMap<string, Appraisal>,
): Contest {
  const { request } = call;
  const judge = judgeFor(call, site);
  const ranking = rankingFor(request.rank_by, sortAsked(request) ?? site.found.sort, (card) =>
    request.rank_by === 'value'
      ? shareOfEstimate(card, appraisals.get(card.url))
      : leastMinutesOf(call, card),
  );
  return new Contest({
    judge,
    ranking: withRoomsTogether(ranking, judge, site.query),
    limit: request.limit ?? DEFAULT_LIMIT,
    minutesFrom: minutesByStation(call, site.found),
  });
}
