import type { Sort } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import { directionOf, isPriceSort, sortKeysOf, spanBetween } from '@ziroom/list-parser';
import { z } from 'zod';

export const rankBySchema = z.enum([
  'rent',
  'rent_per_sqm',
  'area',
  'metro_distance',
  'commute',
  'value',
]);
export type RankBy = z.infer<typeof rankBySchema>;

export interface Ranking {
  readonly name: string;
  /** The site's sort that runs the same way, if it has one. */
  readonly sort?: Sort;
  /** Lower is better. Undefined for a listing that cannot be ranked, such as a daily rent. */
  score(card: Item): number | undefined;
}

function monthlyRentOf(card: Item): number | undefined {
  return card.rent_unit === 'month' ? (card.rent ?? undefined) : undefined;
}

function rankingLikeSort(sort: Sort, name: string = sort): Ranking {
  const score = (card: Item): number | undefined => {
    const fact = isPriceSort(sort) ? monthlyRentOf(card) : card.area;
    return fact === undefined ? undefined : fact * directionOf(sort);
  };
  return { name, sort, score };
}

const RANKINGS: Readonly<Record<Exclude<RankBy, 'commute' | 'value'>, Ranking>> = {
  rent: rankingLikeSort('price_asc', 'rent'),
  area: rankingLikeSort('area_desc', 'area'),
  rent_per_sqm: { name: 'rent_per_sqm', score: (card) => card.rent_per_sqm ?? undefined },
  metro_distance: { name: 'metro_distance', score: (card) => card.metro?.distance_m },
};

/** `rank_by` if given, else the site's sort if one is set, else none: the site's order stands. */
export function rankingFor(
  rankBy: RankBy | undefined,
  sort: Sort | undefined,
  computedScore: Ranking['score'] = () => undefined,
): Ranking | undefined {
  // A card alone does not tell these two.
  if (rankBy === 'commute' || rankBy === 'value') {
    return { name: rankBy, score: computedScore };
  }
  if (rankBy) {
    return RANKINGS[rankBy];
  }
  return sort && rankingLikeSort(sort);
}

/** Best first, then those that cannot be ranked. Ties go by URL, and not by the site's order. */
export function rankCards<Card extends Item>(
  cards: readonly Card[],
  ranking: Ranking | undefined,
): Card[] {
  if (!ranking) {
    return [...cards];
  }
  const score = (card: Card): number => ranking.score(card) ?? Number.MAX_VALUE;
  return cards.toSorted((a, b) => score(a) - score(b) || (a.url < b.url ? -1 : 1));
}

/**
 * Whether a place in the site's order is a bound on the scores that come after it. Were the site to
 * sort by the promotional price, a falling order would set no bound on the list rents to come.
 */
export function orderBoundsScores(read: readonly Item[], ranking: Ranking | undefined): boolean {
  if (ranking?.sort === 'price_desc') {
    return read.every((card) => card.promo_rent === undefined);
  }
  return ranking?.sort !== undefined;
}

/** The best score that an unread room can have, given the cards read so far in the site's order. */
export function bestUnreadScore(read: readonly Item[], ranking: Ranking | undefined): number {
  if (read.length < 2 || !orderBoundsScores(read, ranking)) {
    return -Infinity;
  }
  return spanBetween(read, read.length, sortKeysOf(read, ranking?.sort)).low;
}
