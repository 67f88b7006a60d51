import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { CostPlot } from '../src/diagrams/cost-plot.tsx';
import { marketPage, projectionFor } from '../src/index.ts';

const textOf = (page) => page.replace(/<(style|script)>[\s\S]*?<\/\1>|<[^>]+>/g, '');
const PLACE = {
  name: '甲',
  listings: 9,
  min: 1000,
  p25: 1500,
  median: 2000,
  p75: 3000,
  exact: true,
};
const NO_RENTS = { min: null, p25: null, median: null, p75: null };
const marketOf = (own) =>
  marketPage({ city: '北京', rentalType: '合租', groups: [PLACE], readAt: '', ...own });
const placesOf = (page, kind) =>
  [...page.matchAll(new RegExp(`class="${kind}" x1="([^"]+)"`, 'g'))].map(([, x]) => x);

function tapTargets(count) {
  const homes = Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    monthly_total: index < 2 ? 2000 + 2000 * index : 3000,
    area: index < 2 ? 8 + 12 * index : 14,
  }));
  const plot = renderToString(h(CostPlot, { homes }));
  return [...plot.matchAll(/class="reach" cx="(.+?)" cy="(.+?)" r="(.+?)"/g)].map(
    ([, x, y, radius]) => ({ x: Number(x), y: Number(y), radius: Number(radius) }),
  );
}

test('the diagram is to scale, with north up', () => {
  const [start, north, east] = [
    { lng: 116, lat: 60 },
    { lng: 116, lat: 60.1 },
    { lng: 116.2, lat: 60 },
  ];
  const { spotOf, unitsPerKm } = projectionFor([start, north, east], { width: 340, height: 300 });
  expect((spotOf(start).y - spotOf(north).y) / unitsPerKm).toBeCloseTo(11.1, 1);
  expect((spotOf(east).x - spotOf(start).x) / unitsPerKm).toBeCloseTo(11.1, 1);
});

test('a point with room around it is as wide as a finger', () => {
  expect(tapTargets(3).map(({ radius }) => radius >= 22)).toEqual([true, true, true]);
});

test('thirty homes of one price and size can each be tapped', () => {
  const targets = tapTargets(30);
  expect(targets).toHaveLength(30);
  for (const [index, a] of targets.entries()) {
    expect(a.radius).toBeGreaterThanOrEqual(12);
    for (const b of targets.slice(index + 1)) {
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(a.radius + b.radius - 0.3);
    }
  }
});

test("a market's page counts the empty places, and draws the budget less the fee", () => {
  const fee = { share: 0.1, listings: 5, max_rent: 2000 };
  const page = marketOf({ budget: 2200, fee, emptyPlaces: 3 });
  expect(placesOf(page, 'budget')).toEqual(['61.7%']);
  expect(placesOf(page, 'median')).toEqual(['61.7%']);
  expect(textOf(page)).toMatch(/有 3 个地点没有符合条件的房源[\s\S]*按 5 套房源/);
});

test("a market's page draws no unknown figure, and says that places are unread", () => {
  const groups = [
    { ...PLACE, name: '<甲>' },
    { name: '乙', listings: null, ...NO_RENTS, min: 1000, exact: false },
  ];
  const page = marketOf({ budget: 2000, groups, isPartial: true });
  expect(placesOf(page, 'median')).toEqual(['61.7%']);
  expect(placesOf(page, 'budget')).toEqual(['61.7%', '61.7%']);
  expect(page).toMatch(/没有读到[\s\S]*&lt;甲/);
});

test.each([
  ['is empty', { listings: 0, ...NO_RENTS, exact: true }, '没有符合条件的房源'],
  ['has no rent that was read', { listings: 4, ...NO_RENTS, exact: false }, '租金未能读出'],
  ['has nothing within the budget', { ...PLACE, within_budget: 0 }, '预算内 0 套'],
])('a place that %s gets no green bar', (_, figures, words) => {
  const page = marketOf({ budget: 900, groups: [{ name: '乙', ...figures }] });
  expect(page).not.toContain('class="affordable"');
  expect(textOf(page)).toContain(words);
});

test('a place with rooms within the budget gets a green bar', () => {
  const page = marketOf({ budget: 2000, groups: [{ ...PLACE, within_budget: 5 }] });
  expect(page).toContain('class="affordable" width="61.7%"');
});

test("a market's page names its filters and workplaces, even with no place to show", () => {
  const page = marketOf({
    groups: [],
    filters: { area: ['海淀'], features: ['独立卫生间', '独立阳台'], rent: { max: 1500 } },
    workplaces: [
      { label: '西二旗', max_minutes: 30 },
      { label: '我', name: '我', max_minutes: 20 },
    ],
    commuteModes: ['metro', 'bike'],
  });
  expect(textOf(page)).toContain('区域海淀特色独立卫生间、独立阳台租金1500 元以内');
  expect(textOf(page)).toContain('到西二旗，坐地铁 30 分钟以内');
  expect(textOf(page)).toContain('我的通勤，骑车 20 分钟以内');
});
