import { once } from 'node:events';
import { createServer } from 'node:http';
import { findStation } from '@ziroom/analysis';
import { CITIES } from '@ziroom/list-parser';
import { describe, expect, onTestFinished, test } from 'vitest';
import { kmBetween } from '../../analysis/src/commute/network.ts';
import { loadMetroNetwork } from '../src/reading/metro/metro-network.ts';
import { settingsFrom } from '../src/support/settings.ts';
import { noRealMetro, REAL_METRO_FOLDER } from '../testing/index.ts';
import { failing, inMemory, must, scratchFolder } from './harness.ts';

const city = '北京';
const KEY = '0123456789abcdef0123456789abcdef';
const NEVER = new AbortController().signal;
const settings = settingsFrom({ backend: 'fake' });
const network = await must(loadMetroNetwork(settings, CITIES[0], NEVER));

/** A point a short walk from a station of the fake site. */
function near(name: string, east = 0.002) {
  const { lng, lat } = findStation(network, name);
  return { lng: Number((lng + east).toFixed(6)), lat: Number(lat.toFixed(6)) };
}
const OFFICE = near('西二旗');
const POINT = `${OFFICE.lng},${OFFICE.lat}`;
const SHARED = `http://wb.amap.com/?p=B01%2C${OFFICE.lat}%2C${OFFICE.lng}%2C${encodeURIComponent('云杉大厦')}%2Cx`;

const poi = (name, { lng, lat }) => ({
  name,
  address: [],
  adname: '海淀区',
  location: `${lng},${lat}`,
});
const found = (lists) => ({ status: '1', infocode: '10000', ...lists });

