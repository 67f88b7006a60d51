// The Chinese of reports and pages, where a value does not fit its usual phrase.
import { commutesPhrase, compared as comparedOn, comparisonReport } from '@ziroom/analysis';
import {
  escapeMarkdown,
  floorPhrase,
  labelPhrase,
  listingReport,
  metroPhrase,
} from '@ziroom/detail-parser';
import { expect, test } from 'vitest';
import { listingsPage } from '../src/index.ts';

const PROMOTION = '页面顶部标的是优惠价，租金取自付款方式表的季付';
const NO_FLOOR = '页面上找不到：楼层';

const compared = (home) => comparedOn(home, '2026-12-01');

const listing = (own = {}) => ({
  title: '合租·甲小区',
  kind: 'room',
  rent: 2030,
  rent_unit: 'month',
  rent_note: '季付价',
  rent_per_sqm: 253.75,
  area: 8,
  tags: [],
  payments: [{ plan: '季付', rent: 2030, service: 203, monthly_total: 2233 }],
  warnings: [],
  ...own,
});

function pageText(listings, workplaces = []) {
  const homes = listings.map((one) => ({
    ...compared(one),
    tags: one.tags,
    district: '',
    photos: [],
    journeys: [],
  }));
  const page = listingsPage({ homes, workplaces, unread: [], notes: [], readAt: '' });
  return page.replace(/<(style|script)>[\s\S]*?<\/\1>|<[^>]+>/g, '');
}

test.each([
  [{ to: '国贸' }, '到国贸'],
  [{ to: '国贸', name: '她的公司' }, '到她的公司'],
  [{ to: '国贸', name: '我' }, '我的通勤'],
  [{ to: '国贸', name: '小王' }, '小王的通勤'],
  [{ to: '国贸', name: '去公司' }, '去公司'],
  [{ to: '国贸', name: '我上班' }, '我上班'],
  [{ to: '116.3,40.05' }, '到目的地（116.3,40.05）'],
])('a commute to %j reads %s', (destination, words) => {
  expect(commutesPhrase([{ ...destination, minutes: 35, changes: 0 }])).toBe(`${words} 35 分钟`);
});

test("a person's name follows no 到 in a comparison or on a page", () => {
  const commutes = [{ to: '国贸', name: '我', minutes: 35, changes: 0 }];
  expect(comparisonReport([{ ...compared(listing()), commutes }], [])).toContain(
    '| 通勤（我） | 35 分钟 |',
  );
  const text = pageText([listing(), listing()], [{ label: '我', name: '我' }, { label: '国贸' }]);
  expect(text.match(/我的通勤|到我|到国贸/g)).toEqual(Array(3).fill(['我的通勤', '到国贸']).flat());
});

test.each([
  ['可短签<=1个月', '可短签1个月以内'],
  ['可短签 ≥3个月', '可短签3个月及以上'],
  ['可长租1年 | 可签约至2023-08-27', '可长租1年，可签约至2023-08-27'],
  ['3日签约限时立减｜0.5个月租金 >', '3日签约限时立减，0.5个月租金'],
])('the label %s reads %s', (label, words) => {
  expect(labelPhrase(label)).toBe(words);
});

test('labels are put into words in both reports and on a page', () => {
  const home = listing({ tags: ['可短签<=1个月'], lease: '可短签<=2个月' });
  expect(listingReport(home)).toContain('- 标签：可短签1个月以内');
  expect(listingReport(home)).toContain('- 签约时长：可短签2个月以内');
  expect(comparisonReport([compared(home)], [])).toContain('| 签约时长 | 可短签2个月以内 |');
  expect(pageText([home])).toMatch(/可短签1个月以内[\s\S]*可短签2个月以内/);
});

test.each([
  ['3#楼 A&B座 BJ1_01 2~4个月', '3#楼 A&B座 BJ1_01 2～4个月'],
  ['_a_ a__b', '\\_a\\_ a\\_\\_b'],
  ['# a &lt; &#60; ~~b~~ <i> #', '\\# a \\&lt; \\&#60; \\~\\~b\\~\\~ \\<i\\> \\#'],
])('only what could be markup is escaped in %s', (text, escaped) => {
  expect(escapeMarkdown(text)).toBe(escaped);
});

test('a price by the square metre is worded to the yuan, and stays exact as a number', () => {
  const rows = [compared(listing()), compared(listing({ area: 8.01 }))];
  expect(rows.map((row) => row.cost_per_sqm)).toEqual([279.13, 278.78]);
  expect(listingReport(listing())).toContain('- 每平米租金：254 元/月');
  expect(comparisonReport(rows, [])).toContain('- 每平米实付：279 元');
  expect(comparisonReport(rows, [])).not.toContain('每平米实付最低');
  expect(pageText([listing(), listing({ area: 8.01 })])).toContain('每平米实付279 元279 元');
});

test('a promotion is told with the costs, and not among what could not be read', () => {
  const home = listing({ promo_rent: 1800, warnings: [NO_FLOOR, PROMOTION] });
  const [costs, doubts] = listingReport(home).split('## 未能读出或需要核对\n\n');
  expect(costs).toContain(`- 优惠价（最好情况）：1800 元/月\n- 说明：${PROMOTION}`);
  expect(doubts).toBe(`- ${NO_FLOOR}`);

  const comparison = comparisonReport([compared({ ...home, warnings: [PROMOTION] })], []);
  expect(comparison).toContain('| 优惠价（最好情况） | 1800 元/月 |');
  expect(comparison).toContain(`- A：${PROMOTION}`);
  expect(comparison).not.toContain('未能读出');
});

test('a comparison says in words why a listing is left out', () => {
  const url = 'https://wh.ziroom.com/x/1001.html';
  const report = comparisonReport(
    [],
    [
      { url, code: 'listing_not_found' },
      { url: '[a](b)', code: 'invalid_argument' },
    ],
  );
  expect(report).toContain(
    `## 没有列入的房源\n\n- [房源 1001](${url})：已出租或已下架\n- \\[a\\](b)：不是可以读取的房源链接`,
  );
});

test("a roommate's job that is withheld is named as a job", () => {
  const roommates = [{ room: '02卧', occupied: true, gender: '女', job: '秘密' }];
  expect(listingReport(listing({ roommates }))).toContain('- 02卧：女，职业保密');
});

test('a basement and a station that ends in 站 read naturally', () => {
  expect(floorPhrase({ floor: -1, total_floors: 6 })).toBe('地下 1 层（楼高 6 层）');
  expect(metroPhrase({ station: '北京南站', distance_m: 300 })).toBe('北京南站，步行约 300 米');
});
