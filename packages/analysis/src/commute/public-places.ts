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
const DIGITS_OR_LINK = /\p{Nd}{2}|:\/\/|\.com\b/iu;
/** A name may come from a map, which calls a dropped pin by its street number or coordinates. */
const EXACT_SPOT = /[路街道巷弄同][甲乙丙]?\d+[号弄]|\d\.\d{3}|:\/\//;
/** Further off than this, a station is a poor place to measure straight lines to. */
const CLOSE_STATION_KM = 1;

function publicName({ name }: CommuteDestination): string | undefined {
  return name && !EXACT_SPOT.test(name) ? name : undefined;
}

function publicLabel(destination: CommuteDestination): string | undefined {
  const { to } = destination;
  return publicName(destination) ?? (DIGITS_OR_LINK.test(to) ? undefined : to);
}

/** Its given name, or its station as typed. Without either, it is known only by its turn. */
export function publicLabels(destinations: readonly CommuteDestination[]): string[] {
  return destinations.map((destination, index) => {
    const unnamed = destinations.length > 1 ? `第 ${index + 1} 个目的地` : '目的地';
    return publicLabel(destination) ?? unnamed;
  });
}

/** A workplace at `point`, moved to its nearest station. */
export function publicWorkplace(
  network: MetroNetwork,
  destination: CommuteDestination,
  point: Point,
): PublicPlace {
  const [nearest] = stationsWithin(network.stations, point, Infinity);
  if (!nearest) {
    return roughPlace(point);
  }
  const { station } = nearest;
  return {
    label: publicLabel(destination) ?? `${station.name}附近`,
    name: publicName(destination),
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
