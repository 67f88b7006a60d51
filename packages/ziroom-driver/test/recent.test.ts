import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { FakeSite } from '@ziroom/fake-site';
import { describe, expect, test } from 'vitest';
import { settingsFrom } from '../src/support/settings.ts';
import { assembleZiroom } from '../src/ziroom.ts';
import { failing, must } from './harness.ts';
import { idsOf, remembering, urlOf } from './memory-harness.ts';

const DUMP = new URL('./searches-format-1.json', import.meta.url);
const under = (max, rental_type = ['合租']) => ({
  city: '武汉',
  filters: { rental_type, rent: { max } },
  limit: 1,
});
const searchesIn = async (ziroom) =>
  (await must(ziroom.getRecent())).searches.map((search) => search.arguments);

function start(options = {}) {
  const world = remembering(new FakeSite({ roomsACity: 60 }), options);
  return { ...world, file: join(world.dataDir, 'searches-fake.json') };
}

describe('the history', () => {
  test('gives a search back clean, to a process that can load no page', async () => {
    const { ziroom, dataDir } = start();
    const typed = {
      city: 'wuhan',
      filters: { rental_type: '合租', rent: '3k以内', area: [] },
      rules: { move_in_by: '2099年2月1日', exclude_top_floor: false },
      max_age_minutes: 0,
      cursor: null,
    };
    const first = await must(ziroom.searchListings(typed));
    const offline = assembleZiroom(settingsFrom({ backend: 'fake', dataDir }), () => {
      throw new Error('the backend was asked for');
    });
    const [again] = await searchesIn(offline);
    await offline.close();
    expect(again).toEqual({
      city: '武汉',
      filters: { rental_type: ['合租'], rent: { max: 3000 } },
      rules: { move_in_by: '2099-02-01' },
    });
    expect(idsOf(await must(ziroom.searchListings(again)))).toEqual(idsOf(first));
  });

  test('keeps a repeat once, and many refinements do not push out another search', async () => {
    const { ziroom } = start();
    const flat = under(9000, ['整租']);
    const refinements = Array.from({ length: 9 }, (_, step) => under(3000 + step));
    for (const search of [flat, ...refinements, { ...refinements[7], limit: 2 }]) {
      await must(ziroom.searchListings(search));
    }
    const kept = await searchesIn(ziroom);
    expect(kept.map(({ filters }) => filters.rent.max)).toEqual([
      3007, 3008, 3006, 3005, 3004, 3003, 3002, 9000,
    ]);
    expect(kept[0].limit).toBe(2);
  });

  test('has a search that was blocked, and none that was refused', async () => {
    const { ziroom, site } = start();
    await failing(ziroom.searchListings({ ...under(2000), rank_by: 'commute' }));
    site.fault = () => 'forbidden';
    expect((await failing(ziroom.searchListings(under(3000)))).code).toBe('access_blocked');
    expect(await searchesIn(ziroom)).toEqual([under(3000)]);
  });

  test('loses none of the searches that end at once', async () => {
    const { another, ziroom, file } = start();
    await Promise.all([2000, 2500, 3000].map((max) => must(another().searchListings(under(max)))));
    expect(await searchesIn(ziroom)).toHaveLength(3);
    expect(process.platform === 'win32' || (statSync(file).mode & 0o777) === 0o600).toBe(true);
  });

  test('of format 1 is read, and the real site has its own', async () => {
    const { ziroom, dataDir, another } = start();
    copyFileSync(DUMP, join(dataDir, 'searches.json'));
    const { searches } = await must(another({ backend: undefined }).getRecent());
    expect(searches).toEqual(JSON.parse(readFileSync(DUMP, 'utf8')).searches);
    expect(await searchesIn(ziroom)).toEqual([]);
  });

  test('a row that cannot be read fails alone', async () => {
    const { ziroom, file } = start();
    writeFileSync(file, readFileSync(DUMP, 'utf8').replace('"limit": 3', '"limit": -3'));
    const { searches, warnings } = await must(ziroom.getRecent());
    expect(searches).toHaveLength(1);
    expect(warnings.join()).toContain('1 of the earlier searches');
  });

  test('a damaged file is said and started afresh, and a later format is left alone', async () => {
    const { ziroom, file } = start();
    writeFileSync(file, '{"format": 1, "sear');
    expect((await must(ziroom.getRecent())).warnings.join()).toContain('damaged');
    await must(ziroom.searchListings(under(3000)));
    expect(await searchesIn(ziroom)).toEqual([under(3000)]);
    writeFileSync(file, '{"format": 2}');
    await must(ziroom.searchListings(under(3000)));
    expect(readFileSync(file, 'utf8')).toBe('{"format": 2}');
  });

  test('that cannot be written does not fail the search', async () => {
    const { ziroom, file } = start();
    mkdirSync(file);
    expect((await must(ziroom.searchListings(under(3000)))).items).toHaveLength(1);
  });

  test.each([
    ['clear_history', (ziroom) => ziroom.getRecent({ clear_history: true })],
    ['clearMemory', (ziroom) => ziroom.clearMemory()],
  ])('is removed by %s, and marks stay', async (_, clear) => {
    const { ziroom, file } = start();
    const { items } = await must(ziroom.searchListings(under(3000)));
    await must(ziroom.markListing({ url: items[0].url, mark: 'saved' }));
    expect((await must(clear(ziroom))).cleared).toBeTruthy();
    expect(existsSync(file)).toBe(false);
    expect(await must(ziroom.getRecent())).toMatchObject({ searches: [], saved_total: 1 });
  });

  test('is neither written nor given for strangers', async () => {
    const { ziroom, another } = start();
    await must(ziroom.searchListings(under(3000)));
    const stranger = another({ ignoreMarks: true });
    await must(stranger.searchListings(under(2000)));
    await failing(stranger.getRecent({ clear_history: true }));
    expect(await searchesIn(ziroom)).toEqual([under(3000)]);
  });
});

