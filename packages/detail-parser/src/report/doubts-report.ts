// The last section of a report, which holds only what could not be read or needs checking.
import { sayWith } from '@ziroom/core';
import { LISTING_MESSAGES, type ListingNote } from '../messages/listings.ts';
import { bulletList, section } from './markdown.ts';

interface SortedWarnings {
  /** That the rent is not the price at the top of the page. It belongs beside the costs. */
  readonly promotionNotice?: string;
  readonly doubts: readonly string[];
}

/** `plan` is the one that the advertised rent belongs to. */
export function sortWarnings(warnings: readonly string[], plan = ''): SortedWarnings {
  const notice = sayWith<ListingNote>(LISTING_MESSAGES.zh)({ code: 'rent_taken_from_plan', plan });
  return {
    promotionNotice: warnings.includes(notice) ? notice : undefined,
    doubts: warnings.filter((warning) => warning !== notice),
  };
}

export function doubtsSection(doubts: readonly string[]): string {
  return section('未能读出或需要核对', bulletList(doubts));
}
