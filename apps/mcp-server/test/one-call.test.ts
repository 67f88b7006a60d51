// Whole questions, each in at most two calls, against a brute-force pass over the fake site's
// inventory.
import { expect, test } from 'vitest';
import { liftLeaseEnds } from '../../../packages/ziroom-driver/test/leases.ts';
import { scratchFolder } from './binary.ts';
import { inProcess } from './clients.ts';

const ids = (items) => items.map((item) => item.listing_id);
const bestValue = (room) => Math.round((100 * room.rent) / room.area);
const bruteForce = (site, wanted, score) =>
  site
    .rooms('北京')
    .filter((room) => room.type !== '自如寓' && wanted(room))
    .sort(
      (a, b) =>
        Number(a.daily) - Number(b.daily) ||
        (a.daily ? 0 : score(a) - score(b)) ||
        a.id.localeCompare(b.id),
    )
    .map((room) => room.id);

test('a south-facing shared room near 西二旗 under 3500, 12 ㎡ or more, lowest rent per ㎡ first', async () => {
  const { site, call } = await inProcess({ unstableOrder: true });
  const progress = [];
  const filters = {
    location: '西二旗',
    rental_type: '合租',
    orientation: '南',
    rent: { max: 3500 },
  };
  const request = { city: '北京', filters, rules: { min_area: 12 }, rank_by: 'rent_per_sqm' };
  const reply = await call('search_listings', request, {
    onprogress: (note) => progress.push(note.progress),
  });
  const wanted = (room) =>
    room.spot.station === '西二旗' &&
    room.type === '合租' &&
    room.facing === '南' &&
    (room.daily ? 30 * room.rent : room.rent) <= 3500 &&
    room.area >= 12;
  expect(ids(reply.items)).toEqual(bruteForce(site, wanted, bestValue).slice(0, 20));
  expect(reply.items.length).toBeGreaterThan(5);
  expect(reply).toMatchObject({
    filters_verified: true,
    ranking: 'rent_per_sqm: best of all',
    coverage: { complete: true },
  });
  expect(progress.slice(0, 2)).toEqual([1, 2]);
});

test('a whole one-bedroom flat near any of three stations on two lines, not on the top floor', async () => {
  const { site, call } = await inProcess();
  liftLeaseEnds(site, '北京');
  const filters = {
    metro: ['13号线/上地', '14号线/望京', '13号线/五道口'],
    rental_type: ['整租'],
    layout: ['1居'],
  };
  const reply = await call('search_listings', {
    city: 'bj',
    filters,
    rules: { exclude_top_floor: true },
    rank_by: 'rent',
    limit: 100,
  });
  const wanted = (room) =>
    /上地|望京|五道口/.test(room.spot.station) &&
    room.type === '整租' &&
    room.bedrooms === 1 &&
    room.floor < room.floors;
  expect(ids(reply.items)).toEqual(bruteForce(site, wanted, (room) => room.rent));
  expect([reply.items.length > 30, reply.search_urls.length, reply.coverage.complete]).toEqual([
    true,
    2,
    true,
  ]);
});

test("a friend's link compared with the three best around a keyword", async () => {
  const { site, call } = await inProcess();
  const friends = site
    .rooms('北京')
    .find((room) => room.type === '合租' && !room.daily && room.spot.block === '果园');
  const { items } = await call('search_listings', {
    city: '北京',
    filters: { location: '望京' },
    rank_by: 'area',
    limit: 3,
  });
  const urls = [
    `我住这里 http://www.ziroom.com/x/${friends.id}.html?from=wx`,
    ...items.map((item) => item.url),
  ];
  const { listings, report_markdown } = await call('compare_listings', {
    urls,
    near: '{"lng": "116.48", "lat": 40, "system": "gcj02"}',
  });
  const largest = site
    .rooms('北京')
    .filter((room) => room.type !== '自如寓' && room.spot.block === '望京')
    .sort((a, b) => b.area - a.area);
  expect(listings.map(({ listing_id, rent, area }) => [listing_id, rent, area])).toEqual(
    [friends, ...largest.slice(0, 3)].map(({ id, rent, area }) => [id, rent, area]),
  );
  expect(report_markdown).toMatch(/## 主要差别.*面积最大：B.*\| 到目的地（直线） \|/s);
});

test('a watch takes the arguments of search_listings, and reports a change once', async () => {
  const { site, call } = await inProcess({ roomsACity: 100 }, { dataDir: scratchFolder() });
  const created = await call('create_watch', {
    name: '望京',
    city: '北京',
    filters: { location: '望京' },
    rank_by: 'rent',
    limit: 1,
    max_pages: 1,
  });
  const rooms = site
    .rooms('北京')
    .filter((room) => room.type !== '自如寓' && room.spot.block === '望京');
  expect(created.listings).toBe(rooms.length);
  rooms[0].rent -= 50;
  expect((await call('check_watches')).watches[0]).toMatchObject({
    summary: '「望京」降价 1 套',
    changes: [{ kind: 'rent_changed', listing_id: rooms[0].id }],
  });
  expect((await call('check_watches', { name: '望京', since: null })).watches[0].changes).toEqual(
    [],
  );
  expect((await call('list_watches')).watches).toMatchObject([{ name: '望京', kind: 'search' }]);
  expect(await call('delete_watch', { name: '望京' })).toEqual({ deleted: true });
});

test("the prompt carries the renter's wishes, and names only tools that exist", async () => {
  const { client, tools } = await inProcess();
  const [{ name }] = (await client.listPrompts()).prompts;
  const { text } = (await client.getPrompt({ name, arguments: { wishes: '朝南，3500 以内' } }))
    .messages[0].content;
  expect(text).toContain('"朝南，3500 以内"');
  const { completion } = await client.complete({
    ref: { type: 'ref/prompt', name },
    argument: { name: 'city', value: 'Sh' },
  });
  expect(completion.values).toEqual(['上海', '深圳']);
  expect(tools.map((tool) => tool.name)).toEqual(
    expect.arrayContaining(text.match(/\w+_(listings|watch)\b/g)),
  );
});
