import { type CommutePlanner, toCommuteEntries } from '@ziroom/analysis';
import type { Commutes } from '../../api/commute.ts';
import type { Say } from '../../messages/index.ts';

export type StationList = Required<Pick<Commutes, 'stations'>> &
  Pick<Commutes, 'smallest_max_minutes' | 'warnings'>;

export function listStations(planner: CommutePlanner, say: Say): StationList {
  const reach = planner.reach();
  if (reach.kind !== 'stations') {
    const { note } = reach;
    return {
      stations: [],
      ...(note.code === 'commute_limits_too_low' && { smallest_max_minutes: note.limit }),
      warnings: [say(note)],
    };
  }
  const stations = reach.stations.map(({ station, longest }) => ({
    station: station.name,
    lines: [...new Set(station.routes.map(({ line }) => line))],
    minutes: longest,
    commutes: toCommuteEntries(planner.destinations, planner.fromPlace(station.name), {
      withRoutes: false,
    }),
  }));
  return { stations, warnings: [] };
}
