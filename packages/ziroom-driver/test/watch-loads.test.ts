// What watches read, and how seldom.
import { expect, test } from 'vitest';
import {
  linkOf,
  linksIn,
  loadsOf,
  passMinutes,
  setChinaTime,
  watchedWith,
} from './alert-harness.ts';
import { failing, must } from './harness.ts';
import { brief, changesIn, plainSite } from './watch-harness.ts';

const DAY = 24 * 60;
const TIMED = { timetable: {} };
const isDetail = (load) => load.startsWith('/x/');

/** The loads of each of a day's 30 timed runs. The clock must stand at 07:30. */
async function loadsOfADay({ site, run }, beforeRun = (_slot) => undefined) {
  const counts = [];
  for (let slot = 0; slot < 30; slot++) {
    passMinutes(30);
    await beforeRun(slot);
    counts.push((await loadsOf(site, () => run(TIMED))).length);
  }
  passMinutes(9 * 60);
  return counts;
}
const total = (counts) => counts.reduce((sum, count) => sum + count);
const slotsWithLoads = (counts) => counts.flatMap((count, slot) => (count > 0 ? slot : []));

test('watches of the same rooms share both passes of one reading', async () => {
  const { site, rooms, ziroom, run } = await watchedWith([], { rooms: 70 });
  rooms.pop();
  const alone = await loadsOf(site, run);
  for (let index = 0; index < 10; index++) {
    await must(
      ziroom.createWatch({
        name: `${index}`,
        city: '武汉',
        rules: { min_area: index / 10 },
        max_age_minutes: 0,
      }),
    );
  }
  const gone = rooms.pop();
  expect(await loadsOf(site, run)).toHaveLength(alone.length);
  expect(
    changesIn(await must(ziroom.checkWatches())).filter((change) => change === `gone ${gone.id}`),
  ).toHaveLength(11);
});

test.each([
  [{ max_monthly_total: 5000 }, 7],
  [{ roommate_gender: '女' }, 1],
])(
  'under %j a detail page is opened again when its card changes, or after %i days',
  async (rules, days) => {
    setChinaTime('2026-12-01T09:00');
    const { site, rooms, another } = await watchedWith([], { watch: { rules } });
    const opened = async () =>
      (await loadsOf(site, () => must(another().checkWatches()))).filter(isDetail);
    passMinutes(days * DAY - 60);
    expect(await opened()).toEqual([]);
    rooms[0].rent -= 10;
    rooms[1].status = '待释放';
    passMinutes(30);
    expect((await opened()).sort()).toEqual(
      [rooms[0], rooms[1]].map(({ id }) => `/x/${id}.html`).sort(),
    );
    passMinutes(60);
    expect(await opened()).toHaveLength(3);
  },
);

test('an old detail page does not stand in for a rent that cannot be read', async () => {
  const { site, ziroom } = await watchedWith([], { watch: { rules: { max_monthly_total: 5000 } } });
  Object.assign(site.switches, { sprites: 'missing', spriteSeed: 9, altTexts: false });
  expect((await must(ziroom.checkWatches())).watches[0].problems).toContain('unreadable_rents');
});

test('timed runs keep to the budget by checking the heavy watch less often, all through the day', async () => {
  setChinaTime('2026-12-01T07:30');
  const watched = await watchedWith([], { rooms: 100, options: { dailyLoads: 100 } });
  const { ziroom, rooms } = watched;
  const light = await must(ziroom.createWatch({ name: '这套', url: linkOf(rooms[0]) }));
  expect(light).toMatchObject({
    checks_a_day: 30,
    summary: expect.stringContaining('每天大约查 30 次'),
  });
  expect(watched.created).toMatchObject({
    checks_a_day: 9,
    warnings: [expect.stringContaining('9 times a day')],
  });
  const counts = await loadsOfADay(watched, () => rooms.pop());
  const heavyRuns = slotsWithLoads(counts.map((count) => count - 1));
  expect(total(counts)).toBeLessThanOrEqual(100);
  expect(slotsWithLoads(counts).length).toBeGreaterThanOrEqual(29);
  expect(heavyRuns.length).toBeGreaterThanOrEqual(6);
  expect(heavyRuns.at(-1)).toBeGreaterThanOrEqual(24);
  expect((await must(ziroom.getAlerts())).loads_today).toEqual({ made: 0, budget: 100 });
});

test('no day passes the budget, and a watch that it cannot pay for is told', async () => {
  setChinaTime('2026-12-01T07:30');
  const watched = await watchedWith(['bark'], {
    rooms: 20,
    options: { dailyLoads: 10 },
    watch: { rules: { roommate_gender: '女' } },
  });
  for (const _ of [1, 2, 3]) {
    expect(total(await loadsOfADay(watched))).toBeLessThanOrEqual(10);
  }
  expect(watched.received()[0]).toContain('页面数不够用');
});

