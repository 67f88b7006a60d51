import * as html from '@ziroom/detail-parser/html';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../core/test/words.ts';
import { draftListing } from '../../detail-parser/test/markup.ts';
import {
  finishWithSavedSprites,
  noSavedSite,
  savedRows,
  savedText,
} from '../../detail-parser/test/saved-site.ts';
import { estimateFairRents, fairRentSchema } from '../src/fair-rent/estimate.ts';
import { fairRentComparisonSection, fairRentSection } from '../src/fair-rent/fair-rent-report.ts';
import { readHome, rentalTypeOf, toAppraisalSubject } from '../src/fair-rent/home.ts';
import { estimateFairRent } from './estimate-one.ts';

const cardOf = (id, facts = {}) => ({
  name: '合租·示例花园3居室-南卧',
  url: `https://sh.ziroom.com/x/${id}.html`,
  listing_id: String(id),
  kind: 'room',
  rent: 2000,
  rent_unit: 'month',
  area: 12,
  orientation: '南',
  metro: { station: '示例路', distance_m: 500 },
  tags: ['智能锁'],
  ...facts,
});
const cardsOf = (count, factsOf = (_index) => ({}), firstId = 100) =>
  Array.from({ length: count }, (_, index) => cardOf(firstId + index, factsOf(index)));
/** Alike but for their rents, which run from 1900 to 2100. */
const neighbours = cardsOf(11, (index) => ({ rent: 1900 + 20 * index }));
const fairRent = (facts, candidates = neighbours) =>
  estimateFairRent(cardOf(1, facts), candidates).fair_rent;

test.each([
  [1700, 'below'],
  [2000, 'within'],
  [2300, 'above'],
  [null, 'unknown'],
])('a rent of %s is %s, and does not move its own estimate', (rent, position) => {
  const subject = cardOf(1, { rent });
  const appraisal = estimateFairRent(subject, [subject, ...neighbours]);
  expect(appraisal).toMatchObject({ position, fair_rent: { estimate: 2000, comparables: 11 } });
  expect(fairRentSchema.parse(appraisal.fair_rent)).toEqual(fairRent({}));
});

test('a doubtful rent gets an estimate but no position', () => {
  const subject = cardOf(1, { rent: 900, rent_doubt: 'photo_text_differs' });
  expect(estimateFairRent(subject, neighbours).position).toBe('unknown');
});

test.each([
  ['itself on another host', { url: 'https://www.ziroom.com/x/1.html', listing_id: undefined }],
  ['a card read twice', neighbours[0]],
  ['a daily let', { rent: 90, rent_unit: 'day' }],
  ['a rent without a unit', { rent_unit: undefined }],
  ['a 自如寓', { kind: 'apartment' }],
  ['a doubtful rent', { rent_doubt: 'from_photo_text' }],
  ['an unread rent', { rent: null }],
  ['a whole flat', { name: '示例花园1居', area: 40 }],
  ['another station', { metro: { station: '别处', distance_m: 500 } }],
])('%s is no comparable', (_name, facts) => {
  expect(fairRent({}, [...neighbours, cardOf(2, facts)])).toEqual(fairRent({}));
});

test.each([
  [{ kind: 'apartment' }, { kind: 'apartment' }, '自如寓', '自如寓'],
  [{ rent_unit: 'day' }, { kind: 'daily_let' }, 'by the day', '按天计租'],
  [{ metro: undefined }, { kind: 'no_station' }, 'no metro station', '地铁站'],
  [{ name: '示例花园' }, { kind: 'unknown_rental_type' }, '合租 or 整租', '合租还是整租'],
  [{}, { kind: 'too_few', found: 7, needed: 8 }, 'found 7', '有 7 套，至少需要 8 套'],
])('%j among seven cards gets no estimate: %j', (facts, reason, english, chinese) => {
  const appraisal = estimateFairRent(cardOf(1, facts), neighbours.slice(0, 7));
  expect(appraisal).toEqual(reason);
  expect(inEnglish({ code: 'no_fair_rent', reason: appraisal })).toContain(english);
  expect(fairRentSection(appraisal)).toContain(chinese);
});

test.each([
  ['合租·示例花园3居室-南卧', 12, '合租'],
  ['自如友家·示例花园·3居室-01卧', 12, '合租'],
  ['示例花园3居室-02卧', 30, '合租'],
  ['示例公寓3居+·02卧', 12, '合租'],
  ['示例花园3居室', 12, '合租'],
  ['整租·示例花园1居室-南', 20, '整租'],
  ['示例路3号院1居', 20, '整租'],
  ['卧龙小区3居+', 120, '整租'],
  ['示例花园2室1厅', undefined, '整租'],
])('%s of %s㎡ is %s', (name, area, type) => {
  expect(rentalTypeOf(cardOf(1, { name, area }))).toBe(type);
});

test.each([
  [{ area: 24 }, 2460],
  [{ tags: ['独卫'] }, 2440],
  [{ tags: ['独立阳台'] }, 2060],
  [{ orientation: '北' }, 1960],
  [{ metro: { station: '示例路', distance_m: 1500 } }, 1920],
  [{ name: '示例花园5居·02卧' }, 1860],
])('%j moves an estimate of 2000 to %i', (facts, estimate) => {
  expect(fairRent(facts).estimate).toBe(estimate);
});

