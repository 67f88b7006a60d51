import { createFailure, nearest } from '@ziroom/core';
import { MOST_PAGES, MOST_WATCHES } from '../../api/watch.ts';
import type { UnsetValue } from '../../reading/searches/apply-conditions.ts';
import type { PlaceNote } from '../../reading/searches/run-searches.ts';
import { describePlaceNote, describeUnsetValue } from '../../reading/searches/search-sentences.ts';
import type { Failure } from '../../support/failures.ts';

export const TOO_MANY_WATCHES: Failure = createFailure(
  'invalid_argument',
  `There are ${MOST_WATCHES} watches, which is the limit. Delete one first.`,
);

export const LISTING_WITH_CONDITIONS: Failure = createFailure(
  'invalid_argument',
  "A watch on one listing takes no filters or rules, and no commute. Give the listing's url alone, or a city to search.",
);

export const SEARCH_CHANGED: Failure = createFailure(
  'site_unavailable',
  "The site's filters no longer give the search that is watched. Try again later, or create the watch anew.",
);

export const DAMAGED_WATCH: Failure = createFailure(
  'internal_error',
  'What is stored of this watch is damaged, and was left untouched. Restore the file from a ' +
    'backup, or delete the watch and create it anew.',
);

export const UNKNOWN_REPORT: Failure = createFailure(
  'invalid_argument',
  'This report did not come from checkWatches. Pass the very object that it gave, not a copy.',
);

export function nameTaken(name: string): Failure {
  return createFailure(
    'invalid_argument',
    `A watch named ${JSON.stringify(name)} exists. Delete it first, or choose another name.`,
  );
}

export function noSuchWatch(name: string, names: readonly string[]): Failure {
  const near = nearest(name, names);
  const hint = near.length > 0 ? `Nearest: ${near.join(', ')}.` : 'There are none yet.';
  return createFailure('invalid_argument', `No watch is named ${JSON.stringify(name)}. ${hint}`);
}

/** A condition that was set before and now cannot be is the site's failure, not the caller's. */
export function conditionNotSet(unset: UnsetValue, wasSetBefore: boolean): Failure {
  const { fieldId, value, options } = unset;
  const message = describeUnsetValue(unset);
  return createFailure(
    wasSetBefore ? 'site_unavailable' : 'invalid_argument',
    `A watch needs every condition, but ${fieldId} ${value} could not be set. ${message} ` +
      `Options: ${options.slice(0, 30).join(', ')}.`,
  );
}

export function tooManyPages(pages: number): Failure {
  return createFailure(
    'invalid_argument',
    `The search has ${pages} pages, and a watch reads at most ${MOST_PAGES}. Narrow it by area, ` +
      'metro, rental_type or rent; rules do not reduce the pages.',
  );
}

export function notSorted(reason: string): Failure {
  return createFailure(
    'site_unavailable',
    `The results could not be sorted, and the default order skips listings. ${reason}`,
  );
}

export function nowhereInReach(notes: readonly PlaceNote[], wasBefore: boolean): Failure {
  return createFailure(
    wasBefore ? 'site_unavailable' : 'invalid_argument',
    `There is no station to watch. ${notes.map(describePlaceNote).join(' ')}`,
  );
}
