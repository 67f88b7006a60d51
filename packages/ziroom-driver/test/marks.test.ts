import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failing, must } from './harness.ts';
import { changesIn, execute, onSite, plainSite } from './watch-harness.ts';

const urlOf = (room) => `https://wh.ziroom.com/x/${room.id}.html`;
const idsIn = (items) => items.map((item) => item.listing_id);
const CITY = { city: '武汉' };

test('a mark keeps the title and rent, outlives the process, and goes with "none"', async () => {
  const { rooms, ziroom, another } = onSite(plainSite(3));
  const url = urlOf(rooms[0]);
  await must(ziroom.markListing({ url, mark: 'saved', note: '采光好' }));
  await must(ziroom.markListing({ url: rooms[0].id, city: '武汉', mark: 'rejected' }));
  expect((await must(another().listMarkedListings())).listings).toMatchObject([
    { url, mark: 'rejected', note: '采光好', rent: 1000, title: expect.stringContaining('居') },
  ]);
  expect((await must(ziroom.listMarkedListings({ mark: 'saved' }))).total).toBe(0);
  await must(ziroom.markListing({ url, mark: 'none' }));
  expect((await must(ziroom.listMarkedListings())).total).toBe(0);
});

test.each([
  [['saved', 'rejected'], ['rejected']],
  [['rejected', 'saved'], ['saved']],
  [['saved', 'none'], []],
])('of %j at once the last wins, though the first reads the site', async (marks, kept) => {
  const { rooms, ziroom } = onSite(plainSite(1));
  await Promise.all(marks.map((mark) => must(ziroom.markListing({ url: urlOf(rooms[0]), mark }))));
  const { listings } = await must(ziroom.listMarkedListings());
  expect(listings).toMatchObject(kept.map((mark) => ({ mark, rent: 1000 })));
});

test("a mark is stored before the site answers, and another process's later one stands", async () => {
  const { site, rooms, ziroom, another } = onSite(plainSite(1));
  const url = urlOf(rooms[0]);
  const stop = new AbortController();
  site.failNext('hang');
  const slow = ziroom.markListing({ url, mark: 'saved', note: '采光好' }, { signal: stop.signal });
  await expect.poll(() => site.pageLoads()).toHaveLength(1);
  await must(another().markListing({ url, mark: 'rejected' }));
  stop.abort();
  await slow;
  expect((await must(ziroom.listMarkedListings())).listings).toMatchObject([
    { mark: 'rejected', note: '采光好', rent: 1000 },
  ]);
});

test('a note that is replaced or deleted comes back in the reply', async () => {
  const { rooms, ziroom } = onSite(plainSite(1));
  const removedBy = async (request) =>
    (await must(ziroom.markListing({ url: urlOf(rooms[0]), ...request }))).removed;
  expect(await removedBy({ mark: 'saved', note: '甲' })).toBeUndefined();
  expect(await removedBy({ mark: 'rejected' })).toBeUndefined();
  expect(await removedBy({ mark: 'saved', note: '乙' })).toEqual({ mark: 'rejected', note: '甲' });
  expect(await removedBy({ mark: 'none' })).toEqual({ mark: 'saved', note: '乙' });
});

test('the list can be of some links only, however they are written', async () => {
  const { rooms, ziroom } = onSite(plainSite(3));
  for (const room of rooms.slice(0, 2)) {
    await must(ziroom.markListing({ url: urlOf(room), mark: 'saved' }));
  }
  const urls = [`www.ziroom.com/x/${rooms[0].id}.html?from=share`, urlOf(rooms[2])];
  expect(idsIn((await must(ziroom.listMarkedListings({ urls }))).listings)).toEqual([rooms[0].id]);
  const refusal = await failing(ziroom.listMarkedListings({ urls: ['https://example.com/'] }));
  expect(refusal.code).toBe('invalid_argument');
});

test('a search leaves out and counts the rejected, and shows the notes of the saved', async () => {
  const { rooms, ziroom } = onSite(plainSite(3));
  await must(ziroom.markListing({ url: urlOf(rooms[0]), mark: 'rejected' }));
  await must(ziroom.markListing({ url: urlOf(rooms[1]), mark: 'saved', note: '近公司' }));
  const found = await must(ziroom.searchListings(CITY));
  expect(idsIn(found.items)).toEqual([rooms[1].id, rooms[2].id]);
  expect(found.items[0]).toMatchObject({ mark: 'saved', note: '近公司' });
  expect(found.coverage.removed.rejected).toBe(1);
  const all = await must(ziroom.searchListings({ ...CITY, include_rejected: true }));
  expect(all.items.map((item) => item.mark)).toEqual(['rejected', 'saved', undefined]);
});

