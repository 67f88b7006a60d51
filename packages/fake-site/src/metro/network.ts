import { along, CENTRE, distance, type Point } from '../geography.ts';
import type { Town } from '../towns.ts';
import { type Route, type Station, Tracks } from './tracks.ts';

const LOOP_RADIUS_KM = 7;
const OVERRUN_KM = 3;

function beyond(from: Point, to: Point): Point {
  return along(from, to, 1 + OVERRUN_KM / distance(from, to));
}

/**
 * A line joins its spots, outermost first, and runs on a little at each end. A line with one spot
 * runs from it through the centre.
 */
function waypointsOf(stations: readonly Station[]): (Station | Point)[] {
  const [outermost] = stations.toSorted((a, b) => distance(b.at, CENTRE) - distance(a.at, CENTRE));
  const start = outermost?.at ?? CENTRE;
  const inOrder = stations.toSorted((a, b) => distance(a.at, start) - distance(b.at, start));
  if (inOrder.length === 1) {
    return [beyond(CENTRE, start), ...inOrder, beyond(start, CENTRE)];
  }
  const [second, lastButOne, last] = [1, -2, -1].map((index) => inOrder.at(index)?.at);
  return [beyond(second ?? CENTRE, start), ...inOrder, beyond(lastButOne ?? start, last ?? CENTRE)];
}

/** The lines that the town's cards name. */
function spotRoutes({ spots }: Town, tracks: Tracks): Route[] {
  const stations = spots.map(({ station, at, lines }) => ({ name: station, at, lines }));
  return [...new Set(spots.flatMap(({ lines }) => lines))].map((line) => {
    const own = stations.filter(({ lines }) => lines.includes(line));
    return { line, stations: tracks.through(waypointsOf(own)) };
  });
}

/** A line that forks in the south-west, and an express that stops at every third of its stations. */
function forkedRoutes(tracks: Tracks): Route[] {
  const trunk = tracks.through([
    [9, 12],
    [-6, -8],
  ]);
  const fork = trunk.slice(-1);
  const west = tracks.through([...fork, [-13, -10]]).slice(1);
  const south = tracks.through([...fork, [-5, -15]]).slice(1);
  const passes = trunk.slice(0, -1).filter((_, index) => index % 3 !== 0);
  return [
    { line: '9号线', stations: [...trunk, ...west] },
    { line: '9号线', stations: [...trunk, ...south] },
    { line: '市域快线', stations: trunk, passes },
  ];
}

/** The same town always gets the same network, whatever the seed of its rooms. */
export function routesOf(town: Town): Route[] {
  const tracks = new Tracks(town.name);
  return [
    ...spotRoutes(town, tracks),
    { line: '10号线', stations: tracks.round(LOOP_RADIUS_KM) },
    ...forkedRoutes(tracks),
  ];
}
