import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { listingsPage, RoomCard } from '../src/index.ts';

const home = (own = {}) => ({
  title: '合租·甲小区',
  district: '',
  tags: [],
  photos: [],
  journeys: [],
  payments: [],
  drawbacks: [],
  warnings: [],
  isInCity: true,
  isApartment: false,
  ...own,
});
const pageOf = (homes, own = {}) =>
  listingsPage({
    homes,
    workplaces: [],
    unread: [],
    notes: [],
    readAt: '2026-12-25 08:00',
    isInvented: false,
    ...own,
  });
const textOf = (page) => page.replace(/<(style|script)>[\s\S]*?<\/\1>|<[^>]+>/g, '');
const paying = (total, own = {}) =>
  home({
    plan: '季付',
    monthly_total: total,
    payments: [{ plan: '季付', rent: total - 100, service: 100 }],
    ...own,
  });

test('a value is text, without the characters that would turn it round', () => {
  expect(pageOf([home({ community: '<i a="1">\u202e&\u0007' })])).toContain(
    '<h3>&lt;i a=&quot;1&quot;>&amp;</h3>',
  );
});

test.each([
  [{ rent: 2000, rent_unit: 'month' }, '2000 元/月 标价服务费另计，每月实付未知'],
  [{ rent: 90, rent_unit: 'day' }, '90 元/天 标价'],
  [{ rent: 3000, rent_unit: 'month', isApartment: true }, '3000 元/月 起'],
  [{ rent: null }, '租金未能读出'],
])('with no total, %j is never shown as the real cost', (facts, words) => {
  expect(textOf(pageOf([home(facts)]))).toContain(words);
});

test('a home that lacks a figure sorts last, and equals have no best', () => {
  const page = pageOf([home({ area: 10 }), paying(3000, { area: 10 }), paying(2000, { area: 10 })]);
  expect(page).toContain('data-order="3,2,1">花费');
  expect(page.match(/(?<=<td class="best" data-home="\d">)[^<]+/g)).toEqual(['2000 元']);
});

test('value goes by the fair rent where there is one', () => {
  const appraised = (rent, estimate, cost_per_sqm) =>
    paying(rent + 100, {
      rent,
      rent_unit: 'month',
      cost_per_sqm,
      fair_rent: { estimate, low: estimate - 99, high: estimate + 99 },
    });
  const page = pageOf([appraised(2000, 1800, 100), appraised(3000, 3300, 200)]);
  expect(page).toContain('data-order="2,1">性价比');
  expect(textOf(page).match(/标价偏./g)).toEqual(['标价偏高', '标价偏低']);
});

test('one link opens ten homes, whose names cannot add a marker', () => {
  const homes = Array.from({ length: 12 }, (_, index) =>
    home({ community: 'a,b|c&d', coordinates_gcj02: { lng: 116 + index / 100, lat: 40 } }),
  );
  const [link] = /https:\/\/uri.amap.com\/marker\?markers=[^"]+/.exec(pageOf(homes));
  const markers = new URL(link.replaceAll('&amp;', '&')).searchParams.get('markers').split('|');
  expect([markers.length, markers[9]]).toEqual([10, '116.09,40,10 a b c&d']);
});

test('a reserved or rejected home is never the best, and its drawbacks are named', () => {
  const reserved = paying(1000, { drawbacks: [{ code: 'reserved', text: '已预订' }] });
  const page = pageOf([reserved, paying(1500, { mark: 'rejected' }), paying(2000), paying(2500)]);
  const cards = page.split('<article').slice(1);
  expect(cards.map((card) => card.includes('每月实付最低'))).toEqual([false, false, true, false]);
  expect(page.match(/<td class="best" data-home="\d"/g)).toEqual([
    '<td class="best" data-home="3"',
  ]);
  expect(cards[0]).toContain('<li>已预订</li>');
});

test('a home is priced on a plan that its lease is long enough for', () => {
  const payments = [
    { plan: '月付', rent: 2100, service: 210, monthly_total: 2310 },
    { plan: '季付', rent: 2000, service: 200, monthly_total: 2200 },
  ];
  const text = textOf(pageOf([paying(2200, { payments, plans_over_lease: ['季付'] })]));
  expect(text).toContain('2310 元/月 每月实付');
  expect(text).not.toContain('季付');
});

test('a block is not passed off as a home that has gone', () => {
  const unread = [{ url: 'https://www.ziroom.com/x/1.html', code: 'access_blocked' }];
  expect(textOf(pageOf([home()], { unread }))).toContain('被网站拦截，不代表已下架');
});

test('a home that has gone is named with its rent, and its note stays private', () => {
  const gone = {
    code: 'listing_not_found',
    name: '乙小区',
    rent: 2100,
    rent_unit: 'month',
    note: '最多2300',
  };
  const text = textOf(pageOf([], { unread: [gone] }));
  expect(text).toContain('1 套自如房源已出租或下架');
  expect(text).toMatch(/乙小区已出租或已下架.*2100 元\/月/);
  expect(text).not.toContain('最多2300');
  expect(pageOf([], { unread: [gone], includesNotes: true })).toContain('最多2300');
});

test.each(['site_unavailable', 'internal_error'])('the code %s is put into words', (code) => {
  const text = textOf(pageOf([home()], { unread: [{ code }] }));
  expect(text).toContain('另有 1 套未能读取');
  expect(text).not.toContain(code);
});

test.each([
  [{}, '2000 元/月 标价服务费另计'],
  [{ monthly_total: 2200 }, '2000 元/月 标价加服务费，每月实付 2200 元'],
  [{ kind: 'apartment' }, '2000 元/月 起'],
  [{ promo_rent: 1800 }, '优惠价 1800 元/月（最好情况）'],
  [{ rent_doubt: 'from_photo_text' }, '租金没能从价格图片核实'],
  [{ commutes: [{ to: '国贸', minutes: null, changes: null }] }, '到国贸 未能估算'],
])("the card of a search's item with %j says %s", (own, words) => {
  const room = { name: '甲', rent: 2000, rent_unit: 'month', tags: [], ...own };
  expect(textOf(renderToString(h(RoomCard, { room })))).toContain(words);
});
