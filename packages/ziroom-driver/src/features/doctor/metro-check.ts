import { bilingual } from '@ziroom/core';
import { findCityByName } from '@ziroom/list-parser';
import { loadMetroNetwork } from '../../reading/metro/metro-network.ts';
import type { Settings } from '../../support/settings.ts';
import { demandSuccess } from './check.ts';

/** The city's network is kept intact, or can be fetched. */
export async function checkMetro(
  settings: Settings,
  city: string,
  signal: AbortSignal,
): Promise<string> {
  const { stations, routes } = await demandSuccess(
    findCityByName(city).asyncAndThen((found) => loadMetroNetwork(settings, found, signal)),
  );
  const lines = new Set(routes.map(({ line }) => line));
  return bilingual(
    `${stations.length} stations on ${lines.size} lines`,
    `${lines.size} 条线路，${stations.length} 个车站`,
  );
}
