import type { MetroNetwork } from '@ziroom/analysis';
import { findCityByName } from '@ziroom/list-parser';
import type { Note } from '../../messages/index.ts';
import { loadMetroNetwork } from '../../reading/metro/metro-network.ts';
import type { Settings } from '../../support/settings.ts';
import { CheckFailed } from './check.ts';

/** The city's network is kept intact, or can be fetched. */
export async function demandMetro(
  settings: Settings,
  city: string,
  signal: AbortSignal,
): Promise<MetroNetwork> {
  const network = await findCityByName(city).asyncAndThen((found) =>
    loadMetroNetwork(settings, found, signal),
  );
  if (network.isErr()) {
    const { code, note } = network.error;
    throw new CheckFailed({ code: 'doctor_step_failed', error: code, reason: note }, code);
  }
  return network.value;
}

export function describeMetro({ stations, routes }: MetroNetwork): Note {
  const lines = new Set(routes.map(({ line }) => line));
  return { code: 'doctor_metro_read', stations: stations.length, lines: lines.size };
}
