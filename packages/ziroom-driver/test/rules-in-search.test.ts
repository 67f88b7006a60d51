import { expect, test } from 'vitest';
import { must } from './harness.ts';
import { changesIn, onSite, plainSite } from './watch-harness.ts';

const CITY = { city: '武汉' };

test('max_monthly_total narrows the rent, and is confirmed on detail pages', async () => {
  const { ziroom } = onSite(plainSite(20));
  const found = await must(ziroom.searchListings({ ...CITY, rules: { max_monthly_total: 1150 } }));
  // The fee is a tenth of the rent, and the rents are 1000, 1010, 1020 and so on.
  expect(found.items.map((item) => item.monthly_total)).toEqual([1100, 1111, 1122, 1133, 1144]);
  expect(found.coverage).toMatchObject({ cards_read: 16, removed: { max_monthly_total: 11 } });
});

test("max_monthly_total never widens a pasted link's range of rents", async () => {
  const { ziroom } = onSite(plainSite(20));
  const url = 'https://wh.ziroom.com/z/r0/?cp=1020TO1040';
  const request = { url, rules: { max_monthly_total: 5000 } };
  const found = await must(ziroom.searchListings(request));
  expect(found.items.map((item) => item.rent).sort()).toEqual([1020, 1030, 1040]);
  expect((await must(ziroom.createWatch({ name: '链接', ...request }))).listings).toBe(3);
});

test('a watch on the monthly total reports a room that comes within it', async () => {
  const { rooms, ziroom } = onSite(plainSite(20));
  await must(ziroom.createWatch({ name: '预算', ...CITY, rules: { max_monthly_total: 1150 } }));
  rooms[18].rent = 1100;
  rooms[19].rent = 1000;
  expect(changesIn(await must(ziroom.checkWatches()))).toEqual([`new ${rooms[19].id}`]);
});

test('several features, and a tag that no listing has, get a warning', async () => {
  const { ziroom } = onSite(plainSite(20));
  const filters = { rental_type: ['合租'], features: ['有电梯', '独立阳台'] };
  const rules = { excluded_tags: ['独立阳合'] };
  const { warnings } = await must(ziroom.searchListings({ ...CITY, filters, rules }));
  expect(warnings).toEqual(
    expect.arrayContaining([
      expect.stringContaining('required_tags'),
      expect.stringMatching(/独立阳合.*独立阳台/),
    ]),
  );
});