test('unread changes are counted as a check reports them, and stay unread', async () => {
  const { ziroom, rooms, passMinutes } = start();
  const [saved, rejected] = rooms.filter(
    (room) => room.type === '合租' && !room.daily && !room.promoRent,
  );
  const filters = { rental_type: ['合租'] };
  await must(ziroom.createWatch({ name: '家', city: '武汉', filters }));
  await must(ziroom.markListing({ url: urlOf(saved), mark: 'saved' }));
  await must(ziroom.markListing({ url: urlOf(rejected), mark: 'rejected' }));
  saved.rent -= 100;
  rejected.rent -= 100;
  passMinutes(5);
  await must(ziroom.checkWatches({}, { acknowledgeLater: true }));
  await must(ziroom.getRecent());
  expect(await must(ziroom.getRecent())).toMatchObject({
    saved: [{ listing_id: saved.id, seen_by_watch: expect.stringContaining(String(saved.rent)) }],
    watches: [{ name: '家', unread_changes: 1 }],
    unread_changes: 1,
  });

  passMinutes(5);
  expect((await must(ziroom.checkWatches())).watches[0].changes).toHaveLength(1);
  await must(ziroom.listMarkedListings({ refresh: true }));
  const later = await must(ziroom.getRecent());
  expect(later).toMatchObject({ saved: [{ changes: ['rent_changed'] }], unread_changes: 0 });
  expect(later.saved[0].seen_by_watch).toBeUndefined();
});

test('many saved rooms with long notes fit in a reply', async () => {
  const { ziroom, rooms } = start({ fitsReplies: true });
  for (const room of rooms.filter(({ type }) => type !== '自如寓').slice(0, 22)) {
    await must(ziroom.markListing({ url: urlOf(room), mark: 'saved', note: '好'.repeat(2000) }));
  }
  const recent = await must(ziroom.getRecent());
  expect(JSON.stringify(recent).length).toBeLessThan(20_000);
  expect(recent.saved).toHaveLength(20);
  expect(recent.saved_total).toBe(22);
  expect(recent.warnings.join()).toContain('Not everything');
});
