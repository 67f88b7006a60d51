import { describe, expect, test } from 'vitest';
import { bestUnreadScore, rankCards, rankingFor } from '../src/ranking.ts';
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

describe('ranking by rent', () => {
  const byRent = rankingFor('rent', 'area_desc');

  test('daily and unread rents come last', () => {
    const cards = [
      card({ url: 'day', rent: 90, rent_unit: 'day' }),
      card({ url: 'unread', rent: null }),
      card({ url: 'dear', rent: 3000, promo_rent: 100 }),
      card(),
    ];
    expect(rankCards(cards, byRent).map(({ url }) => url)).toEqual(['a', 'dear', 'day', 'unread']);
  });

  test('unread rooms are ruled out only as far as the order of the cards goes', () => {
    expect(
      bestUnreadScore(
        [card(), card({ rent: 2600, promo_rent: 2100 }), card({ rent: 2200 })],
        byRent,
      ),
    ).toBe(2200);
    expect(bestUnreadScore([card({ rent: 2600 }), card()], byRent)).toBe(-Infinity);
  });
});
