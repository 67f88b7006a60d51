// What a search leaves out unasked, its picks, and what it says to relax.
import { FakeSite } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { todayInChina } from '../src/support/today.ts';
import { must } from './harness.ts';
import { idsOf, remembering } from './memory-harness.ts';
import { plainSite } from './watch-harness.ts';

const city = '武汉';
const UNHURRIED = { unhurried: true };
const inDays = (days) => todayInChina(Date.now() + days * 86_400_000);

/** Rooms with no drawback, at 1000, 1010, 1020 yuan and so on. */
function soundRooms(count, switches = {}) {
  const site = plainSite(count, switches);
  for (const room of site.rooms(city)) {
    Object.assign(room, { area: 10, bedrooms: 3, walk: 500, floor: 2, floors: 6, tags: [] });
    Object.assign(room, { lease: '长租1年', leaseEndsBy: undefined, availableFrom: undefined });
  }
  return remembering(site);
}

test('a lease that must end within three months is left out and counted, unless a short one is asked for', async () => {
  const { ziroom, rooms } = soundRooms(10);
  rooms[0].leaseEndsBy = inDays(70);
  rooms[1].leaseEndsBy = inDays(120);
  const plain = await must(ziroom.searchListings({ city }));
  expect(idsOf(plain)).toEqual(rooms.slice(1).map(({ id }) => id));
  expect(plain.coverage.removed.short_lease).toBe(1);
  expect(plain.items[0].drawbacks).toMatchObject([{ code: 'short_lease' }]);
  expect(plain.items[1].drawbacks).toEqual([]);

  rooms[0].lease = '可短签/2-4个月';
  const short = { city, rules: { lease_months: 2 }, max_age_minutes: 0 };
  expect(idsOf(await must(ziroom.searchListings(short)))).toContain(rooms[0].id);
});

test('picks come from the whole list, pass over grave drawbacks, and have their real cost', async () => {
  const { ziroom, rooms, counting } = soundRooms(100);
  Object.assign(rooms[0], { bedrooms: 6, area: 9 });
  rooms[40].area = 20;
  rooms[95].area = 25;
  Object.assign(rooms[99], { area: 40, leaseEndsBy: inDays(120) });
  const request = { city, picks: true, limit: 3 };
  const { picks, items } = await counting(() => ziroom.searchListings(request));
  expect(picks.map(({ listing_id, labels }) => [listing_id, ...labels])).toEqual([
    [rooms[1].id, 'cheapest'],
    [rooms[40].id, 'best_value'],
    [rooms[95].id, 'roomiest'],
  ]);
  for (const { monthly_total, rent, why } of picks) {
    expect(monthly_total).toBeGreaterThan(rent);
    expect(why).toContain(`每月 ${Math.round(monthly_total)} 元`);
  }
  expect(idsOf({ items })).toEqual(rooms.slice(0, 3).map(({ id }) => id));
  expect(await counting(() => ziroom.searchListings(request))).toMatchObject({ picks, loads: [] });
  expect((await must(ziroom.searchListings({ city }))).picks).toBeUndefined();
});

test('a pick that its detail page rules out gives way to the next', async () => {
  const { ziroom, rooms } = soundRooms(20);
  rooms[0].others = ['男'];
  const request = { city, picks: true, rules: { roommate_gender: '女' } };
  const { picks } = await must(ziroom.searchListings(request));
  expect(picks[0].listing_id).toBe(rooms[1].id);
});

async function relaxationsOf(ziroom, request) {
  const reply = await must(ziroom.searchListings(request, UNHURRIED));
  for (const { arguments: sent, matches } of reply.relaxations) {
    const followed = await must(ziroom.searchListings(sent, UNHURRIED));
    expect(followed.coverage.matched, JSON.stringify(sent)).toBe(matches);
    expect(matches).toBeGreaterThan(reply.coverage.matched);
  }
  return reply;
}

const summariesOf = ({ relaxations }) => relaxations.map(({ summary }) => summary);

test('an empty search says the least that would help, and relaxes nothing itself', async () => {
  const { ziroom, rooms } = soundRooms(60);
  rooms[2].area = 13.2;
  for (const room of rooms.slice(33, 37)) {
    room.area = 16;
  }
  const request = {
    city,
    filters: { rent: { max: 1100 } },
    rules: { min_area: 15, exclude_top_floor: true },
  };
  const reply = await relaxationsOf(ziroom, request);
  expect(reply.items).toEqual([]);
  expect(summariesOf(reply)).toEqual(['面积放宽到 13㎡，有 1 套', '预算加 250 元，有 3 套']);
  expect(reply.emptied_by.field_id).toBe('min_area');
});

test('an empty search does not blame a condition that is no help to loosen', async () => {
  const { ziroom, rooms } = soundRooms(20);
  for (const [index, room] of rooms.entries()) {
    Object.assign(room, index < 18 ? { area: 8, bedrooms: 5 } : { area: 15, bedrooms: 4 });
  }
  const reply = await relaxationsOf(ziroom, { city, rules: { min_area: 12, max_bedrooms: 3 } });
  expect(summariesOf(reply)).toEqual(['接受 4 居室，有 2 套']);
  expect(reply.emptied_by.field_id).toBe('max_bedrooms');
});

test('where no single change helps, a pair is given', async () => {
  const { ziroom } = soundRooms(10);
  const reply = await relaxationsOf(ziroom, { city, rules: { min_area: 12, max_bedrooms: 2 } });
  expect(summariesOf(reply)).toEqual(['面积放宽到 10㎡，同时接受 3 居室，有 10 套']);
  expect(reply.emptied_by).toBeUndefined();
});

test('with three matches nothing is tried, however few are asked for', async () => {
  const { ziroom } = soundRooms(10);
  const request = { city, filters: { rent: { max: 1020 } }, limit: 1 };
  expect((await must(ziroom.searchListings(request))).relaxations).toBeUndefined();
});

test.each([
  [{ commute: [{ to: '西二旗', max_minutes: 8 }], filters: { rent: { max: 2200 } } }],
  [{ commute: [{ to: '西二旗', max_minutes: 20 }], rules: { max_monthly_total: 1500 } }],
  [{ filters: { rent: { max: 1700 }, rental_type: ['合租'] }, rules: { facing: ['南'] } }],
  [{ filters: { rent: { min: 2000, max: 2400 } }, rules: { min_area: 30, max_bedrooms: 2 } }],
])('each relaxation of %j is true when followed', async (conditions) => {
  const site = new FakeSite({ roomsACity: 300 });
  const { ziroom } = remembering(site, {}, { inventedMetro: () => site.metroFile('北京') });
  const { relaxations } = await relaxationsOf(ziroom, { city: '北京', ...conditions });
  expect(relaxations.length).toBeGreaterThan(0);
});

test('rooms taken together are all within the budget, and rank by their sum', async () => {
  const { ziroom, rooms } = soundRooms(10);
  const freeAt = (rent) => ({
    others: ['空', '女'],
    otherRooms: [{ rent, area: 9, facing: '南' }],
  });
  Object.assign(rooms[0], freeAt(1290));
  Object.assign(rooms[1], freeAt(1190));
  Object.assign(rooms[2], freeAt(900));
  const request = { city, filters: { rent: { max: 1200 } }, rules: { min_vacant_rooms: 2 } };
  const { items } = await must(ziroom.searchListings(request));
  expect(items).toMatchObject([
    { listing_id: rooms[2].id, rent_together: 1920, other_rooms: [{ rent: 900 }] },
    { listing_id: rooms[1].id, rent_together: 2200, other_rooms: [{ rent: 1190 }] },
  ]);
});
