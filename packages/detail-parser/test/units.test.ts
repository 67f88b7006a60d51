import { describe, expect, test } from 'vitest';
import { listingReport } from '../src/report/listing-report.ts';
import { card, detail, digits, readCards, readDetail } from './markup.ts';

const alt = '武汉合租示例花园1430租房户型实景图';
const plain = (unit) => `<div class="price">￥${digits(1430, 21.4)}<span>${unit}</span></div>`;
const promoted = (promotion, unit = '/月') =>
  `<div class="price red">￥${digits(promotion, 20)}${unit}</div>
  <div class="underline_price">￥${digits(1430, 15, 's_num')}</div>`;
const withRentCell = (unit) =>
  detail().replace(digits(3090, 18.1, 'way_num'), (cell) => cell + unit);

test.each([
  ['/月起', 'month'],
  ['元 ／ 月', 'month'],
  ['每月', 'month'],
  ['/月（最多签至2026/03/01）', 'month'],
  ['/月(约合48元/天)', 'month'],
  ['/天需租满67天', 'day'],
  ['/晚', 'day'],
])('%s is a rent by the %s', (unit, rent_unit) => {
  const { items, warnings } = readCards(card({ price: plain(unit) }));
  expect([items[0].rent, items[0].rent_unit, warnings]).toEqual([1430, rent_unit, []]);
});

const UNKNOWN = [
  '/周',
  '/季',
  '/年',
  '/半月',
  '/床/天',
  '/天/床',
  '/月/人',
  '每人每月',
  '/3个月',
  '周租',
];

describe.each(UNKNOWN)('a price %s', (unit) => {
  test('is null on a card, whatever the alt text says', () => {
    const { items, warnings } = readCards(card({ alt, price: plain(unit) }));
    expect([items[0].rent, items[0].rent_unit, items[0].rent_doubt]).toEqual([
      null,
      undefined,
      undefined,
    ]);
    expect(warnings).toEqual([expect.stringMatching(/未能读出.*计价单位/)]);
    const [offer] = readCards(card({ alt, price: promoted(1200, unit) })).items;
    expect(offer).toMatchObject({ rent: null, promo_rent: null });
  });

  test('is null on a detail page, and so is a plan that names no unit', () => {
    const listing = readDetail(detail({ price: `￥${digits(3090, 31.24)}<span>${unit}</span>` }));
    expect(listing).toMatchObject({ rent: null, payments: [{ rent: null, monthly_total: null }] });
    expect(listing.warnings.join()).toContain('计价单位');
    expect(listingReport(listing)).not.toContain('3090');
  });

  test("is null in a plan's cell or under its heading", () => {
    for (const page of [withRentCell(unit), detail().replace('>租金<', `>租金${unit}<`)]) {
      const listing = readDetail(page);
      expect(listing).toMatchObject({
        rent: 3090,
        payments: [{ rent: null, monthly_total: null }],
      });
      expect(listing.warnings.join()).toMatch(/季付的租金.*计价单位/);
    }
  });
});

test.each(['/周', '/半月', '/月/人'])("a fee %s does not take its heading's period", (unit) => {
  const { payments, warnings } = readDetail(detail({ fee: `<td>${digits(70, 18.1)}${unit}</td>` }));
  expect(payments[0]).toMatchObject({ service: null, monthly_total: null });
  expect(warnings.join()).toContain('季付的服务费');
});

test('under a daily rent, a plan that names no unit is not taken for monthly', () => {
  const { payments } = readDetail(detail({ price: `￥${digits(126, 30)}/天` }));
  expect(payments[0]).toMatchObject({ rent: null, monthly_total: null });
});

test.each(['/天', '/周'])("a vacant room's rent %s is null", (unit) => {
  const more = `<ul class="rent_list"><li class="rent">￥${digits(120, 17.8)}${unit}</li></ul>`;
  const { roommates, warnings } = readDetail(detail({ more }));
  expect([roommates[0].rent, warnings]).toEqual([null, [expect.stringContaining('计价单位')]]);
});

test('a rent with no unit is given without one, with a warning', () => {
  const { items, warnings } = readCards(card({ price: plain('') }));
  const listing = readDetail(detail({ price: `￥${digits(3090, 31.24)}（季付价）` }));
  expect([items[0].rent, items[0].rent_unit, items[0].rent_per_sqm]).toEqual([
    1430,
    undefined,
    undefined,
  ]);
  expect([listing.rent, listing.rent_unit, listing.rent_per_sqm]).toEqual([
    3090,
    undefined,
    undefined,
  ]);
  expect([...warnings, ...listing.warnings]).toEqual(
    Array(2).fill(expect.stringContaining('按天')),
  );
});

test('a promotion above the list rent is null, with a warning', () => {
  const { items, warnings } = readCards(card({ price: promoted(5066) }));
  const listing = readDetail(
    detail({ price: `<span class="red">￥</span>${digits(5066, 30)}/月` }),
  );
  expect(items[0]).toMatchObject({ rent: 1430, promo_rent: null });
  expect(listing).toMatchObject({ rent: 3090, promo_rent: null });
  expect(warnings.join()).toContain('高于原价');
  expect(listing.warnings.join()).toContain('高于原价');
});
