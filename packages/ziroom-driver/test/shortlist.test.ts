import { describe, expect, test } from 'vitest';
import { failing, inMemory, must, roomUrl } from './harness.ts';
import { liftLeaseEnds } from './leases.ts';
import { LIMIT, withTimeUpAtHang } from './time-limit.ts';

const ids = (items) => items.map((item) => item.listing_id);
const monthly = (room) => room.type !== '自如寓' && !room.daily;
const best = (rooms, score, count = 20) =>
  rooms
    .toSorted((a, b) => score(a) - score(b) || a.id.localeCompare(b.id))
    .slice(0, count)
    .map((room) => room.id);

async function search(request, switches = {}, tuning = {}) {
  const { site, ziroom, tabs } = inMemory(switches, {}, tuning);
  liftLeaseEnds(site, '北京');
  const reply = await must(ziroom.searchListings({ city: '北京', ...request }));
  expect(tabs.size).toBe(0);
  return { ...reply, site, rooms: site.rooms('北京') };
}

describe('ranking', () => {
  test.each([false, true])(
    '"cheapest" is the cheapest of all, from one page (the site sorts by promotion: %s)',
    async (sortsByPromotion) => {
      const { items, ranking, coverage, rooms } = await search(
        { rank_by: 'rent', limit: 5, filters: { rent: { min: 1000 } } },
        { sortsByPromotion },
      );
      expect(ids(items)).toEqual(
        best(
          rooms.filter((room) => monthly(room) && room.rent >= 1000),
          (room) => room.rent,
          5,
        ),
      );
      expect([ranking, coverage.cards_read, coverage.complete]).toEqual([
        'rent: best of all',
        29,
        false,
      ]);
    },
  );

  test('a daily rent is never ranked as a monthly one', async () => {
    const { items, warnings } = await search({
      rank_by: 'rent',
      limit: 300,
      max_pages: 10,
      filters: { area: ['通州'], rent: { max: 6000 } },
    });
    expect(items.map((item) => item.rent_unit[0]).join('')).toMatch(/^m+d+$/);
    expect(warnings.join()).toContain('cannot be ranked by rent');
  });

  test('any other ranking over a partial scan says so, as does one whose sort the site ignores', async () => {
    expect(await search({ rank_by: 'metro_distance', max_pages: 2 })).toMatchObject({
      ranking: 'metro_distance: best of 59 read',
      coverage: { complete: false, site_total: null },
    });
    const unsorted = await search({ rank_by: 'area', max_pages: 3 }, { ignores: ['sort'] });
    expect(unsorted).toMatchObject({ filters_verified: true, coverage: { proven: false } });
    expect(unsorted.ranking).toBe(`area: best of ${unsorted.coverage.cards_read} read`);
  });

  test('an unstable default order does not cost a search that can be read whole', async () => {
    const { items, coverage, rooms } = await search(
      { filters: { area: ['通州'], rental_type: ['整租'] }, limit: 300 },
      { unstableOrder: true },
    );
    expect(ids(items).sort()).toEqual(
      rooms
        .filter((room) => room.spot.district === '通州' && room.type === '整租')
        .map((room) => room.id),
    );
    expect([coverage.complete, coverage.cards_read > 30]).toEqual([true, true]);
  });
});

