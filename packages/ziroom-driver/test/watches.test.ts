import { inventRoom, seeded, TOWNS } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { failing, inMemory, must, roomUrl, scratchFolder } from './harness.ts';
import { LIMIT, withTimeUpAtHang } from './time-limit.ts';
import { brief, Renter } from './watch-harness.ts';

const SMALL = { roomsACity: 90, cardsAPage: 10 };
const WISH = { name: '洪山', city: '武汉', filters: { area: ['洪山'] } };
const inHongshan = (room) => room.spot.district === '洪山' && room.type !== '自如寓';

async function watching(request = WISH, switches = {}, tuning = {}) {
  const started = inMemory(
    { ...SMALL, ...switches },
    { dataDir: scratchFolder(), headless: true },
    tuning,
  );
  const wish = typeof request === 'function' ? request(started.site) : request;
  const created = await must(started.ziroom.createWatch(wish));
  const check = async (input = {}) => (await must(started.ziroom.checkWatches(input))).watches[0];
  return { ...started, created, check, rooms: started.site.rooms('武汉') };
}

test('over 50 rounds of random change, faults and shuffled order, the reported changes are exactly the true ones', async () => {
  const request = {
    ...WISH,
    filters: { area: ['洪山', '武昌'], rent: { max: 2600 } },
    rules: { min_area: 8 },
    limit: 1,
  };
  const withMonthlyRents = (on) => {
    for (const room of on.rooms('武汉')) {
      room.daily = false;
    }
    return request;
  };
  const { site, rooms, check } = await watching(withMonthlyRents, { unstableOrder: true });
  const wanted = (room) =>
    /洪山|武昌/.test(room.spot.district) &&
    room.type !== '自如寓' &&
    room.rent <= 2600 &&
    room.area >= 8;
  const random = seeded(5);
  const away = [];
  const renter = new Renter(rooms.filter(wanted));
  const seen = { failed: 0, new: 0, gone: 0, returned: 0, rent_changed: 0, status_changed: 0 };
  const edits = [
    () =>
      rooms.push({
        ...inventRoom(TOWNS[6], String(800_000_000 + random.int(0, 99_999_999)), random),
        daily: false,
      }),
    () => away.push(...rooms.splice(random.int(0, rooms.length - 1), 1)),
    () => rooms.push(...away.splice(random.int(0, away.length), 1)),
    () =>
      Object.assign(random.pick(rooms), { rent: 10 * random.int(90, 300), promoRent: undefined }),
    () =>
      Object.assign(random.pick(rooms), { status: random.pick(['可签约', '待释放', '可预订']) }),
  ];

  for (let round = 0; round < 50; round++) {
    for (let edit = 0; edit < 8; edit++) {
      random.pick(edits)();
    }
    const pricesRead = random.chance(0.8);
    const brokenCard = random.chance(0.08) ? random.pick(rooms.filter(wanted)).id : undefined;
    Object.assign(site.switches, {
      spriteSeed: round + 2,
      sprites: pricesRead ? 'served' : 'corrupt',
      brokenCard,
      altTexts: random.chance(0.5),
    });
    const fault = random.chance(0.3)
      ? random.pick([
          'forbidden',
          'empty_body',
          'server_error',
          'broken_off',
          'unknown_page',
          'other_city',
        ])
      : undefined;
    site.failNext(...Array(random.int(0, 8)).fill(undefined), fault);

    const { status, changes, failure, problems = [] } = await check();
    const isWhole = status === 'checked' && !problems.includes('incomplete_reading');
    if (status === 'failed') {
      seen.failed += 1;
      expect(fault, failure.message).toBeDefined();
    }
    expect(isWhole || Boolean(fault || brokenCard || !pricesRead), `round ${round}`).toBe(true);
    renter.hears(changes, rooms.filter(wanted), { isWhole, pricesRead, label: `round ${round}` });
    for (const { kind } of changes) {
      seen[kind] += 1;
    }
  }
  for (const count of Object.values(seen)) {
    expect(count).toBeGreaterThan(4);
  }
});

test('a listing that slips between two pages while they are read is not gone', async () => {
  const { site, rooms, check, created } = await watching();
  const [cheapest] = site.truth(created.search_urls[0]).all.filter(inHongshan);
  // One is let and a dearer one appears, so that the site's count stays the same.
  site.fault = (url) => {
    if (url.pathname.includes('p2-') && rooms.includes(cheapest)) {
      rooms[rooms.indexOf(cheapest)] = { ...cheapest, id: '1', rent: 9000, promoRent: undefined };
    }
  };
  expect(brief([...(await check()).changes, ...(await check()).changes])).toEqual([
    `gone ${cheapest.id}`,
    'new 1',
  ]);
});

test('a lost reply can be had again with since, even while the site is down', async () => {
  const { site, rooms, ziroom, check } = await watching();
  const room = rooms.find((candidate) => inHongshan(candidate) && candidate.status === '待释放');
  room.status = '可签约';
  const lost = await must(ziroom.checkWatches());
  expect(lost.watches[0]).toMatchObject({
    summary: '「洪山」变为可签约 1 套',
    changes: [{ old: { status: '待释放' }, new: { status: '可签约' } }],
  });
  expect((await check()).summary).toBe('「洪山」没有变化');
  site.failNext('forbidden');
  expect(await check({ since: lost.started_at })).toMatchObject({
    status: 'failed',
    failure: { code: 'access_blocked' },
    changes: lost.watches[0].changes,
  });
  expect((await must(ziroom.listWatches())).watches[0].failure.code).toBe('access_blocked');
  expect((await failing(ziroom.checkWatches({ since: '01/02/2026' }))).message).toContain(
    '2026-12-25T08:00',
  );
});

