// The stations that one with too few comparables borrows from. See docs/estimates.md.
import { type MetroNetwork, type Station, stationsWithin } from '../commute/network.ts';
import { findStation } from '../commute/station-names.ts';

/** In a straight line. Going further gives few more listings an estimate. */
const FURTHEST_KM = 3;
/** Each costs page loads. */
const MOST_STATIONS = 6;

/** Nearest first, on any line. Empty if the network lacks the name. */
export function neighbouringStations(network: MetroNetwork, station: string): Station[] {
  const own = findStation(network, station);
  if (!own) {
    return [];
  }
  return stationsWithin(network.stations, own, FURTHEST_KM)
    .map((near) => near.station)
    .filter((other) => other !== own)
    .slice(0, MOST_STATIONS);
}
