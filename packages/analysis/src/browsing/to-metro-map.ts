import type { MetroNetwork } from '../commute/network.ts';
import { loadSyllables } from '../commute/station-sounds.ts';
import type { MetroMap } from './metro-map.ts';

export async function toMetroMap({ city, stations, routes }: MetroNetwork): Promise<MetroMap> {
  const syllablesOf = await loadSyllables();
  const indexes = new Map(stations.map((station, index) => [station, index]));
  return {
    city,
    stations: stations.map(({ name, lng, lat, routes: own }) => ({
      name,
      lng,
      lat,
      lines: [...new Set(own.map(({ line }) => line))],
      sounds: syllablesOf(name),
    })),
    routes: routes.map(({ line, colour, stops }) => ({
      line,
      colour,
      stops: stops.flatMap((stop) => indexes.get(stop) ?? []),
    })),
  };
}
