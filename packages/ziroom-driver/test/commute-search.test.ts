import { createCommutePlanner, parseMetroNetwork } from '@ziroom/analysis';
import { FakeSite } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { failing, inMemory, must, scratchFolder } from './harness.ts';
import { liftLeaseEnds } from './leases.ts';
import { LIMIT, withTimeFor } from './time-limit.ts';
import { changesIn } from './watch-harness.ts';

const city = '北京';
const ALL = { city, filters: { rental_type: ['合租'] }, limit: 300, max_pages: 50 };
/** Only a search with no cap reads the cards of the pages that open its lines. */
const UNCAPPED = { ...ALL, max_pages: undefined };
const COUPLE = [
  { to: '西二旗', max_minutes: 35 },
  { to: '望京', max_minutes: 60, name: '她的公司' },
];
const idsIn = (items) => items.map((item) => item.listing_id).sort();

function on(site, { metro = site.metroFile(city), ...tuning } = {}) {
  liftLeaseEnds(site, city);
  const options = { dataDir: scratchFolder() };
  return inMemory({}, options, { inventedMetro: () => metro, ...tuning }, site).ziroom;
}

/** Every shared room of the inventory, held against the limits one by one. */
function bruteForce(site, commute) {
  const network = parseMetroNetwork(site.metroFile(city), city);
  const planner = createCommutePlanner(network, commute)._unsafeUnwrap();
  return site.rooms(city).filter(({ type, spot, walk }) => {
    const metro = { station: spot.station, distance_m: walk };
    const isKnown = type === '合租' && walk !== undefined;
    return isKnown && planner.judge(planner.fromHome({ metro })).kind === 'within';
  });
}

test.each([[[{ to: '西二旗', max_minutes: 25 }]], [[{ to: '九龙山', max_minutes: 50 }]], [COUPLE]])(
  'a search for %j equals a pass over the inventory',
  async (commute) => {
    const site = new FakeSite({ roomsACity: 400 });
    const found = await must(on(site).searchListings({ ...ALL, commute, rank_by: 'commute' }));
    const expected = bruteForce(site, commute).map((room) => room.id);
    expect(expected.length).toBeGreaterThan(10);
    expect(idsIn(found.items)).toEqual(expected.sort());
    expect(found.coverage.complete).toBe(true);
    const longest = found.items.map((item) => Math.max(...item.commutes.map((c) => c.minutes)));
    expect(longest).toEqual(longest.toSorted((a, b) => a - b));
    expect(found.warnings.join()).toMatch(/without buses.*OpenStreetMap/);
  },
);

test('a large town takes more than 12 site searches, and a cursor gets through them', async () => {
  const site = new FakeSite({ largeTown: city, roomsACity: 300 });
  const commute = [{ to: site.towns[0].spots[0].station, max_minutes: 50 }];
  const ziroom = on(site, LIMIT);
  let found = await must(withTimeFor(15, site, () => ziroom.searchListings({ ...ALL, commute })));
  expect(found.coverage.complete).toBe(false);
  while (found.cursor) {
    const { cursor } = found;
    found = await must(withTimeFor(15, site, () => ziroom.searchListings({ cursor })));
  }
  expect(found.search_urls.length).toBeGreaterThan(12);
  expect(idsIn(found.items)).toEqual(
    bruteForce(site, commute)
      .map((room) => room.id)
      .sort(),
  );
});

function largeTown(switches = {}) {
  const site = new FakeSite({ largeTown: city, roomsACity: 4000, ...switches });
  const commute = [{ to: site.towns[0].spots[0].station, max_minutes: 40 }];
  return { site, request: { city, filters: ALL.filters, commute, limit: 10 } };
}

test.each([
  [{}],
  [{ sortsByPromotion: true, sortsDailyByMonth: true }],
  [{ filtersByPromotion: true, hidesListings: false }],
])(
  "a city's first search proves most lines by the pages that show their ids (%j)",
  async (switches) => {
    const { site, request } = largeTown(switches);
    const found = await must(on(site).searchListings(request, { unhurried: true }));
    const monthly = bruteForce(site, request.commute).filter(({ daily }) => !daily);
    const rents = monthly.map(({ rent }) => rent).sort((a, b) => a - b);
    expect(found.items.map(({ rent }) => rent)).toEqual(rents.slice(0, 10));
    expect(found.coverage.proven).toBe(true);
    const lines = found.search_urls.length;
    expect(lines).toBeGreaterThan(10);
    expect(site.pageLoads().length).toBeLessThanOrEqual(1.25 * lines);
  },
);

