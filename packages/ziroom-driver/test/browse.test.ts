// Reading every match of a search for a page.
import { completeStation } from '@ziroom/analysis';
import { FakeSite } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { failing, inMemory, must } from './harness.ts';
import { remembering, urlOf } from './memory-harness.ts';
import { plainSite } from './watch-harness.ts';

const city = '武汉';
const idsIn = ({ rooms }) => rooms.map((room) => room.listing_id);
const allIdsOf = (site) => site.rooms(city).map(({ id }) => id);

/** Rooms at 1000, 1010, 1020 yuan and so on, of which a search leaves none out. */
function siteOfMatches(count) {
  const site = plainSite(count);
  for (const room of site.rooms(city)) {
    Object.assign(room, { lease: '长租1年', leaseEndsBy: undefined });
  }
  return site;
}

/** The site answers with `fault` from its page load number `first` on. */
function failFrom(site, first, fault) {
  let loads = 0;
  site.fault = () => (++loads >= first ? fault : undefined);
}

test('the first rooms come at once, the cheapest first, and the last set is the whole list', async () => {
  const { site, ziroom } = remembering(siteOfMatches(300));
  const sets = [];
  const onRooms = (set) => sets.push({ ...set, loads: site.pageLoads().length });
  const last = await must(ziroom.browseRooms({ city }, { onRooms }));
  const first = sets.find(({ rooms }) => rooms.length > 0);
  expect(first.loads).toBeLessThanOrEqual(3);
  expect(first).toMatchObject({ state: 'reading', complete: false });
  expect(first.loads_left).toBeGreaterThan(5);
  expect(idsIn(first)).toEqual(allIdsOf(site).slice(0, first.rooms.length));
  expect(last).toMatchObject({ state: 'done', complete: true, loads_left: 0 });
  expect(idsIn(last)).toEqual(allIdsOf(site));
});

test('a first search by commute shows the nearest rooms before it has opened every line', async () => {
  const site = new FakeSite({ largeTown: city, roomsACity: 3000 });
  const { ziroom } = remembering(site, {}, { inventedMetro: (name) => site.metroFile(name) });
  const map = await must(ziroom.getMetroMap({ city }));
  const { name } = map.stations.find(({ lines }) => lines.length > 1);
  const request = { city, commute: [{ to: name, max_minutes: 50 }] };
  const stop = new AbortController();
  let first: { loads: number; minutes: number[] } | undefined;
  const onRooms = ({ rooms }) => {
    if (rooms.length > 0) {
      first ??= {
        loads: site.pageLoads().length,
        minutes: rooms.map(({ commutes }) => commutes[0].minutes),
      };
      stop.abort();
    }
  };
  const stopped = await must(ziroom.browseRooms(request, { onRooms, signal: stop.signal }));
  expect(first?.loads).toBeLessThanOrEqual(4);
  expect(Math.max(...first.minutes)).toBeLessThanOrEqual(50);
  expect(stopped).toMatchObject({ state: 'stopped', complete: false });
  expect(stopped.rooms).toHaveLength(first.minutes.length);
  expect((await must(ziroom.getRecent())).searches).toHaveLength(1);
});

test('progress and the time left move while the lines are being opened', async () => {
  const site = new FakeSite({ largeTown: city, roomsACity: 3000 });
  const start = Date.now();
  const now = () => start + site.pageLoads().length * 2000;
  const { ziroom } = remembering(site, {}, { now, inventedMetro: (name) => site.metroFile(name) });
  const map = await must(ziroom.getMetroMap({ city }));
  const { name } = map.stations.find(({ lines }) => lines.length > 1);
  const request = {
    city,
    filters: { rent: { max: 1500 } },
    commute: [{ to: name, max_minutes: 50 }],
  };
  const estimate = await must(ziroom.estimateReading(request));
  const sets = [];
  const last = await must(ziroom.browseRooms(request, { onRooms: (set) => sets.push(set) }));

  expect(estimate.loads).toBeGreaterThan(last.loads_done / 3);
  expect(estimate.loads).toBeLessThan(last.loads_done * 3);
  const done = sets.map(({ loads_done }) => loads_done);
  const steps = done.slice(1).map((loads, index) => loads - done[index]);
  expect(Math.max(...steps)).toBeLessThanOrEqual(3);
  for (const { loads_left, seconds_left } of sets) {
    expect(seconds_left).toBeGreaterThanOrEqual(loads_left * 1.5);
  }
});

