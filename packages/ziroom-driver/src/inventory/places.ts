// The places in the site's menu. Their names are kept with the city's ids.
import type { MetroNetwork, StationInReach } from '@ziroom/analysis';
import type { City } from '@ziroom/list-parser';
import type { Result } from 'neverthrow';
import { findStationsOnSite, type StationsOnSite } from '../reading/searches/commute-stations.ts';
import { childrenOf, type PlaceField, parentsOf } from '../reading/searches/place-options.ts';
import type { Failure } from '../support/failures.ts';
import type { Task } from '../support/tasks.ts';
import { openLines } from './line-pages.ts';
import { withListTab } from './tabs.ts';
import type { Visit } from './visit.ts';

export type { PlaceField };

/** The districts or the lines; or with `parent`, its business areas or stations. */
export function listMenu(
  visit: Visit,
  city: City,
  fieldId: PlaceField,
  parent?: string,
): Task<string[]> {
  return withListTab(visit, city, (tab) =>
    parent === undefined
      ? parentsOf(tab, fieldId, visit.signal)
      : childrenOf(tab, fieldId, parent, visit.signal),
  );
}

export async function findStationsInMenu(
  visit: Visit,
  city: City,
  network: MetroNetwork,
  stations: readonly StationInReach[],
): Promise<Result<StationsOnSite, Failure>> {
  return (await openLines(visit, { city, network, stations })).asyncAndThen(() =>
    withListTab(visit, city, (tab) => findStationsOnSite(tab, network, stations, visit.signal)),
  );
}