test('one listing is watched through a price cut, a stray 404, its removal and its return', async () => {
  const { site, rooms, check } = await watching((on) => ({
    name: '这套',
    url: `看看 ${roomUrl(on, (room) => !room.daily && !room.promoRent).url}`,
  }));
  const { room } = roomUrl(site, (candidate) => !candidate.daily && !candidate.promoRent);
  room.rent -= 100;
  expect((await check()).changes[0].summary).toContain(
    `${room.rent + 100} 元/月 → ${room.rent} 元/月`,
  );
  site.failNext('not_found');
  expect((await check()).changes).toEqual([]);
  rooms.splice(rooms.indexOf(room), 1);
  expect(brief((await check()).changes)).toEqual([`gone ${room.id}`]);
  rooms.push(room);
  expect((await check()).changes).toMatchObject([
    { kind: 'returned', rent_history: [{ rent: room.rent + 100 }, { rent: room.rent }] },
  ]);
});

test('a listing whose page gains a status icon has changed status', async () => {
  const signable = (room) => room.status === '可签约';
  const { site, check } = await watching(
    (on) => ({ name: '这套', url: roomUrl(on, signable).url }),
    {
      statusIcon: false,
    },
  );
  site.switches.statusIcon = true;
  expect((await check()).changes).toMatchObject([
    { old: { status: '未标状态' }, new: { status: '可签约' } },
  ]);
});

test('a detail page that cannot be read makes a listing neither new nor gone', async () => {
  const request = {
    ...WISH,
    rules: { roommate_gender: '女' },
    filters: { ...WISH.filters, rental_type: ['合租'] },
  };
  const down = (url) => (url.pathname.includes('/x/') ? 'server_error' : undefined);
  const { site, rooms, ziroom, check } = await watching(
    (on) => Object.assign(on, { fault: down }) && request,
  );
  site.failNext();
  expect((await check()).changes).toEqual([]);
  site.fault = down;
  await must(ziroom.clearMemory());
  expect(await check()).toMatchObject({
    changes: [],
    warnings: [expect.stringContaining('could not be checked')],
  });
  site.failNext();
  const room = rooms.find(
    (candidate) => inHongshan(candidate) && candidate.others?.every((who) => who !== '男'),
  );
  room.others[0] = '男';
  expect(brief((await check()).changes)).toEqual([`gone ${room.id}`]);
});

test('the place that served at the start stays the one watched', async () => {
  const { rooms, check, created } = await watching({
    ...WISH,
    filters: { location: '新楼盘', area: ['洪山'] },
  });
  expect(created.filters).toEqual({ area: ['洪山'] });
  rooms.find((room) => !inHongshan(room)).community = '新楼盘';
  expect(await check()).toMatchObject({ status: 'checked', changes: [] });
});

test('a filter that the site stops keeping fails the check, and floods nobody with new listings', async () => {
  const { site, check } = await watching({
    ...WISH,
    filters: { area: ['洪山'], orientation: ['南'] },
  });
  site.switches.ignores = ['orientation'];
  expect(await check()).toMatchObject({
    status: 'failed',
    changes: [],
    failure: { message: expect.stringContaining('orientation') },
  });
});

test('when time runs out, those not reached are named, and come first next time', async () => {
  const { site, ziroom } = await watching(WISH, {}, LIMIT);
  for (const name of ['乙', '丙']) {
    await must(ziroom.createWatch({ name, url: roomUrl(site).url }));
  }
  site.fault = (url) => (url.pathname.includes('/x/') ? 'hang' : undefined);
  const cutShort = await must(withTimeUpAtHang(site, () => ziroom.checkWatches()));
  expect(cutShort.not_reached).toEqual(['乙', '丙']);
  expect(
    (await must(ziroom.checkWatches())).watches.map(({ name, status }) => `${name} ${status}`),
  ).toEqual(['乙 checked', '丙 checked', '洪山 checked']);
});

test('what cannot be watched is refused, and nothing is stored', async () => {
  const { site, ziroom } = await watching(WISH, { roomsACity: 200 });
  const refusal = async (request) =>
    (await failing(ziroom.createWatch({ name: '另一个', ...request }))).message;
  expect(await refusal({ ...WISH, name: ' 洪山 ' })).toContain('exists');
  expect(await refusal({ city: '武汉', filters: { area: ['洪山'], heating: ['地暖'] } })).toContain(
    '集体供暖',
  );
  expect(await refusal({ url: roomUrl(site).url, rules: { min_area: 9 } })).toContain(
    'no filters or rules',
  );
  expect(await refusal({ url: 'wh.ziroom.com/x/1.html' })).toContain('does not exist');
  expect((await failing(ziroom.checkWatches({ name: '红山' }))).message).toContain('Nearest: 洪山');
  expect([await must(ziroom.deleteWatch('洪山')), await must(ziroom.deleteWatch('洪山'))]).toEqual([
    { deleted: true },
    { deleted: false },
  ]);
  expect((await must(ziroom.listWatches())).watches).toEqual([]);
});

test('there can be 100 watches', async () => {
  const { site, ziroom } = await watching();
  const add = (index) =>
    ziroom.createWatch({ name: `'); DROP TABLE watches; -- ${index}`, url: roomUrl(site).url });
  for (let index = 1; index < 100; index++) {
    await must(add(index));
  }
  expect((await failing(add(100))).message).toContain('100 watches');
});
