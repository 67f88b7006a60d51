import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { failing, must } from './harness.ts';
import { LIMIT, withTimeFor } from './time-limit.ts';
import { changesIn, onSite, plainSite } from './watch-harness.ts';

const WISH = { name: '全城', city: '武汉' };

/** Calls as an obedient agent does, each time from a new library, until nothing is left. */
async function checkUntilDone({ site, another }, loadsACall: number) {
  const reports = [];
  do {
    reports.push(await must(withTimeFor(loadsACall, site, () => another().checkWatches())));
    expect(reports.length).toBeLessThan(20);
  } while (reports.at(-1).not_reached.length > 0);
  return reports;
}

async function listingWatches(count: number) {
  const started = onSite(plainSite(count), LIMIT);
  for (const { id } of started.rooms) {
    await must(started.ziroom.createWatch({ name: id, url: `https://wh.ziroom.com/x/${id}.html` }));
  }
  started.site.log.length = 0;
  return started;
}

test('ten watches take three calls, which check each of them once', async () => {
  const started = await listingWatches(10);
  const { site, rooms, ziroom } = started;
  for (const room of rooms) {
    room.rent -= 100;
  }
  const reports = await checkUntilDone(started, 4);
  expect(reports.map((report) => report.not_reached.length)).toEqual([6, 2, 0]);
  expect(reports.flatMap(changesIn)).toEqual(rooms.map(({ id }) => `rent_changed ${id}`));
  expect(reports[2].watches.at(-1)).toMatchObject({
    status: 'checked',
    summary: expect.stringContaining('本轮'),
  });
  site.log.length = 0;
  await must(ziroom.checkWatches());
  expect(site.pageLoads()).toHaveLength(10);
});

test('a call long after an unfinished round starts a new one', async () => {
  const { site, ziroom } = await listingWatches(3);
  await must(withTimeFor(2, site, () => ziroom.checkWatches()));
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 11 * 60_000);
  site.log.length = 0;
  await must(ziroom.checkWatches());
  expect(site.pageLoads()).toHaveLength(3);
});

test('a site that never answers fails one watch a call, so the round ends', async () => {
  const reports = await checkUntilDone(await listingWatches(3), 0);
  expect(reports.map((report) => report.not_reached.length)).toEqual([2, 1, 0]);
  expect(reports[2].watches.map(({ failure }) => failure.code)).toEqual([
    'timeout',
    'timeout',
    'timeout',
  ]);
});

test('two blocks in a row stop the call, and leave no round open', async () => {
  const { site, ziroom } = await listingWatches(3);
  site.fault = () => 'forbidden';
  expect((await must(ziroom.checkWatches())).not_reached).toHaveLength(1);
  site.failNext();
  const { watches } = await must(ziroom.checkWatches());
  expect(watches.map(({ status }) => status)).toEqual(['checked', 'checked', 'checked']);
});

test('a long watch is created and checked over several calls, and loads no page twice for that', async () => {
  const started = onSite(plainSite(137), LIMIT);
  const { site, rooms, ziroom } = started;
  const reference = onSite(plainSite(137));
  await must(reference.ziroom.createWatch(WISH));

  const created = await must(withTimeFor(4, site, () => ziroom.createWatch(WISH)));
  expect(created).toMatchObject({
    pending: true,
    summary: expect.stringContaining('已读 4 个页面'),
  });
  const finishing = await checkUntilDone(started, 4);
  expect(finishing.flatMap(changesIn)).toEqual([]);
  expect(finishing.at(-1).watches[0].summary).toContain('现有 137 套');
  // Each call but the last also started a load that it had no time to finish.
  expect(site.pageLoads().length - finishing.length).toBe(reference.site.pageLoads().length);
  expect((await must(ziroom.listWatches())).watches[0]).not.toHaveProperty('pending');

  const [taken] = rooms.splice(3, 1);
  const reports = await checkUntilDone(started, 7);
  expect(reports[0].watches[0]).toMatchObject({
    status: 'not_reached',
    summary: expect.stringContaining('已读 7 个'),
  });
  expect(reports[0].watches[0].failure).toBeUndefined();
  expect(reports.flatMap(changesIn)).toEqual([`gone ${taken.id}`]);
});

test('a paused page keeps the digits that its sprites had', async () => {
  const { site, another, ziroom } = onSite(plainSite(45, { altTexts: false }), LIMIT);
  await must(ziroom.createWatch(WISH));
  await must(withTimeFor(2, site, () => ziroom.checkWatches()));
  site.switches.sprites = 'missing';
  const [entry] = (await must(another().checkWatches())).watches;
  const unpriced = Number(/(\d+) 套房源的租金未能确认/.exec(entry.summary)[1]);
  expect([entry.changes, unpriced <= 45 - 29]).toEqual([[], true]);
});

test('verdicts survive a pause, and no detail page is stored', async () => {
  const started = onSite(plainSite(8), LIMIT);
  const { site, file, ziroom } = started;
  const wish = { ...WISH, rules: { roommate_gender: '女' } };
  const created = await must(withTimeFor(4, site, () => ziroom.createWatch(wish)));
  expect(created.summary).toContain('已读 4 个页面');
  expect(readFileSync(file, 'utf8')).not.toMatch(/管家|天秤座/);
  site.log.length = 0;
  expect((await checkUntilDone(started, 99))[0].watches[0].summary).toContain('现有 8 套');
  expect(site.pageLoads().map((url) => url.includes('/x/'))).toEqual(Array(5).fill(true));
});

test.each([
  ['is hours old', 4 * 3_600_000, {}],
  ['meets an unhurried call', 0, { unhurried: true }],
])('a paused reading that %s starts again', async (_, wait, options) => {
  const { site, rooms, ziroom } = onSite(plainSite(45), LIMIT);
  await must(ziroom.createWatch(WISH));
  await must(withTimeFor(2, site, () => ziroom.checkWatches()));
  rooms[0].rent -= 100;
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + wait);
  expect(changesIn(await must(ziroom.checkWatches({}, options)))).toEqual([
    `rent_changed ${rooms[0].id}`,
  ]);
});

test('a watch of which nothing could be read in time is not stored', async () => {
  const { site, ziroom } = onSite(plainSite(3), LIMIT);
  expect((await failing(withTimeFor(0, site, () => ziroom.createWatch(WISH)))).code).toBe(
    'timeout',
  );
  expect((await must(ziroom.listWatches())).watches).toEqual([]);
});
