import { expect, test } from 'vitest';
import { must } from './harness.ts';
import { brief, onSite, plainSite } from './watch-harness.ts';

async function watching(site, request = {}) {
  const started = onSite(site);
  const created = await must(
    started.ziroom.createWatch({ name: '全城', city: '武汉', ...request }),
  );
  const check = async () => (await must(started.ziroom.checkWatches())).watches[0];
  return { ...started, created, check };
}

test.each([true, false])(
  'of 137 rooms, one that is let is the only change (count: %s)',
  async (showsCount) => {
    const { rooms, created, check } = await watching(plainSite(137, { showsCount }));
    expect([created.listings, created.problems]).toEqual([137, undefined]);
    const [taken] = rooms.splice(5, 1);
    expect(brief((await check()).changes)).toEqual([`gone ${taken.id}`]);
  },
);

test('an odd card withholds only gone, and the room behind it is later flagged', async () => {
  const { site, rooms, check } = await watching(plainSite(10));
  const [taken] = rooms.splice(0, 1);
  rooms.push({ ...taken, id: '1', rent: 1055 }, { ...taken, id: '2', rent: 1065 });
  rooms[0].rent -= 100;
  site.switches.brokenCard = '2';
  const imperfect = await check();
  expect(brief(imperfect.changes)).toEqual(['new 1', `rent_changed ${rooms[0].id}`]);
  expect(imperfect).toMatchObject({ status: 'checked', problems: ['incomplete_reading'] });
  expect(imperfect.summary).toContain('不算消失');
  expect(imperfect.changes[0].possibly_missed).toBeUndefined();
  site.switches.brokenCard = undefined;
  expect((await check()).changes).toMatchObject([
    {
      kind: 'new',
      listing_id: '2',
      possibly_missed: true,
      summary: expect.stringContaining('上次没有读到'),
    },
    { kind: 'gone', listing_id: taken.id },
  ]);
});

test('a block on page 2 fails the check, which still reports page 1 and loads no more', async () => {
  const { site, rooms, check } = await watching(plainSite(45));
  rooms[0].rent -= 100;
  site.fault = (url) => (/\bp2\b/.test(url.pathname) ? 'forbidden' : undefined);
  const blocked = await check();
  expect(blocked).toMatchObject({ status: 'failed', failure: { code: 'access_blocked' } });
  expect(brief(blocked.changes)).toEqual([`rent_changed ${rooms[0].id}`]);
  expect(site.pageLoads().at(-1)).toMatch(/\bp2\b/);
  site.failNext();
  rooms.push({ ...rooms[0], id: '1', rent: 1055 }, { ...rooms[0], id: '2', rent: 1405 });
  const { changes } = await check();
  expect(changes.map((change) => [change.listing_id, change.possibly_missed])).toEqual([
    ['1', undefined],
    ['2', true],
  ]);
});

test('a room that slips between pages with no count to show it is not gone', async () => {
  const { site, rooms, check } = await watching(plainSite(137, { showsCount: false }));
  const [taken] = rooms;
  site.fault = (url) => void (/\bp5\b/.test(url.pathname) && rooms[0] === taken && rooms.shift());
  expect(brief([...(await check()).changes, ...(await check()).changes])).toEqual([
    `gone ${taken.id}`,
  ]);
});

test('a daily rent matches only if 30 days fit, and a reserved room stays', async () => {
  const site = plainSite(3);
  Object.assign(site.rooms('武汉')[0], { daily: true, rent: 185 });
  const { rooms, created, check } = await watching(site, { filters: { rent: { max: 1500 } } });
  expect(created.listings).toBe(2);
  rooms[0].rent = 50;
  rooms[1].status = '已预订';
  expect(brief((await check()).changes)).toEqual([
    `new ${rooms[0].id}`,
    `status_changed ${rooms[1].id}`,
  ]);
});

test('a blind watch says so in its problems, its summary and its warnings', async () => {
  const { site, check } = await watching(plainSite(3), { rules: { max_rent_per_sqm: 900 } });
  Object.assign(site.switches, { sprites: 'corrupt', spriteSeed: 2, altTexts: false });
  const blind = await check();
  expect(blind.problems).toEqual(['unreadable_rents', 'unjudged_listings']);
  expect(blind.summary).toMatch(
    /^「全城」读到的部分没有变化；3 套房源的租金[^；]+；3 套房源未能判断[^；]+$/,
  );
  expect(blind.warnings).toEqual([
    expect.stringContaining('The rent of 3 listings'),
    expect.stringContaining('could not be checked'),
  ]);
});

test('a search that matches nothing says so when it is created, and only then', async () => {
  const { created, check } = await watching(plainSite(3), { rules: { min_area: 900 } });
  expect(created).toMatchObject({
    problems: ['no_matches'],
    summary: expect.stringContaining('没有符合条件'),
  });
  expect((await check()).problems).toBeUndefined();
});
