// The rooms of one rental type at some stations, as a query.
import { ANY_RENT, type RoomQuery, type Scope, stationKey } from '@ziroom/analysis';
import type { Item } from '@ziroom/core';
import { type City, cityUrl } from '@ziroom/list-parser';
import { groupBy, memoize } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import { findMenuStations, type NamedStation } from '../reading/searches/menu-stations.ts';
import type { Failure } from '../support/failures.ts';
import type { Task } from '../support/tasks.ts';
import { findScopes } from './scopes.ts';
import { withListTab } from './tabs.ts';
import type { Visit } from './visit.ts';

export type { NamedStation };

/** The labels of the site's menu, as `line/station`, by the names that were looked for. */
export type StationLabels = ReadonlyMap<string, string>;

/** A station that the menu lacks is left out. */
export function findStationLabels(
  visit: Visit,
  city: City,
  stations: readonly NamedStation[],
): Task<StationLabels> {
  return withListTab(visit, city, (tab) => findMenuStations(tab, stations, visit.signal));
}

/** At any rent. A site search in which a filter could not be set is left out. */
export async function queryAtStations(
  visit: Visit,
  city: City,
  labels: StationLabels,
  rentalType: string,
): Promise<Result<RoomQuery, Failure>> {
  const scopes: Scope[] = [];
  const byLine = groupBy([...new Set(labels.values())], (label) => label.split('/')[0] ?? '');
  for (const metro of Object.values(byLine)) {
    const filters = { metro, rental_type: [rentalType] };
    const found = await findScopes(visit, { city, url: cityUrl(city), filters, sort: 'price_asc' });
    if (found.isErr()) {
      return err(found.error);
    }
    if (found.value.stoppedBy) {
      return err(found.value.stoppedBy);
    }
    const exact = found.value.searches.filter(({ unsetValues }) => unsetValues.length === 0);
    scopes.push(...exact.map(({ scope }) => scope));
  }
  const keyOf = memoize(stationKey);
  const keys = new Set([...labels.keys()].map(keyOf));
  const isAtItsStations = ({ metro }: Item): boolean => keys.has(keyOf(metro?.station ?? ''));
  return ok({ scopes, rents: ANY_RENT, kinds: ['room'], isAtItsStations });
}