test("a station's own rents outweigh the usual effect of area", () => {
  const cards = cardsOf(40, (index) => ({ area: 8 + index / 2, rent: 2000 }));
  expect(fairRent({ area: 27 }, cards).estimate).toBeLessThan(2020);
});

test('a dear community raises the estimate, and an unseen one widens the range', () => {
  const dear = cardsOf(8, () => ({ name: '示例公馆3居·01卧', rent: 2600 }), 200);
  const all = [...neighbours, ...dear];
  const inside = fairRent({ name: '合租·示例公馆3居室-南卧' }, all);
  const unseen = fairRent({ name: '合租·示例新村3居室-南卧' }, all);
  expect(inside.estimate).toBeGreaterThan(2500);
  expect(unseen.high - unseen.low).toBeGreaterThan(inside.high - inside.low);
});

test('one absurd rent barely moves the estimate', () => {
  expect(fairRent({}, [...neighbours, cardOf(2, { rent: 20_000 })]).estimate).toBeLessThan(2150);
});

test('a fact that no card shows is left out', () => {
  const bare = neighbours.map((card) => ({
    ...card,
    tags: [],
    orientation: undefined,
    area: undefined,
  }));
  expect(fairRent({ tags: ['独立卫生间'], area: 30 }, bare).estimate).toBe(2000);
});

test('the batch agrees with single estimates at a large station, in any order', () => {
  const cards = cardsOf(300, (index) => ({ area: 8 + (index % 17), rent: 1800 + index }));
  const subjects = cards.slice(0, 20);
  expect(estimateFairRents(subjects, cards)).toEqual(
    subjects.map((subject) => estimateFairRent(subject, cards.toReversed())),
  );
});

test('a page gets the estimate of its card, with or without its id', () => {
  const card = cardOf(1, { area: 15, tags: ['独立卫生间'] });
  const { name, ...facts } = card;
  const page = { ...facts, title: '自如友家·示例花园·3居室-01卧', tags: [], own_bathroom: true };
  const all = [card, ...neighbours];
  const expected = estimateFairRent(card, all);
  expect(estimateFairRent(toAppraisalSubject(page), all)).toEqual(expected);
  const withoutId = { ...page, url: undefined, listing_id: undefined };
  expect(estimateFairRent(toAppraisalSubject(withoutId), all)).toEqual(expected);
});

test('the report gives the position, the nearest three as inert links, and the basis', () => {
  const far = cardsOf(8, () => ({ name: '别处家园4居·01卧', area: 20, rent: 2200 }), 200);
  const near = [
    cardOf(2, { rent: 2100, area: 13, tags: ['独立阳台'] }),
    cardOf(3, { orientation: '北', metro: { station: '示例路', distance_m: 300 } }),
    cardOf(4, { name: '[点我](x)3居·01卧' }),
  ];
  const appraisal = estimateFairRent(cardOf(1, { rent: 2600 }), [...far, ...near]);
  const report = fairRentSection(appraisal);
  expect(report).toContain('挂牌租金 2600 元/月，**高于参考区间**');
  expect(report).toContain('示例路站附近 11 套合租房源');
  expect(report.split('\n').filter((line) => line.startsWith('- '))).toEqual([
    '- [合租·示例花园3居室-南卧](https://sh.ziroom.com/x/3.html)：2000 元/月，便宜 600 元，同小区，朝北，离地铁近 200 米',
    '- [合租·示例花园3居室-南卧](https://sh.ziroom.com/x/2.html)：2100 元/月，便宜 500 元，同小区，面积大 1㎡，有独立阳台',
    '- [\\[点我\\](x)3居·01卧](https://sh.ziroom.com/x/4.html)：2000 元/月，便宜 600 元，不同小区',
  ]);
  expect(report).toContain('自如自己的挂牌价');

  const comparison = fairRentComparisonSection([
    { label: 'A', appraisal },
    { label: 'B', appraisal },
    { label: 'C', appraisal: { kind: 'not_read' } },
  ]);
  expect(comparison).toContain('**B**：挂牌租金 2600');
  expect(comparison).toContain('**C**：无法估价：未能从自如读到');
  expect(comparison.match(/自如自己的挂牌价/g)).toHaveLength(1);
});

describe.skipIf(noSavedSite)('on the saved site', () => {
  test('every 2025 card is a shared room with its bedrooms', () => {
    for (const [, bedrooms, , name] of savedRows('cards-cd-2025.tsv')) {
      const home = readHome(cardOf(1, { name, area: undefined }));
      expect(home).toMatchObject({ rentalType: '合租', bedrooms: Number(bedrooms) });
    }
  });

  test.each([
    ['detail-bj-2019-shared', { rentalType: '合租', community: '日光清城', bedrooms: 3 }],
    ['detail-sh-2022-whole', { rentalType: '整租', community: '蓝朝部落', bedrooms: 1 }],
  ])('%s is read as a card would be', (file, facts) => {
    const root = html.parseHtml(savedText(`pages/${file}.html`)).value;
    const listing = finishWithSavedSprites(draftListing(root));
    expect(readHome(toAppraisalSubject(listing))).toMatchObject(facts);
  });
});
