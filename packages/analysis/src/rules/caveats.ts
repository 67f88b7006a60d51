// What a renter should hear about a listing that passed.
import type { Item, Listing } from '@ziroom/core';
import { hasNoRoommatesYet } from '@ziroom/detail-parser';
import type { RuleContext } from './check-rules.ts';
import { termsOf } from './dates.ts';
import type { Rules } from './rules-schema.ts';

export interface Caveats {
  /** It passed `roommate_gender` only because nobody lives there yet. */
  readonly noRoommatesYet: boolean;
  /** The ISO date by which its lease must end, if the site sets one. */
  readonly leaseEndsBy?: string;
}

export function caveatsOf(
  rules: Rules,
  card: Item,
  detail: Listing | undefined,
  { today }: RuleContext,
): Caveats {
  const isEmpty = detail !== undefined && hasNoRoommatesYet(detail);
  return {
    noRoommatesYet: rules.roommate_gender !== undefined && isEmpty,
    leaseEndsBy: termsOf({ card, detail, today }).lastDay,
  };
}
