import { expect, test } from 'vitest';
import { FakeSite } from '../src/site.ts';

const LIST = 'https://www.ziroom.com/z/';

function idsOnPage(site: FakeSite, page: number) {
  const html = String(site.answer({ url: `${LIST}p${page}/` }).body);
  return [...html.matchAll(/data-inv-no="(\d+)"/g)].map((match) => match[1]);
}

test('pages 1 to 3 each hide their last listing', () => {
  const site = new FakeSite({ roomsACity: 125 });
  const shown = [1, 2, 3, 4, 5].flatMap((page) => idsOnPage(site, page));
  const ids = site.rooms('北京').map(({ id }) => id);
  expect(ids.filter((id) => !shown.includes(id))).toEqual([ids[29], ids[59], ids[89]]);
});

test('with hiding off, page 1 is one card short and every listing is shown once', () => {
  const site = new FakeSite({ roomsACity: 70, hidesListings: false });
  const pages = [1, 2, 3].map((page) => idsOnPage(site, page));
  expect(pages.map((ids) => ids.length)).toEqual([29, 30, 11]);
  expect(pages.flat()).toEqual(site.rooms('北京').map(({ id }) => id));
});

test('the list stops at 50 pages', () => {
  const site = new FakeSite({ roomsACity: 200, cardsAPage: 2, recommendations: false });
  expect(idsOnPage(site, 50)).toHaveLength(2);
  expect(idsOnPage(site, 51)).toEqual([]);
});

test('an ignored field filters nothing', () => {
  const address = `${LIST}?cp=0TO1`;
  expect(new FakeSite({ roomsACity: 20 }).truth(address).all).toEqual([]);
  expect(new FakeSite({ roomsACity: 20, ignores: ['rent'] }).truth(address).all).toHaveLength(20);
});

test('faults come in turn, and then the site recovers', () => {
  const site = new FakeSite({ roomsACity: 5 });
  site.failNext('forbidden', 'rate_limited');
  expect([1, 2, 3].map(() => site.answer({ url: LIST }).status)).toEqual([403, 429, 200]);
});

test('the log is stamped by the given clock', () => {
  const site = new FakeSite({ roomsACity: 5, now: () => 42 });
  site.answer({ url: LIST });
  expect(site.log).toEqual([{ url: LIST, isPage: true, at: 42 }]);
});
