// The stations that one with too few comparables borrows from. See docs/estimates.md.
import { type MetroNetwork, type Station, stationsWithin } from '../commute/network.ts';
import { findStation } from '../commute/station-names.ts';

/** In a straight line. On sparse whole flats, 5 km gave only about 3% more listings an estimate. */
const FURTHEST_KM = 3;
/**
 * Each costs page loads. On sparse whole flats, four gave a quarter to a third fewer estimates. The
 * limit hardly moves the error: using all six every time lowered its median by 0.2 points at most.
 */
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
