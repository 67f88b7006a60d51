// Searches and watches that are larger than the site's 50 pages, or than our limits.
import { FakeSite } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { failing, must } from './harness.ts';
import { idsOf, remembering } from './memory-harness.ts';
import { changesIn, plainSite } from './watch-harness.ts';

const UNHURRIED = { unhurried: true };
const isMonthly = (room) => room.type !== '自如寓' && !room.daily;

test('with no order given, the cheapest come first, from one page', async () => {
  const { ziroom, rooms, counting } = remembering(new FakeSite());
  const { items, loads } = await counting(() => ziroom.searchListings({ city: '武汉', limit: 3 }));
  const rents = rooms.filter(isMonthly).map(({ rent }) => rent);
  expect(items.map(({ rent }) => rent)).toEqual(rents.sort((a, b) => a - b).slice(0, 3));
  expect(loads.length).toBeLessThanOrEqual(2);
});

test.each([
  [false, false],
  [false, true],
  [true, false],
  [true, true],
])(
  '120 daily lets crowd out no room (sorted by the month: %s, filtered so: %s)',
  async (sortsDailyByMonth, filtersDailyByMonth) => {
    const site = plainSite(200, { sortsDailyByMonth, filtersDailyByMonth });
    const { ziroom, rooms, counting } = remembering(site);
    for (const [index, room] of rooms.slice(80).entries()) {
      Object.assign(room, { daily: true, rent: 20 + index });
    }
    const reply = await counting(() => ziroom.searchListings({ city: '武汉' }));
    expect(idsOf(reply)).toEqual(rooms.slice(0, 20).map(({ id }) => id));
    expect(reply.coverage.proven).toBe(true);
    // Only here do they lead the list, and no rent filter can skip them.
    const mustBePagedThrough = filtersDailyByMonth && !sortsDailyByMonth;
    expect(reply.loads.length).toBeLessThanOrEqual(mustBePagedThrough ? 10 : 4);
    const again = await counting(() => ziroom.searchListings({ city: '武汉', max_age_minutes: 0 }));
    expect(idsOf(again)).toEqual(idsOf(reply));
    if (!sortsDailyByMonth && !filtersDailyByMonth) {
      expect(again.loads).toHaveLength(1);
    }
  },
);

test('a search and a watch reach past the 50th page', async () => {
  const { ziroom, rooms } = remembering(plainSite(1700));
  rooms[1650].area = 9000;
  const request = { city: '武汉', rank_by: 'rent_per_sqm', limit: 1 };
  const found = await must(ziroom.searchListings(request, UNHURRIED));
  expect(idsOf(found)).toEqual([rooms[1650].id]);
  expect(found.coverage).toMatchObject({ cards_read: 1700, complete: true, proven: true });

  const watch = await must(ziroom.createWatch({ name: '全城', city: '武汉' }, UNHURRIED));
  expect(watch.listings).toBe(1700);
  rooms[1690].rent += 5;
  const report = await must(ziroom.checkWatches({}, UNHURRIED));
  expect(changesIn(report)).toEqual([`rent_changed ${rooms[1690].id}`]);
});

test('a request past a limit stops early, and says what would narrow it', async () => {
  const { site, ziroom, counting } = remembering(new FakeSite({ roomsACity: 12_000 }));
  const request = { city: '武汉', rank_by: 'rent_per_sqm' };
  const { summary, cursor, loads } = await counting(() =>
    ziroom.searchListings(request, UNHURRIED),
  );
  expect(summary).toMatch(/^Not proven yet.*the limit is 300. To narrow it, set a lower/);
  expect([cursor, loads.length < 40]).toEqual([undefined, true]);

  site.log.length = 0;
  const refusal = await failing(ziroom.createWatch({ name: '全城', city: '武汉' }, UNHURRIED));
  expect(refusal.message).toMatch(/a watch holds at most 3000. Narrow it/);
  expect(site.pageLoads().length).toBeLessThan(15);
  expect((await must(ziroom.listWatches())).watches).toEqual([]);
});

test("a short lease is looked for through the site's own filter", async () => {
  const request = { city: '武汉', rules: { lease_months: 3 }, limit: 5 };
  const search = (switches) => {
    const { ziroom, counting } = remembering(new FakeSite(switches));
    return counting(() => ziroom.searchListings(request, UNHURRIED));
  };
  const [narrowed, whole] = [await search({}), await search({ ignores: ['lease'] })];
  expect(idsOf(narrowed)).toEqual(idsOf(whole));
  expect([narrowed.items.length, whole.coverage.proven]).toEqual([5, true]);
  expect(narrowed.loads.length).toBeLessThan(whole.loads.length / 2);
});

test('a slow page does not hold up the next, and loads are never closer than the gap', async () => {
  const [gapMs, latencyMs] = [100, 2500];
  const site = plainSite(240, { now: Date.now, hidesListings: false });
  const { ziroom } = remembering(site, { minIntervalMs: gapMs });
  // The second page is answered late, and the third must be asked for before that.
  site.fault = (url) => {
    site.switches.latencyMs = url.pathname.includes('p2-') ? latencyMs : 0;
  };
  const pagesRead = [];
  const onProgress = (message) => pagesRead.push(/^Read page (\d+)/.exec(message)?.[1]);
  const began = Date.now();
  await must(ziroom.searchListings({ city: '武汉', rank_by: 'rent_per_sqm' }, { onProgress }));
  expect(pagesRead.indexOf('3')).toBeLessThan(pagesRead.indexOf('2'));
  const times = site.log.filter(({ isPage }) => isPage).map(({ at }) => at - began);
  expect(times.filter((at, turn) => at < turn * gapMs)).toEqual([]);
});
