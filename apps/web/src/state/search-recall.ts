// Brings the rooms up to date with what has been read since, on any page or by an agent: a room's
// own page may have shown a new rent, or that it has gone.
import { batch } from '@preact/signals';
import type { BrowsedRoom } from '@ziroom/analysis';
import type { RoomSet } from '@ziroom/driver';
import { call } from '../api/index.ts';
import { details } from './search-matches.ts';
import { reading, replaceFound } from './search-reading.ts';

/** Covers the time that the two calls take. */
const MARGIN_MS = 10_000;

function termsOf({ url, rent, status }: BrowsedRoom): string {
  return JSON.stringify([url, rent, status]);
}

/** The `url` of each room that has come, gone or changed. */
function findChanged(before: RoomSet, after: RoomSet): Set<string> {
  const missingFrom = (set: RoomSet, rooms: readonly BrowsedRoom[]): BrowsedRoom[] => {
    const known = new Set(set.rooms.map(termsOf));
    return rooms.filter((room) => !known.has(termsOf(room)));
  };
  const changed = [...missingFrom(before, after.rooms), ...missingFrom(after, before.rooms)];
  return new Set(changed.map(({ url }) => url));
}

/**
 * It loads only the pages that were missing once, since a stray 404 is no proof. If memory no longer
 * holds the whole search, the rooms stay, with their age.
 */
export async function recallReading(): Promise<void> {
  const { state, found, request } = reading.peek() ?? {};
  if (state !== 'done' || !found || !request) {
    return;
  }
  const ageMs = Date.now() - Date.parse(found.fetched_at) + MARGIN_MS;
  const remembered = { ...request, max_age_minutes: ageMs / 60_000 };
  const estimate = await call('estimateReading', remembered);
  const missing = found.rooms.filter(({ url }) => details.peek().get(url) === 'gone');
  if (!estimate.value || estimate.value.loads > missing.length) {
    return;
  }
  const { value: recalled } = await call('browseRooms', remembered);
  const now = reading.peek();
  if (recalled?.state !== 'done' || now?.state !== 'done' || now.found !== found) {
    return;
  }
  const changed = findChanged(found, recalled);
  const outdated = new Set([...changed, ...missing.map(({ url }) => url)]);
  batch(() => {
    if (outdated.size > 0) {
      details.value = new Map([...details.value].filter(([url]) => !outdated.has(url)));
    }
    if (changed.size > 0) {
      replaceFound(recalled);
    }
  });
}
