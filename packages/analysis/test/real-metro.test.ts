import { describe, expect, test } from 'vitest';
import { readMetroPlace } from '../src/commute/places.ts';
import { describeRoute } from '../src/commute/route-phrases.ts';
import { planCommuteSearches } from '../src/commute/search-plan.ts';
import { matchSiteLines } from '../src/commute/site-lines.ts';
import { findStation } from '../src/commute/station-names.ts';
import {
  noRealNetworks,
  plannerTo,
  REAL_CITIES,
  realNetwork,
  sharedRows,
  sharedText,
} from './metro-networks.ts';

const LIST_PAGES = { 杭州: 'list-hz-2023.html', 上海: 'list-sh-2022-whole-4000to8000.html' };

function reportErrors(name: string, errors: number[]) {
  const sorted = errors.map(Math.abs).sort((a, b) => a - b);
  const [median, p90] = [0.5, 0.9].map((share) => sorted[Math.floor(sorted.length * share)]);
  const figures = `median ${median.toFixed(1)} min, 90th percentile ${p90.toFixed(1)} min`;
  process.stdout.write(`${name}: ${errors.length} journeys, ${figures}\n`);
  return { median, p90 };
}

/** The texts of a saved page's links to lines and stations: its menu, and its footer. */
function metroLinks(city: string) {
  const page = sharedText(`site/pages/${LIST_PAGES[city]}`);
  const texts = [...page.matchAll(/href="[^"]*[/-]s\d+[^"]*"[^>]*>\s*([^<]+)/g)].map(([, text]) =>
    text.trim(),
  );
  const footer = texts.filter((text) => text.endsWith('站租房'));
  return {
    menu: texts.filter((text) => !footer.includes(text)),
    stations: footer.map((text) => text.replace(/站租房$/, '')),
  };
}

describe.skipIf(noRealNetworks)('on the real networks', () => {
  test("rides agree with Beijing's timetables", () => {
    const planners = new Map();
    // The data lacks line S1 and 朱房北.
    const rides = sharedRows('metro/beijing-rides.tsv').filter(
      ([from, to]) =>
        findStation(realNetwork('北京'), from) && findStation(realNetwork('北京'), to),
    );
    const errors = rides.map(([from, to, minutes]) => {
      if (!planners.has(to)) {
        planners.set(to, plannerTo(realNetwork('北京'), to));
      }
      return planners.get(to).fromPlace(from)[0].rideMinutes - Number(minutes);
    });
    expect(errors.filter(Number.isFinite).length).toBeGreaterThan(4800);
    const { median, p90 } = reportErrors('Beijing rides', errors);
    expect(median).toBeLessThanOrEqual(2);
    expect(p90).toBeLessThanOrEqual(5);
  });

  test("doors within 1.5 km of a station agree with Baidu's planner in Shanghai", () => {
    const network = realNetwork('上海');
    const planner = plannerTo(network, '121.43807,31.224154,BD-09');
    const errors = sharedRows('metro/shanghai-doors.tsv')
      .map(([, lng, lat, minutes]) => ({ door: `${lng},${lat},BD-09`, minutes: Number(minutes) }))
      .filter(({ door }) => readMetroPlace(network, door).value?.entrances[0].km <= 1.5)
      .map(({ door, minutes }) => planner.fromPlace(door)[0].minutes - minutes);
    expect(errors.filter(Number.isFinite).length).toBe(952);
    const { median, p90 } = reportErrors('Shanghai doors', errors);
    expect(median).toBeLessThanOrEqual(3.5);
    expect(p90).toBeLessThanOrEqual(9);
  });

  test('the airport express takes its 21 minutes, after the wait', () => {
    expect(plannerTo(realNetwork('北京'), '大兴机场').fromPlace('草桥')[0].rideMinutes).toBe(23);
  });

  test.each([
    ['北京', '西二旗', '国贸', '13号线 → 芍药居换 10号线 → 国贸'],
    ['北京', '果园', '国贸', '1号线 → 国贸'],
    ['北京', '泥洼', '六里桥', '10号线 → 六里桥'],
    ['武汉', '纱帽', '通航机场', '16号线 → 通航机场'],
    ['成都', '火车南站', '西博城', '18号线 → 西博城'],
  ])('%s: %s to %s is %s', (city, from, to, route) => {
    expect(describeRoute(plannerTo(realNetwork(city), to).fromPlace(from)[0])).toBe(route);
  });

  test.each(Object.keys(REAL_CITIES))('%s: every station is found by name, and joined', (city) => {
    const network = realNetwork(city);
    const lost = network.stations.filter((station) =>
      [station.name, `${station.name}站`].some((name) => findStation(network, name) !== station),
    );
    expect(lost.map(({ name }) => name)).toEqual([]);
    const { stations } = plannerTo(network, network.routes[0].stops[0].name).reach();
    const onLineZ4 = city === '天津' ? 10 : 0;
    expect(network.stations.length - stations.length).toBe(onLineZ4);
  });

  test("the stations in the saved pages' footers are found, but for those the data lacks", () => {
    const unknown = Object.keys(LIST_PAGES).flatMap((city) =>
      metroLinks(city).stations.filter((name) => !findStation(realNetwork(city), name)),
    );
    expect(unknown).toEqual([
      '明珠广场',
      '城市广场',
      '西沙路',
      '之浦路',
      '六堡',
      '汇臻路',
      '金吉路',
    ]);
  });

  test.each([
    ['杭州', '龙翔桥', '1号线(萧山国际机场-湘湖)'],
    ['杭州', '石马', '3号线支线'],
    ['杭州', '吴山前村', '3号线'],
    ['杭州', '双浦', '6号线(枸桔弄-双浦)'],
    ['杭州', '周王庙', '杭海城际'],
    ['上海', '航中路', '10号线'],
  ])("%s: the site's menu has %s under %s", (city, name, line) => {
    const linesOf = matchSiteLines(metroLinks(city).menu);
    expect(linesOf(findStation(realNetwork(city), name)).likely).toEqual([line]);
  });

  test.each([
    ['天宫院', '4号线大兴线'],
    ['古城', '1号线(八通线)'],
    ['沙河', '昌平线'],
    ['大兴新城', '北京大兴国际机场线'],
    ['首都机场2号航站楼', '机场线'],
  ])('北京: %s is under %s', (name, line) => {
    const menu = [
      '机场线',
      '北京大兴国际机场线',
      '14号线',
      '4号线大兴线',
      '1号线(八通线)',
      '昌平线',
    ];
    expect(matchSiteLines(menu)(findStation(realNetwork('北京'), name)).likely).toEqual([line]);
  });

  test('each station in reach is in one search, and no search could be left out', () => {
    const { menu } = metroLinks('上海');
    const { stations } = plannerTo(realNetwork('上海'), ['张江高科', 40], ['徐家汇', 40]).reach();
    const { searches, unsearchable } = planCommuteSearches(stations, menu);
    const planned = searches.flatMap((search) =>
      search.stations.map(({ station }) => station.name),
    );
    expect(planned.sort()).toEqual(stations.map(({ station }) => station.name).sort());
    expect([unsearchable.length, searches[0].stations[0].longest]).toEqual([
      0,
      stations[0].longest,
    ]);
    const lines = searches.map(({ line }) => line);
    const spare = searches.filter((search) =>
      search.stations.every(({ otherLines }) => otherLines.some((line) => lines.includes(line))),
    );
    expect(spare.map(({ line }) => line)).toEqual([]);
  });
});
