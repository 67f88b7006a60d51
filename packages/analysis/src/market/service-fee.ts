// Cards show no service fee, so its share of the rent is estimated from a few detail pages.
import type { Listing } from '@ziroom/core';
import { chooseHeadlinePlan } from '@ziroom/detail-parser';
import { z } from 'zod';
import { QUANTILES, quantileIndex } from './figures.ts';

export const feeEstimateSchema = z.object({
  /** Of the rent, such as 0.1. */
  share: z.number(),
  /** How many detail pages it is the median of. */
  listings: z.number(),
  /** The highest rent that is within the budget with such a fee. */
  max_rent: z.number(),
});
export type FeeEstimate = z.infer<typeof feeEstimateSchema>;

/** On the plan of the advertised rent. Nothing for a daily let, or if a sum is unread. */
export function feeShareOf(listing: Listing): number | undefined {
  const { rent, service, rent_unit } = chooseHeadlinePlan(listing)?.payment ?? {};
  const isMonthly = listing.rent_unit === 'month' && rent_unit !== 'day';
  return isMonthly && rent && typeof service === 'number' ? service / rent : undefined;
}

/** Nothing without a share: no usual rate stands in. */
export function estimateFee(shares: readonly number[], budget: number): FeeEstimate | undefined {
  const median = shares.toSorted((a, b) => a - b)[quantileIndex(QUANTILES.median, shares.length)];
  if (median === undefined) {
    return undefined;
  }
  // In whole thousandths, so that a fee which was rounded to the yuan does not move the limit.
  const thousandths = Math.round(median * 1000);
  return {
    share: thousandths / 1000,
    listings: shares.length,
    max_rent: Math.max(1, Math.floor((budget * 1000) / (1000 + thousandths))),
  };
}
