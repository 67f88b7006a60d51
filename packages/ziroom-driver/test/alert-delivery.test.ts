import { writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { PUSH_KINDS } from '../testing/index.ts';
import { linkOf, linksIn, passMinutes, setChinaTime, watchedWith } from './alert-harness.ts';
import { must, roomUrl } from './harness.ts';
import { changesIn } from './watch-harness.ts';

test('a message has the new and cheaper rooms, each with its rent, area, station, commute and link', async () => {
  const { rooms, run, received } = await watchedWith(['bark'], {
    watch: { commute: [{ to: '街道口', max_minutes: 200 }] },
  });
  rooms.pop();
  rooms[0].rent += 500;
  rooms[1].rent -= 110;
  const added = { ...rooms[2], id: '700000001', rent: 1234, area: 13.5 };
  rooms.push(added);
  await run();
  const messages = received();
  expect(messages).toEqual([expect.stringMatching(/^自如（虚构）：新上 1 套，降价 1 套\n/)]);
  expect(linksIn(messages).sort()).toEqual([added, rooms[1]].map(linkOf).sort());
  expect(messages[0]).toMatch(/【新上】.+\n1234 元\/月｜13\.5㎡｜距\S+ \d+ 米｜到街道口 \d+ 分钟/);
  expect(messages[0]).toContain('1010 元/月 → 900 元/月');
});

test('what does not fit a message goes in further ones, or is carried over, on every channel', async () => {
  setChinaTime('2026-12-01T09:00');
  const { rooms, run, received, statuses } = await watchedWith(PUSH_KINDS, { rooms: 250 });
  for (const room of rooms) {
    room.rent -= 5;
  }
  passMinutes(30);
  const { deliveries } = await run();
  expect(deliveries.find(({ channel }) => channel === 'wecom')).toMatchObject({
    status: 'sent',
    changes: 250,
    carried_over: expect.any(Number),
  });
  passMinutes(30);
  await run();
  for (const kind of PUSH_KINDS) {
    expect(linksIn(received(kind)).sort(), kind).toEqual(rooms.map(linkOf).sort());
  }
  expect(await statuses()).toEqual(PUSH_KINDS.map(() => 'nothing_new'));
});

test("a listing's text can mention nobody and forge no link", async () => {
  const { services, rooms, run } = await watchedWith(['feishu', 'serverchan']);
  const community = '<at user_id="all">@all [点我](http://a.test) b.cn';
  rooms.push({ ...rooms[0], id: '700000001', community });
  await run();
  for (const kind of ['feishu', 'serverchan']) {
    const withoutOurLink = services
      .inbox(kind)[0]
      .replace(linkOf(rooms.at(-1)), '')
      .replace('[查看房源]()', '');
    expect(withoutOurLink).toContain('点我');
    expect(withoutOurLink).not.toMatch(/[<>@[\]]|:\/\/|[a-z]\.[a-z]/);
  }
});

test.each(['outage', 'hang_up', 'silence'])(
  'after %s a channel gets all that it missed, and the other no repeat',
  async (how) => {
    const { services, rooms, ziroom, statuses } = await watchedWith(['wecom', 'ntfy'], {
      tuning: { sendLimitMs: 1500 },
    });
    services.failing.set('wecom', how);
    rooms[0].rent -= 50;
    expect(await statuses()).toEqual(['failed', 'sent']);
    const failures = async () =>
      (await must(ziroom.getAlerts())).channels.map(({ failure }) => Boolean(failure));
    expect(await failures()).toEqual([true, false]);
    services.failing.clear();
    rooms[1].rent -= 50;
    expect([await statuses(), await failures()]).toEqual([
      ['sent', 'sent'],
      [false, false],
    ]);
    expect(linksIn(services.inbox('wecom')).sort()).toEqual(
      [rooms[0], rooms[1]].map(linkOf).sort(),
    );
    expect(services.inbox('ntfy')[1].match(/https:\S+/g)).toEqual([linkOf(rooms[1])]);
  },
);

test('a push takes nothing from a check, nor a check from a push', async () => {
  const { services, rooms, ziroom, run } = await watchedWith(['bark']);
  rooms[0].rent -= 50;
  await run();
  const since = new Date(Date.now() + 1).toISOString();
  rooms[1].rent -= 50;
  const both = [rooms[0], rooms[1]].map(({ id }) => `rent_changed ${id}`).sort();
  expect(changesIn(await must(ziroom.checkWatches()))).toEqual(both);
  expect(changesIn(await must(ziroom.checkWatches({ since })))).toEqual(both);
  await run();
  expect(services.inbox('bark').map((text) => text.match(/https:\S+/g))).toEqual([
    [linkOf(rooms[0])],
    [linkOf(rooms[1])],
  ]);
});

test('a channel starts when it is added, follows later watches, and omits rejected rooms', async () => {
  const { site, services, rooms, ziroom, run } = await watchedWith([]);
  rooms[0].rent -= 50;
  await must(ziroom.checkWatches({}, { acknowledgeLater: true }));
  await must(ziroom.addChannel(services.channel('ntfy')));
  const later = roomUrl(site, (room) => room === rooms[1]).url;
  await must(ziroom.createWatch({ name: '这套', url: later }));
  await must(ziroom.markListing({ url: linkOf(rooms[2]), mark: 'rejected' }));
  await must(ziroom.deleteWatch('武汉'));
  await must(ziroom.createWatch({ name: '全城', city: '武汉' }));
  rooms[1].rent -= 50;
  rooms[2].rent -= 50;
  await run();
  expect(new Set(services.inbox('ntfy')[1].match(/https:\S+/g))).toEqual(new Set([later]));
});

test('a change from before a channel was added is not sent to it', async () => {
  const { services, rooms, ziroom, statuses } = await watchedWith([]);
  rooms[0].rent -= 50;
  await must(ziroom.checkWatches({}, { acknowledgeLater: true }));
  await must(ziroom.addChannel(services.channel('ntfy')));
  expect(await statuses()).toEqual(['nothing_new']);
});

test("free Server酱's five messages are spread over the day, and lose nothing", async () => {
  setChinaTime('2026-12-01T20:00');
  const { services, rooms, run } = await watchedWith(['serverchan'], { rooms: 40 });
  const sentAt = [];
  for (let slot = 0; slot <= 30; slot++) {
    const time = Date.parse('2026-12-02T08:00+08:00') + (slot < 30 ? slot : 48) * 30 * 60_000;
    vi.setSystemTime(time);
    rooms[slot].rent -= 5;
    if ((await run({ timetable: {} })).deliveries[0].status === 'sent') {
      sentAt.push(new Date().toLocaleString('sv').slice(8, 16));
    }
  }
  expect(sentAt).toEqual(['02 08:00', '02 11:00', '02 14:00', '02 17:00', '02 20:00', '03 08:00']);
  expect(
    services
      .inbox('serverchan')
      .join()
      .match(/【降价】/g),
  ).toHaveLength(31);
});

test('a run that a person asks for sends at once, but never a sixth message', async () => {
  setChinaTime('2026-12-01T03:00');
  const { rooms, statuses } = await watchedWith(['serverchan']);
  const seen = [];
  for (const room of rooms) {
    room.rent -= 5;
    seen.push(...(await statuses()));
  }
  // The test message was the first of the day.
  expect(seen).toEqual(['sent', 'sent', 'sent', 'sent', 'held']);
});

test('a service whose quota is spent is left alone until the next day', async () => {
  setChinaTime('2026-12-01T20:00');
  const { services, rooms, statuses } = await watchedWith(['serverchan']);
  rooms[0].rent -= 5;
  services.failing.set('serverchan', 'outage');
  const seen = [];
  for (const time of ['02T09:00', '02T22:00', '03T08:00']) {
    vi.setSystemTime(`2026-12-${time}+08:00`);
    seen.push(...(await statuses({ timetable: {} })));
    services.failing.clear();
  }
  expect(seen).toEqual(['failed', 'held', 'sent']);
});

test('the third failure in a row is told once, and so is the recovery', async () => {
  const { site, services, statuses } = await watchedWith(['wecom']);
  const seen = [];
  for (const isDown of [true, true, false, true, true, true, true, false, false]) {
    site.fault = () => (isDown ? 'server_error' : undefined);
    seen.push((await statuses())[0] === 'sent');
  }
  expect(seen).toEqual([false, false, false, false, false, true, false, true, false]);
  expect(services.inbox('wecom')).toEqual([
    expect.stringMatching(/「武汉」检查失败.*\n.*ziroom-mcp watch check/),
    expect.stringContaining('「武汉」已恢复正常'),
  ]);
});

test('a check by the site is told at once, and once for all watches', async () => {
  const { site, services, ziroom, run } = await watchedWith(['wecom']);
  for (const name of ['二', '三', '四', '五']) {
    await must(ziroom.createWatch({ name, city: '武汉' }));
  }
  site.switches.gate = 'verification';
  for (let runs = 0; runs < 4; runs++) {
    await run();
  }
  site.switches.gate = 'none';
  await run();
  expect(services.inbox('wecom')).toEqual([
    expect.stringMatching(/需要你完成验证[\s\S]*等 5 项关注/),
    expect.stringContaining('已恢复'),
  ]);
});

test.each([
  [
    'rents that cannot be read',
    ({ site }) => Object.assign(site.switches, { sprites: 'missing', spriteSeed: 9 }),
    '租金读不出来',
  ],
  [
    'a damaged file of watches',
    ({ file }) => writeFileSync(file, 'x'.repeat(5000)),
    '所有关注检查失败',
  ],
])('%s are told too, since silence would mislead', async (_, spoil, words) => {
  const watched = await watchedWith(['ntfy']);
  spoil(watched);
  for (let runs = 0; runs < 4; runs++) {
    await watched.run();
  }
  expect(watched.services.inbox('ntfy')).toEqual([expect.stringContaining(words)]);
});
