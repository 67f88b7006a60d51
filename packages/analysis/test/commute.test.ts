import { expect, test } from 'vitest';
import { shown } from '../../core/test/words.ts';
import { longestCommute, toCommuteEntries } from '../src/commute/commute-entries.ts';
import { readMetroPlace } from '../src/commute/places.ts';
import { createCommutePlanner } from '../src/commute/planner.ts';
import { describeRoute } from '../src/commute/route-phrases.ts';
import { menuLabelsOfStation, planCommuteSearches } from '../src/commute/search-plan.ts';
import { findStation } from '../src/commute/station-names.ts';
import { plannerTo, smallNetwork } from './metro-networks.ts';

const town = smallNetwork();
const journey = (from, to) => plannerTo(town, to).fromPlace(from)[0];
const card = (station, distance_m) => ({ metro: { station, distance_m } });
const namesOf = (inReach) => inReach.map(({ station }) => station.name);

test.each([
  ['西门', '果园', '1号线 → 果园·某公司', 0],
  ['东站', '果园', '1号线 → 果园·某公司', 0],
  ['中心', '北门', '2号线 → 北门', 0],
  ['北苑', '果园', '2号线 → 东门换 1号线 → 果园·某公司', 1],
  ['南门', '东站', '1号线 → 中心换 1号线 → 东站', 1],
  ['南门', '港口', '1号线 → 中心换 1号线 → 东站 → 步行 5 分 → 东站南换 3号线 → 港口', 2],
  ['东站', '东站南', '步行 5 分', 0],
  ['西门', '东站南', '1号线 → 东站 → 步行 5 分', 0],
  ['116.0,40.0045,WGS-84', '西门', '步行 9 分 → 中心乘 1号线 → 西门', 0],
  ['中心', '中心', '就在目的地', 0],
])('%s to %s is %s', (from, to, route, changes) => {
  const found = journey(from, to);
  expect([describeRoute(found), found.changes]).toEqual([route, changes]);
});

test('a ride passes the station at which a loop is written to end', () => {
  const loop = { ...town, routes: town.routes.filter(({ line }) => line === '2号线') };
  const [found] = plannerTo(loop, '北苑').fromPlace('北门');
  expect(found.legs).toEqual([
    { kind: 'ride', line: '2号线', colour: '#000003', from: '北门', to: '北苑' },
  ]);
});

test("a card's walk, the wait, the ride and getting in and out add up", () => {
  const [found] = plannerTo(town, '东站').fromHome(card('中心', 450));
  // Two hops of 2 km take 6.2 minutes.
  expect(found).toMatchObject({ minutes: 6 + 6 + 2 + 6, rideMinutes: 2 + 6 });
  expect(describeRoute(found)).toBe('步行 6 分 → 1号线 → 东站');
  expect(plannerTo(town, '中心').fromHome(card('中心', 450))[0].minutes).toBe(6);
});

test('a listing goes by its station as its card does, and by coordinates if it has none', () => {
  const planner = plannerTo(town, '西门');
  const coordinates = { lng: 116, lat: 40, system: 'WGS-84' };
  const onCard = card('北苑', 300);
  expect(planner.fromHome({ ...onCard, coordinates })).toEqual(planner.fromHome(onCard));
  expect(planner.fromHome({ coordinates })[0].minutes).toBe(journey('中心', '西门').minutes);
  expect(planner.fromHome({})).toEqual([
    { kind: 'no_journey', problem: { code: 'home_names_no_station' } },
  ]);
});

test.each([
  ['东门', '东门'],
  ['東門站', '东门'],
  [' 东 门地铁站 ', '东门'],
  ['地铁１号线东门站', '东门'],
  ['东站', '东站'],
  ['东站站', '东站'],
  ['示例东站', '东站'],
  ['果园・某公司', '果园·某公司'],
  ['北苑·某大学', '北苑'],
  ['北苑（某大学）', '北苑'],
  ['南山', '南湖/南山'],
  ['东门/西门', undefined],
  ['', undefined],
])('%j names %s', (typed, name) => {
  expect(findStation(town, typed)?.name).toBe(name);
});

