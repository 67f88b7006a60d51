// Why the site's searches cannot serve a watch.
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { FoundScopes } from '../../inventory/scopes.ts';
import type { WatchNote } from '../../messages/watch.ts';
import type { Failure } from '../../support/failures.ts';

const MOST_OPTIONS_NAMED = 30;

function findFault(
  { searches, notes, isByCommute }: FoundScopes,
  known: Readonly<Record<string, string>> | undefined,
): WatchNote | undefined {
  if (searches.length === 0) {
    return { code: 'no_station_to_watch', causes: notes };
  }
  const [unset] = searches.flatMap((search) => search.unsetValues);
  if (unset) {
    const { fieldId: field, value } = unset;
    const options = unset.options.slice(0, MOST_OPTIONS_NAMED);
    return { code: 'watch_condition_not_set', field, value, options, cause: unset };
  }
  // The stations in reach are chosen anew each time, since the site's menu may gain some.
  const isKnown = (key: string): boolean => !known || Boolean(isByCommute) || key in known;
  const hasChanged = searches.some(({ key, hasStrayFilter }) => hasStrayFilter || !isKnown(key));
  return hasChanged ? { code: 'watched_search_changed' } : undefined;
}

/** Refuses site searches that are not exactly the watched one. `known` are those of its last check. */
export function checkSearches(
  found: FoundScopes,
  known: Readonly<Record<string, string>> | undefined,
): Result<FoundScopes, Failure> {
  if (found.stoppedBy) {
    return err(found.stoppedBy);
  }
  const fault = findFault(found, known);
  if (!fault) {
    return ok(found);
  }
  // A condition that was set before and now cannot be is the site's failure, not the caller's.
  const isCallers = !known && fault.code !== 'watched_search_changed';
  return err(createFailure(isCallers ? 'invalid_argument' : 'site_unavailable', fault));
}
