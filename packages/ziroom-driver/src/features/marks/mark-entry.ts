// A stored mark as a reply gives it, with what has changed since it was made.
import type { Listing } from '@ziroom/core';
import { listingIdOf, rentPhrase } from '@ziroom/detail-parser';
import type { MarkEntry } from '../../api/marks.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';

type MarkFacts = NonNullable<StoredMark['facts']>;
type MarkChange = NonNullable<MarkEntry['changes']>[number];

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

function describeChange(change: MarkChange, then?: MarkFacts | null, now?: MarkFacts): string {
  switch (change) {
    case 'gone':
      return '已下架或已出租';
    case 'rent_changed':
      return `租金 ${rentPhrase(then?.rent, then?.rent_unit)} → ${rentPhrase(now?.rent, now?.rent_unit)}`;
    case 'status_changed':
      return `状态 ${then?.status ?? '未标状态'} → ${now?.status ?? '未标状态'}`;
  }
}

function describeChanges(changes: readonly MarkChange[], { facts, latest }: StoredMark): string {
  const sentences = changes.map((change) => describeChange(change, facts, latest?.facts));
  if (latest?.facts && !(latest.facts.rent && facts?.rent)) {
    sentences.push('租金未能比较');
  }
  return sentences.join('；') || '没有变化';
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
  const summary = describeChanges(changes, stored);
  return { ...entry, checked_at: latest.at, ...(latest.facts && { now }), changes, summary };
}