describe('places', () => {
  test('districts, types and overlapping lines become several searches, merged without duplicates', async () => {
    const filters = {
      metro: ['地铁13号线/西二旗站', '昌平线/西二旗'],
      rental_type: ['合租', '整租'],
      orientation: ['朝东'],
    };
    const { items, search_urls, filters_verified, rooms } = await search({ filters, limit: 300 });
    const expected = rooms.filter(
      (room) => room.spot.station === '西二旗' && room.type !== '自如寓' && room.facing === '东',
    );
    expect([ids(items).sort(), search_urls.length, filters_verified]).toEqual([
      expected.map((room) => room.id),
      4,
      true,
    ]);
  });

  test('location, area and metro are tried in that order', async () => {
    const reply = await search({
      filters: { location: '无此小区', area: ['海淀/无此商圈'], metro: ['14号线'] },
    });
    expect(reply).toMatchObject({ served_by: 'metro', filters_verified: true, unapplied: [] });
    expect(reply.warnings.slice(0, 2)).toEqual([
      expect.stringMatching(/^location .* no results/),
      expect.stringMatching(/^area .* could not be set/),
    ]);
    expect(new Set(reply.items.map((item) => item.metro?.line ?? '14号线'))).toEqual(
      new Set(['14号线']),
    );
  });

  test('a bare name that is no station or business area is a keyword, and the reply says so', async () => {
    const { warnings, search_urls } = await search({ filters: { area: ['海淀区', '花园'] } });
    expect(search_urls.map(decodeURI)).toEqual([
      expect.stringContaining('/z/d1'),
      expect.stringContaining('qwd=花园'),
    ]);
    expect(warnings[0]).toMatch(/"花园".*searched as a keyword/);
  });

  test("a URL's conditions stay, unless the filters overrule them", async () => {
    const { site, search_urls } = await search({
      url: 'https://www.ziroom.com/z/d1-z2/?p=g1&cp=0TO9000',
      filters: { metro: ['14号线'], orientation: [] },
      max_pages: 1,
    });
    expect(site.truth(search_urls[0]).filters).toEqual({
      metro: ['14号线'],
      rental_type: ['整租'],
      rent: { min: 0, max: 9000 },
      sort: 'price_asc',
    });
  });

  test('too many searches are refused', async () => {
    const area = Array.from({ length: 13 }, (_, index) => `商圈${index}`);
    expect(
      (await failing(inMemory().ziroom.searchListings({ city: '北京', filters: { area } })))
        .message,
    ).toContain('more than 12');
  });
});

describe('nothing is relaxed unasked', () => {
  test.each([
    [
      { heating: ['地暖'] },
      {},
      {
        field_id: 'heating',
        reason: 'option_not_available',
        options: ['集体供暖', '独立供暖', '中央供暖'],
      },
    ],
    [
      { heating: ['独立供暖'] },
      { ignores: ['heating'] },
      { field_id: 'heating', reason: 'page_did_not_retain_option' },
    ],
    [
      { rental_type: ['合租'], layout: ['1居'] },
      {},
      { field_id: 'layout', options: expect.arrayContaining(['rental_type']) },
    ],
    [
      { area: ['海淀/无此处'] },
      {},
      { value: '海淀/无此处', options: expect.arrayContaining(['海淀/上地']) },
    ],
  ])('%j cannot be set, so no listing poses as a match', async (filters, switches, entry) => {
    const reply = await search({ filters }, switches);
    expect(reply).toMatchObject({
      items: [],
      filters_verified: false,
      unapplied: [entry],
      coverage: { complete: false },
    });
    expect([reply.partial_matches.length, reply.summary]).toEqual([
      20,
      expect.stringContaining('not the same as no results'),
    ]);
  });

  test('one alternative that cannot be set leaves the others', async () => {
    const { items, unapplied } = await search({ filters: { orientation: ['东南', '北'] } });
    expect([new Set(items.map((item) => item.orientation)), unapplied[0].value]).toEqual([
      new Set(['北']),
      '东南',
    ]);
  });

  test('the condition or rule that emptied the results is named', async () => {
    const filters = { area: ['通州'], orientation: ['东'] };
    expect(await search({ filters: { ...filters, rent: { max: 10 } } })).toMatchObject({
      items: [],
      filters_verified: true,
      emptied_by: { field_id: 'rent' },
      coverage: { complete: true },
    });
    expect((await search({ filters, rules: { min_area: 500 } })).emptied_by).toEqual({
      field_id: 'min_area',
      values: ['500'],
    });
  });
});

