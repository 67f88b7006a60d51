// A town the size of Beijing, for benchmarks. Its lines come first, and each station is a spot.
import { CENTRE, distance, moved, type Point } from './geography.ts';
import { type Route, type Station, Tracks } from './metro/tracks.ts';
import { type Random, seeded } from './random.ts';
import type { Spot, Town } from './towns.ts';

export const ROOMS_OF_A_LARGE_TOWN = 12_000;

const STRAIGHT_LINES = 25;
const LOOP_RADII_KM = [5, 11];
const INNER_RADIUS_KM = 9;
const INNER_DISTRICTS = ['东坊', '北坊', '西坊', '南坊'];
const OUTER_DISTRICTS = ['东川', '临泉', '北屏', '松原', '西麓', '石梁', '南泽', '平皋'];

/** Each line passes the centre at a distance, and runs far out on one side of it. */
function endsOfLine(index: number, random: Random): Point[] {
  const heading = (360 * index) / STRAIGHT_LINES;
  const nearest = moved(CENTRE, random.int(-10, 10), heading + 90);
  return [moved(nearest, -random.int(6, 17), heading), moved(nearest, random.int(22, 36), heading)];
}

function layRoutes(): Route[] {
  const random = seeded('large town');
  const tracks = new Tracks('large town');
  const loops = LOOP_RADII_KM.map((radius) => tracks.round(radius));
  const straights = Array.from({ length: STRAIGHT_LINES }, (_, index) =>
    tracks.through(endsOfLine(index, random)),
  );
  return [...loops, ...straights].map((stations, index) => ({
    line: `${index + 1}号线`,
    stations,
  }));
}

function districtAt(at: Point): string {
  const names = distance(at, CENTRE) < INNER_RADIUS_KM ? INNER_DISTRICTS : OUTER_DISTRICTS;
  const turns = Math.atan2(at[1], at[0]) / (2 * Math.PI);
  return names.at(Math.round(turns * names.length)) ?? '';
}

function spotAt(station: Station, routes: readonly Route[]): Spot {
  const { name, at } = station;
  const lines = routes.filter(({ stations }) => stations.includes(station)).map(({ line }) => line);
  return { district: districtAt(at), block: name, station: name, lines, at };
}

/** The town keeps its name, host, centre and level of rents. */
export function enlarged(town: Town): Town {
  const routes = layRoutes();
  const stations = new Set(routes.flatMap((route) => route.stations));
  return { ...town, routes, spots: [...stations].map((station) => spotAt(station, routes)) };
}
