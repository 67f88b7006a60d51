import { expect, test } from 'vitest';
import { detail, digits, readDetail } from '../../detail-parser/test/markup.ts';
import { comparisonReport } from '../src/comparison/comparison-report.ts';
import { compared } from '../src/comparison/comparison-row.ts';
import { distanceBetween } from '../src/distance.ts';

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
  expect(report).toContain('| 最多签至 | 2027-03-01 | — |');
  expect(report).toContain('假设');
});

test('one cause of unread prices is one line of a comparison', () => {
  const pages = [detail(), detail().replace('>季付<', '>月付<')];
  const rows = pages.map((page) => compared(readDetail(page, new Map())));
  expect(comparisonReport(rows, []).match(/.*没有这张图片/g)).toEqual([
    expect.stringMatching(/^- A、B：/),
  ]);
});
