// What a push holds: how things stand when it is sent.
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
import { brief, plainSite } from './watch-harness.ts';

/** A room with no drawback. */
const sound = (model, id, facts = {}) => ({
  ...model,
  id: String(700_000_000 + id),
  area: 12,
  bedrooms: 3,
  walk: 300,
  tags: [],
  leaseEndsBy: undefined,
  availableFrom: undefined,
  lease: '长租1年',
  ...facts,
});

test('after a failed send, the message has the rooms that are free now, and none that has been let', async () => {
  const { services, rooms, run, received } = await watchedWith(['wecom']);
  services.failing.set('wecom', 'outage');
  rooms.push(...[1, 2, 3].map((id) => sound(rooms[0], id)));
  await run();
  services.failing.clear();
  const free = [4, 5].map((id) => sound(rooms[0], id, { rent: 1000 + id }));
  rooms.splice(5, 3, ...free);
  await run();
  expect(linksIn(received())).toEqual(free.map(linkOf));
});

test('a room that goes, comes back unchanged, grows dearer or is reserved causes no push', async () => {
  const { rooms, ziroom, statuses } = await watchedWith(['wecom']);
  const gone = rooms.pop();
  rooms[0].rent += 50;
  rooms[1].status = '已预订';
  expect(await statuses()).toEqual(['nothing_new']);
  rooms.push(gone);
  rooms[1].status = '可签约';
  expect(await statuses()).toEqual(['nothing_new']);
  const [{ changes }] = (await must(ziroom.checkWatches())).watches;
  expect(brief(changes)).toEqual(
    expect.arrayContaining([`gone ${gone.id}`, `returned ${gone.id}`]),
  );
});

test('a room that was never told is news once it can be taken: after a reservation, or on its return', async () => {
  const { services, rooms, run, received } = await watchedWith(['wecom']);
  const [reserved, brieflyHere] = [
    sound(rooms[0], 1, { status: '已预订' }),
    sound(rooms[0], 2, { rent: 1500 }),
  ];
  services.failing.set('wecom', 'outage');
  rooms.push(reserved, brieflyHere);
  await run();
  services.failing.clear();
  rooms.pop();
  await run();
  expect(received()).toEqual([]);
  reserved.status = '可签约';
  rooms.push(brieflyHere);
  await run();
  expect(linksIn(received())).toEqual([reserved, brieflyHere].map(linkOf));
});

test('the best come first, and each line has its drawback', async () => {
  setChinaTime('2026-12-01T09:00');
  const { rooms, run, received } = await watchedWith(['feishu']);
  const ending = sound(rooms[0], 1, { rent: 800, leaseEndsBy: '2026-12-22' });
  const small = sound(rooms[0], 2, { rent: 900, area: 7.5 });
  const [dearer, cheaper] = [
    sound(rooms[0], 3, { rent: 1300 }),
    sound(rooms[0], 4, { rent: 1200 }),
  ];
  rooms.push(ending, small, dearer, cheaper);
  await run();
  const messages = received();
  expect(linksIn(messages)).toEqual([cheaper, dearer, small, ending].map(linkOf));
  expect(messages[0].match(/注意：.*/g)).toEqual([
    '注意：房间只有 7.5㎡',
    '注意：租约只能签到 2026-12-22，还剩 3 周',
  ]);
});

test('two watches of one room tell it once, even if they are checked at different times', async () => {
  const { rooms, ziroom, received } = await watchedWith(['bark']);
  await must(
    ziroom.createWatch({ name: '便宜的', city: '武汉', filters: { rent: { max: 1500 } } }),
  );
  rooms[0].rent -= 100;
  for (const name of ['武汉', '便宜的']) {
    await must(ziroom.checkWatches({ name }));
    await must(ziroom.deliverAlerts());
  }
  expect(linksIn(received())).toEqual([linkOf(rooms[0])]);
});

test('a room that was seen hours ago says so', async () => {
  setChinaTime('2026-12-01T09:00');
  const { rooms, ziroom, received } = await watchedWith(['bark']);
  rooms[0].rent -= 100;
  await must(ziroom.checkWatches());
  passMinutes(190);
  await must(ziroom.deliverAlerts());
  expect(received()).toEqual([expect.stringContaining('这是 3 小时前查到的')]);
});

test('cuts under min_rent_change are kept back until they add up, in pushes and in checks', async () => {
  const { rooms, ziroom, run, received } = await watchedWith(['bark'], {
    watch: { min_rent_change: '50元' },
  });
  rooms[0].rent -= 30;
  await run();
  expect(received()).toEqual([]);
  rooms[0].rent -= 30;
  await run();
  expect(received()).toEqual([expect.stringContaining('1000 元/月 → 940 元/月')]);
  expect((await must(ziroom.checkWatches())).watches[0].changes).toMatchObject([
    { old: { rent: 1000 }, new: { rent: 940 } },
  ]);
});