test('sets are not given for every load', async () => {
  const at = Date.now();
  const { ziroom } = remembering(siteOfMatches(600), {}, { now: () => at });
  const sets = [];
  await must(ziroom.browseRooms({ city }, { onRooms: (set) => sets.push(set) }));
  expect(sets.filter(({ rooms }) => rooms.length > 0)).toHaveLength(1);
});

test('a stop keeps what was read, the search is in the history, and a repeat goes on from memory', async () => {
  const { site, ziroom, counting } = remembering(siteOfMatches(300));
  const stop = new AbortController();
  const onProgress = () => site.pageLoads().length >= 12 && stop.abort();
  const stopped = await must(ziroom.browseRooms({ city }, { signal: stop.signal, onProgress }));
  expect(stopped).toMatchObject({ state: 'stopped', complete: false });
  expect(stopped.rooms.length).toBeGreaterThan(200);
  expect((await must(ziroom.getRecent())).searches).toMatchObject([{ arguments: { city } }]);

  const resumed = await counting(() => ziroom.browseRooms({ city }));
  expect(idsIn(resumed)).toEqual(allIdsOf(site));
  expect(resumed.loads.length).toBeLessThanOrEqual(4);
  expect((await counting(() => ziroom.browseRooms({ city }))).loads).toEqual([]);
  const refreshed = await counting(() => ziroom.browseRooms({ city, max_age_minutes: 0 }));
  expect(refreshed.loads.length).toBeGreaterThanOrEqual(10);
});

test('a stop that comes from the event loop is heard, even on a site that answers at once', async () => {
  const { ziroom } = remembering(siteOfMatches(300));
  const stop = new AbortController();
  const onRooms = ({ rooms }) => rooms.length > 0 && setImmediate(() => stop.abort());
  const set = await must(ziroom.browseRooms({ city }, { signal: stop.signal, onRooms }));
  expect(set.state).toBe('stopped');
});

test.each([
  ['forbidden', 'access_blocked'],
  ['server_error', 'site_unavailable'],
])(
  '%s is an error at once, and half-way a failed set with the rooms so far',
  async (fault, code) => {
    const { site, ziroom } = remembering(siteOfMatches(300));
    failFrom(site, 1, fault);
    expect((await failing(ziroom.browseRooms({ city }))).code).toBe(code);
    failFrom(site, 5, fault);
    const set = await must(ziroom.browseRooms({ city }));
    expect(set).toMatchObject({ state: 'failed', complete: false, failure: { code } });
    expect(set.rooms.length).toBeGreaterThan(0);
  },
);

test.each([1, 5])(
  'a check at load %i is reported, and the reading goes on once it is passed',
  async (load) => {
    const { site, ziroom, tabs } = inMemory({}, {}, {}, siteOfMatches(300));
    failFrom(site, load, 'verification');
    const checks = [];
    const onRooms = (set) => {
      if (set.state === 'checking') {
        checks.push(set.check);
        site.fault = () => undefined;
        for (const tab of tabs) {
          tab.moved = true;
        }
      }
    };
    const set = await must(ziroom.browseRooms({ city }, { onRooms }));
    expect(checks).toEqual([expect.stringContaining('browser window')]);
    expect(set.complete).toBe(true);
    expect(idsIn(set)).toEqual(allIdsOf(site));
  },
);

test('a check that is never passed ends in a failure, and the site is left alone meanwhile', async () => {
  const { site, ziroom } = inMemory({}, {}, { blockedTabMs: 300 }, siteOfMatches(300));
  failFrom(site, 5, 'verification');
  const set = await must(ziroom.browseRooms({ city }));
  expect(set).toMatchObject({ state: 'failed', failure: { code: 'access_blocked' } });
  expect(site.pageLoads()).toHaveLength(5);
});

test('a room is shown only once its own page has decided a rule, and the first before the list ends', async () => {
  const { site, ziroom } = remembering(new FakeSite({ roomsACity: 200 }));
  const request = { city, filters: { rental_type: ['合租'] }, rules: { roommate_gender: '女' } };
  const sets = [];
  const onRooms = (set) => sets.push({ ...set, loads: site.pageLoads() });
  const last = await must(ziroom.browseRooms(request, { onRooms }));
  const { items } = await must(ziroom.searchListings({ ...request, limit: 300 }));
  expect(last).toMatchObject({ complete: true, undecided: 0 });
  expect(idsIn(last)).toEqual(items.map((item) => item.listing_id));
  expect(idsIn(last)).toEqual(expect.arrayContaining(sets.flatMap(idsIn)));
  const first = sets.find(({ rooms }) => rooms.length > 0);
  expect(first.undecided).toBeGreaterThan(0);
  expect(first.loads.filter((url) => /p2/.test(url))).toEqual([]);
});

