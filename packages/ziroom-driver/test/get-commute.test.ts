import { findStation, toCommuteEntries } from '@ziroom/analysis';
import { CITIES } from '@ziroom/list-parser';
import { expect, test } from 'vitest';
import { loadCommuteCheck } from '../src/reading/metro/commute-check.ts';
import { settingsFrom } from '../src/support/settings.ts';
import { failing, inMemory, must } from './harness.ts';

const city = '北京';

test('journeys come in the order asked, and one that fails costs only itself', async () => {
  const { ziroom, site } = inMemory();
  const from = ['龙泽', '龙则', '39.9,116.4', 'https://wh.ziroom.com/x/706000001.html', '西二旗站'];
  const reply = await must(
    ziroom.getCommute({ city, to: ['西二旗', '望京'], from, max_minutes: 15 }),
  );
  expect(reply.journeys.map((journey) => [journey.from, journey.to])).toEqual(
    from.flatMap((start) => [
      [start, '西二旗'],
      [start, '望京'],
    ]),
  );
  expect(reply.journeys.filter(({ to }) => to === '西二旗')).toMatchObject([
    { changes: 0, route: '13号线 → 西二旗' },
    { minutes: null, reason: expect.stringContaining('Nearest names: 龙泽') },
    { minutes: null, reason: expect.stringContaining('swapped') },
    { minutes: null, reason: 'This listing is in 武汉, not in 北京.' },
    { minutes: 0, ride_minutes: 0, within_limit: true },
  ]);
  expect(reply.journeys[1].within_limit).toBe(false);
  expect(reply.note).toMatch(/without buses.*OpenStreetMap/);
  expect([reply.warnings.length, site.pageLoads()]).toEqual([1, []]);
});

test.each(CITIES)("in $name a listing's link and its card give one time", async (town) => {
  const { ziroom } = inMemory();
  const search = await must(ziroom.openSearch({ city: town.name }));
  const { items } = await must(search.results());
  const cards = items.filter(({ kind, metro }) => kind === 'room' && metro).slice(0, 4);
  const to = cards[0].metro.station;
  const settings = settingsFrom({ backend: 'fake' });
  const { signal } = new AbortController();
  const { planner } = await must(loadCommuteCheck(settings, town, [{ to }], signal));
  expect(cards.filter(({ metro }) => !findStation(planner.network, metro.station))).toEqual([]);

  const from = cards.map(({ url }) => url);
  const { journeys } = await must(ziroom.getCommute({ city: town.name, to: [to], from }));
  expect(journeys).toMatchObject(
    cards.flatMap((card) =>
      toCommuteEntries([{ to }], planner.fromHome(card), { withRoutes: true }),
    ),
  );
});

test('a listing is loaded once, and after two blocks no more are', async () => {
  const { ziroom, site } = inMemory();
  const ask = (ids) => must(ziroom.getCommute({ city: '武汉', to: ['街道口'], from: ids }));
  const { journeys } = await ask(['706000001', 'wh.ziroom.com/x/706000001.html']);
  expect([journeys[0].minutes > 0, site.pageLoads().length]).toEqual([true, 1]);

  site.failNext('forbidden', 'forbidden');
  const blocked = await ask(['706000002', '706000003', '706000004', '徐东']);
  expect(blocked.journeys.map(({ code }) => code)).toEqual([
    ...Array(3).fill('access_blocked'),
    undefined,
  ]);
  expect(site.pageLoads()).toHaveLength(3);
});

test('the way between two listings is from door to door', async () => {
  const { ziroom, site } = inMemory();
  const [first, second] = ['706000001', 'https://wh.ziroom.com/x/706000002.html'];
  const request = { city: '武汉', from: [first, second], to: [first, second] };
  const { journeys } = await must(ziroom.getCommute(request));
  expect(journeys.map(({ to }) => to)).toEqual([first, second, first, second]);
  expect(journeys[0]).toMatchObject({ minutes: 0, name: expect.any(String) });
  expect(journeys[1].minutes).toBeGreaterThan(0);
  expect(journeys[1].minutes).toBe(journeys[2].minutes);
  expect(site.pageLoads()).toHaveLength(2);
});

test('a mode holds for every journey, and the reply states the assumed speed', async () => {
  const request = { city, from: ['龙泽'], to: ['西二旗'], mode: 'bike' };
  const { journeys, warnings } = await must(inMemory().ziroom.getCommute(request));
  expect(journeys[0].route).toContain('骑');
  expect(warnings.join()).toContain('km/h');
});

test('the stations in reach are those whose journeys are all within the limit', async () => {
  const { ziroom } = inMemory();
  const to = ['西二旗', '望京'];
  const within = (max_minutes) => must(ziroom.getCommute({ city, to, max_minutes }));
  const all = (await within(300)).stations.map(({ station }) => station);
  const { stations, smallest_max_minutes: limit } = await within(1);
  expect([stations, (await within(limit - 1)).stations]).toEqual([[], []]);
  expect((await within(limit)).stations[0].minutes).toBe(limit);

  const max_minutes = limit + 10;
  const { journeys } = await must(ziroom.getCommute({ city, to, from: all, max_minutes }));
  const tooFar = journeys.filter(({ within_limit }) => !within_limit).map(({ from }) => from);
  expect(tooFar.length).toBeGreaterThan(0);
  expect((await within(max_minutes)).stations.map(({ station }) => station)).toEqual(
    all.filter((station) => !tooFar.includes(station)),
  );
});

test.each([
  [{ to: ['西二期'] }, 'Nearest names: 西二旗'],
  [{ to: ['121.47,31.23'] }, 'far from 北京'],
  [{ to: [] }, 'to'],
  [{ to: Array(4).fill('望京') }, 'at most 3 '],
  [{ to: ['望京'], from: Array(101).fill('望京') }, 'at most 100 '],
])('%j is refused', async (request, cause) => {
  expect(await failing(inMemory().ziroom.getCommute({ city, ...request }))).toEqual({
    code: 'invalid_argument',
    message: expect.stringContaining(cause),
  });
});
