// A stored mark as a reply gives it, with what has changed since it was made.
import { rentHistoryOf } from '@ziroom/analysis';
import type { Listing } from '@ziroom/core';
import { listingIdOf } from '@ziroom/detail-parser';
import type { MarkEntry } from '../../api/marks.ts';
import { historyOf } from '../../store/user/mark-table.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';
import { changesPhrase, type MarkChange, type MarkFacts } from './change-phrases.ts';

export function factsOf({ title, rent, rent_unit, status }: Listing): MarkFacts {
  return { title, rent, rent_unit, status };
}

/** A rent that could not be read, then or now, is no change. */
function changesIn({ facts: then, latest }: StoredMark): MarkChange[] {
  const now = latest?.facts;
  if (!now) {
    return ['gone'];
  }
  const changes: MarkChange[] = [];
  if (then?.rent && now.rent && (then.rent !== now.rent || then.rent_unit !== now.rent_unit)) {
    changes.push('rent_changed');
  }
  if (then && then.status !== now.status) {
    changes.push('status_changed');
  }
  return changes;
}

export function toEntry(stored: StoredMark): MarkEntry {
  const { url, mark, note, marked_at, facts, latest } = stored;
  const listing_id = listingIdOf(url);
  const entry = {
    url,
    ...(listing_id && { listing_id }),
    mark,
    ...(note && { note }),
    marked_at,
    ...facts,
  };
  if (!latest) {
    return entry;
  }
  const { title: _, ...now } = latest.facts ?? {};
  const changes = changesIn(stored);
  const rent_history = rentHistoryOf(historyOf(stored));
  return {
    ...entry,
    checked_at: latest.at,
    ...(latest.facts && { now }),
    changes,
    summary: changesPhrase(changes, { facts, latest }, rent_history),
    ...(rent_history.length > 1 && { rent_history }),
  };
}
