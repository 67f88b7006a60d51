// Turns a request into the scopes that it is about. With the city's ids known, that takes no load.
import { createHash } from 'node:crypto';
import {
  type CommutePlanner,
  findStation,
  leaseLabelsFor,
  type RoomList,
  type RoomQuery,
  type Scope,
  toRents,
} from '@ziroom/analysis';
import { type Filters, type Range, rentOf, type Sort, sortOf, toFilters } from '@ziroom/core';
import {
  type City,
  type CityIds,
  composeAddress,
  viewByIds,
  withRowsOpen,
} from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { PlaceNote, UnsetValue } from '../messages/searches.ts';
import type { ListTab } from '../reading/list-tab.ts';
import { addressOfList, conditionsOf, toReadPage, toScope } from '../reading/read-list-page.ts';
import { openPlaces, type SearchPlan, type SiteSearches } from '../reading/searches/open-places.ts';
import {
  type CommuteChoice,
  namesPlace,
  openStationsInReach,
} from '../reading/searches/open-stations-in-reach.ts';
import type { SiteSearch } from '../reading/searches/open-with-sort.ts';
import { parentsOf } from '../reading/searches/place-options.ts';
import type { Failure } from '../support/failures.ts';
import { pageFact } from './city-facts.ts';
import { openLines } from './line-pages.ts';
import { withListTab } from './tabs.ts';
import type { Visit } from './visit.ts';

export type { PlaceNote, UnsetValue };

export interface ScopeRequest extends Omit<SearchPlan, 'trustsIds'> {
  readonly city: City;
  /** Set if the stations in reach are to choose the scopes of a request that names no place. */
  readonly commute?: CommuteChoice;
  /** Whether the cards of the pages that open the commute's lines are to be read too. */
  readonly readsLinePages?: boolean;
}

/** One site search of a request. */
export interface FoundScope {
  readonly key: string;
  readonly scope: Scope;
  /** What was to be added to the request's start page. */
  readonly wanted: Filters;
  readonly unsetValues: readonly UnsetValue[];
  /** The fields of which no value could be set. With any, the scope is wider than was asked. */
  readonly unsetFields: readonly string[];
  readonly hasStrayFilter: boolean;
}

export interface FoundScopes extends Omit<SiteSearches, 'searches'> {
  readonly searches: readonly FoundScope[];
  /** The range in force, from the filters or a pasted link. */
  readonly rent: Range;
  /** The order of a pasted link. */
  readonly sort?: Sort;
}

/** The address of a scope by the city's ids, if they are trusted and can spell it. */
export function spellScope(visit: Visit, city: City, scope: Scope): string | undefined {
  const { url, rest } = composeAddress(city, visit.idsOf(city), conditionsOf(scope));
  return visit.trustsIds && rest.size === 0 && scope.extras.length === 0 ? url : undefined;
}

/** Where a person sees the same list. */
export function addressToShow(visit: Visit, city: City, list: RoomList): string {
  return withRowsOpen(addressOfList(list, visit.idsOf(city)));
}

function toFoundScope({
  page,
  view,
  url,
  wanted,
  sortFailure: _,
  ...search
}: SiteSearch): FoundScope {
  const scope = toScope(url, view, page?.caveats);
  return { ...search, scope, wanted: toFilters(wanted), hasStrayFilter: view.strays.length > 0 };
}

function toFoundScopes(opened: SiteSearches, { sort }: ScopeRequest): FoundScopes {
  const { searches } = opened;
  const first = searches.find(({ unsetFields }) => unsetFields.length === 0) ?? searches[0];
  return {
    ...opened,
    searches: searches.map(toFoundScope),
    rent: first ? rentOf(first.view.conditions) : {},
    sort: first && !sort ? sortOf(first.view.conditions) : undefined,
  };
}

/** The first pages that had to be loaded are the first pages of the reading too. */
async function keepFirstPages(
  visit: Visit,
  tab: ListTab,
  { searches }: SiteSearches,
): Promise<void> {
  for (const { page } of searches) {
    const read = page && toReadPage(page, await tab.cards(page, visit.signal), 1, visit.signal);
    if (read?.isOk()) {
      visit.factsOf(tab.city).addPage(read.value);
      visit.shared.memory.remember(pageFact(tab.city, read.value));
    }
  }
}

function wentAsAsked({ searches, notes, stoppedBy }: FoundScopes): boolean {
  return (
    !stoppedBy &&
    searches.every(({ unsetValues }) => unsetValues.length === 0) &&
    notes.every(({ code }) => code !== 'place_failed' && code !== 'place_not_set')
  );
}

/** What took loads to learn about a request is remembered under this. */
export function nameOf(topic: string, request: ScopeRequest): string {
  const { url, filters, sort, shortcuts, commute } = request;
  const reach = commute && [commute.planner.destinations, commute.searchesUnknownStations];
  const asked = JSON.stringify([url, filters, sort === undefined, shortcuts, reach]);
  return `${topic} ${createHash('sha256').update(asked).digest('hex')}`;
}

