// A reading that ran out of time goes on in the next call, from what the inventory remembers.
import {
  type Bookmark,
  dropBookmark,
  findBookmark,
  saveBookmark,
} from '../../inventory/bookmarks.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { StoredWatch } from '../../store/user/stored-schemas.ts';
import type { TargetRead } from './read-target.ts';
import type { Passes } from './watch-reading.ts';

/** Pages older than this say too little of what the site has now. */
const KEPT_MS = 3 * 3_600_000;

/** Once any process has recorded a reading, the name differs, so no paused one outlives it. */
function nameOf({ id, created_at, revision }: StoredWatch): string {
  return `watch ${id} ${created_at} ${revision}`;
}

export function pauseReading(watch: StoredWatch, { visit, passes }: TargetRead): Promise<void> {
  return saveBookmark(visit, nameOf(watch), passes);
}

export async function findPausedReading(
  { inventory, settings }: Runtime,
  watch: StoredWatch,
): Promise<Bookmark<Passes> | undefined> {
  const oldest = settings.now() - KEPT_MS;
  const paused = await findBookmark<Passes>(inventory, nameOf(watch), oldest);
  return paused && paused.startedAt >= oldest ? paused : undefined;
}

export function dropPausedReading({ inventory }: Runtime, watch: StoredWatch): void {
  dropBookmark(inventory, nameOf(watch));
}
