import { describe, expect, test } from 'vitest';
import { byScore, rankingFor, UNRANKED } from '../src/ranking.ts';
import { checkRules } from '../src/rules/check-rules.ts';

const card = (facts = {}) => ({
  url: 'a',
  kind: 'room',
  rent: 2000,
  rent_unit: 'month',
  area: 12,
  floor: 6,
  total_floors: 6,
  tags: ['非首次出租'],
  ...facts,
});

describe('rules', () => {
  const shared = (...genders) => ({
    tags: ['智能锁'],
    rental_mode: '合租',
    roommates: genders.map((gender) => ({
      occupied: gender !== '空',
      gender: gender === '空' ? undefined : gender,
    })),
  });

  test.each([
    ['a bound is included', { min_area: 12 }, undefined, 'pass'],
    ['a missing fact is unknown', { max_metro_distance_m: 500 }, undefined, 'unknown'],
    [
      'a failure outweighs an unknown',
      { max_metro_distance_m: 500, exclude_top_floor: true },
      undefined,
      'fail',
    ],
    ['a tag on the card settles it', { required_tags: ['非首次出租'] }, undefined, 'pass'],
    [
      'a tag that the card lacks needs the detail page',
      { excluded_tags: ['首次出租'] },
      undefined,
      'needs_detail',
    ],
    ['tags match whole', { excluded_tags: ['首次出租'] }, shared(), 'pass'],
    [
      'a detail page without tags proves nothing',
      { excluded_tags: ['首次出租'] },
      { tags: [] },
      'unknown',
    ],
    ['a vacant room has no gender', { roommate_gender: '女' }, shared('女', '空'), 'pass'],
    [
      'one roommate of the other gender fails',
      { roommate_gender: 'female' },
      shared(undefined, '男'),
      'fail',
    ],
    [
      'a roommate of no stated gender is unknown',
      { roommate_gender: '女' },
      shared('女', undefined),
      'unknown',
    ],
    [
      'so is a shared flat that lists no roommates',
      { roommate_gender: '女' },
      { tags: [], rental_mode: '合租' },
      'unknown',
    ],
    ['a whole flat has none', { roommate_gender: '女' }, { tags: [], rental_mode: '整租' }, 'pass'],
  ])('%s', (_, rules, detail, verdict) =>
    expect(checkRules(rules, card(), detail).kind).toBe(verdict),
  );
});

describe('ranking', () => {
  const cards = [
    card({ url: 'day', rent: 90, rent_unit: 'day', area: 40 }),
    card({ url: 'unread', rent: null, area: 9 }),
    card({ url: 'dear', rent: 3000, promo_rent: 100, area: 20 }),
    card(),
  ];
  const orderBy = (ranking) =>
    cards
      .map((each) => ({ card: each, score: ranking.score(each) ?? UNRANKED }))
      .sort(byScore)
      .map((scored) => scored.card.url);

  test.each([
    ['rent', 'area_desc'],
    [undefined, undefined],
  ])('rank_by %s with the sort %s goes by rent, with daily and unread rents last', (by, sort) =>
    expect(orderBy(rankingFor(by, sort))).toEqual(['a', 'dear', 'day', 'unread']),
  );

  test('a daily let comes last by area too', () =>
    expect(orderBy(rankingFor('area', undefined))).toEqual(['dear', 'a', 'unread', 'day']));
});