/** The commute, if its stations are to choose the scopes. The ids of those are then known. */
async function prepareCommute(
  visit: Visit,
  { city, commute, readsLinePages }: ScopeRequest,
  plan: SearchPlan,
): Promise<Result<CommuteChoice | undefined, Failure>> {
  if (!commute) {
    return ok(undefined);
  }
  const hasPlace = await withListTab(visit, city, (tab) => namesPlace(tab, plan, visit.signal));
  if (hasPlace.isErr() || hasPlace.value) {
    return hasPlace.map(() => undefined);
  }
  const { network } = commute.planner;
  const reach = commute.planner.reachOfRooms();
  if (reach.kind !== 'stations') {
    return ok(commute);
  }
  const search = readsLinePages ? plan : undefined;
  const opened = await openLines(visit, { city, network, stations: reach.stations, search });
  return opened.map(() => commute);
}

export async function findScopes(
  visit: Visit,
  request: ScopeRequest,
): Promise<Result<FoundScopes, Failure>> {
  const { memory, settings } = visit.shared;
  const name = nameOf('scopes', request);
  const [remembered] = visit.trustsIds ? memory.recall<FoundScopes>(name, visit.notBefore) : [];
  if (remembered) {
    return ok(remembered);
  }
  const at = settings.now();
  const plan = { ...request, trustsIds: visit.trustsIds };
  const commute = await prepareCommute(visit, request, plan);
  if (commute.isErr()) {
    return err(commute.error);
  }
  return withListTab(visit, request.city, async (tab) => {
    const opened = commute.value
      ? await openStationsInReach(tab, plan, commute.value, visit.signal)
      : await openPlaces(tab, plan, visit.signal);
    if (opened.isErr()) {
      return err(opened.error);
    }
    await keepFirstPages(visit, tab, opened.value);
    const found = toFoundScopes(opened.value, request);
    if (opened.value.searches.some(({ page }) => page) && wentAsAsked(found)) {
      memory.remember({ name, subject: name, at, value: found });
    }
    return ok(found);
  });
}

/**
 * A card with no station cannot be told to be in reach, wherever it is listed. It is only counted as
 * unknown, if a whole line of the search lists it.
 */
function testOfReach(
  planner: CommutePlanner,
  scopes: readonly Scope[],
): RoomQuery['isAtItsStations'] {
  const lines = new Set(scopes.map(({ fields }) => fields.metro?.[0]?.split('/')[0] ?? ''));
  const reach = planner.reachOfRooms();
  const inReach = new Set(
    reach.kind === 'stations' ? reach.stations.map((each) => each.station) : [],
  );
  const answers = new Map<string, boolean>();
  return ({ metro }, { fields }) => {
    if (!metro) {
      return (fields.metro ?? []).some((label) => lines.has(label));
    }
    if (!answers.has(metro.station)) {
      const station = findStation(planner.network, metro.station);
      answers.set(metro.station, !station || inReach.has(station));
    }
    return answers.get(metro.station) === true;
  };
}

export function toQuery(
  { commute }: ScopeRequest,
  found: FoundScopes,
  kinds: RoomQuery['kinds'],
): RoomQuery {
  const query = {
    scopes: found.searches.map(({ scope }) => scope),
    rents: toRents(found.rent),
    kinds,
  };
  // A watch must hold just what its own lists show, or its next check would report the difference.
  return commute?.searchesUnknownStations && found.isByCommute
    ? { ...query, isAtItsStations: testOfReach(commute.planner, query.scopes) }
    : query;
}

/** The lease options that have no children, as the site's labels. */
function leaseOptionsFor(ids: CityIds, scope: Scope): string[] {
  const row = viewByIds(ids, conditionsOf(scope)).fields.find(({ id }) => id === 'lease');
  return (row?.options ?? []).flatMap(({ label, children }) =>
    children.length > 0 ? children.map((child) => `${label}/${child.label}`) : label,
  );
}

/** Adds the site's lease filter to each scope, where that safely narrows the rule `lease_months`. */
export async function narrowByLease(
  visit: Visit,
  city: City,
  query: RoomQuery,
  months: number | undefined,
): Promise<Result<RoomQuery, Failure>> {
  if (months === undefined) {
    return ok(query);
  }
  const menu = await withListTab(visit, city, (tab) => parentsOf(tab, 'area', visit.signal));
  const narrow = (scope: Scope): Scope => {
    const lease = leaseLabelsFor(months, leaseOptionsFor(visit.idsOf(city), scope));
    const narrowed = { ...scope, fields: { ...scope.fields, lease }, shortcut: 'lease' };
    const url = lease.length > 0 && !scope.fields.lease && spellScope(visit, city, narrowed);
    return url ? { ...narrowed, url } : scope;
  };
  return menu.map(() => ({ ...query, scopes: query.scopes.map(narrow) }));
}
