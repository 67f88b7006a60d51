// Reads marked listings again, for as long as the call and the site allow.

import { drawbacksOf, toAppraisalSubject } from '@ziroom/analysis';
import { listingIdOf } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Freshness } from '../../inventory/city-facts.ts';
import { getListingByLink } from '../../inventory/listings.ts';
import { BlockPolicy } from '../../loading/block-policy.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Store } from '../../store/user/store.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';
import { timeAfter } from '../../support/clock.ts';
import type { Failure } from '../../support/failures.ts';
import type { ReportProgress } from '../../support/progress.ts';
import { todayInChina } from '../../support/today.ts';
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
  /** Left out, each page is read now. */
  readonly freshness?: Freshness;
}

/** No facts means that it is gone. */
async function readLatest(
  { runtime, signal, freshness }: RefreshCall,
  { url, marked_at, latest }: StoredMark,
): Promise<Result<NonNullable<StoredMark['latest']>, Failure>> {
  const { inventory, settings } = runtime;
  const listing = await inventory.visit({ ...(freshness ?? inventory.live()), signal }, (visit) =>
    getListingByLink(visit, url, { confirmsGone: true }),
  );
  const at = timeAfter(latest?.at ?? marked_at, settings.now());
  if (listing.isOk()) {
    const { area, metro } = listing.value;
    const today = todayInChina(settings.now());
    const drawbacks = drawbacksOf(toAppraisalSubject(listing.value), listing.value, today);
    return ok({ at, facts: factsOf(listing.value), description: { area, metro, drawbacks } });
  }
  return listing.error.code === 'listing_not_found' ? ok({ at }) : err(listing.error);
}

/** Those that a refresh a moment ago left over, or else all that have a page to read. */
function dueMarks(marks: readonly StoredMark[], unreached: ReadonlySet<string>): StoredMark[] {
  const readable = marks.filter(({ url }) => listingIdOf(url));
  const leftOver = readable.filter(({ key }) => unreached.has(key));
  return leftOver.length > 0 ? leftOver : readable;
}

/** Reads each of `marks` again, and stores what it says. `rest` were not reached. */
export async function readMarksAgain(
  call: RefreshCall,
  marks: readonly StoredMark[],
): Promise<{ failures: Map<string, Failure>; rest: StoredMark[]; wasTurnedAway: boolean }> {
  const { store, signal, onProgress } = call;
  const total = marks.length;
  const failures = new Map<string, Failure>();
  const blocks = new BlockPolicy({ blocksToTolerate: 1 });
  let done = 0;
  for (const mark of marks) {
    onProgress?.({ code: 'refreshing_mark', number: done + 1, total }, { done, total });
    const latest = await readLatest(call, mark);
    // One that had all the time counts as tried, so that every call gets further.
    if (signal.aborted && done > 0) {
      break;
    }
    done += 1;
    const saved = latest.andThen((read) =>
      store.write(() => store.marks.saveLatest(mark.key, read)),
    );
    if (saved.isOk()) {
      blocks.recordSuccess();
      continue;
    }
    failures.set(mark.key, saved.error);
    blocks.recordFailure(saved.error);
    if (blocks.shouldStop(saved.error, signal)) {
      break;
    }
  }
  return { failures, rest: marks.slice(done), wasTurnedAway: blocks.finalBlock !== undefined };
}

export async function refreshMarks(
  call: RefreshCall,
  marks: readonly StoredMark[],
): Promise<Result<Refresh, Failure>> {
  const { store, runtime } = call;
  const due = store.read(() => dueMarks(marks, store.marks.unreached()));
  if (due.isErr()) {
    return err(due.error);
  }
  const { failures, rest, wasTurnedAway } = await runtime.inventory.keepingTabs(() =>
    readMarksAgain(call, due.value),
  );
  // After a block, the next refresh also owes those that were blocked.
  const owed = [...(wasTurnedAway ? failures.keys() : []), ...rest.map(({ key }) => key)];
  return store
    .write(() => store.marks.setUnreached(owed))
    .map(() => ({ failures, notReached: rest.length }));
}