test('past the limit of loads it gives the cheapest part whole, and says so', async () => {
  const { ziroom } = remembering(new FakeSite({ roomsACity: 600 }));
  const request = { city, filters: { rental_type: ['合租'] }, rules: { roommate_gender: '女' } };
  const part = await must(ziroom.browseRooms(request));
  expect(part).toMatchObject({ state: 'done', complete: false });
  expect(part.warnings[0]).toContain(`up to ${part.up_to_rent} yuan`);
  const whole = await must(ziroom.browseRooms(request));
  expect(whole.complete).toBe(true);
  const cheapest = whole.rooms.filter(
    (room) => room.rent_unit === 'month' && room.rent <= part.up_to_rent,
  );
  expect(cheapest.length).toBeGreaterThan(10);
  expect(idsIn(part)).toEqual(idsIn({ rooms: cheapest }));
});

test('a filter that the site lacks is an error, and not a wider list', async () => {
  const { ziroom } = remembering();
  const error = await failing(ziroom.browseRooms({ city, filters: { features: ['带泳池'] } }));
  expect(error).toMatchObject({
    code: 'invalid_argument',
    message: expect.stringContaining('带泳池'),
  });
});

test('an empty set has relaxations, and a rejected room comes with its mark', async () => {
  const { ziroom, rooms } = remembering(siteOfMatches(20));
  await must(ziroom.markListing({ url: urlOf(rooms[0]), mark: 'rejected' }));
  const empty = await must(ziroom.browseRooms({ city, filters: { rent: { max: 900 } } }));
  expect(empty).toMatchObject({ complete: true, rooms: [] });
  const [relaxation] = empty.relaxations;
  const wider = await must(ziroom.browseRooms(relaxation.arguments));
  expect(wider.rooms[0].mark).toBe('rejected');
  expect(wider.rooms).toHaveLength(relaxation.matches + 1);
});

test('an estimate loads nothing, and follows what has been read', async () => {
  const { site, ziroom, counting } = remembering(siteOfMatches(300));
  const estimate = async (request) => {
    const before = site.pageLoads().length;
    const answer = await must(ziroom.estimateReading({ city, ...request }));
    expect(site.pageLoads()).toHaveLength(before);
    return answer;
  };
  expect(await estimate({ filters: { area: ['洪山'] } })).toMatchObject({ at_least: true });
  const narrow = { filters: { rent: { max: 1500 } } };
  await must(ziroom.browseRooms({ city, ...narrow }));
  expect(await estimate(narrow)).toMatchObject({ loads: 0, seconds: 0, at_least: false });
  const wider = await estimate({ filters: { rent: { max: 3000 } } });
  const read = await counting(() => ziroom.browseRooms({ city, filters: { rent: { max: 3000 } } }));
  expect(wider.at_least).toBe(true);
  expect(wider.loads).toBeGreaterThan(0);
  expect(wider.loads).toBeLessThanOrEqual(read.loads.length);
});

test("a card's photo is in the set and not in a search's items, and only the site's are fetched", async () => {
  const { site, ziroom } = remembering(siteOfMatches(5));
  const [room] = (await must(ziroom.browseRooms({ city }))).rooms;
  expect(room.photo).toBe(`https://img.ziroom.com/${room.listing_id}.jpg`);
  expect(JSON.stringify(await must(ziroom.searchListings({ city })))).not.toContain('.jpg');
  expect((await must(ziroom.getPhoto({ url: room.photo }))).bytes.length).toBeGreaterThan(100);
  site.log.length = 0;
  const refused = await failing(ziroom.getPhoto({ url: 'https://photos.example.test/a.jpg' }));
  expect(refused.code).toBe('invalid_argument');
  expect(site.log).toEqual([]);
});

test('a workplace is completed from the map, and found by its name or its coordinates', async () => {
  const { ziroom } = inMemory();
  const map = await must(ziroom.getMetroMap({ city }));
  expect(JSON.parse(JSON.stringify(map))).toEqual(map);
  for (const typed of ['街道', 'jiedaok', 'JDK', '街道口地铁站']) {
    expect(completeStation(map, typed)[0].name, typed).toBe('街道口');
  }
  const [{ lng, lat }] = completeStation(map, '街道口');
  const find = (place) => ziroom.findWorkplace({ city, place });
  expect(await must(find('jiedaokou'))).toMatchObject({
    to: '街道口',
    name: '街道口',
    point: { lng, lat },
  });
  expect((await must(find(`${lng + 0.001},${lat}`))).name).toBe('街道口附近');
  expect((await failing(find('没有这个地方'))).code).toBe('invalid_argument');
});
