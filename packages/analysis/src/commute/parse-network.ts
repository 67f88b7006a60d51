// Reads a network file: GeoJSON whose points are stations, and whose other features are track.
import { tidy, toGcj02 } from '@ziroom/core';
import { z } from 'zod';
import { partStations } from './merged-stations.ts';
import {
  kmBetween,
  type MetroNetwork,
  type Route,
  type Station,
  stationsWithin,
} from './network.ts';
import { cleanStationName, indexStations } from './station-names.ts';
import { NEIGHBOUR_KM } from './time-model.ts';

const GREY = '#888888';
const idSchema = z.coerce.string();

const pointSchema = z.object({
  geometry: z.object({ coordinates: z.tuple([z.number(), z.number()]) }),
  properties: z.object({
    station_id: idSchema,
    station_name: z.string(),
    merged_names: z
      .array(z.object({ station_name: z.string(), lines: z.array(idSchema) }))
      .catch([]),
  }),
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

/** Only a station that was parted from another has `lines`. */
type OpenStation = Station & { readonly routes: Route[]; readonly lines?: readonly string[] };
type StationsById = ReadonlyMap<string, readonly OpenStation[]>;

function readStations(feature: unknown): [id: string, stations: OpenStation[]] {
  const { geometry, properties } = pointSchema.parse(feature);
  const [x, y] = geometry.coordinates;
  const { lng, lat } = toGcj02({ lng: x, lat: y, system: 'WGS-84' });
  const parts = partStations({ lng, lat }, properties.merged_names);
  const whole = { name: cleanStationName(properties.station_name), lng, lat };
  const stations = parts.length > 0 ? parts : [whole];
  return [properties.station_id, stations.map((station) => ({ ...station, routes: [] }))];
}

/** Where a line stops at several stations of one point, the one nearer its last stop is first. */
function readStops(record: RouteRecord, stations: StationsById): OpenStation[] {
  const stops: OpenStation[] = [];
  for (const { station_id } of record.stations.filter(({ pass }) => !pass)) {
    const last = stops.at(-1);
    const served = (stations.get(station_id) ?? []).filter(
      ({ lines }) => lines?.includes(record.route_ref) ?? true,
    );
    stops.push(...served.sort((a, b) => (last ? kmBetween(last, a) - kmBetween(last, b) : 0)));
  }
  return stops;
}

/** `北京地铁昌平线` is 昌平线, `武汉轨道交通七号线` 7号线, and `地铁4号线（南段）` 4号线. */
function lineName({ route_name, route_ref }: RouteRecord): string {
  return tidy(route_name)
    .replace(/^.*(?:地铁|轨道交通|市域铁路) ?/, '')
    .replace(/^[一二三四五六七八九十]+(?=号线)/, route_ref)
    .replace(/\(.*\)$|[东南西北]段$|铁路$/, '');
}

function readRoute(record: RouteRecord, stations: StationsById): Route {
  const stops = readStops(record, stations);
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
  const stationsById = new Map(points.map(readStations));
  // A route is repeated on each of its stretches of track.
  const records = features
    .filter(({ geometry }) => geometry.type !== 'Point')
    .flatMap((feature) => trackSchema.parse(feature).properties.routes);
  const recordsById = new Map(records.map((record) => [record.route_id, record]));
  const routes = [...recordsById.values()].map((record) => readRoute(record, stationsById));
  const stations = [...stationsById.values()].flat();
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
