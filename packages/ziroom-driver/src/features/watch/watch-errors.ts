import { failure, nearest } from '@ziroom/core';
import type { Unapplied } from '../../api/shortlist.ts';
import { MOST_PAGES, MOST_WATCHES } from '../../api/watch.ts';
import type { Fault } from '../../task.ts';

export const TOO_MANY_WATCHES: Fault = failure(
  'invalid_argument',
  `There are ${MOST_WATCHES} watches, which is the limit. Delete one first.`,
);

export const LISTING_WITH_CONDITIONS: Fault = failure(
  'invalid_argument',
  "A watch on one listing takes no filters or rules. Give the listing's url alone, or a city " + 'to search.',
);

export const SEARCH_CHANGED: Fault = failure(
  'site_unavailable',
  "The site's filters no longer give the search that is watched. Try again later, or create " + 'the watch anew.',
);

export const DAMAGED_WATCH: Fault = failure(
  'internal_error',
  'What is stored of this watch is damaged, and was left untouched. Restore the file from a ' +
    'backup, or delete the watch and create it anew.',
);

export const UNKNOWN_REPORT: Fault = failure(
  'invalid_argument',
  'This report did not come from checkWatches. Pass the very object that it gave, not a copy.',
);

export function nameTaken(name: string): Fault {
  return failure(
    'invalid_argument',
    `A watch named ${JSON.stringify(name)} exists. Delete it first, or choose another name.`,
  );
}

export function noSuchWatch(name: string, names: readonly string[]): Fault {
  const near = nearest(name, names);
  const hint = near.length > 0 ? `Nearest: ${near.join(', ')}.` : 'There are none yet.';
  return failure('invalid_argument', `No watch is named ${JSON.stringify(name)}. ${hint}`);
}

/** A condition that was set before and now cannot be is the site's fault, not the caller's. */
export function conditionNotSet(unapplied: Unapplied, wasSetBefore: boolean): Fault {
  const { field_id, value, message, options } = unapplied;
  return failure(
    wasSetBefore ? 'site_unavailable' : 'invalid_argument',
    `A watch needs every condition, but ${field_id} ${value} could not be set. ${message} ` +
      `Options: ${options.slice(0, 30).join(', ')}.`,
  );
}

export function tooManyPages(pages: number): Fault {
  return failure(
    'invalid_argument',
    `The search has ${pages} pages, and a watch reads at most ${MOST_PAGES}. Narrow it by area, ` +
      'metro, rental_type or rent; rules do not reduce the pages.',
  );
}

export function notSorted(reason: string): Fault {
  return failure(
    'site_unavailable',
    `The results could not be sorted, and the default order skips listings. ${reason}`,
  );
}
