import type { Journey, JourneyLeg, JourneyProblem } from './journeys.ts';
import type { PlaceProblem } from './places.ts';
import type { CommuteReach } from './reach.ts';

/** Goes with every reply or page that shows a journey: the licence asks for the credit. */
export const COMMUTE_NOTE = {
  en:
    'Commute times are estimates for metro and walking, without buses. ' +
    'Metro data © OpenStreetMap contributors, under the ODbL.',
  zh: '通勤时间按地铁加步行估算，不含公交。地铁数据 © OpenStreetMap 贡献者，采用 ODbL 许可。',
} as const;

const GIVE_A_PLACE =
  'Give a metro station, or coordinates as "lng,lat", with ",BD-09" or ",WGS-84" unless they ' +
  'are GCJ-02. Addresses and names of buildings cannot be looked up.';

export function describeJourneyProblem(problem: JourneyProblem): string {
  switch (problem.kind) {
    case 'not_a_station':
      return (
        `${JSON.stringify(problem.name)} is not a station in the metro data. ` +
        `Nearest names: ${problem.nearest.join(', ')}. ${GIVE_A_PLACE}`
      );
    case 'unknown_system':
      return (
        `${JSON.stringify(problem.system)} is not a coordinate system. After "lng,lat" write ` +
        'GCJ-02 (Amap, Tencent; the default), BD-09 (Baidu) or WGS-84 (GPS).'
      );
    case 'swapped':
      return `The coordinates are swapped. Longitude comes first: ${problem.lat},${problem.lng}.`;
    case 'far_from_city':
      return `The coordinates are far from ${problem.city}. Check them, and the city.`;
    case 'far_from_metro':
      return (
        `The coordinates are too far from the metro to walk: the nearest station, ` +
        `${problem.station}, is ${problem.km.toFixed(1)} km away. Give the station you would use.`
      );
    case 'station_not_in_network':
      return `Its station, ${problem.station}, is not in the metro data.`;
    case 'no_location':
      return 'The listing names no station near it.';
    case 'not_connected':
      return 'No lines in the metro data join the two places, and they are too far apart to walk.';
  }
}

export function describeBadDestination(typed: string, problem: PlaceProblem): string {
  const sentence = describeJourneyProblem(problem);
  return problem.kind === 'not_a_station' ? sentence : `${JSON.stringify(typed)}: ${sentence}`;
}

export function describeEmptyReach(reach: Exclude<CommuteReach, { kind: 'stations' }>): string {
  if (reach.kind === 'not_connected') {
    return 'No station suits every destination: no lines in the metro data join them.';
  }
  const { limit, best } = reach;
  return (
    `No station is within every limit. The smallest limit that would suit everyone is ${limit} ` +
    `minutes, at ${best.station.name} (${best.minutes.join(' and ')} minutes), before the walk ` +
    'from a room to the station.'
  );
}

type RideLeg = Extract<JourneyLeg, { kind: 'ride' }>;

function describeBoarding(leg: RideLeg, index: number, journey: Journey): string {
  if (journey.legs.slice(0, index).some(({ kind }) => kind === 'ride')) {
    return `${leg.from}换 ${leg.line}`;
  }
  return leg.from === journey.startStation ? leg.line : `${leg.from}乘 ${leg.line}`;
}

/** Such as 步行 6 分 → 13号线 → 知春路换 10号线 → 国贸. */
export function describeRoute(journey: Journey): string {
  const steps = journey.legs.flatMap((leg, index) => {
    if (leg.kind === 'walk') {
      return [`步行 ${leg.minutes} 分`];
    }
    const boarding = describeBoarding(leg, index, journey);
    const changesThere = journey.legs[index + 1]?.kind === 'ride';
    return changesThere ? [boarding] : [boarding, leg.to];
  });
  return steps.length > 0 ? steps.join(' → ') : '就在目的地';
}
