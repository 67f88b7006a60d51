import { existsSync, readFileSync } from 'node:fs';
import { parseMetroNetwork } from '../src/commute/parse-network.ts';
import { createCommutePlanner } from '../src/commute/planner.ts';

const shared = new URL('../../../../shared/', import.meta.url);

/** The real networks lie beside the checkout. Without them their tests skip, but never in CI. */
export const noRealNetworks = !existsSync(new URL('metro/', shared));
if (noRealNetworks && process.env.CI) {
  throw new Error('CI needs the metro networks in ../shared/metro');
}
if (noRealNetworks) {
  console.warn('SKIPPED: the tests on real metro networks, since ../shared/metro is missing');
}

export const REAL_CITIES = {
  北京: 'beijing',
  上海: 'shanghai',
  深圳: 'shenzhen',
  杭州: 'hangzhou',
  南京: 'nanjing',
  成都: 'chengdu',
  武汉: 'wuhan',
  广州: 'guangzhou',
  天津: 'tianjin',
  苏州: 'suzhou',
};

export const sharedText = (path: string) => readFileSync(new URL(path, shared), 'utf8');

export function sharedRows(path: string) {
  const [, ...lines] = sharedText(path).trim().split('\n');
  return lines.map((line) => line.split('\t'));
}

const parsed = new Map();

export function realNetwork(city: string) {
  if (!parsed.has(city)) {
    const file = `metro/as-chn-${REAL_CITIES[city]}-1-raw-maps-source.geojson`;
    parsed.set(city, parseMetroNetwork(sharedText(file), city));
  }
  return parsed.get(city);
}

/** Kilometres east and north of the town's centre. */
const STATIONS = {
  西门: [-6, 0],
  中心: [0, 0],
  '東門 / 东门': [2, 0],
  东站: [4, 0],
  果园·某公司: [6, 0],
  北门: [0, 3],
  北苑: [2, 3],
  南门: [0, -2],
  '南湖 / 南山': [4, -4],
  东站南: [4, -0.3],
  港口: [4, -12],
  岛东: [-20, 0],
  岛西: [-22, 0],
};

/** `*` marks a station that is passed without a stop. */
const ROUTES = [
  ['1E', '地铁 果园线', ['东站', '果园·某公司']],
  ['1', '示例地铁1号线', ['西门', '中心', '東門 / 东门', '东站', '果园·某公司']],
  ['1', '1号线', ['西门', '中心', '南门']],
  ['2', '示例轨道交通二号线', ['北门', '北苑', '東門 / 东门', '中心', '北门']],
  ['3', '地铁 3号线', ['东站南', '南门*', '南湖 / 南山', '港口']],
  ['Z4', '示例地铁Z4线', ['岛东', '岛西']],
];

/** An invented town with a loop, a branch, through trains, and a line that joins nothing. */
export function smallNetwork() {
  const points = Object.entries(STATIONS).map(([name, [east, north]]) => ({
    geometry: { type: 'Point', coordinates: [116 + east / 85.18, 40 + north / 111.195] },
    properties: { station_id: name, station_name: name },
  }));
  const routes = ROUTES.map(([ref, name, stops], index) => ({
    route_id: `r${index}`,
    route_ref: ref,
    route_name: name,
    route_color: `#00000${index}`,
    stations: stops.map((stop) => ({
      station_id: stop.replace('*', ''),
      pass: stop.endsWith('*'),
    })),
  }));
  const track = { geometry: { type: 'LineString' }, properties: { routes } };
  return parseMetroNetwork(JSON.stringify({ features: [...points, track, track] }), '示例');
}

/** A destination is a place, or a place and its limit. */
export function plannerTo(network, ...destinations) {
  const entries = destinations
    .map((destination) => [destination].flat())
    .map(([to, max_minutes]) => ({ to, max_minutes }));
  return createCommutePlanner(network, entries)._unsafeUnwrap();
}
