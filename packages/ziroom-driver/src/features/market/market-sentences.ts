// The errors and warnings of a market survey.
import { createFailure } from '@ziroom/core';
import type { GroupBy } from '../../api/market.ts';
import type { UnsetValue } from '../../reading/searches/apply-conditions.ts';
import { describeUnsetValue } from '../../reading/searches/search-sentences.ts';
import type { Failure } from '../../support/failures.ts';

function refusal(message: string): Failure {
  return createFailure('invalid_argument', message);
}

export const CITY_NEEDED: Failure = refusal('Give a city, such as 北京.');
export const TYPES_POOLED: Failure = refusal(
  'The market is of one rental_type at a time, 合租 or 整租, since their rents cannot be pooled.',
);
export const COMMUTE_BY_STATION: Failure = refusal(
  'With commute, the groups are the stations in reach. Leave out group_by, area and metro.',
);
export const SEVERAL_SEARCHES: Failure = refusal(
  'The site holds one status, style or kind of lease at a time. Name one of each.',
);
export const OTHER_SURVEY: Failure = refusal(
  'This cursor is of a call with other arguments. Give the same as then, or the cursor alone.',
);
export const NO_GROUPS: Failure = createFailure(
  'site_unavailable',
  "The site's menu offers no places of that kind.",
);
export const NOT_SORTED: Failure = createFailure(
  'site_unavailable',
  'The site did not sort the results by rent, so no figure can be read from its pages.',
);

export const SHARED_BY_DEFAULT = 'No rental_type was given, so these are shared rooms (合租).';
export const SOME_ESTIMATED =
  'Where exact is false, the figures come from some of the pages or rents. A null figure is unknown.';
export const GROUPS_UNREAD = 'Some groups are unread: call again with cursor to go on.';

export function placeDoesNotFit(fieldId: string, groupBy: GroupBy): Failure {
  return refusal(
    `filters.${fieldId} cannot be grouped by ${groupBy}. area goes with district or area, and ` +
      'metro with line or station; a keyword goes with none.',
  );
}

export function filterNotSet(unset: UnsetValue): Failure {
  const options = unset.options.slice(0, 30).join(', ');
  return refusal(
    `${unset.fieldId} ${unset.value} could not be set. ${describeUnsetValue(unset)} Options: ${options}.`,
  );
}

export function placeNotFound(fieldId: string): Failure {
  return refusal(`The site's menu lacks a name in filters.${fieldId}. Give it as parent/child.`);
}
