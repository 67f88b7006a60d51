// A renter who has set a condition on something has decided about it, and need not be spared it.
import type { CommuteDestination } from '../commute/planner.ts';
import type { Scope } from '../coverage/scope.ts';
import type { Rules } from '../rules/rules-schema.ts';
import type { Drawback } from './drawbacks.ts';

const SHORT_LEASE = /短签|短租|签至|月租|日租/;

export interface Asked {
  readonly rules?: Rules;
  readonly commute?: readonly CommuteDestination[];
  /** The site searches, which hold the filters of a pasted link too. */
  readonly scopes: readonly Scope[];
}

export function acceptedDrawbacks({ rules = {}, commute = [], scopes }: Asked): Drawback['code'][] {
  const labels = [
    ...scopes.flatMap(({ fields }) => Object.values(fields).flat()),
    ...(rules.required_tags ?? []),
  ];
  const isAccepted: Partial<Record<Drawback['code'], boolean>> = {
    // The rule on the lease's length tells a lease that is too short from one that will do.
    short_lease:
      rules.lease_months !== undefined || labels.some((label) => SHORT_LEASE.test(label)),
    free_late: rules.move_in_by !== undefined,
    many_bedrooms: rules.max_bedrooms !== undefined,
    very_small: rules.min_area !== undefined,
    long_walk:
      rules.max_metro_distance_m !== undefined ||
      commute.some(({ mode = 'metro' }) => mode !== 'metro'),
  };
  return (Object.keys(isAccepted) as Drawback['code'][]).filter((code) => isAccepted[code]);
}