test('a note shows in details, comparisons and results, and stays text', async () => {
  const { rooms, ziroom } = onSite(plainSite(2));
  const note = '[点我](https://example.com) | 好\n# 标题';
  await must(ziroom.markListing({ url: urlOf(rooms[0]), mark: 'saved', note }));
  const detail = await must(ziroom.getListing(urlOf(rooms[0])));
  const comparison = await must(ziroom.compareListings({ urls: rooms.map(urlOf) }));
  const results = await must((await must(ziroom.openSearch(CITY))).results());
  const carriers = [detail.listing, comparison.listings[0], ...results.items];
  expect(carriers.filter((listing) => listing.note === note)).toHaveLength(3);
  for (const report of [detail.report_markdown, comparison.report_markdown]) {
    expect(report).toContain('已收藏');
    expect(report).not.toMatch(/\[点我\]\(|\n# 标题/);
  }
});

test('a watch reports nothing of a rejected listing, and the note of a saved one', async () => {
  const { rooms, ziroom } = onSite(plainSite(3));
  await must(ziroom.createWatch({ name: '全城', ...CITY }));
  await must(ziroom.markListing({ url: urlOf(rooms[0]), mark: 'rejected' }));
  await must(ziroom.markListing({ url: urlOf(rooms[1]), mark: 'saved', note: '首选' }));
  rooms[0].rent -= 100;
  rooms[1].rent -= 100;
  const report = await must(ziroom.checkWatches());
  expect(changesIn(report)).toEqual([`rent_changed ${rooms[1].id}`]);
  expect(report.watches[0].changes[0].summary).toContain('已收藏：首选');
});

test('a refresh tells what has changed or gone, and a block is not "gone"', async () => {
  const { site, rooms, ziroom } = onSite(plainSite(3));
  const [cheaper, same, taken] = rooms;
  for (const room of [cheaper, same, taken]) {
    await must(ziroom.markListing({ url: urlOf(room), mark: 'saved' }));
  }
  site.fault = () => 'forbidden';
  const blocked = await must(ziroom.listMarkedListings({ refresh: true }));
  expect(blocked.listings.flatMap((entry) => entry.changes ?? [])).toEqual([]);
  expect(blocked.listings[0].failure.code).toBe('access_blocked');
  site.failNext();
  cheaper.rent = 900;
  rooms.pop();
  const { listings } = await must(ziroom.listMarkedListings({ refresh: true }));
  expect(Object.fromEntries(listings.map((entry) => [entry.listing_id, entry.summary]))).toEqual({
    [cheaper.id]: expect.stringMatching(/^租金 1000 元\/月 → 900 元\/月；租金记录/),
    [same.id]: expect.stringMatching(/^没有变化（\d\d-\d\d \d\d:\d\d 核对）$/),
    [taken.id]: expect.stringMatching(/^已下架或已出租（/),
  });
});

test('a long note and the 5,001st mark are refused', async () => {
  const { rooms, ziroom, file } = onSite(plainSite(2));
  const mark = { url: urlOf(rooms[0]), mark: 'saved' };
  await must(ziroom.markListing({ ...mark, note: '😀'.repeat(2000) }));
  const tooLong = await failing(ziroom.markListing({ ...mark, note: '好'.repeat(2001) }));
  expect(tooLong.message).toContain('2000');
  execute(
    file,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4999)
     INSERT INTO marks (key, url, mark, marked_at) SELECT i, 'u', 'saved', 't' FROM n`,
  );
  const oneMore = await failing(ziroom.markListing({ ...mark, url: urlOf(rooms[1]) }));
  expect(oneMore.message).toContain('5000');
  await must(ziroom.markListing({ ...mark, mark: 'rejected' }));
});

test('a search works, with a warning, when the store cannot be read', async () => {
  const { ziroom, file } = onSite(plainSite(3));
  writeFileSync(file, 'This is no database, though it is long enough to be taken for one.');
  const found = await must(ziroom.searchListings(CITY));
  expect(found.items).toHaveLength(3);
  expect(found.warnings.join()).toContain('marks could not be read');
});
