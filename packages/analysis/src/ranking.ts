import type { Sort } from '@ziroom/core';
import { sortKeysOf, spanBetween } from '@ziroom/list-parser';
import { z } from 'zod';
import type { Candidate } from './rules.ts';

export const rankBySchema = z.enum(['rent', 'rent_per_sqm', 'area', 'metro_distance']);
export type RankBy = z.infer<typeof rankBySchema>;

export interface Ranking {
  readonly name: string;
  /** The site's sort that runs the same way, if it has one. */
  readonly sort?: Sort;
  /** Lower is better. Nothing for a listing that cannot be ranked, such as a daily rent among monthly ones. */
  score(card: Candidate): number | undefined;
}

function bySort(sort: Sort, name: string = sort): Ranking {
  const fact = (card: Candidate): number | null | undefined =>
    sort.startsWith('area') ? card.area : card.rent_unit === 'month' ? card.rent : undefined;
  return { name, sort, score: (card) => (fact(card) ?? Number.NaN) * (sort.endsWith('asc') ? 1 : -1) || undefined };
}

const RANKINGS: Readonly<Record<RankBy, Ranking>> = {
  rent: bySort('price_asc', 'rent'),
  area: bySort('area_desc', 'area'),
  rent_per_sqm: { name: 'rent_per_sqm', score: (card) => card.rent_per_sqm ?? undefined },
  metro_distance: { name: 'metro_distance', score: (card) => card.metro?.distance_m },
};

/** `rank_by` if given, else the site's sort if one is set, else none: the site's own order stands. */
export function rankingFor(rankBy: RankBy | undefined, sort: Sort | undefined): Ranking | undefined {
  return rankBy ? RANKINGS[rankBy] : sort && bySort(sort);
}

/** Best first, then those that cannot be ranked. Ties go by URL, so that the order does not depend on the site's. */
export function ranked<T extends Candidate>(cards: readonly T[], ranking: Ranking | undefined): T[] {
  if (!ranking) return [...cards];
  const score = (card: T): number => ranking.score(card) ?? Number.MAX_VALUE;
  return cards.toSorted((a, b) => score(a) - score(b) || (a.url < b.url ? -1 : 1));
}

/**
 * Whether a place in the site's order is a bound on the scores that come after it. Were the site to
 * sort by the promotional price, a falling order would set no bound on the list rents to come.
 */
export function orderBoundsScores(read: readonly Candidate[], ranking: Ranking | undefined): boolean {
  if (ranking?.sort === 'price_desc') {
    return read.every((card) => card.promo_rent === undefined);
  }
  return ranking?.sort !== undefined;
}

/** The best score that an unread room can have, given the cards read so far in the site's order. */
export function frontier(read: readonly Candidate[], ranking: Ranking | undefined): number {
  if (read.length < 2 || !orderBoundsScores(read, ranking)) {
    return -Infinity;
  }
  return spanBetween(read, read.length, sortKeysOf(read, ranking?.sort)).low;
}
