import { expect, test } from 'vitest';
import { listingsPage, marketPage } from '../src/index.ts';
import { html } from '../src/markup.ts';
import { projectionFor } from '../src/projection.ts';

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

test('a value is text, and only markup of our own is not', () => {
  const inner = html`<b>${'<i a="1">\u202e&'}</b>`;
  expect(html`${[inner, 0, false, null]}`.source).toBe('<b>&#60;i a=&#34;1&#34;&#62;&#38;</b>0');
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
  const markers = new URL(link.replaceAll('&#38;', '&')).searchParams.get('markers').split('|');
  expect([markers.length, markers[9]]).toEqual([10, '116.09,40,10 a b c&d']);
});

test('the diagram is to scale, with north up', () => {
  const [start, north, east] = [
    { lng: 116, lat: 60 },
    { lng: 116, lat: 60.1 },
    { lng: 116.2, lat: 60 },
  ];
  const { spotOf, unitsPerKm } = projectionFor([start, north, east]);
  expect((spotOf(start).y - spotOf(north).y) / unitsPerKm).toBeCloseTo(11.1, 1);
  expect((spotOf(east).x - spotOf(start).x) / unitsPerKm).toBeCloseTo(11.1, 1);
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

test("a market's page counts the empty places, and draws the budget less the fee", () => {
  const groups = [{ name: '甲', listings: 9, min: 1000, p25: 1500, median: 2000, p75: 3000 }];
  const fee = { share: 0.1, listings: 5, max_rent: 2000 };
  const page = marketPage({ city: '北京', budget: 2200, fee, groups, emptyPlaces: 3, readAt: '' });
  expect(page).toMatch(/class="budget" x1="61.7%"[\s\S]*class="median" x1="61.7%"/);
  expect(textOf(page)).toMatch(/有 3 个地点没有符合条件的房源[\s\S]*按 5 套房源/);
});

test('a block is not passed off as a home that has gone', () => {
  const unread = [{ url: 'https://www.ziroom.com/x/1.html', code: 'access_blocked' }];
  expect(textOf(pageOf([home()], { unread }))).toContain('被网站拦截，不代表已下架');
});

test("a market's page draws the ranges and the budget on one scale, and no unknown figure", () => {
  const groups = [
    { name: '<甲>', listings: 9, min: 1000, p25: 1500, median: 2000, p75: 3000, exact: true },
    { name: '乙', listings: null, min: 1000, p25: null, median: null, p75: null, exact: false },
  ];
  const page = marketPage({
    city: '北京',
    rentalType: '合租',
    budget: 2000,
    groups,
    readAt: '',
    isPartial: true,
  });
  const places = (kind) =>
    [...page.matchAll(new RegExp(`class="${kind}" x1="([^"]+)"`, 'g'))].map(([, x]) => x);
  expect([places('median'), places('budget')]).toEqual([['61.7%'], ['61.7%', '61.7%']]);
  expect(page).toMatch(/没有读到[\s\S]*&#60;甲/);
});
