import { bilingual, inChinese } from '@ziroom/core';
import type { Journey, JourneyLeg, JourneyProblem } from './journeys.ts';
import type { PlaceProblem } from './places.ts';
import type { CommuteReach } from './reach.ts';

const NOTE_IN_CHINESE =
  '通勤时间按地铁加步行估算，不含公交。地铁数据 © OpenStreetMap 贡献者，采用 ODbL 许可。';

/** Goes with every reply or page that shows a journey: the licence asks for the credit. */
export const COMMUTE_NOTE = {
  en: bilingual(
    'Commute times are estimates for metro and walking, without buses. ' +
      'Metro data © OpenStreetMap contributors, under the ODbL.',
    NOTE_IN_CHINESE,
  ),
  zh: NOTE_IN_CHINESE,
} as const;

const GIVE_A_PLACE = bilingual(
  'Give a metro station, or coordinates as "lng,lat", with ",BD-09" or ",WGS-84" unless they ' +
    'are GCJ-02. Addresses and names of buildings cannot be looked up.',
  '请填地铁站名，或“经度,纬度”坐标（不是 GCJ-02 的，后面加 ,BD-09 或 ,WGS-84）。地址和楼名查不了。',
);

export function describeJourneyProblem(problem: JourneyProblem): string {
  switch (problem.kind) {
    case 'not_a_station':
      return bilingual(
        `${JSON.stringify(problem.name)} is not a station in the metro data. ` +
          `Nearest names: ${problem.nearest.join(', ')}. ${GIVE_A_PLACE}`,
        `地铁数据里没有${JSON.stringify(problem.name)}这一站。相近的站名：${problem.nearest.join(', ')}。${inChinese(GIVE_A_PLACE)}`,
      );
    case 'unknown_system':
      return bilingual(
        `${JSON.stringify(problem.system)} is not a coordinate system. After "lng,lat" write ` +
          'GCJ-02 (Amap, Tencent; the default), BD-09 (Baidu) or WGS-84 (GPS).',
        `${JSON.stringify(problem.system)}不是坐标系。“经度,纬度”后面可以写 GCJ-02（高德、腾讯，默认）、BD-09（百度）或 WGS-84（GPS）。`,
      );
    case 'swapped':
      return bilingual(
        `The coordinates are swapped. Longitude comes first: ${problem.lat},${problem.lng}.`,
        `经纬度写反了。经度在前：${problem.lat},${problem.lng}。`,
      );
    case 'far_from_city':
      return bilingual(
        `The coordinates are far from ${problem.city}. Check them, and the city.`,
        `这个坐标离${problem.city}很远。请检查坐标和城市。`,
      );
    case 'far_from_metro':
      return bilingual(
        `The coordinates are too far from the metro to walk: the nearest station, ` +
          `${problem.station}, is ${problem.km.toFixed(1)} km away. Give the station you would use.`,
        `这个坐标离地铁太远，走不到：最近的${problem.station}站有 ${problem.km.toFixed(1)} 公里。请改填你会去坐车的那一站。`,
      );
    case 'station_not_in_network':
      return bilingual(
        `Its station, ${problem.station}, is not in the metro data.`,
        `地铁数据里没有它附近的${problem.station}站。`,
      );
    case 'no_location':
      return bilingual('The listing names no station near it.', '这套房源没有写附近的地铁站。');
    case 'not_connected':
      return bilingual(
        'No lines in the metro data join the two places, and they are too far apart to walk.',
        '两地之间没有相连的地铁，步行又太远。',
      );
  }
}

export function describeBadDestination(typed: string, problem: PlaceProblem): string {
  const sentence = describeJourneyProblem(problem);
  return problem.kind === 'not_a_station'
    ? sentence
    : bilingual(`${JSON.stringify(typed)}: ${sentence}`, `“${typed}”：${inChinese(sentence)}`);
}

export function describeEmptyReach(reach: Exclude<CommuteReach, { kind: 'stations' }>): string {
  if (reach.kind === 'not_connected') {
    return bilingual(
      'No station suits every destination: no lines in the metro data join them.',
      '没有哪一站能到所有目的地：它们之间没有相连的地铁。',
    );
  }
  const { limit, best } = reach;
  return bilingual(
    `No station is within every limit. The smallest limit that would suit everyone is ${limit} ` +
      `minutes, at ${best.station.name} (${best.minutes.join(' and ')} minutes), before the walk ` +
      'from a room to the station.',
    `没有哪一站能同时满足所有时限。时限至少要放宽到 ${limit} 分钟，最合适的是${best.station.name}（分别 ${best.minutes.join('、')} 分钟），还没算从住处走到车站的时间。`,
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