test.each([false, true])(
  'a refinement goes on from the rents that were read, where that is safe (filtered by promotion: %s)',
  async (filtersByPromotion) => {
    const { site, request } = largeTown({ roomsACity: 8000, filtersByPromotion });
    const ziroom = on(site);
    await must(ziroom.searchListings(request, { unhurried: true }));
    site.log.length = 0;
    const roomy = { ...request, rules: { min_area: 16 } };
    const found = await must(ziroom.searchListings(roomy, { unhurried: true }));
    const fitting = bruteForce(site, request.commute).filter(
      ({ daily, area }) => !daily && area >= 16,
    );
    const rents = fitting.map(({ rent }) => rent).sort((a, b) => a - b);
    expect(found.items.map(({ rent }) => rent)).toEqual(rents.slice(0, 10));
    const fromTheStart = site.pageLoads().filter((url) => !url.includes('cp='));
    expect(site.pageLoads().length).toBeGreaterThan(5);
    expect(fromTheStart.length > 0).toBe(filtersByPromotion);
  },
);

test.each(['searchListings', 'getMarket', 'createWatch'])(
  "in %s, a line's slow page does not hold up the next",
  async (method) => {
    const { site, request } = largeTown({ roomsACity: 100 });
    const { filters, commute } = request;
    const own = { getMarket: { group_by: 'station' }, createWatch: { name: '通勤' } }[method];
    const stop = new AbortController();
    // The city's list and the first line are answered. The second and third lines never are.
    site.fault = () => {
      if (site.pageLoads().length === 4) {
        stop.abort();
      }
      return site.pageLoads().length > 2 ? 'hang' : undefined;
    };
    await on(site)[method]({ city, filters, commute, ...own }, { signal: stop.signal });
    expect(new Set(site.pageLoads()).size).toBe(4);
  },
);

test("a block at a line's page is an error, and no further line is asked for", async () => {
  const { site, request } = largeTown({ roomsACity: 100 });
  site.failNext(undefined, undefined, 'forbidden');
  expect((await failing(on(site).searchListings(request))).code).toBe('access_blocked');
  expect(site.pageLoads()).toHaveLength(3);
});

test("a room with no station on a whole line's page is counted as unknown", async () => {
  const site = new FakeSite({ roomsACity: 60 });
  const commute = [{ to: '西二旗', max_minutes: 30 }];
  for (const room of site.rooms(city)) {
    room.walk ??= 500;
  }
  bruteForce(site, commute)[0].walk = undefined;
  const found = await must(on(site).searchListings({ ...UNCAPPED, commute }));
  expect(site.pageLoads().filter((url) => /-t\d/.test(url))).toEqual([]);
  expect(found.coverage.unknown.commute).toBe(1);
});

test.each([[{ commute: [{ to: '西二旗', max_minutes: 60 }] }], [{}]])(
  'a watch that starts from a wider search (%j) already holds a room with no station',
  async (wider) => {
    const site = new FakeSite({ roomsACity: 60 });
    const commute = [{ to: '西二旗', max_minutes: 30 }];
    const ziroom = on(site);
    const within = bruteForce(site, commute);
    const [nearest] = within.toSorted((a, b) => a.walk - b.walk);
    nearest.walk = undefined;
    await must(ziroom.searchListings({ ...UNCAPPED, ...wider }));
    await must(ziroom.createWatch({ name: '通勤', ...ALL, commute }));
    expect(changesIn(await must(ziroom.checkWatches()))).toEqual([]);
  },
);

test("a watch takes no room from a line's page that its own lists will not show", async () => {
  const site = new FakeSite({ roomsACity: 60 });
  const commute = [{ to: '西二旗', max_minutes: 30 }];
  for (const room of site.rooms(city)) {
    room.walk ??= 500;
  }
  // The metro data has the station that this card names, but the site's menu does not.
  const [room] = bruteForce(site, commute);
  Object.assign(room, { walk: 100, spot: { ...room.spot, station: '别处', lines: ['13号线'] } });
  const ziroom = on(site, { metro: site.metroFile(city).replaceAll('"上地"', '"别处"') });
  const found = await must(ziroom.searchListings({ ...UNCAPPED, commute }));
  expect(idsIn(found.items)).toContain(room.id);
  await must(ziroom.createWatch({ name: '通勤', ...ALL, commute }));
  expect(changesIn(await must(ziroom.checkWatches()))).toEqual([]);
});

