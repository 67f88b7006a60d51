import { type LngLat, toWgs84 } from '../geography.ts';
import { TOWNS, type Town, townOf } from '../towns.ts';
import { routesOf } from './network.ts';
import type { Route, Station } from './tracks.ts';

const COLOURS = ['#c0392b', '#2471a3', '#229954', '#d68910', '#7d3c98', '#17a589', '#a04000'];

/** The track that one set of routes shares. */
interface Stretch {
  readonly routes: readonly Route[];
  readonly hops: Station[][];
}

/** The network that is being written. */
interface Network {
  readonly town: Town;
  readonly routes: readonly Route[];
  readonly stations: readonly Station[];
}

function stretchesOf(routes: readonly Route[]): Stretch[] {
  const hops = new Map<string, { ends: Station[]; routes: Route[] }>();
  for (const route of routes) {
    for (let index = 1; index < route.stations.length; index++) {
      const ends = route.stations.slice(index - 1, index + 1);
      const key = String(ends.map(({ name }) => name).sort());
      hops.set(key, { ends, routes: [...(hops.get(key)?.routes ?? []), route] });
    }
  }
  const stretches = new Map<string, Stretch>();
  for (const hop of hops.values()) {
    const key = String(hop.routes.map((route) => routes.indexOf(route)));
    const stretch = stretches.get(key) ?? { routes: hop.routes, hops: [] };
    stretch.hops.push(hop.ends);
    stretches.set(key, stretch);
  }
  return [...stretches.values()];
}

function coordinatesOf({ town }: Network, { at }: Station): LngLat {
  const [lng, lat] = toWgs84(town.centre, at);
  return [Number(lng.toFixed(6)), Number(lat.toFixed(6))];
}

function stationProperties({ stations }: Network, station: Station): object {
  return { station_id: `n${1001 + stations.indexOf(station)}`, station_name: station.name };
}

/** As in the real files, a route lacks the brackets that the site puts after a line's name. */
function routeProperties(network: Network, route: Route): object {
  const { town, routes } = network;
  const lineIndex = routes.findIndex(({ line }) => line === route.line);
  return {
    route_id: `r${101 + routes.indexOf(route)}`,
    route_ref: /^\d+/.exec(route.line)?.[0] ?? `L${lineIndex}`,
    route_name: `${town.name}地铁${route.line.replace(/\(.*/, '')}`,
    route_color: COLOURS[lineIndex % COLOURS.length],
    stations: route.stations.map((station) => ({
      ...stationProperties(network, station),
      ...(route.passes?.includes(station) && { pass: true }),
    })),
  };
}

function metroFileOf(town: Town): string {
  const routes = town.routes ?? routesOf(town);
  const stations = [...new Set(routes.flatMap((route) => route.stations))];
  const network = { town, routes, stations };
  const points = stations.map((station) => ({
    type: 'Feature',
    properties: stationProperties(network, station),
    geometry: { type: 'Point', coordinates: coordinatesOf(network, station) },
  }));
  const stretches = stretchesOf(routes).map((stretch) => ({
    type: 'Feature',
    properties: { routes: stretch.routes.map((route) => routeProperties(network, route)) },
    geometry: {
      type: 'MultiLineString',
      coordinates: stretch.hops.map((ends) => ends.map((end) => coordinatesOf(network, end))),
    },
  }));
  return JSON.stringify({ type: 'FeatureCollection', features: [...points, ...stretches] });
}

/** A town's invented metro network, as GeoJSON in the format of the real networks' files. */
export function fakeMetroFile(city: string, towns: readonly Town[] = TOWNS): string {
  const town = townOf(city, towns);
  if (!town) {
    throw new Error(`The fake site has no city named ${city}.`);
  }
  return metroFileOf(town);
}
