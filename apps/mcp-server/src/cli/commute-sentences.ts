// The help and the messages of `ziroom-mcp commute`.
import { inLanguage } from '../language.ts';

export const COMMUTE_HELP = {
  command: inLanguage(
    'estimate metro journeys, or list the stations in reach',
    '估算地铁通勤时间，或列出时限内可达的车站',
  ),
  city: inLanguage('the city, such as 北京', '城市，例如 北京'),
  to: inLanguage(
    'up to 3 stations, or lng,lat with an optional ,BD-09 or ,WGS-84',
    '最多 3 个地铁站或“经度,纬度”，坐标后可加 ,BD-09 或 ,WGS-84',
  ),
  from: inLanguage(
    "up to 100 places or listings' links; without it, the stations in reach",
    '最多 100 个地点或房源链接；不填则列出可达的车站',
  ),
  maxMinutes: inLanguage(
    'the limit, door to door (for stations, 45 if left out)',
    '门到门的时限（列车站时默认 45）',
  ),
} as const;

export const COMMUTE_WORDS = {
  from: '出发地',
  to: '目的地',
  minutes: '全程(分)',
  rideMinutes: '乘车(分)',
  changes: '换乘',
  route: '路线',
  remark: '备注',
  station: '车站',
  lines: '线路',
  minutesTo: (place: string): string => `到${place}(分)`,
  unknown: '无法估算',
  overLimit: '超出时限',
  stationsInReach: (count: number, limit: number | undefined): string =>
    `${limit} 分钟内可达的车站共 ${count} 个（未计从住处步行到车站的时间）`,
} as const;
