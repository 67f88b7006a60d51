// Pages 1 to 3 each leave out their 30th listing. One-call search must find them, or say that it
// has not.

import { seeded } from '@ziroom/fake-site';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inMemory, must } from './harness.ts';
import { liftLeaseEnds } from './leases.ts';

const WHOLE = { city: '武汉', limit: 300, max_age_minutes: 0 };
const ids = (items) => items.map((item) => item.listing_id).sort();
const distinctRents = (index) => 1000 + 10 * index;

/** A city with `count` plain rooms, whose rents are `rentOf(index)`. */
function cityOf(count, switches = {}, rentOf = distinctRents) {
  const { site, ziroom } = inMemory({ roomsACity: count, ...switches }, { headless: true });
  liftLeaseEnds(site, '武汉');
  const rooms = site.rooms('武汉');
  for (const [index, room] of rooms.entries()) {
    Object.assign(room, { type: '合租', daily: false, promoRent: undefined, rent: rentOf(index) });
  }
  const search = async (request = {}) => {
    site.log.length = 0;
    const reply = await must(ziroom.searchListings({ ...WHOLE, ...request }));
    return { ...reply, loads: site.pageLoads() };
  };
  return { site, rooms, search, all: rooms.map((room) => room.id).sort() };
}

const narrowed = (loads) => loads.filter((url) => url.includes('cp='));

describe.each([true, false])('with a count: %s', (showsCount) => {
  test('137 rooms are all found, in one more load for each hidden one', async () => {
    const { search, all } = cityOf(137, { showsCount });
    const { items, coverage, ranking, loads, summary } = await search({ rank_by: 'rent' });
    expect([ids(items), coverage.complete, ranking]).toEqual([all, true, 'rent: best of all']);
    expect(summary).not.toContain('Not proven');
    // Five sorted pages and three recoveries.
    expect(loads).toHaveLength(8);
  });

  test.each([28, 29, 30, 31, 59, 60, 89, 90, 91, 120])('%d rooms are all found', async (count) => {
    const { search, all } = cityOf(count, { showsCount });
    for (const rank_by of [undefined, 'rent', 'area', 'rent_per_sqm']) {
      const { items, coverage } = await search({ rank_by });
      expect([ids(items), coverage.complete], rank_by).toEqual([all, true]);
    }
  });

  test.each([29, 30, 100])('%d rooms of one rent are all found', async (count) => {
    const { search, all } = cityOf(count, { showsCount }, () => 1500);
    const { items, coverage } = await search({ rank_by: 'rent' });
    expect([ids(items), coverage.complete]).toEqual([all, true]);
  });

  test('a hidden room whose promotion is far below its neighbours is found', async () => {
    const { search, all, rooms } = cityOf(70, { showsCount, filtersByPromotion: true });
    rooms[29].promoRent = 500;
    const { items, coverage } = await search({ rank_by: 'rent' });
    expect([ids(items), coverage.complete]).toEqual([all, true]);
  });

  test('they are found with no rent readable', async () => {
    const { search, all } = cityOf(70, { showsCount, sprites: 'missing', altTexts: false });
    expect(ids((await search()).items)).toEqual(all);
  });
});

test('where the cards add up to the count, nothing more is loaded', async () => {
  const { coverage, loads } = await cityOf(137, { hidesListings: false }).search({
    rank_by: 'rent',
  });
  expect([coverage.complete, loads.length]).toEqual([true, 5]);
});

