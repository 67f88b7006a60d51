// A workplace as other people may see it, on a page or in a group's chat: never by its coordinates.

import { stationPhrase } from '@ziroom/detail-parser';
import { round } from 'es-toolkit';
import { type MetroNetwork, type Point, stationsWithin } from './network.ts';
import type { CommuteDestination } from './planner.ts';

export interface PublicPlace {
  readonly label: string;
  /** What the renter called it, if anything. */
  readonly name?: string;
  readonly point: Point;
}

/** Coordinates have such digits however they are typed, and so has many a street address. */
const DIGITS = /\p{Nd}{2}/u;
/** Further off than this, a station is a poor place to measure straight lines to. */
const CLOSE_STATION_KM = 1;

/** Its given name, or its station as typed. Without either, it is known only by its turn. */
export function publicLabels(destinations: readonly CommuteDestination[]): string[] {
  return destinations.map(({ to, name }, index) => {
    const unnamed = destinations.length > 1 ? `第 ${index + 1} 个目的地` : '目的地';
    return name ?? (DIGITS.test(to) ? unnamed : to);
  });
}

/** A workplace at `point`, moved to its nearest station. */
export function publicWorkplace(
  network: MetroNetwork,
  { to, name }: CommuteDestination,
  point: Point,
): PublicPlace {
  const [nearest] = stationsWithin(network.stations, point, Infinity);
  if (!nearest) {
    return roughPlace(point);
  }
  const { station } = nearest;
  return {
    label: name ?? (DIGITS.test(to) ? `${station.name}附近` : to),
    name,
    point: { lng: station.lng, lat: station.lat },
  };
}

/** To about a kilometre. */
function roughPlace({ lng, lat }: Point): PublicPlace {
  return { label: '目的地附近', point: { lng: round(lng, 2), lat: round(lat, 2) } };
}

/** What to measure straight lines to, since the distances from three homes give a point away. */
export function publicLandmark(network: MetroNetwork | undefined, point: Point): PublicPlace {
  const [close] = stationsWithin(network?.stations ?? [], point, CLOSE_STATION_KM);
  if (!close) {
    return roughPlace(point);
  }
  const { name, lng, lat } = close.station;
  return { label: stationPhrase(name), point: { lng, lat } };
}
