import { median } from 'es-toolkit';
import type { BrowsedRoom } from './room-set.ts';

export interface StationSummary {
  /** As the metro map names it, if it is on the map. */
  readonly station: string;
  readonly count: number;
  /** Of list rents by the month. Null, like `least_rent`, if no room there has one. */
  readonly median_rent: number | null;
  readonly least_rent: number | null;
}

function summaryOf(station: string, rooms: readonly BrowsedRoom[]): StationSummary {
  const rents = rooms.flatMap(({ rent, rent_unit }) => (rent_unit === 'day' ? [] : (rent ?? [])));
  return {
    station,
    count: rooms.length,
    median_rent: rents.length > 0 ? Math.round(median(rents)) : null,
    least_rent: rents.length > 0 ? Math.min(...rents) : null,
  };
}

/** The station with the most rooms comes first. Rooms that name no station are left out. */
export function summariseStations(rooms: readonly BrowsedRoom[]): StationSummary[] {
  const byStation = new Map<string, BrowsedRoom[]>();
  for (const room of rooms) {
    if (room.station) {
      const there = byStation.get(room.station) ?? [];
      there.push(room);
      byStation.set(room.station, there);
    }
  }
  return [...byStation]
    .map(([station, there]) => summaryOf(station, there))
    .sort((a, b) => b.count - a.count);
}
