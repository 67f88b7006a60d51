// The help and the messages of `ziroom-mcp commute`.

export const COMMUTE_HELP = {
  command: 'estimate metro journeys, or list the stations in reach',
  city: 'the city, such as 北京',
  to: 'up to 3 stations, or lng,lat with an optional ,BD-09 or ,WGS-84',
  from: "up to 100 places or listings' links; without it, the stations in reach",
  maxMinutes: 'the limit, door to door (for stations, 45 if left out)',
  example: `
Examples:
  ziroom-mcp commute --city 北京 --from 龙泽 --to 望京
  ziroom-mcp commute --city 北京 --to 西二旗 --to "116.46,39.91" --max-minutes 40`,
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
