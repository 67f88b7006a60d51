import { type CommutePlanner, describeEmptyReach, toCommuteEntries } from '@ziroom/analysis';
import type { Commutes } from '../../api/commute.ts';

type StationList = Pick<Commutes, 'stations' | 'smallest_max_minutes' | 'warnings'>;

export function listStations(planner: CommutePlanner): StationList {
  const reach = planner.reach();
  if (reach.kind !== 'stations') {
    return {
      stations: [],
      ...(reach.kind === 'limits_too_low' && { smallest_max_minutes: reach.limit }),
      warnings: [describeEmptyReach(reach)],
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
