// Why a place is refused or a journey cannot be worked out, and the credit for the metro data.
import type { Messages } from '@ziroom/core';
import { stationPhrase } from '@ziroom/detail-parser';

export type PlaceProblem =
  | { readonly code: 'not_a_station'; readonly name: string; readonly nearest: readonly string[] }
  | { readonly code: 'coordinate_system_unknown'; readonly system: string }
  | { readonly code: 'coordinates_swapped'; readonly lng: number; readonly lat: number }
  | { readonly code: 'coordinates_far_from_city'; readonly city: string }
  | { readonly code: 'coordinates_far_from_metro'; readonly station: string; readonly km: number };

export type JourneyProblem =
  | PlaceProblem
  | { readonly code: 'home_station_unknown'; readonly station: string }
  | { readonly code: 'home_names_no_station' | 'places_not_connected' };

/** Why no station is within the limits. */
export type EmptyReachNote =
  | { readonly code: 'destinations_not_connected' }
  | {
      readonly code: 'commute_limits_too_low';
      /** The smallest limit that `station` would meet for every destination that has one. */
      readonly limit: number;
      readonly station: string;
      readonly minutes: readonly number[];
    };

export type CommuteNote =
  | JourneyProblem
  | EmptyReachNote
  | { readonly code: 'destination_refused'; readonly typed: string; readonly problem: PlaceProblem }
  | { readonly code: 'commute_basis' | 'commute_basis_by_mode' };

/** Goes with every reply that shows a journey: the licence asks for the credit. */
export const COMMUTE_NOTE: CommuteNote = { code: 'commute_basis' };

/** `COMMUTE_NOTE`, without its words on metro and walking if a destination has another mode. */
export function commuteBasisOf(destinations: readonly { readonly mode?: string }[]): CommuteNote {
  const isAllByMetro = destinations.every(({ mode = 'metro' }) => mode === 'metro');
  return isAllByMetro ? COMMUTE_NOTE : { code: 'commute_basis_by_mode' };
}

/** The credit alone, for times that are not by metro and on foot. */
export const METRO_CREDIT_IN_CHINESE = '地铁数据 © OpenStreetMap 贡献者，采用 ODbL 许可。';

/** `COMMUTE_NOTE`, for reports and pages. */
export const COMMUTE_NOTE_IN_CHINESE: string = `通勤时间按地铁加步行估算，不含公交。${METRO_CREDIT_IN_CHINESE}`;

export const COMMUTE_MESSAGES: Messages<CommuteNote> = {
  en: {
    commute_basis: () =>
      'Commute times are estimates for metro and walking, without buses. Metro data © OpenStreetMap contributors, under the ODbL.',
    commute_basis_by_mode: () =>
      'Commute times are estimates, without buses. Metro data © OpenStreetMap contributors, under the ODbL.',
    not_a_station: ({ name, nearest }) =>
      `${JSON.stringify(name)} is not a station in the metro data. ` +
      (nearest.length > 0 ? `Nearest names: ${nearest.join(', ')}. ` : '') +
      'Share the place from Amap (高德地图) and give that link, or name a station near it. ' +
      'An agent with a map tool can look up its coordinates, and give them as "lng,lat", with ",BD-09" or ",WGS-84" unless they are GCJ-02.',
    coordinate_system_unknown: ({ system }) =>
      `${JSON.stringify(system)} is not a coordinate system. After "lng,lat" write GCJ-02 (Amap, Tencent; the default), BD-09 (Baidu) or WGS-84 (GPS).`,
    coordinates_swapped: ({ lng, lat }) =>
      `The coordinates are swapped. Longitude comes first: ${lat},${lng}.`,
    coordinates_far_from_city: ({ city }) =>
      `The coordinates are far from ${city}. Check them, and the city.`,
    coordinates_far_from_metro: ({ station, km }) =>
      `The coordinates are too far from the metro to walk: the nearest station, ${station}, is ${km.toFixed(1)} km away. Give the station you would use.`,
    home_station_unknown: ({ station }) =>
      `The listing's station, ${station}, is not in the metro data.`,
    home_names_no_station: () => 'The listing names no station near it.',
    places_not_connected: () =>
      'No lines in the metro data join the two places, and they are too far apart to walk.',
    destination_refused: ({ typed, problem }, say) => `${JSON.stringify(typed)}: ${say(problem)}`,
    destinations_not_connected: () =>
      'No station suits every destination: no lines in the metro data join them.',
    commute_limits_too_low: ({ limit, station, minutes }) =>
      `No station is within every limit. The smallest limit that would suit everyone is ${limit} minutes, at ${station} (${minutes.join(' and ')} minutes), before the walk from a room to the station.`,
  },
  zh: {
    commute_basis: () => COMMUTE_NOTE_IN_CHINESE,
    commute_basis_by_mode: () => `通勤时间是估算的，不含公交。${METRO_CREDIT_IN_CHINESE}`,
    not_a_station: ({ name, nearest }) =>
      `“${name}”不是地铁数据里的车站。` +
      (nearest.length > 0 ? `相近的站名：${nearest.join('、')}。` : '') +
      '可以在高德地图里找到这个地点，点“分享”，把链接贴过来；也可以填附近的地铁站，或“经度,纬度”坐标（AI 助手可以用地图工具查）。',
    coordinate_system_unknown: ({ system }) =>
      `“${system}”不是坐标系。“经度,纬度”后面可以写 GCJ-02（高德、腾讯，默认）、BD-09（百度）或 WGS-84（GPS）。`,
    coordinates_swapped: ({ lng, lat }) => `经纬度写反了。经度在前：${lat},${lng}。`,
    coordinates_far_from_city: ({ city }) => `这个坐标离${city}很远。请检查坐标和城市。`,
    coordinates_far_from_metro: ({ station, km }) =>
      `这个坐标离地铁太远，走不到：最近的${stationPhrase(station)}有 ${km.toFixed(1)} 公里。请改填你会去坐车的那一站。`,
    home_station_unknown: ({ station }) =>
      `地铁数据里没有这套房源附近的${stationPhrase(station)}。`,
    home_names_no_station: () => '这套房源没有写附近的地铁站。',
    places_not_connected: () => '两地之间没有相连的地铁，步行又太远。',
    destination_refused: ({ typed, problem }, say) => `“${typed}”：${say(problem)}`,
    destinations_not_connected: () => '没有哪一站能到所有目的地：它们之间没有相连的地铁。',
    commute_limits_too_low: ({ limit, station, minutes }) =>
      `没有哪一站能满足通勤时限。时限至少要放宽到 ${limit} 分钟，最合适的是${station}（${minutes.length > 1 ? '分别' : '需要'} ${minutes.join('、')} 分钟），还没算从住处走到车站的时间。`,
  },
};