test.each(['116，40，wgs84', '(116, 40) WGS-84', '１１６.0 40.0 wgs 84', '"116,40,WGS-84"'])(
  '%s is read as coordinates',
  (typed) => {
    expect(readMetroPlace(town, typed).value.entrances[0].km).toBeLessThan(0.001);
  },
);

test('coordinates are GCJ-02 unless they say otherwise', () => {
  const pointOf = (typed) => readMetroPlace(town, typed).value.point;
  expect(pointOf('116.01,40')).toMatchObject({ lng: 116.01, lat: 40 });
  expect(pointOf('116.01,40,BD-09').lng).toBeCloseTo(116.0035, 3);
});

test.each([
  ['北园', /"北园" is not a station.*Amap.*coordinates/],
  ['40,116', /swapped.*116,40/],
  ['121.47,31.23', /far from 示例/],
  ['0,0', /far from 示例/],
  ['116,40.12', /北门, is 10\.\d km away/],
  ['116,40,mars', /"mars" is not a coordinate system/],
])('the destination %s is refused with its cause', (to, message) => {
  expect(shown(createCommutePlanner(town, [{ to }]).error)).toEqual({
    code: 'invalid_argument',
    message: expect.stringMatching(message),
  });
});

test('a limit is met, passed or unknown, and the longest commute needs them all', () => {
  const planner = plannerTo(town, ['东站', 20], '岛东');
  const judge = (home) => planner.judge(planner.fromHome(home));
  expect(judge(card('中心', 450))).toEqual({ kind: 'within' });
  expect(judge(card('中心', 525))).toEqual({ kind: 'too_long' });
  expect(judge(card('新站', 100)).problem).toEqual({
    code: 'home_station_unknown',
    station: '新站',
  });

  const journeys = planner.fromHome(card('中心', 450));
  const entries = toCommuteEntries(planner.destinations, journeys, { withRoutes: false });
  expect(entries).toEqual([
    { to: '东站', minutes: 20, changes: 0 },
    { to: '岛东', minutes: null, changes: null },
  ]);
  expect([longestCommute(entries), longestCommute(entries.slice(0, 1))]).toEqual([undefined, 20]);
});

test('if nowhere suits everyone, the limit that is named is the smallest that does', () => {
  const reachWithin = (limit) => plannerTo(town, ['西门', limit], ['港口', limit]).reach();
  const { code, limit, station, minutes } = reachWithin(10).note;
  expect(code).toBe('commute_limits_too_low');
  expect(reachWithin(limit).stations[0]).toMatchObject({ station: { name: station }, minutes });
  expect(reachWithin(limit - 1).note.code).toBe('commute_limits_too_low');
  expect(plannerTo(town, '西门', '岛东').reach()).toEqual({
    kind: 'none',
    note: { code: 'destinations_not_connected' },
  });
});

test('searches cover the stations in reach, with other lines to fall back on', () => {
  const { stations } = plannerTo(town, ['北苑', 25]).reach();
  const menu = ['1号线(果园线)', '1号线支线', '1号线', '2号线', '9号线'];
  const { searches, unsearchable } = planCommuteSearches(stations, menu);
  expect(searches.map(({ line, stations }) => [line, namesOf(stations).sort().join()])).toEqual([
    ['2号线', '东门,中心,北苑,北门'],
    ['1号线', '东站,果园·某公司,西门'],
    ['1号线支线', '南门'],
  ]);
  expect(searches[1].stations[0].otherLines).toEqual(['1号线(果园线)', '1号线支线']);
  expect(namesOf(unsearchable)).toEqual(['东站南']);
});

test('a merged station has both its labels in a menu', () => {
  const labels = menuLabelsOfStation(town, findStation(town, '南湖'), ['港口', '南山', '南湖站']);
  expect(labels).toEqual(['南山', '南湖站']);
});
