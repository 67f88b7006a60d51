// The places that a survey compares, as values of the site's filters.
import { type CommutePlanner, findStation } from '@ziroom/analysis';
import { type City, cityUrl } from '@ziroom/list-parser';
import { uniqBy } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import type { GroupBy } from '../../api/market.ts';
import { findStationsInMenu, listMenu, type PlaceField } from '../../inventory/places.ts';
import { findScopes } from '../../inventory/scopes.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Failure } from '../../support/failures.ts';
import { filterNotSet, refusal } from './refusals.ts';

export interface GroupPlace {
  readonly name: string;
  /** Such as 海淀 or 13号线/上地. */
  readonly value: string;
  readonly minutes?: number;
}

type Listed<T> = Promise<Result<T[], Failure>>;

export function placeFieldOf(groupBy: GroupBy): PlaceField {
  return groupBy === 'district' || groupBy === 'area' ? 'area' : 'metro';
}

/** The places that the caller named, in the site's spelling. */
async function resolvePlaces(
  visit: Visit,
  city: City,
  fieldId: PlaceField,
  typed: readonly string[],
): Listed<string> {
  const found = await findScopes(visit, {
    city,
    url: cityUrl(city),
    filters: { [fieldId]: typed },
  });
  return found.andThen(({ searches, stoppedBy }) => {
    const [unset] = searches.flatMap((search) => search.unsetValues);
    const labels = searches.map(({ scope }) => scope.fields[fieldId] ?? []);
    if (stoppedBy) {
      return err(stoppedBy);
    }
    if (unset) {
      return err(filterNotSet(unset));
    }
    return labels.some((own) => own.length === 0)
      ? err(refusal({ code: 'market_place_not_in_menu', field: fieldId }))
      : ok(labels.flat());
  });
}

async function withChildren(
  visit: Visit,
  city: City,
  fieldId: PlaceField,
  places: readonly string[],
): Listed<string> {
  const values = places.filter((place) => place.includes('/'));
  for (const parent of places.filter((place) => !place.includes('/'))) {
    const children = await listMenu(visit, city, fieldId, parent);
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
  visit: Visit,
  city: City,
  groupBy: GroupBy,
  typed: readonly string[],
): Listed<GroupPlace> {
  const fieldId = placeFieldOf(groupBy);
  const named =
    typed.length > 0
      ? await resolvePlaces(visit, city, fieldId, typed)
      : await listMenu(visit, city, fieldId);
  if (named.isErr()) {
    return err(named.error);
  }
  const wantsChildren = groupBy === 'area' || groupBy === 'station';
  const values = wantsChildren ? await withChildren(visit, city, fieldId, named.value) : named;
  return values.map((all) => toPlaces(all, groupBy));
}

/** The quickest first, so that a call which is cut short has read those. */
export async function listStationsInReach(
  visit: Visit,
  city: City,
  planner: CommutePlanner,
): Listed<GroupPlace> {
  const reach = planner.reach();
  if (reach.kind !== 'stations') {
    return err(refusal(reach.note));
  }
  const minutesTo = new Map(reach.stations.map(({ station, longest }) => [station, longest]));
  const minutesOf = (name: string): number | undefined => {
    const station = findStation(planner.network, name);
    return station && minutesTo.get(station);
  };
  const onSite = await findStationsInMenu(visit, city, planner.network, reach.stations);
  return onSite.map(({ lines }) =>
    lines
      .flatMap(({ line, inReach }) =>
        inReach.map((name) => ({ name, value: `${line}/${name}`, minutes: minutesOf(name) })),
      )
      .sort((a, b) => (a.minutes ?? 0) - (b.minutes ?? 0)),
  );
}
