import { expect, test } from 'vitest';
import { inMemory, must } from './harness.ts';
import { plainSite } from './watch-harness.ts';

test('a promotion that no page has shown yet cannot hide the dearest room', async () => {
  const site = plainSite(150, { sortsByPromotion: true });
  const dearest = Object.assign(site.rooms('武汉')[0], { rent: 9000, promoRent: 900 });
  const { ziroom } = inMemory({}, {}, {}, site);
  const request = { city: '武汉', filters: { sort: 'price_desc' }, limit: 3 };

  const firstPage = await must(ziroom.searchListings({ ...request, max_pages: 1 }));
  expect(firstPage.items[0].listing_id).not.toBe(dearest.id);
  expect(firstPage.coverage.proven).toBe(false);

  const { items, coverage } = await must(ziroom.searchListings(request));
  expect(items[0]).toMatchObject({ listing_id: dearest.id, rent: 9000 });
  expect(coverage.proven).toBe(true);
});
