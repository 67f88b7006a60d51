// Silence must mean that there was no news.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linkOf, linksIn, passMinutes, setChinaTime, watchedWith } from './alert-harness.ts';
import { failing, must } from './harness.ts';
import { plainSite } from './watch-harness.ts';

const DAY = 24 * 60;

test('a standing problem hides no later one, and neither hides a block', async () => {
  const site = plainSite(4);
  site.rooms('武汉')[0].others = undefined;
  const { ziroom, run, received } = await watchedWith(['ntfy'], {
    site,
    watch: { rules: { roommate_gender: '女' } },
  });
  const afterRuns = async (count) => {
    for (let runs = 0; runs < count; runs++) {
      await run();
    }
    return received();
  };
  expect(await afterRuns(4)).toEqual([expect.stringContaining('无法判断')]);
  Object.assign(site.switches, { sprites: 'missing', spriteSeed: 9 });
  expect(await afterRuns(4)).toEqual([expect.stringContaining('租金读不出来')]);
  expect((await must(ziroom.listWatches())).watches[0].problems).toEqual([
    'unreadable_rents',
    'unjudged_listings',
  ]);
  for (const _ of [1, 2]) {
    site.switches.gate = 'verification';
    expect(await afterRuns(2)).toEqual([expect.stringContaining('需要你完成验证')]);
    site.switches.gate = 'none';
    expect(await afterRuns(2)).toEqual([expect.stringContaining('已恢复')]);
  }
});

/** No file can be written where a folder has its name, not even by root. */
function spoilRunFiles(dataDir) {
  for (const name of ['runs-fake.json', 'runs-fake.lock']) {
    rmSync(join(dataDir, 'alerts', name), { force: true });
    mkdirSync(join(dataDir, 'alerts', name, 'full'), { recursive: true });
  }
}

test('a disk that cannot be written is pushed at once and only once, and the status shows it', async () => {
  const { dataDir, rooms, another, run, received } = await watchedWith(['bark']);
  spoilRunFiles(dataDir);
  rooms[0].rent -= 50;
  expect((await run()).warnings).toEqual([expect.stringContaining('cannot be written')]);
  await run();
  const messages = received();
  expect(messages).toEqual([expect.stringContaining('写不进去')]);
  expect(linksIn(messages)).toEqual([linkOf(rooms[0])]);
  expect((await must(another().getAlerts())).problems).toEqual([
    expect.stringContaining('cannot be written'),
  ]);
});

test("a run that the scheduler's limit would end stops in time to push, and the status shows it", async () => {
  setChinaTime('2026-12-01T09:00');
  const { site, rooms, ziroom, run, received } = await watchedWith(['bark'], {
    tuning: { runLimitMs: 100 },
  });
  rooms[0].rent -= 50;
  await must(ziroom.checkWatches());
  site.fault = () => 'hang';
  await run({ timetable: {} });
  expect(received()).toEqual([expect.stringMatching(/一轮检查太久[\s\S]*【降价】/)]);
  expect((await must(ziroom.getAlerts())).problems).toEqual([
    expect.stringContaining('took too long'),
  ]);
});

test('a quiet week brings one line, and days without a run are owned up to', async () => {
  setChinaTime('2026-12-01T09:00');
  const { run, received } = await watchedWith(['bark']);
  const byDay = [];
  for (let day = 1; day <= 8; day++) {
    passMinutes(DAY);
    await run({ timetable: {} });
    byDay.push(...received().map((message) => ({ day, message })));
  }
  expect(byDay).toEqual([{ day: 7, message: expect.stringContaining('照常进行') }]);
  passMinutes(3 * DAY);
  expect((await run({ timetable: {} })).warnings).toEqual([expect.stringContaining('3 days')]);
  passMinutes(30);
  await run({ timetable: {} });
  expect(received()).toEqual([expect.stringContaining('之前有 3 天没有检查')]);
});

test('with nothing watched, a quiet week brings nothing', async () => {
  setChinaTime('2026-12-01T09:00');
  const { statuses } = await watchedWith(['bark'], { watch: null });
  await statuses();
  passMinutes(8 * DAY);
  expect(await statuses()).toEqual(['nothing_new']);
});

test.each(['ntfy', 'bark', 'wecom'])(
  "a network's login page with HTTP 200 is no delivery to %s",
  async (kind) => {
    const { services, rooms, run, received } = await watchedWith([kind]);
    services.failing.set(kind, 'portal');
    rooms[0].rent -= 50;
    expect((await run()).deliveries).toMatchObject([
      { status: 'failed', message: expect.stringContaining('login page') },
    ]);
    services.failing.clear();
    await run();
    expect(linksIn(received())).toEqual([linkOf(rooms[0])]);
  },
);

test("PushPlus's refusal names its paid real-name check", async () => {
  const { services, ziroom } = await watchedWith([], { watch: null });
  const address = `${services.origin}/send?token=unverified`;
  expect((await failing(ziroom.addChannel({ kind: 'pushplus', address }))).message).toContain(
    'paid real-name check',
  );
});