/** `answer` gives a redirect's target, or a reply's JSON. */
async function withAmap(answer, options = {}) {
  const asked: URL[] = [];
  const server = createServer((request, response) => {
    const url = new URL(`https:/${request.url}`);
    asked.push(url);
    const reply = answer(url);
    return typeof reply === 'string'
      ? response.writeHead(302, { location: reply }).end()
      : response.end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const amapStandIn = `http://127.0.0.1:${server.address().port}`;
  const { ziroom } = inMemory({}, { dataDir: scratchFolder(), ...options }, { amapStandIn });
  const commuteTo = (place) => ziroom.getCommute({ city, from: ['龙泽'], to: [place] });
  return { asked, ziroom, commuteTo, server };
}

describe('with no key', () => {
  test('share text is followed by its redirect alone, and takes the name in the link', async () => {
    const { asked, commuteTo } = await withAmap(() => SHARED);
    const text = `云杉大厦，${'北京市海淀区'.repeat(20)} https://surl.amap.com/aB3x来自高德地图`;
    const { journeys, warnings } = await must(commuteTo(text));
    const [plain] = (await must(commuteTo(POINT))).journeys;
    expect(journeys).toEqual([{ ...plain, to: text, name: '云杉大厦' }]);
    expect(warnings).toEqual([expect.stringMatching(/云杉大厦, 0.2 km from 西二旗/)]);
    expect(asked.map(String)).toEqual(['https://surl.amap.com/aB3x']);
  });

  test.each([
    SHARED.replace('amap.com', 'amap.com.example.test'),
    'https://www.amap.com/place/B01',
  ])('a short link that leads to %s is not followed', async (target) => {
    const { asked, commuteTo } = await withAmap(() => target);
    const { message } = await failing(commuteTo('https://surl.amap.com/aB3x'));
    expect(message).toContain('did not lead');
    expect(asked).toHaveLength(1);
  });

  test.each([
    ['https://surl.amap.com/aB3x', 'asks nothing of Amap'],
    ['https://j.map.baidu.com/ab/cd', 'Open it in a browser'],
    ['https://example.test/?q=40.05,116.3', 'not from Amap or Baidu'],
    ['云杉大厦', /is not a station in the metro data. Share .*map tool.*ZIROOM_AMAP_KEY/],
  ])('%s is refused, with a way on', async (place, advice) => {
    const { message } = await failing(inMemory().ziroom.getCommute({ city, to: [place] }));
    expect(message).toMatch(advice);
  });

  test('a page names the place, and shows neither its link nor its point', async () => {
    const { ziroom } = await withAmap(() => SHARED);
    const commute = [{ to: 'https://surl.amap.com/aB3x' }];
    const { items, warnings } = await must(ziroom.searchListings({ city, commute, limit: 1 }));
    expect(items[0].commutes).toMatchObject([{ to: POINT, name: '云杉大厦' }]);
    expect(warnings.join()).toContain('云杉大厦');
    const { html } = await must(ziroom.makePage({ urls: [items[0].url], commute }));
    expect(html).toContain('云杉大厦');
    expect(html).not.toContain('surl.amap');
    expect(html).not.toContain(String(OFFICE.lng));
  });
});

describe('by name', () => {
  const withKey = (answer, more = {}) => withAmap(answer, { amapKey: KEY, ...more });

  test('one clear match is used and named, and asked for once', async () => {
    const pois = [
      poi('云杉大厦(南门)', near('西二旗', 0.01)),
      poi('云杉大厦', OFFICE),
      poi('云杉科技园', near('望京')),
    ];
    const { asked, commuteTo } = await withKey(() => found({ pois }));
    const { warnings } = await must(commuteTo('云杉大厦'));
    expect(warnings).toEqual([expect.stringMatching(/云杉大厦 in 海淀区, 0.2 km from 西二旗/)]);
    await must(commuteTo('云杉大厦'));
    await must(commuteTo('西二旗附近'));
    expect(asked.map(({ searchParams }) => Object.fromEntries(searchParams))).toEqual([
      { key: KEY, keywords: '云杉大厦', city, citylimit: 'true' },
    ]);
  });

  test("a company's offices are given to choose from", async () => {
    const pois = [poi('云杉', OFFICE), poi('云杉(望京分部)', near('望京'))];
    const { commuteTo } = await withKey(() => found({ pois }));
    const { message } = await failing(commuteTo('云杉'));
    expect(message).toMatch(/\(1\) 云杉 in 海淀区.*西二旗.*\(2\) 云杉\(望京分部\)/);
    expect(message).toContain(`"${POINT}"`);
  });

  test.each([
    ['上地十街10号', '门牌号', OFFICE, 'Amap found 北京市某处'],
    ['上地十街10号', '区县', OFFICE, 'no such place'],
    ['上地十街10号', '门牌号', { lng: 121.47, lat: 31.23 }, 'no such place'],
    ['云杉大厦', '兴趣点', OFFICE, 'no one clear match'],
  ])('a geocode of %s at level %s, at %j: %s', async (name, level, { lng, lat }, outcome) => {
    const geocodes = [
      { formatted_address: '北京市某处', district: [], level, location: `${lng},${lat}` },
    ];
    const { commuteTo } = await withKey(({ pathname }) =>
      found(pathname.includes('geocode') ? { geocodes } : { pois: [] }),
    );
    const said = (await commuteTo(name)).match(
      ({ warnings }) => warnings.join(),
      ({ message }) => message,
    );
    expect(said).toContain(outcome);
  });

  test('a mistyped station is not silently taken for a shop', async () => {
    const { commuteTo } = await withKey(() => found({ pois: [poi('二期便利店', near('望京'))] }));
    expect((await failing(commuteTo('西二期'))).message).toContain('the station 西二旗');
  });

  test.each([
    ['10001', 'wrong or has expired'],
    ['10003', 'quota'],
    ['10004', 'too often'],
    ['10005', 'IP address'],
    ['10007', 'signature'],
    ['10009', 'Web服务'],
    ['10013', 'deleted'],
    ['20003', 'code 20003'],
  ])('error %s has its own advice, and the key shows nowhere', async (infocode, advice) => {
    const lines = [];
    const { commuteTo } = await withKey(() => ({ status: '0', info: `BAD ${KEY}`, infocode }), {
      onDebug: (line) => lines.push(line),
    });
    const { message } = await failing(commuteTo('云杉大厦'));
    expect(message).toContain(advice);
    expect([message, ...lines].join()).not.toContain(KEY);
  });

  test('a service that is down is not "no such place"', async () => {
    const { commuteTo, server } = await withKey(() => ({}));
    expect((await failing(commuteTo('云杉大厦'))).code).toBe('site_unavailable');
    server.close().closeAllConnections();
    expect((await failing(commuteTo('云杉大厦'))).message).toContain('could not be reached');
  });

  test('a watch keeps the point', async () => {
    const { ziroom } = await withKey(() => found({ pois: [poi('云杉大厦', OFFICE)] }));
    const commute = [{ to: '云杉大厦', max_minutes: 25 }];
    await must(ziroom.createWatch({ name: '上班', city, commute }));
    expect(JSON.stringify(await must(ziroom.listWatches()))).toContain(POINT);
  });
});

describe.skipIf(noRealMetro)('on the real networks', () => {
  const options = () => ({ dataDir: scratchFolder(), metroUrl: REAL_METRO_FOLDER });
  const ask = (request) => inMemory({}, options()).ziroom.getCommute({ city, ...request });
  const routesTo = async (...to) =>
    (await must(ask({ from: ['龙泽'], to }))).journeys.map(({ route }) => route);

  test.each([
    ['北京市海淀区西二旗地铁站B2出口附近', ['西二旗']],
    ['昌平线西二旗站(A口)', ['西二旗']],
    ['十号线国贸', ['国贸']],
    ['北京西站', ['北京西站']],
    ['Xi Er Qi Station', ['西二旗']],
    ['changchunjie', ['长椿街']],
    ['shilipu', ['十里堡']],
    ['雍和宫和和平门', ['雍和宫', '和平门']],
    ['纬度:39.996，经度:116.481', ['116.481,39.996']],
    ['39.996N 116.481E', ['116.481,39.996']],
    ['百度坐标 116.487,40.002', ['116.487,40.002,BD-09']],
    ['wb.amap.com/?q=39.996,116.481,地图上的点', ['116.481,39.996']],
    ['https://uri.amap.com/marker?position=116.47,39.99&coordinate=wgs84', ['116.47,39.99,GPS']],
    ['https://api.map.baidu.com/marker?location=39.99,116.47&coord_type=gcj02', ['116.47,39.99']],
  ])('%s is %j', async (typed, clean) => {
    expect(await routesTo(typed)).toEqual(await routesTo(...clean));
  });

  test("Baidu's view of a hospital is converted from its metres", async () => {
    const link = 'https://map.baidu.com/poi/北京协和医院/@12960193.48,4826714.19,19z?uid=1';
    const { warnings } = await must(ask({ from: ['龙泽'], to: [link] }));
    expect(warnings.join()).toMatch(/北京协和医院, 0\.3 km from 灯市口.*dragged/);
  });

  test.each([
    ['百度大厦', undefined],
    ['三里屯', undefined],
    ['中关村软件园', undefined],
    ['国贸三期', undefined],
    ['望京SOHO', undefined],
    ['回龙关', '回龙观'],
    ['天通北', '天通苑北'],
    ['huilongguang', '回龙观'],
  ])('for %s the station offered is %s', async (typed, station) => {
    const { message } = await failing(ask({ to: [typed] }));
    const offered = /Nearest names: ([^.]*)/.exec(message)?.[1];
    expect(offered).toEqual(station && expect.stringContaining(station));
  });

  test('光谷广场 and 珞雄路 are two stops, in that order', async () => {
    const request = { city: '武汉', from: ['光谷广场', '珞雄路'], to: ['珞雄路', '杨家湾'] };
    const [between, nearer, , further] = (await must(ask(request))).journeys;
    expect(between.minutes).toBeGreaterThan(5);
    expect(further.minutes).toBeGreaterThan(nearer.minutes);
  });

  test.each(CITIES)('in $name no two stations share a point', async (town) => {
    const { stations } = await must(loadMetroNetwork(settingsFrom(options()), town, NEVER));
    const merged = stations.filter(
      (one) =>
        one.name.includes('/') ||
        stations.some((other) => other !== one && kmBetween(one, other) < 0.05),
    );
    // Two spellings of one station.
    expect(merged.map(({ name }) => name)).toEqual(town.name === '杭州' ? ['侯潮门/候潮门'] : []);
    expect(stations.filter(({ routes }) => routes.length === 0)).toEqual([]);
  });
});