test('a watch that outgrows the limit goes on with its cheapest part, and says so once', async () => {
  const tuning = { mostWatchedListings: 60 };
  const { rooms, ziroom, run, received } = await watchedWith(['bark'], { rooms: 59, tuning });
  const dear = Array.from({ length: 40 }, (_, index) => ({
    ...rooms[0],
    id: `${700_000_000 + index}`,
    rent: 3000 + 10 * index,
  }));
  const cheap = [900, 910, 920].map((rent) => ({ ...rooms[0], id: `${710_000_000 + rent}`, rent }));
  rooms.push(...dear, ...cheap);
  await run();
  rooms[1].rent -= 5;
  await run();
  const messages = received();
  expect(messages.filter((message) => message.includes('只关注最便宜'))).toHaveLength(1);
  expect(linksIn(messages)).toEqual([...cheap, rooms[1]].map(linkOf));
  const [report] = (await must(ziroom.checkWatches())).watches;
  expect(report).toMatchObject({
    status: 'checked',
    problems: ['outgrown'],
    warnings: [expect.stringContaining('up to 1559 yuan')],
  });
  expect(report.changes.map(({ kind }) => kind)).not.toContain('gone');
  rooms.splice(59);
  await run();
  expect(received()).toEqual([]);
  expect((await must(ziroom.listWatches())).watches[0]).toMatchObject({ listings: 59 });
});

test.each([5, 60])('one stray page with no results loses none of %i rooms', async (count) => {
  const { site, rooms, ziroom } = await watchedWith([], { rooms: count });
  const all = [...rooms];
  let loads = 0;
  site.fault = () => void rooms.splice(0, rooms.length, ...(loads++ === 0 ? [] : all));
  expect((await must(ziroom.checkWatches())).watches).toMatchObject([
    { status: 'checked', changes: [] },
  ]);
  site.failNext();
  rooms.length = 0;
  expect(changesIn(await must(ziroom.checkWatches()))).toHaveLength(count);
});

test.each([
  ['a commute', { commute: [{ to: '街道口', max_minutes: 200 }] }],
  ['a longest walk', { rules: { max_metro_distance_m: 3000 } }],
])('with %s, a card that names no station is judged by its position, once', async (_, watch) => {
  setChinaTime('2026-12-01T09:00');
  const site = plainSite(3);
  const [near, far, other] = site.rooms('武汉');
  near.walk = undefined;
  Object.assign(far, {
    walk: undefined,
    position: [far.position[0], far.position[1] + 0.5],
  });
  other.walk = 300;
  const { created, ziroom } = await watchedWith([], {
    site,
    watch: {
      ...watch,
      filters: {
        rent: { max: 2000 },
        area: [...new Set([near, far, other].map(({ spot }) => spot.district))],
      },
    },
  });
  expect(created.listings).toBe(2);
  expect(created.problems).toBeUndefined();
  passMinutes(10 * DAY);
  near.rent -= 50;
  const loads = await loadsOf(site, async () => {
    const [{ changes, problems }] = (await must(ziroom.checkWatches())).watches;
    expect({ changes: brief(changes), problems }).toEqual({ changes: [`rent_changed ${near.id}`] });
  });
  expect(loads.filter(isDetail)).toEqual([]);
});

test.each(['3600', 'Tue, 01 Dec 2026 02:00:00 GMT'])(
  'Retry-After: %s stops every process until then, and shows as a failure',
  async (retryAfter) => {
    setChinaTime('2026-12-01T09:00');
    const { site, rooms, ziroom, another } = await watchedWith([], {
      rooms: 25,
      watch: { rules: { max_monthly_total: 5000 } },
    });
    const answer = site.answer.bind(site);
    let refused = 0;
    site.answer = (request) => {
      if (!request.url.includes('/x/')) {
        return answer(request);
      }
      refused += 1;
      return { status: 429, body: 'Too Many Requests', headers: { 'retry-after': retryAfter } };
    };
    for (const room of rooms) {
      room.rent -= 5;
    }
    expect((await must(ziroom.checkWatches())).watches).toMatchObject([
      {
        status: 'failed',
        failure: { code: 'site_unavailable', message: expect.stringContaining('60 more minutes') },
      },
    ]);
    expect(refused).toBe(1);
    site.answer = answer;
    passMinutes(50);
    const search = () => another().searchListings({ city: '武汉', max_age_minutes: 0 });
    expect(
      await loadsOf(site, async () =>
        expect((await failing(search())).message).toContain('10 more minutes'),
      ),
    ).toEqual([]);
    passMinutes(11);
    expect((await must(search())).items).toHaveLength(20);
  },
);

test('through a day of blocks, timed runs go back later each time, until a load works', async () => {
  setChinaTime('2026-12-01T07:30');
  const watched = await watchedWith(['bark']);
  const { site, ziroom } = watched;
  site.switches.gate = 'verification';
  const counts = await loadsOfADay(watched, async (slot) => {
    if (slot === 20) {
      expect((await must(ziroom.getAlerts())).problems).toEqual([
        expect.stringContaining('load nothing until'),
      ]);
      site.switches.gate = 'none';
    }
    if (slot === 27) {
      await must(ziroom.getListing(linkOf(watched.rooms[0])));
    }
  });
  expect(slotsWithLoads(counts)).toEqual([0, 2, 6, 14, 27, 28, 29]);
  expect(watched.received()).toEqual([
    expect.stringContaining('需要你完成验证'),
    expect.stringContaining('已恢复'),
  ]);
});
