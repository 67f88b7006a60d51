// Lets the stations in reach choose the site searches of a request that names no place.

import type { CommutePlanner } from '@ziroom/analysis';
import { type Conditions, PLACE_FIELDS, toConditions } from '@ziroom/core';
import { isWholeList } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { PlaceNote } from '../../messages/searches.ts';
import type { Failure } from '../../support/failures.ts';
import type { ListTab } from '../list-tab.ts';
import { findStationsOnSite, type LineToSearch, type StationsOnSite } from './commute-stations.ts';
import { openPlaces, type SearchPlan, type SiteSearches } from './open-places.ts';
import { SearchOpener } from './search-opener.ts';

export interface CommuteChoice {
  readonly planner: CommutePlanner;
  /** Whether to search the stations that the metro data lacks too, or only to name them. */
  readonly searchesUnknownStations: boolean;
}

function holdsPlace(conditions: Conditions): boolean {
  return PLACE_FIELDS.some((id) => conditions.has(id));
}

export async function namesPlace(
  tab: ListTab,
  plan: SearchPlan,
  signal: AbortSignal,
): Promise<Result<boolean, Failure>> {
  if (holdsPlace(toConditions(plan.filters))) {
    return ok(true);
  }
  if (isWholeList(plan.url)) {
    return ok(false);
  }
  const conditions = await new SearchOpener(tab, plan, signal).conditionsOfUrl();
  return conditions.map(holdsPlace);
}

function metroValues(
  { line, inReach, notInNetwork }: LineToSearch,
  { searchesUnknownStations }: CommuteChoice,
): string[] {
  const stations = searchesUnknownStations ? [...inReach, ...notInNetwork] : inReach;
  return stations.map((station) => `${line}/${station}`);
}

function stationNotes({ lines, notOffered }: StationsOnSite, choice: CommuteChoice): PlaceNote[] {
  const notes: PlaceNote[] = [];
  if (notOffered.length > 0) {
    notes.push({
      code: 'stations_not_in_menu',
      names: notOffered.map(({ station }) => station.name),
    });
  }
  const unknown = [...new Set(lines.flatMap((line) => line.notInNetwork))];
  if (unknown.length > 0 && !choice.searchesUnknownStations) {
    notes.push({ code: 'stations_not_watched', names: unknown });
  }
  return notes;
}

/** Stops at the first failure, which is an error only if nothing was found before it. */
async function searchLines(
  tab: ListTab,
  plan: SearchPlan,
  metroOfEach: readonly string[][],
  signal: AbortSignal,
): Promise<Result<SiteSearches, Failure>> {
  let all: SiteSearches = { placeField: 'metro', searches: [], filters: plan.filters, notes: [] };
  for (const metro of metroOfEach) {
    const isEmptySoFar = all.searches.every(({ page }) => page?.empty);
    const linePlan = { ...plan, filters: { ...plan.filters, metro } };
    const found = await openPlaces(tab, linePlan, signal);
    if (found.isErr()) {
      return isEmptySoFar ? found : ok({ ...all, stoppedBy: found.error });
    }
    const { searches, notes, stoppedBy, filters } = found.value;
    const { metro: _, ...otherFilters } = filters;
    all = {
      ...all,
      searches: [...all.searches, ...searches],
      filters: otherFilters,
      notes: [...all.notes, ...notes],
      stoppedBy: stoppedBy ?? all.stoppedBy,
    };
    if (stoppedBy && endsTheCall(stoppedBy, signal)) {
      break;
    }
  }
  return ok(all);
}

export async function openStationsInReach(
  tab: ListTab,
  plan: SearchPlan,
  choice: CommuteChoice,
  signal: AbortSignal,
): Promise<Result<SiteSearches, Failure>> {
  const reach = choice.planner.reachOfRooms();
  if (reach.kind !== 'stations') {
    return ok({ searches: [], filters: plan.filters, notes: [reach.note], isByCommute: true });
  }
  const onSite = await findStationsOnSite(tab, choice.planner.network, reach.stations, signal);
  if (onSite.isErr()) {
    return err(onSite.error);
  }
  const metroOfEach = onSite.value.lines.map((line) => metroValues(line, choice));
  const found = await searchLines(tab, plan, metroOfEach, signal);
  return found.map((searches) => ({
    ...searches,
    notes: [...searches.notes, ...stationNotes(onSite.value, choice)],
    isByCommute: true,
  }));
}
