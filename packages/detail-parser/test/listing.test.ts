import { listingSchema } from '@ziroom/core';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../core/test/words.ts';
import * as html from '../src/html.ts';
import { listingReport } from '../src/report/listing-report.ts';
import { detail, digits, draftListing, readDetail } from './markup.ts';
import { finishWithSavedSprites, noSavedSite, savedText } from './saved-site.ts';

test.each([
  ['//metaverse.ziroom.com/vr?id=1', 'https://metaverse.ziroom.com/vr?id=1'],
  ['https://ziroom.com.example.test/vr', undefined],
  ['javascript:;', undefined],
  ['#', undefined],
])("a VR tour's link is kept only if it is the site's own: %s", (href, expected) => {
  const slide = `<li class="Z_slider" data-type="vr"><a href="${href}"></a></li>`;
  expect(readDetail(`<div id="Z_swiper_box"><ul>${slide}</ul></div>${detail()}`).vr_url).toBe(
    expected,
  );
});

test('a yearly fee is given per month, whatever the order of the columns', () => {
  expect(readDetail(detail())).toMatchObject({
    community: '示例花园',
    rental_mode: '合租',
    status: '可预签',
    area: 18,
    floor: 7,
    rent: 3090,
    rent_note: '季付价',
    payments: [{ plan: '季付', rent: 3090, service: 309, deposit: 3000, monthly_total: 3399 }],
    warnings: [],
  });
});

test.each([
  [
    'a cell that says /月 overrules the heading',
    { fee: `<td>${digits('216.5', 18.1)}/月</td>` },
    216.5,
    3306.5,
  ],
  ['a waived fee is 0', { fee: '<td>免</td>' }, 0, 3090],
  ['a fee with no period is unknown', { feeHeading: '服务费' }, null, null],
  ['a row with a cell missing is unknown', { fee: '' }, null, null],
])('%s', (_, change, service, monthly_total) => {
  const listing = readDetail(detail(change));
  expect(listing.payments[0]).toMatchObject({ service, monthly_total });
  expect(listing.warnings.length > 0).toBe(service === null);
});

test('a red price is the promotion, on the 30 px step', () => {
  const listing = readDetail(
    detail({ price: `<span class="red">￥</span>${digits(2790, 30)}<span>/月</span>` }),
  );
  expect(listing).toMatchObject({ rent: 3090, promo_rent: 2790 });
});

test('a daily rent keeps its unit and its note', () => {
  const listing = readDetail(detail({ price: `￥${digits(126, 30)}<span>/天(需租满67天)</span>` }));
  expect(listing).toMatchObject({ rent: 126, rent_unit: 'day', rent_note: '需租满67天' });
  expect(listingReport(listing)).toContain('**租金 126 元/天**（需租满67天）');
});

test('a rent that the payment table contradicts is a warning', () => {
  expect(
    readDetail(detail({ price: `${digits(3190, 31.24)}/月(季付价)` })).warnings.join(),
  ).toMatch(/3190.*3090/);
});

test("a label that has lost its value does not take its neighbour's", () => {
  const more =
    '<ul><li><span class="la">门锁</span><span class="va">有密码</span></li><li><span class="la">电梯</span></li></ul>';
  const { lock, elevator } = readDetail(detail({ more }));
  expect([lock, elevator]).toEqual(['有密码', undefined]);
});

test('a vacant room is not taken for a roommate', () => {
  const more = `<div id="meetinfo"><ul class="rent_list">
    <li class="rented"><span class="housename">02卧</span><span>女</span><span>设计</span></li>
    <li class="rent"><a href="/x/7.html?a=1"><span class="housename">03卧</span><span class="time">￥${digits(2560, 17.8)}/月</span></a>
    <span>9.5㎡</span><span>朝北</span><span>独立阳台</span></li></ul></div>`;
  expect(readDetail(detail({ more })).roommates).toEqual([
    { room: '02卧', occupied: true, gender: '女', job: '设计' },
    {
      room: '03卧',
      occupied: false,
      url: 'https://www.ziroom.com/x/7.html',
      area: 9.5,
      orientation: '北',
      tags: ['独立阳台'],
      rent: 2560,
    },
  ]);
});

