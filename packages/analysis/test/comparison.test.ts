import { expect, test } from 'vitest';
import { detail, digits, readDetail } from '../../detail-parser/test/markup.ts';
import { comparisonReport } from '../src/comparison/comparison-report.ts';
import { compared as comparedOn } from '../src/comparison/comparison-row.ts';
import { distanceBetween } from '../src/distance.ts';

const compared = (listing) => comparedOn(listing, '2026-12-01');

const PLANS = ['月付', '季付', '半年付', '年付'];
const home = (rent, own = {}) => ({
  title: '合租·甲小区',
  kind: 'room',
  rent,
  rent_unit: 'month',
  tags: [],
  warnings: [],
  payments: PLANS.map((plan) => {
    const asked = plan === '月付' ? rent + 100 : rent;
    return { plan, rent: asked, service: 200, monthly_total: asked + 200 };
  }),
  ...own,
});

test('the differences are of real monthly costs, and leave out what is unread', () => {
  const cheaperFee = detail({ name: '甲|乙', fee: `<td>${digits(1200, 18.1)}</td>` });
  const rows = [readDetail(detail()), readDetail(cheaperFee), readDetail(detail(), new Map())].map(
    (listing) => compared(listing),
  );
  expect(rows.map((row) => [row.monthly_total, row.cost_per_sqm])).toEqual([
    [3399, 188.83],
    [3190, 177.22],
    [null, null],
  ]);
  const report = comparisonReport(rows, []);
  expect(report).toContain('|  | A 示例花园 | B 甲\\|乙 | C 示例花园 |');
  expect(report).toContain(
    '每月实付（季付）最低：B（3190 元），与其次的 A 相差 209 元；C 缺少这项数据，未参与比较',
  );
  expect(report).toContain('在顶层：A、B、C');
});

test('a distance takes account of the coordinate systems', () => {
  const at = (system, lat = 39.9) => ({ lng: 116.4, lat, system });
  expect(distanceBetween(at('GCJ-02'), at('GCJ-02', 39.91))).toBe(1112);
  expect(distanceBetween(at('BD-09'), at('GCJ-02'))).toBeGreaterThan(800);
  expect(distanceBetween(at('WGS-84'), at('GCJ-02'))).toBeGreaterThan(400);
});

test('a listing whose title was not found can still be compared', () => {
  const listing = readDetail(detail().replace('Z_name', 'renamed'));
  expect(compared(listing)).toMatchObject({ title: '', monthly_total: 3399 });
});

test('a comparison shows the sum due, an own bathroom, pets and an early end', () => {
  const tags = ['独立卫生间', '可养宠物', '最多签至2027/03/01'];
  const more = `<div class="Z_tags">${tags.map((tag) => `<i class="tag">${tag}</i>`).join('')}</div>`;
  const rows = [detail({ more }), detail()].map((page) => compared(readDetail(page)));
  const report = comparisonReport(rows, []);
  expect(report).toContain('| 签约时应付（季付） | 13197 元 | 13197 元 |');
  expect(report).toContain('| 独立卫生间 | 是 | 页面未标注 |\n| 可养宠物 | 是 | 页面未标注 |');
  expect(report).toContain('- A 示例花园：租约只能签到 2027-03-01');
  expect(report).toContain('假设');
});

test('one cause of unread prices is one line of a comparison', () => {
  const pages = [detail(), detail().replace('>季付<', '>月付<')];
  const rows = pages.map((page) => compared(readDetail(page, new Map())));
  expect(comparisonReport(rows, []).match(/.*没有这张图片/g)).toEqual([
    expect.stringMatching(/^- A、B：/),
  ]);
});

test('what differs comes first, and what is the same is told once', () => {
  const rows = [
    home(2000, { area: 9, status: '可签约' }),
    home(2500, { area: 7, status: '可签约' }),
  ];
  const report = comparisonReport(rows.map(compared), []);
  expect(report.match(/^## .*/gm)).toEqual([
    '## 主要差别',
    '## 缺点',
    '## 逐项对比',
    '## 相同之处',
  ]);
  expect(report).toContain('- B 合租·甲小区：房间只有 7㎡');
  expect(report.match(/.*可签约.*/g)).toEqual(['- 状态：可签约']);
});

test('one payment plan is shown unless all are asked for, and the rows keep them all', () => {
  const rows = [home(2000), home(2500, { tags: ['最多签至2027/04/01'] })].map(compared);
  expect(comparisonReport(rows, [])).not.toMatch(/（月付|年付/);
  const all = comparisonReport(rows, [], { allPlans: true });
  expect(all).toContain('| 每月实付（月付） | 2300 元 | 2800 元 |');
  expect(all).toContain('| 每月实付（年付） | 2200 元 | — |');
  expect(rows[1].payments.map(({ plan }) => plan)).toEqual(PLANS);
  expect(rows[1].plans_over_lease).toEqual(['半年付', '年付']);
});

test('a lease that is too short for the advertised plan is ranked on one that it can use', () => {
  const rows = [home(2000, { tags: ['最多签至2027/01/15'] }), home(2050)].map(compared);
  const report = comparisonReport(rows, []);
  expect(report).toContain('| 付款方式 | 月付 | 季付 |\n| 每月实付 | 2300 元 | 2250 元 |');
  expect(report).toContain('最低：B（2250 元）');
});

test('a reserved or rejected listing leads on nothing', () => {
  const [reserved, rejected, ...others] = [
    home(1000, { status: '已预订' }),
    home(1500),
    home(2000),
    home(2500),
  ].map(compared);
  const report = comparisonReport([reserved, { ...rejected, mark: 'rejected' }, ...others], []);
  expect(report).toContain('最低：C（2200 元），与其次的 D 相差 500 元\n');
  expect(report).toContain('不参与排名：A、B');
});
