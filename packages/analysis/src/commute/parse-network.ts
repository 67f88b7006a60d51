// Reads a network file: GeoJSON whose points are stations, and whose other features are track.
import { tidy, toGcj02 } from '@ziroom/core';
import { z } from 'zod';
import { type MetroNetwork, type Route, type Station, stationsWithin } from './network.ts';
import { cleanStationName, indexStations } from './station-names.ts';
import { NEIGHBOUR_KM } from './time-model.ts';

const GREY = '#888888';
const idSchema = z.coerce.string();

const pointSchema = z.object({
  geometry: z.object({ coordinates: z.tuple([z.number(), z.number()]) }),
  properties: z.object({ station_id: idSchema, station_name: z.string() }),
});

const routeSchema = z.object({
  route_id: idSchema,
  route_ref: z.string(),
  route_name: z.string(),
  route_color: z
    .string()
    .regex(/^#[\da-f]{6}$/i)
    .catch(GREY),
  stations: z.array(z.object({ station_id: idSchema, pass: z.coerce.boolean().optional() })),
});
type RouteRecord = z.infer<typeof routeSchema>;

const trackSchema = z.object({ properties: z.object({ routes: z.array(routeSchema) }) });

const fileSchema = z.object({
  features: z.array(z.looseObject({ geometry: z.looseObject({ type: z.string() }) })),
});

type OpenStation = Station & { readonly routes: Route[] };

function readStation(feature: unknown): [id: string, station: OpenStation] {
  const { geometry, properties } = pointSchema.parse(feature);
  const [lng, lat] = geometry.coordinates;
  const point = toGcj02({ lng, lat, system: 'WGS-84' });
  const name = cleanStationName(properties.station_name);
  return [properties.station_id, { name, lng: point.lng, lat: point.lat, routes: [] }];
}

/** `北京地铁昌平线` is 昌平线, `武汉轨道交通七号线` 7号线, and `地铁4号线（南段）` 4号线. */
function lineName({ route_name, route_ref }: RouteRecord): string {
  return tidy(route_name)
    .replace(/^.*(?:地铁|轨道交通|市域铁路) ?/, '')
    .replace(/^[一二三四五六七八九十]+(?=号线)/, route_ref)
    .replace(/\(.*\)$|[东南西北]段$|铁路$/, '');
}

function readRoute(record: RouteRecord, stations: ReadonlyMap<string, OpenStation>): Route {
  const stops = record.stations
    .filter(({ pass }) => !pass)
    .flatMap(({ station_id }) => stations.get(station_id) ?? []);
  const route = {
    line: lineName(record),
    ref: record.route_ref,
    colour: record.route_color,
    stops,
  };
  for (const station of new Set(stops)) {
    station.routes.push(route);
  }
  return route;
}

/** Such as 八通线, which is the east end of 1号线. Of two equal routes, the later is the repeat. */
function withoutRepeats(routes: readonly Route[]): Route[] {
  const kept: Route[] = [];
  for (const route of [...routes].sort((a, b) => b.stops.length - a.stops.length)) {
    if (!kept.some((longer) => runsAlong(route, longer))) {
      kept.push(route);
    }
  }
  return kept;
}

function runsAlong(route: Route, longer: Route): boolean {
  const positions = route.stops.map((station) => longer.stops.indexOf(station));
  const isNextStop = (position: number, index: number): boolean =>
    Math.abs(position - (positions[index - 1] ?? position - 1)) === 1;
  return !positions.includes(-1) && positions.every(isNextStop);
}

/** Throws if the text is no network. A downloaded file has passed its hash before it gets here. */
export function parseMetroNetwork(text: string, city: string): MetroNetwork {
  const { features } = fileSchema.parse(JSON.parse(text));
  const points = features.filter(({ geometry }) => geometry.type === 'Point');
  const stationsById = new Map(points.map(readStation));
  // A route is repeated on each of its stretches of track.
  const records = features
    .filter(({ geometry }) => geometry.type !== 'Point')
    .flatMap((feature) => trackSchema.parse(feature).properties.routes);
  const recordsById = new Map(records.map((record) => [record.route_id, record]));
  const routes = [...recordsById.values()].map((record) => readRoute(record, stationsById));
  const stations = [...stationsById.values()];
  return {
    city,
    stations,
    routes: withoutRepeats(routes.filter(({ stops }) => stops.length > 1)),
    stationsByKey: indexStations(stations, city),
    neighbours: new Map(
      stations.map((station) => [station, stationsWithin(stations, station, NEIGHBOUR_KM)]),
    ),
  };
}
