// The site lists every payment plan, even for a lease that ends before one payment would be used up.
import type { Listing, Payment } from '@ziroom/core';
import { endsInTime, leaseTermsOf } from '../lease-terms.ts';
import { monthsInPlan } from '../signing.ts';

/** Tags name only the short leases, so without 签约时长 the longest is unknown. */
function longestLeaseMonths(listing: Listing): number {
  const { spans } = leaseTermsOf(listing);
  const isStated = leaseTermsOf({ ...listing, tags: [] }).spans.length > 0;
  return isStated ? Math.max(...spans.map(({ max }) => max)) : Infinity;
}

/**
 * The names of the plans of which one payment covers more than the longest lease. The shortest
 * plan is never among them, since the rent has to be paid somehow.
 */
export function plansOverLease(listing: Listing, today?: string): string[] {
  const { lastDay } = leaseTermsOf(listing);
  const start = [today, listing.available_from].filter(Boolean).toSorted().at(-1);
  const longest = longestLeaseMonths(listing);
  const isOverLease = (months: number): boolean =>
    months > longest || Boolean(start && lastDay && !endsInTime(start, months, lastDay));
  const names = listing.payments.map(({ plan }) => plan);
  const shortest = Math.min(...names.flatMap((name) => monthsInPlan(name) ?? []));
  return names.filter((name) => {
    const months = monthsInPlan(name);
    return months !== undefined && months > shortest && isOverLease(months);
  });
}

/** The advertised plan if it is among the usable ones, and otherwise the longest of them. */
export function planToShow<Plan extends Pick<Payment, 'plan'>>(
  usable: readonly Plan[],
  advertised: string | undefined,
): Plan | undefined {
  const monthsOf = ({ plan }: Plan): number => monthsInPlan(plan) ?? 0;
  return (
    usable.find(({ plan }) => plan === advertised) ??
    usable.toSorted((a, b) => monthsOf(b) - monthsOf(a)).at(0)
  );
}