describe('rules', () => {
  test('every card is accounted for, and one that lacks the fact is unknown', async () => {
    const rules = { max_metro_distance_m: 900, exclude_ground_floor: true, max_rent_per_sqm: 240 };
    const { coverage, rooms } = await search({ filters: { area: ['通州'] }, rules, limit: 300 });
    const all = rooms.filter((room) => room.spot.district === '通州');
    const open = all.filter(
      (room) =>
        room.type !== '自如寓' &&
        room.floor > 1 &&
        !(room.walk > 900) &&
        (room.daily || room.rent / room.area <= 240.005),
    );
    const total = (counts) => Object.values(counts).reduce((a, b) => a + b);
    expect(coverage).toMatchObject({
      cards_read: all.length,
      site_total: all.length,
      matched: open.filter((room) => room.walk && !room.daily).length,
      complete: true,
    });
    expect(total(coverage.unknown)).toBe(open.length - coverage.matched);
    expect(total(coverage.removed)).toBe(all.length - open.length);
    expect(coverage.removed.kinds).toBe(all.filter((room) => room.type === '自如寓').length);
  });

  test('tags and roommates are decided on the detail pages of the best candidates alone', async () => {
    const rules = {
      required_tags: ['智能锁'],
      excluded_tags: ['首次出租'],
      roommate_gender: 'female',
    };
    const { items, coverage, ranking, rooms, site } = await search({
      filters: { area: ['通州'], rental_type: ['合租'] },
      rules,
      rank_by: 'area',
      limit: 4,
      max_pages: 9,
    });
    const fitting = rooms.filter(
      (room) =>
        room.spot.district === '通州' &&
        room.others &&
        !room.others.includes('男') &&
        !room.tags.includes('首次出租'),
    );
    expect(ids(items)).toEqual(best(fitting, (room) => -room.area, 4));
    expect(
      site
        .pageLoads()
        .filter((url) => url.includes('/x/'))
        .at(-1),
    ).toBe(items.at(-1).url);
    expect([coverage.not_checked > 0, ranking]).toEqual([true, 'area: best of all']);
  });
});

describe('cards that mislead', () => {
  async function among(facts, request, switches = {}) {
    const { site, ziroom } = inMemory({ roomsACity: 1, ...switches });
    const [room] = site.rooms('北京');
    Object.assign(room, { type: '合租', daily: false, promoRent: undefined, ...facts });
    return { room, ...(await must(ziroom.searchListings({ city: '北京', ...request }))) };
  }

  test.each([
    [{ filters: { rent: { max: 1500 } } }, 0],
    [{ url: 'https://www.ziroom.com/z/r0/?cp=0TO5549' }, 0],
    [{ filters: { rent: { max: 5550 } } }, 1],
    [{}, 1],
  ])('185 a day is 5550 a month: %j gives %d', async (request, count) => {
    const { items, coverage } = await among({ daily: true, rent: 185 }, request);
    expect([items.length, coverage.removed.daily_rent ?? 0]).toEqual([count, 1 - count]);
  });

  test('a room that fits by its promotion alone is kept, with a warning', async () => {
    const facts = { rent: 8590, promoRent: 7903 };
    const under = (max) =>
      among(facts, { filters: { rent: { max } } }, { filtersByPromotion: true });
    const { items, warnings, room } = await under(8000);
    expect(ids(items)).toEqual([room.id]);
    expect(warnings).toEqual([
      expect.stringMatching(`^Only the promotion.*${room.id}.*8590.*7903`),
    ]);
    expect((await under(8590)).warnings).toEqual([]);
  });

  test('a reserved room is left out, and counted', async () => {
    expect(await among({ status: '已预订' }, {})).toMatchObject({
      items: [],
      coverage: { removed: { reserved: 1 }, matched: 0 },
      emptied_by: { field_id: 'reserved' },
    });
  });

  test('a place that was not used is named', async () => {
    const { served_by, warnings } = await search({
      filters: { area: ['海淀'], metro: ['14号线'] },
    });
    expect([served_by, warnings[0]]).toEqual([
      'area',
      expect.stringMatching(/^metro was not used/),
    ]);
  });
});

