// The places that a survey compares, as values of the site's filters.
import { type CommutePlanner, describeEmptyReach, findStation } from '@ziroom/analysis';
import { createFailure, labelsOf } from '@ziroom/core';
import { cityUrl } from '@ziroom/list-parser';
import { uniqBy } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import type { GroupBy } from '../../api/market.ts';
import type { ListTab } from '../../reading/list-tab.ts';
import { findStationsOnSite } from '../../reading/searches/commute-stations.ts';
import { childrenOf, type PlaceField, parentsOf } from '../../reading/searches/place-options.ts';
import { runSearches } from '../../reading/searches/run-searches.ts';
import type { Failure } from '../../support/failures.ts';
import { filterNotSet, placeNotFound } from './market-sentences.ts';

export const placeSchema = z.object({
  name: z.string(),
  /** Such as 海淀 or 13号线/上地. */
  value: z.string(),
  minutes: z.number().optional(),
});
export type GroupPlace = z.infer<typeof placeSchema>;

type Listed<T> = Promise<Result<T[], Failure>>;

export function placeFieldOf(groupBy: GroupBy): PlaceField {
  return groupBy === 'district' || groupBy === 'area' ? 'area' : 'metro';
}

/** The places that the caller named, in the site's spelling. */
async function resolvePlaces(
  tab: ListTab,
  fieldId: PlaceField,
  typed: readonly string[],
  signal: AbortSignal,
): Listed<string> {
  const plan = { url: cityUrl(tab.city), filters: { [fieldId]: typed } };
  const found = await runSearches(tab, plan, signal);
  return found.andThen(({ searches, stoppedBy }) => {
    const [unset] = searches.flatMap((search) => search.unsetValues);
    const labels = searches.map(({ page }) => labelsOf(page.view.conditions, fieldId));
    if (stoppedBy) {
      return err(stoppedBy);
    }
    if (unset) {
      return err(filterNotSet(unset));
    }
    return labels.some((own) => own.length === 0) ? err(placeNotFound(fieldId)) : ok(labels.flat());
  });
}

async function withChildren(
  tab: ListTab,
  fieldId: PlaceField,
  places: readonly string[],
  signal: AbortSignal,
): Listed<string> {
  const values = places.filter((place) => place.includes('/'));
  for (const parent of places.filter((place) => !place.includes('/'))) {
    const children = await childrenOf(tab, fieldId, parent, signal);
    if (children.isErr()) {
      return err(children.error);
    }
    values.push(...children.value.map((child) => `${parent}/${child}`));
  }
  return ok(values);
}

/** A station is one place on all its lines. A business area may differ between two districts. */
function toPlaces(values: readonly string[], groupBy: GroupBy): GroupPlace[] {
  const nameOf = (value: string): string =>
    groupBy === 'station' ? value.slice(value.indexOf('/') + 1) : value;
  return uniqBy(
    values.map((value) => ({ name: nameOf(value), value })),
    ({ name }) => name,
  );
}

export async function listPlaces(
  tab: ListTab,
  groupBy: GroupBy,
  typed: readonly string[],
  signal: AbortSignal,
): Listed<GroupPlace> {
  const fieldId = placeFieldOf(groupBy);
  const named =
    typed.length > 0
      ? await resolvePlaces(tab, fieldId, typed, signal)
      : await parentsOf(tab, fieldId, signal);
  if (named.isErr()) {
    return err(named.error);
  }
  const wantsChildren = groupBy === 'area' || groupBy === 'station';
  const values = wantsChildren ? await withChildren(tab, fieldId, named.value, signal) : named;
  return values.map((all) => toPlaces(all, groupBy));
}

/** The quickest first, so that a call which is cut short has read those. */
export async function listStationsInReach(
  tab: ListTab,
  planner: CommutePlanner,
  signal: AbortSignal,
): Listed<GroupPlace> {
  const reach = planner.reach();
  if (reach.kind !== 'stations') {
    return err(createFailure('invalid_argument', describeEmptyReach(reach)));
  }
  const minutesTo = new Map(reach.stations.map(({ station, longest }) => [station, longest]));
  const minutesOf = (name: string): number | undefined => {
    const station = findStation(planner.network, name);
    return station && minutesTo.get(station);
  };
  const onSite = await findStationsOnSite(tab, planner.network, reach.stations, signal);
  return onSite.map(({ lines }) =>
    lines
      .flatMap(({ line, inReach }) =>
        inReach.map((name) => ({ name, value: `${line}/${name}`, minutes: minutesOf(name) })),
      )
      .sort((a, b) => (a.minutes ?? 0) - (b.minutes ?? 0)),
  );
}
