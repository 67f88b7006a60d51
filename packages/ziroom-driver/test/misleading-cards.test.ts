import { expect, test } from 'vitest';
import { inMemory, must, roomUrl } from './harness.ts';

test.each([2023, 2026])('a reserved room says so on its card and its page, in %i', async (year) => {
  const { site, ziroom } = inMemory({ year, roomsACity: 20 });
  const { room, url } = roomUrl(site);
  room.status = '已预订';
  const search = await must(ziroom.openSearch({ city: '武汉' }));
  const { items } = await must(search.results());
  expect(items.filter((item) => item.status === '已预订').map((item) => item.url)).toEqual([url]);
  expect((await must(ziroom.getListing(url))).listing.status).toBe('已预订');
});
