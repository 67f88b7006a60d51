import { expect, onTestFinished, test, vi } from 'vitest';
import { failing, must } from './harness.ts';
import { LIMIT, withTimeFor } from './time-limit.ts';
import { onSite, plainSite } from './watch-harness.ts';

const WISH = { city: '武汉', rank_by: 'rent_per_sqm', max_pages: 10, limit: 8 };

async function repliesUntilDone({ site, another }, request, loadsACall: number) {
  const replies = [];
  let next = request;
  do {
    replies.push(await must(withTimeFor(loadsACall, site, () => another().searchListings(next))));
    next = { cursor: replies.at(-1).cursor };
    expect(replies.length).toBeLessThan(30);
  } while (next.cursor);
  return replies;
}

test.each([
  ['pages', WISH],
  ['detail pages', { ...WISH, rules: { roommate_gender: '女' } }],
])('a cursor goes on through %s to the same answer, and loads nothing twice', async (_, wish) => {
  const unhurried = onSite(plainSite(137));
  const whole = await must(unhurried.ziroom.searchListings(wish));
  const hurried = onSite(plainSite(137), LIMIT);
  const replies = await repliesUntilDone(hurried, wish, 3);
  expect(replies.length).toBeGreaterThan(2);
  expect(replies[0].coverage.complete).toBe(false);
  expect(replies.at(-1)).toMatchObject({ items: whole.items, coverage: whole.coverage });
  // Each call but the last also starts the load that its time does not allow.
  const loads = hurried.site.pageLoads().length - (replies.length - 1);
  expect(loads).toBe(unhurried.site.pageLoads().length);
});

test.each([
  ['page', WISH],
  ['detail page', { ...WISH, max_pages: 1, rules: { roommate_gender: '女' } }],
])('a call does not begin a %s that it has no time to finish', async (_, wish) => {
  const [pageMs, callLimitMs] = [2000, 7000];
  const { site, ziroom } = onSite(plainSite(137), { callLimitMs });
  // The clock moves by one page's time at each load, and the limit passes once nothing else can happen.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  site.fault = () => {
    vi.advanceTimersByTime(pageMs);
    if (site.pageLoads().length === 3) {
      setImmediate(() => vi.advanceTimersByTime(pageMs));
    }
  };
  const { cursor } = await must(ziroom.searchListings(wish));
  expect(cursor).toBeDefined();
  expect(site.pageLoads()).toHaveLength(3);
});

test('a cursor of another search, or of none, is refused', async () => {
  const { site, ziroom } = onSite(plainSite(137), LIMIT);
  const { cursor } = await must(withTimeFor(2, site, () => ziroom.searchListings(WISH)));
  const other = await failing(ziroom.searchListings({ cursor, rules: { min_area: 10 } }));
  expect(other.message).toContain('differs in rules');
  const unknown = await failing(ziroom.searchListings({ cursor: '../watches' }));
  expect(unknown.code).toBe('invalid_argument');
});
