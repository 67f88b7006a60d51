import { describe, expect, test } from 'vitest';
import { inChinese, inEnglish } from '../../core/test/words.ts';
import { estimateFairRents, fairRentSchema } from '../src/fair-rent/estimate.ts';
import { fairRentSection } from '../src/fair-rent/fair-rent-report.ts';
import { neighbouringStations } from '../src/fair-rent/neighbouring-stations.ts';
import { estimateFairRent } from './estimate-one.ts';
import { shuffled } from './market-files.ts';
import { noRealNetworks, realNetwork, smallNetwork } from './metro-networks.ts';

/** Each flat is in a community of its own. */
const flatsAt = (station: string, count: number, facts = {}) =>
  Array.from({ length: count }, (_, index) => ({
    name: `整租·${station}${index}号院1居室-南`,
    url: `https://sh.ziroom.com/x/${station}${index}.html`,
    listing_id: `${station}${index}`,
    kind: 'room',
    rent: 6000,
    rent_unit: 'month',
    area: 40,
    metro: { station, distance_m: 500 },
    tags: [],
    ...facts,
  }));
const [subject, ...own] = flatsAt('中心', 12);
const borrowFrom = (station: string) => (station === '中心' ? ['东门', '南站', '西门'] : []);
const appraise = (...candidates) => estimateFairRent(subject, candidates.flat(), borrowFrom);

describe('neighbouringStations', () => {
  const namesNear = (network, station: string) =>
    neighbouringStations(network, station).map(({ name }) => name);

  test('gives the stations within 3 km on any line, nearest first', () => {
    expect(namesNear(smallNetwork(), '南门')).toEqual(['中心', '东门']);
  });

  test('reads a name as a card spells it', () => {
    expect(namesNear(smallNetwork(), '果园站')).toEqual(['东站', '东站南']);
  });

  test.each(['港口', '别处', ''])('"%s" has none', (station) => {
    expect(namesNear(smallNetwork(), station)).toEqual([]);
  });

  test.skipIf(noRealNetworks)('gives only six in the middle of a city', () => {
    expect(namesNear(realNetwork('上海'), '人民广场')).toHaveLength(6);
  });
});

test('a subject with 8 comparables of its own borrows nothing', () => {
  const eight = own.slice(0, 8);
  const readAgain = { ...eight[0], metro: { station: '东门', distance_m: 900 } };
  const appraisal = appraise(eight, flatsAt('东门', 20, { rent: 9000 }), readAgain);
  expect(appraisal).toStrictEqual(estimateFairRent(subject, eight));
  expect(appraisal.fair_rent).not.toHaveProperty('borrowed_from');
});

test('borrowing takes whole stations, nearest first, until there are 8', () => {
  const { fair_rent } = appraise(
    own.slice(0, 2),
    flatsAt('西门', 20),
    flatsAt('南站', 5),
    flatsAt('东门', 3),
  );
  expect(fairRentSchema.parse(fair_rent)).toMatchObject({
    estimate: 6000,
    comparables: 10,
    borrowed_from: ['东门', '南站'],
  });
});

test('a station that gives nothing is not named', () => {
  const rooms = flatsAt('东门', 9, { name: '合租·示例花园3居室-南卧' });
  expect(appraise(rooms, flatsAt('西门', 8)).fair_rent.borrowed_from).toEqual(['西门']);
});

test("a large neighbour does not crowd out the station's own listings", () => {
  const unlike = own.slice(0, 1).map((card) => ({ ...card, area: 90 }));
  const large = flatsAt('东门', 200);
  expect(appraise(unlike, large).fair_rent.comparables).toBe(60);
  expect(appraise(unlike, large).fair_rent).not.toEqual(appraise(large).fair_rent);
});

test("the station's own rents count for more than borrowed ones", () => {
  const { estimate } = appraise(own.slice(0, 4), flatsAt('东门', 4, { rent: 7000 })).fair_rent;
  expect(estimate).toBeGreaterThan(6000);
  expect(estimate).toBeLessThan(6350);
});

test('borrowed listings give a wider range than the same listings at the station would', () => {
  const widthOf = ({ fair_rent }) => fair_rent.high - fair_rent.low;
  expect(widthOf(appraise(flatsAt('东门', 11)))).toBeGreaterThan(widthOf(appraise(own)));
});

test('no listing counts twice, and the subject never counts', () => {
  const atEastGate = (card) => ({ ...card, metro: { station: '东门', distance_m: 900 } });
  const four = own.slice(0, 4);
  const candidates = [...four, ...[subject, ...four].map(atEastGate), ...flatsAt('东门', 3)];
  const appraisal = estimateFairRent(subject, candidates, () => ['中心', '东门', '东门']);
  expect(appraisal).toMatchObject({ kind: 'too_few', found: 7 });
});

test('the order of the candidates does not matter, even if two readings of one differ', () => {
  const cards = [...flatsAt('中心', 4), ...flatsAt('东门', 3), ...flatsAt('南站', 70)].map(
    (card, index) => ({ ...card, area: 35 + (index % 3), rent: 5500 + 17 * index }),
  );
  const candidates = [...cards, { ...cards[1], rent: 7000 }];
  const expected = estimateFairRents(cards, candidates, borrowFrom);
  for (const seed of [1, 2, 3, 4]) {
    expect(estimateFairRents(cards, shuffled(candidates, seed), borrowFrom)).toEqual(expected);
  }
});

test('too few even with the neighbours says that they were counted', () => {
  const appraisal = appraise(own.slice(0, 2), flatsAt('东门', 3), flatsAt('别处', 9));
  expect(appraisal).toEqual({ kind: 'too_few', found: 5, needed: 8, withNeighbours: true });
  const note = { code: 'no_fair_rent', reason: appraisal };
  expect(inEnglish(note)).toContain('or its neighbours, and we found 5');
  expect(inChinese(note)).toContain('及邻近车站附近读到的同类房源有 5 套');
  expect(fairRentSection(appraisal)).toContain('及邻近车站附近读到的同类房源有 5 套');
});

test('too few at a station without neighbours does not speak of them', () => {
  const appraisal = estimateFairRent(subject, own.slice(0, 2), () => []);
  expect(appraisal).toStrictEqual({ kind: 'too_few', found: 2, needed: 8 });
});

test('the report names the stations, and says where a borrowed listing is', () => {
  const report = fairRentSection(appraise(own.slice(0, 1), flatsAt('东门', 3), flatsAt('南站', 4)));
  expect(report).toContain(
    '中心站附近的同类房源太少，因此算上了邻近的东门站、南站，按这一带的 8 套整租房源推算',
  );
  expect(report).toContain('不同小区，在东门站附近');
});

test('the warning names the stations in both languages', () => {
  const warning = { code: 'fair_rent_borrowed', station: '中心', borrowedFrom: ['东门', '南站'] };
  expect(inEnglish(warning)).toBe(
    'We found too few comparables near 中心, so the fair rent there uses listings near 东门 and 南站.',
  );
  expect(inChinese(warning)).toBe(
    '中心站附近的可比房源太少，估算合理租金时参考了邻近的东门站、南站的房源。',
  );
});
