// The figures by which homes are sorted, and the best are found.
import { canBeBest, longestCommute } from '@ziroom/analysis';
import type { ComparedHome } from './page-facts.ts';

/** Lower is better. Nothing if the home lacks the figure. */
export type Score = (home: ComparedHome) => number | null | undefined;

export const COST: Score = (home) => home.monthly_total;
export const AREA: Score = (home) => home.area && -home.area;
export const COMMUTE: Score = (home) => longestCommute(home.commutes ?? []);
/** To the yuan, as it is shown. */
export const COST_PER_SQM: Score = (home) => home.cost_per_sqm && Math.round(home.cost_per_sqm);

/** The list rent as a share of the fair rent. */
export const RENT_SHARE: Score = ({ rent, rent_unit, fair_rent }) =>
  rent && fair_rent && rent_unit === 'month' ? rent / fair_rent.estimate : undefined;

export function isKnown(score: ReturnType<Score>): score is number {
  return typeof score === 'number';
}

/** By the fair rent where there is one, and otherwise by the cost of a square metre. */
export function valueScoreFor(homes: readonly ComparedHome[]): Score {
  return homes.map(RENT_SHARE).some(isKnown) ? RENT_SHARE : COST_PER_SQM;
}

/** Of the homes that can be had. Empty unless they differ, since the best of equals tells nothing. */
export function bestOf<Home extends ComparedHome>(homes: readonly Home[], score: Score): Home[] {
  const contenders = homes.filter(canBeBest);
  const scores = new Set(contenders.map(score).filter(isKnown));
  const best = Math.min(...scores);
  return scores.size < 2 ? [] : contenders.filter((home) => score(home) === best);
}

/** Those that lack the figure come last. */
export function sortedBy<Home extends ComparedHome>(homes: readonly Home[], score: Score): Home[] {
  const keyOf = (home: ComparedHome): number => score(home) ?? Number.MAX_VALUE;
  return homes.toSorted((a, b) => keyOf(a) - keyOf(b));
}
