import type { Item, Listing, Sort } from '@ziroom/core';
import { directionOf, isPriceSort } from '@ziroom/list-parser';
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
  score(card: Item, detail?: Listing): number | undefined;
  /** The least score of a listing with this rent, if that is not the rent itself. */
  leastScoreAt?(rent: number): number;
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

function chooseRanking(
  rankBy: RankBy | undefined,
  sort: Sort | undefined,
  computedScore: Ranking['score'],
): Ranking {
  // A card alone does not tell these two.
  if (rankBy === 'commute' || rankBy === 'value') {
    return { name: rankBy, score: computedScore };
  }
  return sort && !rankBy ? rankingLikeSort(sort) : RANKINGS[rankBy ?? 'rent'];
}

/** `rank_by` if given, else the site's sort if one is set, else by rent. Daily lets come last. */
export function rankingFor(
  rankBy: RankBy | undefined,
  sort: Sort | undefined,
  computedScore: Ranking['score'] = () => undefined,
): Ranking {
  const ranking = chooseRanking(rankBy, sort, computedScore);
  return {
    ...ranking,
    score: (card, detail) => (card.rent_unit === 'day' ? undefined : ranking.score(card, detail)),
  };
}

/** The score of a listing that cannot be ranked. */
export const UNRANKED: number = Number.MAX_VALUE;

export interface Scored {
  readonly card: Item;
  readonly score: number;
}

/** Best first. Ties go by URL, and not by the site's order; those with no score go by their price. */
export function byScore(a: Scored, b: Scored): number {
  const byPrice = a.score === UNRANKED ? (a.card.rent ?? UNRANKED) - (b.card.rent ?? UNRANKED) : 0;
  return a.score - b.score || byPrice || (a.card.url < b.card.url ? -1 : 1);
}
