import { expect, test } from 'vitest';
import { listingReport } from '../src/index.ts';
import { gistOf } from '../src/report/description.ts';

const reportOf = (facts) =>
  listingReport({ title: '甲', kind: 'room', tags: [], payments: [], warnings: [], ...facts });

test("a report has one photo, from the site's own hosts, and a map's link for its place", () => {
  const [elsewhere, plan, room] = ['a.test/1', 'img.ziroom.com/p', 'img.ziroom.com/(2)'].map(
    (at) => `https://${at}.jpg`,
  );
  const report = reportOf({
    photos: [elsewhere, plan, room],
    floor_plan: plan,
    coordinates_gcj02: { lng: 116.4, lat: 39.9 },
  });
  expect(report.match(/!\[.*/g)).toEqual(['![房间照片](https://img.ziroom.com/%282%29.jpg)']);
  expect(report).toContain(
    '(https://uri.amap.com/marker?position=116.4,39.9&name=%E7%94%B2&coordinate=gaode&',
  );
});

test('a description loses its sales talk, and keeps its drawbacks however late they come', () => {
  expect(gistOf('房源位置 为您推荐这套房。主卧朝南，温馨宜人，带飘窗！快来看看吧')).toBe(
    '主卧朝南，带飘窗。',
  );
  const facts = Array.from({ length: 30 }, (_, index) => `楼下有第${index}家店。`).join('');
  const gist = gistOf(`${facts}卧室临街。`);
  expect([
    gist.length < 130,
    gist.startsWith('楼下有第0家店。'),
    gist.endsWith('卧室临街。'),
  ]).toEqual([true, true, true]);
});

test.each([
  [{}, ['月付', '季付', '半年付', '年付', '分期']],
  [{ tags: ['可短签2-4个月'] }, ['月付', '季付', '半年付', '年付', '分期']],
  [{ tags: ['最多签至2027/04/01'] }, ['月付', '季付', '分期']],
  [{ tags: ['最多签至2027/07/01'], available_from: '2027-02-01' }, ['月付', '季付', '分期']],
  [{ tags: ['最多签至2026/12/10'] }, ['月付', '分期']],
  [{ lease: '可短签2-4个月' }, ['月付', '季付', '分期']],
])('with %j, the plans shown are %j', (facts, shown) => {
  const payments = ['月付', '季付', '半年付', '年付', '分期'].map((plan) => ({ plan }));
  const listing = { title: '甲', kind: 'room', tags: [], payments, warnings: [], ...facts };
  const report = listingReport(listing, { today: '2026-12-01' });
  expect(report.match(/(?<=^\| )(?:\S+付|分期)(?= )/gm)).toEqual(shown);
});

test('the drawbacks come before the costs, as text', () => {
  const payments = [{ plan: '季付' }];
  const listing = { title: '甲', kind: 'room', tags: [], payments, warnings: [] };
  const report = listingReport(listing, { drawbacks: [{ text: '首次出租，[a](b)' }] });
  expect(report).toContain('## 缺点\n\n- 首次出租，\\[a\\](b)\n\n## 费用');
});
