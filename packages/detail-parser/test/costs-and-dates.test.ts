import { describe, expect, test } from 'vitest';
import { availableFrom } from '../src/availability.ts';
import * as html from '../src/html.ts';
import { listingReport } from '../src/report/listing-report.ts';
import { monthsInPlan } from '../src/signing.ts';
import { card, detail, digits, draftListing, readCards, readDetail } from './markup.ts';
import { finishWithSavedSprites, noSavedSite, savedText } from './saved-site.ts';

const vacantRoom = `<div id="meetinfo"><ul class="rent_list"><li class="rent"><a href="/x/7.html">
  <span class="housename">03卧</span><span class="time">￥${digits(2560, 17.8)}/月</span></a></li></ul></div>`;

describe('due at signing', () => {
  test('is the first period and the deposit, with its assumption in the report', () => {
    const listing = readDetail(detail());
    expect(listing.payments[0].due_at_signing).toBe(3 * (3090 + 309) + 3000);
    expect(listingReport(listing)).toContain('| 3000 元 | 13197 元 |');
    expect(listingReport(listing)).toContain('假设它随每期租金一起付');
  });

  test('holds a yearly fee whole, though a twelfth of it is rounded', () => {
    const yearly = detail({ fee: `<td>${digits(2600, 18.1)}</td>` }).replace('>季付<', '>年付<');
    expect(readDetail(yearly).payments[0]).toMatchObject({
      service: 216.67,
      due_at_signing: 12 * 3090 + 2600 + 3000,
    });
  });

  test.each([
    ['an unread fee', detail({ feeHeading: '服务费' })],
    ['no deposit', detail().replace('押金', '其他')],
    ['a plan of no stated period', detail().replace('>季付<', '>分期<')],
  ])('is null with %s', (_, page) => {
    expect(readDetail(page).payments[0].due_at_signing).toBeNull();
  });

  test('knows the period of each plan', () => {
    const plans = ['月付', '季付', '半年付', '年付', '两年付', '押一付三', '三年付', '专享分期'];
    expect(plans.map(monthsInPlan)).toEqual([1, 3, 6, 12, 24, 3, undefined, undefined]);
  });

  test.skipIf(noSavedSite)('is given for every plan of the saved whole flat', () => {
    const root = html.parseHtml(savedText('pages/detail-sh-2022-whole.html')).value;
    const { payments } = finishWithSavedSprites(draftListing(root));
    expect(payments.map((plan) => plan.due_at_signing)).toEqual(
      [1, 3, 6, 12].map((months, at) => months * payments[at].monthly_total + payments[at].deposit),
    );
  });
});

test.each([
  ['预计2023-02-12可入住', '2023-02-12'],
  ['２０２７/２/１', '2027-02-01'],
  ['随时入住', '2026-12-25'],
  ['预计1月15日可入住', '2027-01-15'],
  ['预计12-20可入住', '2026-12-20'],
  ['预计2027-02-30可入住', undefined],
  ['预计3-5天可入住', undefined],
  ['待定', undefined],
])('%s is free from %s', (words, date) => {
  expect(availableFrom(words, '2026-12-25')).toBe(date);
});

test('a listing is dated by the day that it is read on', () => {
  const draft = draftListing(html.parseHtml(detail()).value);
  expect(draft.finish(new Map(), '2026-12-25').available_from).toBe('2026-12-25');
  expect(draft.finish(new Map())).not.toHaveProperty('available_from');
});

test('a report links a vacant room, and says that there are no roommates yet', () => {
  const report = listingReport(readDetail(detail({ more: vacantRoom })));
  expect(report).toContain('- [03卧](https://www.ziroom.com/x/7.html)：空房，租金 2560 元');
  expect(report).toContain('还没有室友');
});

test('a report flags a lease that must end early, and no other', () => {
  const more = '<div class="Z_tags"><span class="tag">最多签至2027/03/01</span></div>';
  expect(listingReport(readDetail(detail({ more })))).toContain('- 最多签至：2027-03-01');
  const usual = detail().replace('可长租1年', '可长租1年 | 可签约至2027-12-24');
  expect(listingReport(readDetail(usual))).not.toContain('最多签至');
});

test('an own bathroom and pets are read from a row or a tag', () => {
  const more = `<ul><li><span class="la">宠物</span><span class="va">不可养</span></li></ul>
    <div class="Z_tags"><span class="tag">独立卫生间</span></div>`;
  const { own_bathroom, own_balcony, pets_allowed } = readDetail(detail({ more }));
  expect([own_bathroom, own_balcony, pets_allowed]).toEqual([true, undefined, false]);
});

describe('one cause of unread prices is one warning', () => {
  test('on a listing', () => {
    expect(readDetail(detail({ more: vacantRoom }), new Map()).warnings).toHaveLength(1);
  });

  test('in the same words on every list page', () => {
    const withAlt = card({ href: '/x/2.html', alt: '武汉合租示例花园1430租房户型实景图' });
    const { warnings } = readCards(card() + withAlt, new Map());
    expect(warnings).toHaveLength(1);
    expect(readCards(card({ href: '/x/3.html' }), new Map()).warnings).toEqual(warnings);
  });
});