describe('no load is spent on a hidden listing that cannot change the answer', () => {
  test.each([
    [20, 0],
    [45, 1],
    [75, 2],
  ])('the cheapest %d take %d', async (limit, extra) => {
    const { search, rooms } = cityOf(137);
    const { items, ranking, coverage, summary, loads } = await search({ rank_by: 'rent', limit });
    expect(items.map((item) => item.listing_id)).toEqual(
      rooms.slice(0, limit).map((room) => room.id),
    );
    expect([narrowed(loads).length, ranking, coverage.complete]).toEqual([
      extra,
      'rent: best of all',
      false,
    ]);
    expect(summary).not.toContain('Not proven');
  });

  test('but one is, once the detail pages have turned the cheaper rooms down', async () => {
    const { search, rooms } = cityOf(70);
    for (const [index, room] of rooms.entries()) {
      room.others = [index < 29 ? '男' : '女'];
    }
    const { items, ranking } = await search({
      rank_by: 'rent',
      limit: 1,
      rules: { roommate_gender: '女' },
    });
    expect([ids(items), ranking]).toEqual([[rooms[29].id], 'rent: best of all']);
  });
});

test('max_pages does not count the recoveries', async () => {
  const { search, rooms } = cityOf(300);
  const { items, ranking } = await search({ rank_by: 'rent', max_pages: 2 });
  expect([ids(items), ranking]).toEqual([
    rooms.slice(0, 59).map((room) => room.id),
    'rent: best of 59 read',
  ]);
});

describe('a recovery that goes wrong only makes the answer incomplete', () => {
  test.each(['server_error', 'unknown_page'])('%s', async (fault) => {
    const { site, search } = cityOf(137);
    site.fault = (url) => (/cp=|sort=[345]/.test(url.search) ? fault : undefined);
    const reply = await search({ rank_by: 'rent' });
    expect(reply).toMatchObject({
      ranking: 'rent: best of 134 read',
      coverage: { complete: false, proven: false },
    });
    expect(reply.summary).toMatch(/^Not proven yet/);
    expect(reply.loads.length).toBeLessThanOrEqual(8);
  });

  test('a block ends the reading, and the cursor finishes it', async () => {
    const { site, search, all } = cityOf(137);
    site.fault = (url) => (url.search.includes('cp=') ? 'forbidden' : undefined);
    const { cursor, failures, loads } = await search({ rank_by: 'rent' });
    expect([failures[0].code, narrowed(loads).length]).toEqual(['access_blocked', 1]);
    site.fault = () => undefined;
    expect(ids((await search({ rank_by: 'rent', cursor })).items)).toEqual(all);
  });

  test('a page that has lost a filter adds no listing', async () => {
    const { site, search, rooms } = cityOf(200);
    for (const [index, room] of rooms.entries()) {
      room.facing = index % 2 ? '南' : '北';
    }
    site.fault = (url) => {
      site.switches.ignores =
        url.search.includes('cp=') || /sort=[345]/.test(url.search) ? ['orientation'] : [];
    };
    const { items, coverage } = await search({ filters: { orientation: ['南'] } });
    expect([items.length, coverage.complete]).toEqual([97, false]);
    expect(new Set(items.map((item) => item.orientation))).toEqual(new Set(['南']));
  });
});

test('a caller who pages step by step is told', async () => {
  const search = await must(inMemory().ziroom.openSearch({ city: '武汉' }));
  expect((await must(search.results({ page: 2 }))).warnings.at(-1)).toContain(
    'may hide one listing',
  );
});

describe('claims', () => {
  test('an empty result with matches unread is not the best of all', async () => {
    const { search, rooms } = cityOf(300);
    for (const [index, room] of rooms.entries()) {
      room.area = index < 295 ? 10 : 50;
    }
    const reply = await search({ rank_by: 'rent', max_pages: 2, rules: { min_area: 40 } });
    expect(reply).toMatchObject({ items: [], ranking: 'rent: best of 59 read' });
    expect(reply.summary).toMatch(/^Not proven yet.*max_pages is 2. About \d+ page loads/);
  });

  test('fewer matches than the limit, with pages unread, are not the best of all', async () => {
    const { search, rooms } = cityOf(300);
    for (const [index, room] of rooms.entries()) {
      room.area = index % 50 ? 10 : 50;
    }
    const reply = await search({ rank_by: 'rent', max_pages: 2, rules: { min_area: 40 } });
    expect([reply.items.length, reply.ranking]).toEqual([2, 'rent: best of 59 read']);
  });

  test('the loads that remain are counted over all the site searches', async () => {
    const { site, ziroom } = inMemory();
    const area = ['海淀', '朝阳'];
    const pagesOf = (district) =>
      Math.ceil(site.rooms('北京').filter((room) => room.spot.district === district).length / 30);
    const { summary } = await must(
      ziroom.searchListings({
        city: '北京',
        filters: { area },
        max_pages: 1,
        rank_by: 'rent_per_sqm',
      }),
    );
    // Each list's first page was read, and hides one listing.
    expect(summary).toContain(`About ${pagesOf('海淀') + pagesOf('朝阳')} page loads remain`);
  });
});

