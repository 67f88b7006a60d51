import { expect, test, vi } from 'vitest';
import { failing, inMemory, must } from './harness.ts';
import { idsOf, remembering, urlOf } from './memory-harness.ts';
import { plainSite } from './watch-harness.ts';

const ALL = { city: '武汉', rank_by: 'rent_per_sqm', limit: 5 };
const CHEAPEST = { city: '武汉', limit: 3 };

test('narrowing, reordering, comparing, showing, marking and watching load nothing that is known', async () => {
  const { ziroom, another, counting } = remembering(plainSite(137));
  const first = await must(ziroom.searchListings({ ...ALL, rules: { roommate_gender: '女' } }));
  const urls = first.items.map(({ url }) => url);
  const calls = [
    () => another().searchListings({ ...ALL, rules: { min_area: 12 } }),
    () => another().searchListings({ ...ALL, rank_by: 'area', filters: { rent: { max: 1500 } } }),
    () => another().compareListings({ urls }),
    () => another().makePage({ urls }),
    () => another().markListing({ url: urls[0], mark: 'saved' }),
    () => another().createWatch({ name: '全城', city: '武汉' }),
  ];
  for (const call of calls) {
    expect((await counting(call)).loads, String(call)).toEqual([]);
  }
});

test('a remembered answer opens no tab and fetches no photo', async () => {
  const { site, ziroom, dataDir } = remembering(plainSite(40));
  const found = await must(ziroom.searchListings(CHEAPEST));
  const urls = found.items.map(({ url }) => url);
  const page = await must(ziroom.makePage({ urls }));
  site.log.length = 0;
  const later = inMemory({}, { dataDir }, {}, site);
  const made = vi.spyOn(later.tabs, 'add');
  expect((await must(later.ziroom.searchListings(CHEAPEST))).items).toEqual(found.items);
  const photosOf = ({ html }) => html.match(/data:image\/[^"')]+/g);
  expect(photosOf(await must(later.ziroom.makePage({ urls })))).toEqual(photosOf(page));
  expect([made.mock.calls.filter(([tab]) => !tab.isNew), site.log]).toEqual([[], []]);
});

test('a reply says how old it is, and no fact is older than was allowed', async () => {
  const { ziroom, passMinutes, counting } = remembering(plainSite(20));
  const search = (more = {}) => counting(() => ziroom.searchListings({ ...CHEAPEST, ...more }));
  const first = await search();
  expect(first.summary).not.toContain('from memory');
  passMinutes(12);
  const second = await search();
  expect([second.loads, second.fetched_at]).toEqual([[], first.fetched_at]);
  expect(second.summary).toContain('up to 12 minutes old');
  expect((await search({ max_age_minutes: 10 })).loads).toHaveLength(1);
  expect((await search({ max_age_minutes: 0 })).loads).toHaveLength(1);
  passMinutes(31);
  expect((await search({ max_age_minutes: '1小时' })).loads).toEqual([]);
  expect((await search()).loads).toHaveLength(1);
});

test('a fact from the future is not used', async () => {
  const { ziroom, passMinutes, counting } = remembering(plainSite(20));
  await must(ziroom.searchListings(CHEAPEST));
  passMinutes(-10);
  expect((await counting(() => ziroom.searchListings(CHEAPEST))).loads).toHaveLength(1);
  expect((await counting(() => ziroom.searchListings(CHEAPEST))).loads).toEqual([]);
});

test('what a live call sees overrides what was remembered', async () => {
  const { ziroom, rooms } = remembering(plainSite(20));
  const cheapest = async () => (await must(ziroom.searchListings(CHEAPEST))).items;
  await cheapest();
  await must(ziroom.createWatch({ name: '全城', city: '武汉' }));

  rooms[0].rent = 1015;
  await must(ziroom.getListing(urlOf(rooms[0])));
  expect((await cheapest()).map(({ rent }) => rent)).toEqual([1010, 1015, 1020]);

  const [taken] = rooms.splice(1, 1);
  await failing(ziroom.getListing(urlOf(taken)));
  expect((await cheapest()).map(({ rent }) => rent)).toEqual([1015, 1020, 1030]);

  rooms[9].rent = 900;
  await must(ziroom.checkWatches());
  expect((await cheapest())[0].rent).toBe(900);

  rooms[5].rent = 800;
  await must((await must(ziroom.openSearch({ city: '武汉' }))).results({}));
  expect((await cheapest())[0].rent).toBe(800);
});

test('one stray 404 does not lose a room', async () => {
  const { site, ziroom, rooms } = remembering(plainSite(20));
  const before = await must(ziroom.searchListings(CHEAPEST));
  const [away] = rooms.splice(0, 1);
  await failing(ziroom.getListing(urlOf(away)));
  site.rooms('武汉').unshift(away);
  expect(idsOf(await must(ziroom.searchListings(CHEAPEST)))).toEqual(idsOf(before));
});

test('neither a block nor a rent that could not be read is remembered', async () => {
  const { site, ziroom } = remembering(plainSite(20, { altTexts: false, sprites: 'missing' }));
  site.failNext('forbidden');
  expect((await failing(ziroom.searchListings(CHEAPEST))).code).toBe('access_blocked');
  expect((await must(ziroom.searchListings(CHEAPEST))).items[0].rent).toBeNull();
  Object.assign(site.switches, { sprites: 'served', spriteSeed: 5 });
  expect((await must(ziroom.searchListings(CHEAPEST))).items[0].rent).toBe(1000);
});

test('two equal searches at once share their loads, and one may be cancelled', async () => {
  const alone = remembering(plainSite(137));
  const expected = await alone.counting(() => alone.ziroom.searchListings(ALL));

  const { site, ziroom } = remembering(plainSite(137));
  const replies = await Promise.all([1, 2].map(() => must(ziroom.searchListings(ALL))));
  expect(replies.map(idsOf)).toEqual([idsOf(expected), idsOf(expected)]);
  expect(site.pageLoads()).toHaveLength(expected.loads.length);

  const third = remembering(plainSite(137)).ziroom;
  const cancel = new AbortController();
  const onProgress = (message) => message.startsWith('Read page') && cancel.abort();
  const cancelled = failing(third.searchListings(ALL, { signal: cancel.signal, onProgress }));
  expect(idsOf(await must(third.searchListings(ALL)))).toEqual(idsOf(expected));
  expect((await cancelled).message).toContain('cancelled');
});