test.each([
  ['浦东新区张江', '浦东新区', '张江'],
  ['朝阳区CBD商务区', '朝阳区', 'CBD商务区'],
  ['东湖高新区光谷', '东湖高新区', '光谷'],
  ['南山区区前海', '南山区', '前海'],
  ['浦东新区区张江', '浦东新区', '张江'],
  ['工业园区区湖东', '工业园区', '湖东'],
  ['工业园区湖东', '工业园区', '湖东'],
  ['园区区湖东', '园区', '湖东'],
  ['高新区区金融城', '高新区', '金融城'],
  ['东湖新技术开发区区光谷', '东湖新技术开发区', '光谷'],
  ['福田区区中心区', '福田区', '中心区'],
  ['越秀区区庄', '越秀区', '区庄'],
  ['越秀区区区庄', '越秀区', '区庄'],
  ['江宁区区政府', '江宁区', '区政府'],
  ['昆山市区花桥', '昆山市', '花桥'],
  ['昆山市花桥', '昆山市', '花桥'],
])('the breadcrumb %s', (crumb, district, area_name) => {
  const more = `<div class="Z_bread"><a>上海租房</a> / <a>${crumb}</a></div>`;
  expect(readDetail(detail({ more }))).toMatchObject({ city: '上海', district, area_name });
});

test('the report opens with the real cost, and ends with what could not be read', () => {
  expect(listingReport(readDetail(detail()))).toMatch(
    /^# 示例花园 · 合租 · 3室1厅\n\n\*\*每月实付 3399 元\*\*（季付：租金 3090 \+ 服务费 309）/,
  );
  const unread = listingReport(readDetail(detail(), new Map()));
  expect(unread).toContain('**租金未能读出**');
  expect(unread).toMatch(/## 未能读出或需要核对\n\n- 未能读出租金/);
  expect(unread).not.toMatch(/null|undefined|NaN/);
});

test('text from the site stays text in the report', () => {
  const report = listingReport(
    readDetail(detail({ name: '![x](http://a.test) &lt;img&gt; |\u001b[2J\n# y' })),
  );
  expect(report.split('\n')[0]).toBe(
    '# !\\[x\\](http\\://a.test) \\<img\\> \\| \\[2J \\# y · 合租 · 3室1厅',
  );
});

test('a page that is too large or too deep is refused', () => {
  expect(inEnglish(html.parseHtml('字'.repeat(2_000_000)).error)).toContain('5 MB');
  expect(inEnglish(html.parseHtml('<div>'.repeat(500_000)).error)).toContain('deep');
  expect(inEnglish(html.parseHtml('<br>'.repeat(1_000_000)).error)).toContain('elements');
});

describe.skipIf(noSavedSite)('saved detail pages', () => {
  const read = (file: string) =>
    finishWithSavedSprites(draftListing(html.parseHtml(savedText(`pages/${file}`)).value));

  test('a whole flat in Shanghai, 2022', () => {
    const listing = read('detail-sh-2022-whole.html');
    expect(listingSchema.strict().parse(listing)).toMatchObject({
      listing_id: '745530151',
      city: '上海',
      district: '静安区',
      area_name: '曹家渡',
      rent: 5090,
      rent_per_sqm: 162.21,
      area_basis: '建筑面积',
      floor: 28,
      elevator: true,
      built_year: 2002,
      available: '随时入住',
      metro: { line: '13号线', station: '武宁路', distance_m: 581 },
      community_info: { 建筑类型: '塔楼', 绿化率: '30%' },
      steward: { name: '某管家' },
      warnings: [],
    });
    expect(listing.payments.map((plan) => plan.monthly_total)).toEqual([5619, 5307, 5245, 5202]);
    expect([listing.tags.length, listing.facilities.length, listing.photos.length]).toEqual([
      5, 12, 10,
    ]);
    expect(listing.vr_url).toMatch(
      /^https:\/\/metaverse\.ziroom\.com\/pano-vr\?.*inv_no=745530151$/,
    );
    expect(listing.coordinates_gcj02.lng).toBeCloseTo(121.4293, 3);
    expect(listing.coordinates_gcj02.lat).toBeCloseTo(31.2281, 3);
    expect(listing.roommates).toBeUndefined();
  });

  test('a shared room in Beijing, 2019, whose payment sprites nobody saved', () => {
    const listing = read('detail-bj-2019-shared.html');
    expect(listing).toMatchObject({
      rent: 3090,
      elevator: false,
      air_quality: { tested_on: '2019-07-16' },
      roommates: [
        { room: '02卧', occupied: true, gender: '男', star_sign: '处女座', stay: '入住2个月' },
        { room: '03卧', gender: '女' },
      ],
    });
    expect(listing.status).toBeUndefined();
    expect(listing.payments[2]).toMatchObject({
      plan: '半年付',
      rent: null,
      service: null,
      monthly_total: null,
    });
    expect(listing.warnings).toHaveLength(1);
  });
});