test('the length of a whole line does not make one of its stations too many to watch', async () => {
  const site = new FakeSite({ roomsACity: 3000 });
  for (const room of site.rooms(city)) {
    room.walk ??= 500;
  }
  const there = site
    .rooms(city)
    .filter(({ type, spot }) => type === '合租' && spot.station === '西二旗');
  const ziroom = on(site, { mostWatchedListings: there.length });
  const at = (metro: string) => ({ city, filters: { ...ALL.filters, metro: [metro] } });
  await must(ziroom.searchListings({ ...at('13号线'), limit: 1 }));
  const watch = await must(ziroom.createWatch({ name: '西二旗', ...at('13号线/西二旗') }));
  expect(watch.listings).toBe(there.length);
});

test('with a place, the commute is only a rule', async () => {
  const site = new FakeSite({ roomsACity: 400 });
  const commute = [{ to: '西二旗', max_minutes: 20 }];
  const filters = { ...ALL.filters, area: ['海淀'] };
  const found = await must(on(site).searchListings({ ...ALL, filters, commute }));
  const expected = bruteForce(site, commute).filter((room) => room.spot.district === '海淀');
  expect(idsIn(found.items)).toEqual(expected.map((room) => room.id).sort());
  expect([found.served_by, found.coverage.removed.commute > 0]).toEqual(['area', true]);
});

test('a station that the network lacks is named, and its listings are counted', async () => {
  const site = new FakeSite({ roomsACity: 400 });
  const ziroom = on(site, { metro: site.metroFile(city).replaceAll('"上地"', '"别处"') });
  const commute = [{ to: '西二旗', max_minutes: 30 }];
  const found = await must(ziroom.searchListings({ ...ALL, commute }));
  const there = bruteForce(site, [{ to: '上地' }]).filter((room) => room.spot.station === '上地');
  expect(found.coverage.unknown.commute).toBeGreaterThanOrEqual(there.length);
  expect(found.warnings.join()).toContain('no journey from 上地');
  const watch = await must(ziroom.createWatch({ name: '通勤', ...ALL, commute }));
  expect(watch.warnings.join()).toContain('上地');
});

test('if nowhere suits everyone, the reply gives the limit that would', async () => {
  const site = new FakeSite({ roomsACity: 400 });
  const ziroom = on(site);
  const commute = ['西二旗', '果园'].map((to) => ({ to, max_minutes: 10 }));
  const found = await must(ziroom.searchListings({ city, commute }));
  expect(found).toMatchObject({ items: [], emptied_by: { field_id: 'commute' } });
  expect(found.summary).toMatch(/smallest limit that would suit everyone is \d+/);
  expect(site.pageLoads()).toEqual([]);
  const refusal = await failing(ziroom.createWatch({ name: '通勤', city, commute }));
  expect(refusal.message).toContain('smallest limit');
});

test('a block is an error, and a ranking by commute needs one', async () => {
  const site = new FakeSite({ roomsACity: 400 });
  const ziroom = on(site);
  const unranked = await failing(ziroom.searchListings({ city, rank_by: 'commute' }));
  expect(unranked.message).toContain('needs commute');
  site.fault = () => 'forbidden';
  expect((await failing(ziroom.searchListings({ city, commute: COUPLE }))).code).toBe(
    'access_blocked',
  );
});

test('a watch reports the changes within the commute, with their minutes', async () => {
  const site = new FakeSite({ roomsACity: 400 });
  const ziroom = on(site);
  const watch = await must(ziroom.createWatch({ name: '通勤', ...ALL, commute: COUPLE }));
  const within = bruteForce(site, COUPLE);
  expect([watch.listings, watch.commute]).toEqual([within.length, COUPLE]);
  const near = within.find((room) => !room.daily && !room.promoRent);
  const far = site.rooms(city).find((room) => room.type === '合租' && !within.includes(room));
  near.rent -= 100;
  far.rent -= 100;
  const report = await must(ziroom.checkWatches());
  expect(changesIn(report)).toEqual([`rent_changed ${near.id}`]);
  expect(report.watches[0].changes[0].summary).toMatch(/到西二旗 \d+ 分钟.*到她的公司 \d+ 分钟/);
});

test('a comparison gives the same minutes as the search, with routes', async () => {
  const ziroom = on(new FakeSite({ roomsACity: 400 }));
  const { items } = await must(ziroom.searchListings({ ...ALL, commute: COUPLE, limit: 2 }));
  const urls = [...items.map((item) => item.url), 'https://wh.ziroom.com/x/706000001.html'];
  const { listings, report_markdown, warnings } = await must(
    ziroom.compareListings({ urls, commute: COUPLE }),
  );
  expect(listings.slice(0, 2)).toMatchObject(items.map(({ commutes }) => ({ commutes })));
  expect(listings[2].commutes[0].minutes).toBeNull();
  expect(warnings.join()).toContain('another city');
  expect(report_markdown).toMatch(/路线（到她的公司）.*→ 望京[\s\S]*OpenStreetMap/);
});
