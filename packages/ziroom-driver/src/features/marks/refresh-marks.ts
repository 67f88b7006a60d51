// Reads marked listings again, for as long as the call and the site allow.

import { listingIdOf } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import { getListingByLink } from '../../inventory/listings.ts';
import { BlockPolicy } from '../../loading/block-policy.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Store } from '../../store/user/store.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';
import type { Failure } from '../../support/failures.ts';
import type { ReportProgress } from '../../support/progress.ts';
import { factsOf } from './mark-entry.ts';

export interface Refresh {
  /** By the mark's key. */
  readonly failures: ReadonlyMap<string, Failure>;
  readonly notReached: number;
}

interface RefreshCall {
  readonly onProgress?: ReportProgress;
  readonly runtime: Runtime;
  readonly store: Store;
  readonly signal: AbortSignal;
}

/** No facts means that it is gone. */
async function readLatest(
  { runtime, signal }: RefreshCall,
  url: string,
): Promise<Result<NonNullable<StoredMark['latest']>, Failure>> {
  const { inventory, settings } = runtime;
  const listing = await inventory.visit({ ...inventory.live(), signal }, (visit) =>
    getListingByLink(visit, url, { confirmsGone: true }),
  );
  const at = new Date(settings.now()).toISOString();
  if (listing.isOk()) {
    return ok({ at, facts: factsOf(listing.value) });
  }
  return listing.error.code === 'listing_not_found' ? ok({ at }) : err(listing.error);
}

/** Those that a refresh a moment ago left over, or else all that have a page to read. */
function dueMarks(marks: readonly StoredMark[], unreached: ReadonlySet<string>): StoredMark[] {
  const readable = marks.filter(({ url }) => listingIdOf(url));
  const leftOver = readable.filter(({ key }) => unreached.has(key));
  return leftOver.length > 0 ? leftOver : readable;
}

async function refreshInTurn(
  call: RefreshCall,
  marks: readonly StoredMark[],
): Promise<Result<Refresh, Failure>> {
  const { store, signal, onProgress } = call;
  const due = store.read(() => dueMarks(marks, store.marks.unreached()));
  if (due.isErr()) {
    return err(due.error);
  }
  const total = due.value.length;
  const failures = new Map<string, Failure>();
  const blocks = new BlockPolicy({ blocksToTolerate: 1 });
  let done = 0;
  for (const { key, url } of due.value) {
    onProgress?.({ code: 'refreshing_mark', number: done + 1, total }, { done, total });
    const latest = await readLatest(call, url);
    // One that had all the time counts as tried, so that every call gets further.
    if (signal.aborted && done > 0) {
      break;
    }
    done += 1;
    const saved = latest.andThen((read) =>
      store.write(() => store.marks.saveFacts({ key, facts: read.facts ?? null, latest: read })),
    );
    if (saved.isOk()) {
      blocks.recordSuccess();
      continue;
    }
    failures.set(key, saved.error);
    blocks.recordFailure(saved.error);
    if (blocks.shouldStop(saved.error, signal)) {
      break;
    }
  }
  const rest = due.value.slice(done).map(({ key }) => key);
  // After a block, the next refresh also owes those that were blocked.
  const owed = blocks.finalBlock ? [...failures.keys(), ...rest] : rest;
  return store
    .write(() => store.marks.setUnreached(owed))
    .map(() => ({ failures, notReached: rest.length }));
}

export function refreshMarks(
  call: RefreshCall,
  marks: readonly StoredMark[],
): Promise<Result<Refresh, Failure>> {
  return call.runtime.inventory.keepingTabs(() => refreshInTurn(call, marks));
}