describe('faults', () => {
  const onPage = (site, page, fault) => {
    site.fault = (url) => (url.pathname.includes(page) ? fault : undefined);
  };

  test.each([
    ['hang', 'timeout'],
    ['forbidden', 'access_blocked'],
    ['server_error', 'site_unavailable'],
  ])('%s on a later page leaves what was read, marked incomplete', async (fault, code) => {
    const { site, ziroom } = inMemory({}, { headless: true }, LIMIT);
    onPage(site, 'p2-', fault);
    const search = () => ziroom.searchListings({ city: '北京', rank_by: 'rent_per_sqm' });
    const reply = await must(withTimeUpAtHang(site, search));
    expect(reply).toMatchObject({
      coverage: { complete: false, proven: false },
      summary: expect.stringMatching(`^Not proven yet.*${code}.*About \\d+ page loads remain`),
      cursor: expect.any(String),
    });
    expect(reply.items).toHaveLength(20);
  });

  test('a block with nothing found fails the call', async () => {
    const { site, ziroom } = inMemory();
    onPage(site, '/x/', 'forbidden');
    expect(
      (await failing(ziroom.searchListings({ city: '北京', rules: { roommate_gender: '女' } })))
        .code,
    ).toBe('access_blocked');
    expect(site.pageLoads().filter((url) => url.includes('/x/'))).toHaveLength(1);
    onPage(site, '/z/d', 'forbidden');
    expect(
      (
        await failing(
          ziroom.searchListings({
            city: '北京',
            filters: { location: '无此小区', area: ['海淀'] },
          }),
        )
      ).code,
    ).toBe('access_blocked');
  });

  test('a cancelled search leaves no tab open', async () => {
    const { ziroom, tabs } = inMemory();
    const cancel = new AbortController();
    const onProgress = (message) => message.startsWith('Read page') && cancel.abort();
    expect(
      (
        await failing(
          ziroom.searchListings(
            { city: '北京', rank_by: 'rent_per_sqm' },
            { signal: cancel.signal, onProgress },
          ),
        )
      ).message,
    ).toContain('cancelled');
    expect(tabs.size).toBe(0);
  });
});

describe('comparing', () => {
  test('a bad URL is a failure and a repeated one a warning, and the rest come back', async () => {
    const { site, ziroom } = inMemory();
    const [a, b] = [
      roomUrl(site, (room) => room.others && !room.daily),
      roomUrl(site, (room) => room.daily),
    ];
    const [lng, lat] = a.room.position;
    const urls = [
      a.url,
      'wh.ziroom.com/x/1.html',
      `${a.url}?x`,
      '[x](https://example.test)',
      b.url,
    ];
    const { listings, failures, warnings, report_markdown } = await must(
      ziroom.compareListings({ urls, near: { lng, lat: lat + 0.01, system: 'BD-09' } }),
    );
    expect([ids(listings), failures.map(({ code }) => code), warnings.length]).toEqual([
      [a.room.id, b.room.id],
      ['listing_not_found', 'invalid_argument'],
      1,
    ]);
    expect(listings[0]).toMatchObject({
      plan: '季付',
      monthly_total: a.room.rent + Math.round(a.room.rent / 10),
      deposit: a.room.rent,
      coordinates_gcj02: { system: 'GCJ-02' },
    });
    expect(Math.abs(listings[0].distance_to_near_m - 1112)).toBeLessThan(40);
    expect(listings[1].monthly_total).toBeUndefined();
    expect(report_markdown).toContain('按天计租，不能与月租直接相比：B');
    expect(report_markdown).toContain('\\[x\\](https\\://example.test)');
    expect(report_markdown).not.toContain('每月实付（季付）最低');
  });

  test('after two blocks in a row, no more pages are opened', async () => {
    const { site, ziroom } = inMemory({ gate: 'verification' });
    const { failures } = await must(
      ziroom.compareListings({ urls: [1, 2, 3, 4].map((id) => `wh.ziroom.com/x/${id}.html`) }),
    );
    expect([failures.map(({ code }) => code), site.pageLoads().length]).toEqual([
      Array(4).fill('access_blocked'),
      2,
    ]);
  });

  test('swapped coordinates are refused', async () => {
    const near = { lng: 30.5, lat: 114.3, system: 'GCJ-02' };
    expect(
      (await failing(inMemory().ziroom.compareListings({ urls: ['a', 'b'], near }))).message,
    ).toContain('swapped');
  });
});
