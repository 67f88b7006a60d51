// One search outward from a destination, which finds the best ride to it from every station.
import type { MetroNetwork, Route, Station } from './network.ts';
import type { MetroPlace } from './places.ts';
import { CHANGE_MINUTES, straightWalkMinutes, type TimedStop, timeRoute } from './time-model.ts';

/** One train, and all that follows it. */
export interface Ride {
  readonly route: Route;
  readonly from: Station;
  readonly to: Station;
  /** From boarding to the destination, without the time to get out of the last station. */
  readonly minutes: number;
  readonly onward: Onward;
}

/** What to do on leaving a train: walk, and then take `next`, or else have arrived. */
interface Onward {
  readonly minutes: number;
  readonly walkMinutes: number;
  readonly next?: Ride;
}

function isQuicker(minutes: number, known: { readonly minutes: number } | undefined): boolean {
  return !known || minutes < known.minutes;
}

/**
 * Goes along a route against the train's direction, keeping the best stop so far to get off at.
 * Records each ride that beats a station's best, and returns those rides.
 */
function improveAlong(
  route: Route,
  stops: readonly TimedStop[],
  onwards: ReadonlyMap<Station, Onward>,
  rides: Map<Station, Ride>,
): Ride[] {
  const improved: Ride[] = [];
  let exit: { to: Station; onward: Onward; minutes: number } | undefined;
  for (const { station, minutes } of stops) {
    if (exit) {
      exit.minutes += minutes;
      if (isQuicker(exit.minutes, rides.get(station))) {
        const ride = { route, from: station, ...exit };
        rides.set(station, ride);
        improved.push(ride);
      }
    }
    const onward = onwards.get(station);
    if (onward && isQuicker(onward.minutes, exit)) {
      exit = { to: station, onward, minutes: onward.minutes };
    }
  }
  return improved;
}

/** Records where changing to `next` is the best thing to do on leaving a train. */
function offerChange(network: MetroNetwork, next: Ride, onwards: Map<Station, Onward>): void {
  for (const { station, km } of network.neighbours.get(next.from) ?? []) {
    const walkMinutes = straightWalkMinutes(km);
    const minutes = walkMinutes + CHANGE_MINUTES + next.minutes;
    if (isQuicker(minutes, onwards.get(station))) {
      onwards.set(station, { minutes, walkMinutes, next });
    }
  }
}

/** Each round allows one more change, until none helps. A station that no ride joins is absent. */
export function findRidesTo(network: MetroNetwork, destination: MetroPlace): Map<Station, Ride> {
  const runs = network.routes.flatMap((route) =>
    timeRoute(route).map((stops) => ({ route, stops })),
  );
  const onwards = new Map<Station, Onward>();
  for (const { station, km } of destination.entrances) {
    const walkMinutes = straightWalkMinutes(km);
    onwards.set(station, { minutes: walkMinutes, walkMinutes });
  }
  const rides = new Map<Station, Ride>();
  let improved: Ride[];
  do {
    improved = runs.flatMap(({ route, stops }) => improveAlong(route, stops, onwards, rides));
    for (const ride of improved) {
      offerChange(network, ride, onwards);
    }
  } while (improved.length > 0);
  return rides;
}
