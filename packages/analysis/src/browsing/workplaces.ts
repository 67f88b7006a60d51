import type { MetroNetwork, Point } from '../commute/network.ts';
import { nearestStation } from '../commute/places.ts';
import type { CommutePlanner } from '../commute/planner.ts';
import { findStation } from '../commute/station-names.ts';
import type { Workplace } from './room-set.ts';

/** Bare coordinates say nothing to a renter, so they are named by the nearest station. */
function nameOf(network: MetroNetwork, to: string, point: Point): string {
  const nearest = nearestStation(network, point);
  return findStation(network, to)?.name ?? (nearest ? `${nearest.station.name}附近` : to);
}

export function workplacesOf({ network, destinations, points }: CommutePlanner): Workplace[] {
  return destinations.flatMap((destination, index) => {
    const point = points[index];
    if (!point) {
      return [];
    }
    const name = destination.name ?? nameOf(network, destination.to, point);
    return { ...destination, name, point: { lng: point.lng, lat: point.lat } };
  });
}
