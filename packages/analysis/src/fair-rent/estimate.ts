// Estimates a listing's rent from comparable listings. See docs/estimates.md.
import type { Item } from '@ziroom/core';
import { z } from 'zod';
import {
  borrowComparables,
  type Choice,
  chooseComparables,
  FEWEST_COMPARABLES,
  toSample,
} from './comparables.ts';
import { type Contrast, contrastsOf } from './contrasts.ts';
import {
  type AppraisalSubject,
  type Home,
  type RentalType,
  readHome,
  rentalTypeOf,
} from './home.ts';
import { groupCandidates, type Pools } from './pools.ts';
import { predictLogRent } from './rent-model.ts';

/** Monthly list rents in yuan, and how many comparables they were estimated from. */
export const fairRentSchema = z.object({
  estimate: z.number(),
  low: z.number(),
  high: z.number(),
  comparables: z.number(),
  /** The other stations whose listings were used, nearest first. Absent if there were none. */
  borrowed_from: z.array(z.string()).optional(),
});
export type FairRent = z.infer<typeof fairRentSchema>;

export interface NearComparable {
  readonly card: AppraisalSubject;
  readonly contrasts: readonly Contrast[];
}

/** `unknown` where the listing's own rent is unread or doubtful. */
export type RentPosition = 'below' | 'within' | 'above' | 'unknown';

export interface RentEstimate {
  readonly kind: 'estimate';
  readonly fair_rent: FairRent;
  readonly position: RentPosition;
  /** The listing's monthly list rent, unless the position is unknown. */
  readonly rent?: number;
  readonly station: string;
  readonly rentalType: RentalType;
  readonly nearest: readonly NearComparable[];
}

export type NoEstimate =
  | { readonly kind: 'apartment' | 'daily_let' | 'no_station' | 'unknown_rental_type' }
  /** For whoever reads the candidates: a block or a failed load must not pass for `too_few`. */
  | { readonly kind: 'not_read' }
  | {
      readonly kind: 'too_few';
      readonly found: number;
      readonly needed: number;
      /** Set if `found` also counts the listings of neighbouring stations. */
      readonly withNeighbours?: true;
    };

export type Appraisal = RentEstimate | NoEstimate;

/** Where a listing's comparables are to be found. */
export interface ComparableSearch {
  readonly kind: 'search';
  readonly station: string;
  readonly rentalType: RentalType;
}

/** From a subject's `metro.station` to its neighbours, nearest first, as cards spell them. */
export type BorrowFrom = (station: string) => readonly string[];

const NEAREST_SHOWN = 3;
/**
 * Without this, fewer than four in five true rents fall in the range of a borrowed estimate. It was
 * chosen on thinned samples of Beijing 2016, and is somewhat too wide for the other real sets.
 */
const BORROWED_MARGIN_SCALE = 1.1;

/** What to read for a listing, or why no cards could give it an estimate. */
export function comparableSearchFor(card: AppraisalSubject): ComparableSearch | NoEstimate {
  if (card.kind === 'apartment') {
    return { kind: 'apartment' };
  }
  if (card.rent_unit === 'day') {
    return { kind: 'daily_let' };
  }
  if (!card.metro) {
    return { kind: 'no_station' };
  }
  const rentalType = rentalTypeOf(card);
  if (!rentalType) {
    return { kind: 'unknown_rental_type' };
  }
  return { kind: 'search', station: card.metro.station, rentalType };
}

function toTenYuan(logRent: number): number {
  return Math.round(Math.exp(logRent) / 10) * 10;
}

function positionOf(rent: number | undefined, { low, high }: FairRent): RentPosition {
  if (rent === undefined) {
    return 'unknown';
  }
  if (rent < low) {
    return 'below';
  }
  return rent > high ? 'above' : 'within';
}

function estimateFrom(
  subject: Home,
  { station, rentalType }: ComparableSearch,
  { comparables, borrowedFrom }: Choice,
): RentEstimate {
  const hasBorrowed = borrowedFrom.length > 0;
  const prediction = predictLogRent(toSample(subject, rentalType, comparables));
  const margin = prediction.margin * (hasBorrowed ? BORROWED_MARGIN_SCALE : 1);
  const fairRent: FairRent = {
    estimate: toTenYuan(prediction.logRent),
    low: toTenYuan(prediction.logRent - margin),
    high: toTenYuan(prediction.logRent + margin),
    comparables: comparables.length,
  };
  if (hasBorrowed) {
    fairRent.borrowed_from = [...borrowedFrom];
  }
  const nearest = comparables
    .slice(0, NEAREST_SHOWN)
    .map(({ home }) => ({ card: home.card, contrasts: contrastsOf(subject, home) }));
  return {
    kind: 'estimate',
    fair_rent: fairRent,
    position: positionOf(subject.rent, fairRent),
    rent: subject.rent,
    station,
    rentalType,
    nearest,
  };
}

function appraise(subject: Home, pools: Pools, borrowFrom?: BorrowFrom): Appraisal {
  const search = comparableSearchFor(subject.card);
  if (search.kind !== 'search') {
    return search;
  }
  const own = chooseComparables(subject, search.rentalType, pools);
  if (own.comparables.length >= FEWEST_COMPARABLES) {
    return estimateFrom(subject, search, own);
  }
  const neighbours = borrowFrom?.(search.station) ?? [];
  const choice = borrowComparables(subject, search.rentalType, pools, neighbours);
  const found = choice.comparables.length;
  if (found >= FEWEST_COMPARABLES) {
    return estimateFrom(subject, search, choice);
  }
  const tooFew = { kind: 'too_few', found, needed: FEWEST_COMPARABLES } as const;
  return neighbours.length > 0 ? { ...tooFew, withNeighbours: true } : tooFew;
}

/**
 * An appraisal for each subject, in their order. The candidates are any cards of one city. Only a
 * subject with too few comparables at its own station borrows, from as few stations as it can.
 */
export function estimateFairRents(
  subjects: readonly AppraisalSubject[],
  candidates: readonly Item[],
  borrowFrom?: BorrowFrom,
): Appraisal[] {
  const pools = groupCandidates(candidates.map(readHome));
  return subjects.map((subject) => appraise(readHome(subject), pools, borrowFrom));
}