test('on any site, a search equals the truth, or says that it is incomplete where that cannot be proven', async () => {
  const flags = [
    'showsCount',
    'hidesListings',
    'unsteadyTies',
    'sortsByPromotion',
    'filtersByPromotion',
    'reverseSorts',
  ];
  const cases = fc.record({
    switches: fc.record(Object.fromEntries(flags.map((name) => [name, fc.boolean()]))),
    count: fc.oneof(fc.integer({ min: 0, max: 300 }), fc.constantFrom(29, 30, 59, 60, 89, 90)),
    prices: fc.constantFrom(2, 8, 25, 25, 150),
    order: fc.constantFrom(
      {},
      { rank_by: 'rent' },
      { rank_by: 'area' },
      { filters: { sort: 'price_desc' } },
    ),
    limit: fc.constantFrom(300, 300, 300, 10, 45),
    seed: fc.nat(),
  });
  let proven = 0;
  const property = fc.asyncProperty(
    cases,
    async ({ switches, count, prices, order, limit, seed }) => {
      const random = seeded(seed);
      const { site, ziroom } = inMemory({
        ...switches,
        roomsACity: count,
        seed,
        unstableOrder: true,
      });
      liftLeaseEnds(site, '武汉');
      const rooms = site.rooms('武汉');
      for (const room of rooms.filter((each) => !each.daily)) {
        room.rent = 1500 + 30 * random.int(1, prices);
        room.promoRent &&= room.rent - 30 * random.int(1, 6);
      }
      const reply = await must(ziroom.searchListings({ ...WHOLE, ...order, limit }));
      const truth = rooms.filter((room) => room.type !== '自如寓');
      const score = {
        rent: (room) => room.rent,
        area: (room) => -room.area,
        price_desc: (room) => -room.rent,
      }[order.rank_by ?? order.filters?.sort ?? 'rent'];

      expect(truth.map((room) => room.id)).toEqual(expect.arrayContaining(ids(reply.items)));
      if (reply.coverage.complete) {
        expect(reply.coverage.matched).toBe(truth.length);
        proven += 1;
      }
      if (reply.ranking.endsWith('best of all')) {
        const scoresOf = (some) => some.filter((room) => !room.daily).map(score);
        const shown = reply.items.map((item) => rooms.find((room) => room.id === item.listing_id));
        expect(scoresOf(shown)).toEqual(
          scoresOf(truth)
            .sort((a, b) => a - b)
            .slice(0, limit),
        );
      }
      const sortKeys = rooms.map(
        (room) => (switches.sortsByPromotion && room.promoRent) || room.rent,
      );
      const longestTie = Math.max(
        0,
        ...sortKeys.map((key) => sortKeys.filter((other) => other === key).length),
      );
      const canBeProven = switches.reverseSorts && (longestTie <= 29 || !switches.unsteadyTies);
      if (canBeProven) {
        expect(
          limit === 300
            ? reply.coverage.complete
            : reply.coverage.complete || reply.ranking.endsWith('all'),
          reply.summary,
        ).toBe(true);
      }
    },
  );
  await fc.assert(property, {
    seed: 9,
    numRuns: 60,
    endOnFailure: true,
  });
  expect(proven).toBeGreaterThan(30);
});
