// Finds a described home's station in the site's menu, and the stations around it.
import { findStation, type MetroNetwork } from '@ziroom/analysis';
import { createFailure, nearest, tidy } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { loadNetworkBriefly, neighboursIn } from '../../inventory/appraise.ts';
import { findStationLabels, type NamedStation } from '../../inventory/stations.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Failure } from '../../support/failures.ts';

/** Each costs page loads, and further ones are no longer "nearby". */
const MOST_NEIGHBOURS = 3;

export interface Surroundings {
  /** As the site spells it. */
  readonly station: NamedStation;
  /** Nearest first. Undefined if the metro data is missing, or lacks the station. */
  readonly neighbours?: readonly NamedStation[];
}

/** The name as it was typed comes first, and then the metro data's names for it. */
function spellingsOf(name: string, network: MetroNetwork | undefined): NamedStation[] {
  const known = network && findStation(network, name);
  const lines = known?.routes.map(({ line }) => line) ?? [];
  const names = new Set([name, ...(known?.name.split('/') ?? [])]);
  return [...names].map((spelling) => ({ name: spelling, lines }));
}

export async function locateHome(
  visit: Visit,
  city: City,
  typed: string,
): Promise<Result<Surroundings, Failure>> {
  const network = await loadNetworkBriefly(visit, city);
  // A search names a station as 13号线/上地.
  const typedName = tidy(typed).replace(/^[^/]*线\//, '');
  for (const spelling of spellingsOf(typedName, network)) {
    const labels = await findStationLabels(visit, city, [spelling]);
    if (labels.isErr()) {
      return err(labels.error);
    }
    const label = labels.value.get(spelling.name);
    if (label) {
      const [line = '', ...parts] = label.split('/');
      const name = parts.join('/');
      const isKnown = network && findStation(network, name);
      const neighbours = isKnown
        ? neighboursIn(network, name).slice(0, MOST_NEIGHBOURS)
        : undefined;
      return ok({ station: { name, lines: [line] }, neighbours });
    }
  }
  const names = network?.stations.flatMap(({ name }) => name.split('/')) ?? [];
  return err(
    createFailure('invalid_argument', {
      code: 'home_station_not_in_menu',
      station: typed,
      nearest: nearest(typedName, names).filter((name) => name !== typedName),
    }),
  );
}
