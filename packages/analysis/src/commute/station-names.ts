// One station has many names: the data's, the site's, and what people type.
import { labelKey, tidy } from '@ziroom/core';
import type { MetroNetwork, Station } from './network.ts';

/** Pairs of a traditional character and its simplified form: those common in place names. */
const CHARACTER_PAIRS =
  '機机 場场 紗纱 濟济 雙双 崗岗 園园 總总 羅罗 莊庄 後后 雲云 飛飞 龍龙 陽阳 東东 門门 國国 貿贸 ' +
  '橋桥 廣广 漢汉 學学 車车 華华 區区 灣湾 館馆 體体 醫医 線线 號号 鐵铁 馬马 長长 興兴 寶宝 業业 ' +
  '頭头 樓楼 廟庙 鎮镇 關关 蘇苏 寧宁 滙汇 匯汇 陸陆 靜静 會会 運运 紅红 楊杨 張张 劉刘 廠厂 嶺岭';
const SIMPLIFIED = new Map(
  CHARACTER_PAIRS.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

/** Older and newer names of stations, by the name in the data. */
const OTHER_NAMES = new Map([
  ['浦东1号2号航站楼', ['浦东国际机场', '浦东机场']],
  ['未来科技城', ['未来科学城']],
  // Rare characters, which many keyboards and fonts lack.
  ['𧒽岗', ['虫雷岗', '礌岗']],
  ['清㘵', ['清布']],
]);

/** Around a sponsor or a second name: `徐庄·苏宁总部`, `长安(东方学院)`, `a/b`. */
const NAME_SEPARATORS = /[·/()]/;
/** As in `地铁13号线西二旗`. */
const LINE_PREFIX = /^(?:地铁)?(?:[a-z]?\d+号线)?/;

function simplify(text: string): string {
  return Array.from(text, (character) => SIMPLIFIED.get(character) ?? character).join('');
}

function nameKey(name: string): string {
  return simplify(labelKey(name)).replace(/[・•‧∙.]/g, '·');
}

/** `后湖大道 / 後湖大道` is 后湖大道, and `侯潮门 / 候潮门` is 侯潮门/候潮门. */
export function cleanStationName(name: string): string {
  const names = simplify(name).split('/').map(tidy);
  return [...new Set(names)].join('/');
}

function ownKeys({ name }: Station): string[] {
  return [name, ...name.split('/')].map(nameKey);
}

/** Names that mean the station unless they are another's too. */
function looseKeys(station: Station, city: string): string[] {
  const parts = nameKey(station.name).split(NAME_SEPARATORS).filter(Boolean);
  const railwayNames = parts
    .filter((part) => part.endsWith('站'))
    .flatMap((part) => [part.slice(0, -1), city + part]);
  return [...parts, ...railwayNames, ...(OTHER_NAMES.get(station.name) ?? [])];
}

export function indexStations(stations: readonly Station[], city: string): Map<string, Station> {
  const index = new Map<string, Station>();
  const ambiguous = new Set<string>();
  for (const station of stations) {
    for (const key of looseKeys(station, city)) {
      if ((index.get(key) ?? station) !== station) {
        ambiguous.add(key);
      }
      index.set(key, station);
    }
  }
  for (const key of ambiguous) {
    index.delete(key);
  }
  for (const station of stations) {
    for (const key of ownKeys(station)) {
      index.set(key, station);
    }
  }
  return index;
}

/** The name as it stands comes first, since it may itself end in 站. */
function lookUp({ stationsByKey }: MetroNetwork, key: string): Station | undefined {
  const bare = key.replace(LINE_PREFIX, '');
  const spellings = [key, bare, bare.replace(/站$/, ''), bare.replace(/地铁[站口]?$/, '')];
  return spellings.map((spelling) => stationsByKey.get(spelling)).find(Boolean);
}

/** The station that a person, a card or a menu names. */
export function findStation(network: MetroNetwork, name: string): Station | undefined {
  const key = nameKey(name);
  const whole = lookUp(network, key);
  if (whole) {
    return whole;
  }
  // The name may carry a sponsor that the data lacks.
  const byParts = new Set(
    key.split(NAME_SEPARATORS).flatMap((part) => lookUp(network, part) ?? []),
  );
  return byParts.size === 1 ? [...byParts][0] : undefined;
}