test('below_fair_rent tells only a room under its estimate, and appraises no room twice', async () => {
  const site = plainSite(40);
  const [model] = site.rooms('武汉');
  for (const [index, room] of site.rooms('武汉').entries()) {
    Object.assign(room, sound(model, index, { rent: 1480 + index }));
  }
  const { rooms, run, received, ziroom } = await watchedWith(['bark'], {
    site,
    watch: { below_fair_rent: true },
  });
  const [bargain, dear] = [sound(model, 100, { rent: 1200 }), sound(model, 101, { rent: 1900 })];
  rooms.push(bargain, dear);
  await run();
  const messages = received();
  expect(linksIn(messages)).toEqual([linkOf(bargain)]);
  expect(messages[0]).toMatch(/比合理租金低 [23]\d\d 元/);
  await must(ziroom.clearMemory());
  expect((await loadsOf(site, run)).filter((load) => /[/-]t\d/.test(load))).toEqual([]);
  dear.rent = 1250;
  await run();
  expect(received()).toEqual([expect.stringMatching(/【降价】.*\n1900 元\/月 → 1250 元\/月/)]);
  const ofOneListing = { name: '这套', url: linkOf(dear), below_fair_rent: true };
  expect((await failing(ziroom.createWatch(ofOneListing))).message).toContain('below_fair_rent');
});

test('a saved room is followed with no watch, and keeps its dated rent history', async () => {
  setChinaTime('2026-12-01T09:00');
  const { rooms, ziroom, run, received } = await watchedWith(['bark'], { watch: null });
  const room = Object.assign(rooms[0], { rent: 1990 });
  await must(ziroom.markListing({ url: linkOf(room), mark: 'saved', note: '我最多出到2300' }));
  const entry = async () => (await must(ziroom.listMarkedListings())).listings[0];
  passMinutes(60);
  expect((await run()).saved_rooms).toEqual({ read: 1 });
  expect((await entry()).summary).toBe('没有变化（12-01 10:00 核对）');
  const headlines = [];
  for (const change of [
    () => (room.rent = 1500),
    () => (room.rent = 1600),
    () => rooms.shift(),
    () => rooms.unshift(room),
  ]) {
    change();
    passMinutes(24 * 60);
    await run();
    const [message, ...others] = received();
    expect(message).not.toContain('2300');
    headlines.push(/【(.*)】/.exec(message)[1], ...others);
  }
  expect(headlines).toEqual(
    ['降价', '涨价', '已下架', '重新上架'].map((what) => `收藏的房源${what}`),
  );
  expect(await entry()).toMatchObject({
    rent_history: [
      { at: '2026-12-01T01:00:00.000Z', rent: 1990 },
      { at: '2026-12-02T02:00:00.000Z', rent: 1500 },
      { at: '2026-12-03T02:00:00.000Z', rent: 1600 },
    ],
    summary: expect.stringContaining('租金记录：12-01 1990 元，12-02 1500 元，12-03 1600 元'),
  });
});

test('timed runs read a saved room a few times a day, and at once when a watch sees it change', async () => {
  setChinaTime('2026-12-01T07:30');
  const { site, rooms, ziroom, run, received } = await watchedWith(['bark']);
  await must(ziroom.markListing({ url: linkOf(rooms[0]), mark: 'saved' }));
  const loads = await loadsOf(site, async () => {
    for (let slot = 0; slot < 28; slot++) {
      passMinutes(30);
      await run({ timetable: {} });
    }
  });
  expect(loads.filter((load) => load.startsWith('/x/'))).toHaveLength(4);
  rooms[0].rent -= 100;
  for (const _ of [1, 2]) {
    passMinutes(30);
    await run({ timetable: {} });
  }
  expect(
    received()
      .join()
      .match(/【.*】/g),
  ).toEqual(['【收藏的房源降价】']);
});

test("short blocks leave free Server酱's messages to the rooms", async () => {
  setChinaTime('2026-12-01T20:00');
  const { site, rooms, run, received } = await watchedWith(['serverchan']);
  passMinutes(11.5 * 60);
  for (const gate of ['verification', 'none', 'verification', 'none', 'verification', 'none']) {
    site.switches.gate = gate;
    passMinutes(60);
    await run({ timetable: {} });
  }
  expect(received()).toEqual([expect.stringContaining('需要你完成验证')]);
  rooms.push(sound(rooms[0], 1));
  passMinutes(30);
  await run({ timetable: {} });
  expect(received()).toEqual([expect.stringMatching(/新上 1 套[\s\S]*已恢复正常/)]);
});
