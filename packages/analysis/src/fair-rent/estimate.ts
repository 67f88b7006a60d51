// Estimates a listing's rent from comparable listings. See docs/fair-rent.md.
import type { Item } from '@ziroom/detail-parser';
import { z } from 'zod';
import { chooseComparables, groupCandidates, type Pools, toSample } from './comparables.ts';
import { type Contrast, contrastsOf } from './contrasts.ts';
import {
  type AppraisalSubject,
  type Home,
  type RentalType,
  readHome,
  rentalTypeOf,
} from './home.ts';
import { predictLogRent } from './rent-model.ts';

/** Monthly list rents in yuan, and how many comparables they were estimated from. */
export const fairRentSchema = z.object({
  estimate: z.number(),
  low: z.number(),
  high: z.number(),
  comparables: z.number(),
});
export type FairRent = z.infer<typeof fairRentSchema>;

export interface NearComparable {
  readonly card: Item;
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
  | { readonly kind: 'too_few'; readonly found: number; readonly needed: number };

export type Appraisal = RentEstimate | NoEstimate;

/** Where a listing's comparables are to be found. */
export interface ComparableSearch {
  readonly kind: 'search';
  readonly station: string;
  readonly rentalType: RentalType;
}

const FEWEST_COMPARABLES = 8;
const NEAREST_SHOWN = 3;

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

function appraise(subject: Home, pools: Pools): Appraisal {
  const search = comparableSearchFor(subject.card);
  if (search.kind !== 'search') {
    return search;
  }
  const { station, rentalType } = search;
  const comparables = chooseComparables(subject, rentalType, pools);
  if (comparables.length < FEWEST_COMPARABLES) {
    return { kind: 'too_few', found: comparables.length, needed: FEWEST_COMPARABLES };
  }
  const { logRent, margin } = predictLogRent(toSample(subject, rentalType, comparables));
  const fairRent = {
    estimate: toTenYuan(logRent),
    low: toTenYuan(logRent - margin),
    high: toTenYuan(logRent + margin),
    comparables: comparables.length,
  };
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

/** An appraisal for each subject, in their order. The candidates are any cards of one city. */
export function estimateFairRents(
  subjects: readonly AppraisalSubject[],
  candidates: readonly Item[],
): Appraisal[] {
  const pools = groupCandidates(candidates.map(readHome));
  return subjects.map((subject) => appraise(readHome(subject), pools));
}

/** The candidates are any cards of the subject's city, and may include the subject. */
export function estimateFairRent(
  subject: AppraisalSubject,
  candidates: readonly Item[],
): Appraisal {
  return appraise(readHome(subject), groupCandidates(candidates.map(readHome)));
}
