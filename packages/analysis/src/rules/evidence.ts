// What a rule is checked against, and what a check can say.
import type { Item, Listing, Range } from '@ziroom/core';

/** `unknown` is a listing that lacks the fact. `needs_detail` is one whose own page must decide. */
export type RuleOutcome = 'pass' | 'fail' | 'unknown' | 'needs_detail';

export interface Evidence {
  readonly card: Item;
  readonly detail?: Listing;
  /** An ISO date in China's time. */
  readonly today?: string;
  /** The range of rents that is in force. */
  readonly rent?: Range;
}

export function passIf(passes: boolean): RuleOutcome {
  return passes ? 'pass' : 'fail';
}

/** A fact that the card lacks may be on the detail page. */
export function undecided({ detail }: Evidence): RuleOutcome {
  return detail ? 'unknown' : 'needs_detail';
}

export function tagsOf({ card, detail }: Evidence): string[] {
  return [...card.tags, ...(detail?.tags ?? [])];
}
