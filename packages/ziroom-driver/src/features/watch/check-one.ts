// Checks one watch, and records what came of it.

import type { Result } from 'neverthrow';
import type { VisitTerms } from '../../inventory/visit.ts';
import type { Note } from '../../messages/index.ts';
import type { WatchProblem } from '../../messages/watch.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { LoggedEvent } from '../../store/user/event-log.ts';
import type { Store } from '../../store/user/store.ts';
import type { StoredWatch } from '../../store/user/stored-schemas.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { dropPausedReading, findPausedReading, pauseReading } from './paused-readings.ts';
import { readWatchTarget } from './read-target.ts';
import { countMatching, problemsOf, stateAfter, type WatchReading } from './watch-reading.ts';

export type CheckOutcome =
  | {
      readonly kind: 'recorded';
      readonly events: readonly LoggedEvent[];
      readonly problems: WatchProblem[];
      readonly notes: readonly Note[];
      /** What cut the reading short. */
      readonly failure?: Failure;
      /** How many listings match, if this was the first reading. */
      readonly startedWith?: number;
    }
  | { readonly kind: 'failed'; readonly failure: Failure }
  /** Another process recorded a reading meanwhile. Ours may be the older, so it was dropped. */
  | { readonly kind: 'overtaken'; readonly failure?: Failure }
  | { readonly kind: 'paused'; readonly loads: number; readonly isFirst: boolean }
  | { readonly kind: 'not_reached' };

/** Its freshness is that of the run: no list is older, and watches of the same rooms share one. */
export interface CheckContext extends VisitTerms {
  readonly runtime: Runtime;
  readonly store: Store;
  /** Whether a reading that was paused goes on, in place of starting again. */
  readonly resumes: boolean;
}

function saveAttempt(store: Store, { id }: StoredWatch, failure: Failure | undefined): void {
  store.watches.saveAttempt(id, failure, new Date().toISOString());
}

function saveFailure(store: Store, watch: StoredWatch, failure: Failure): CheckOutcome {
  saveAttempt(store, watch, failure);
  return { kind: 'failed', failure };
}

function saveReading(store: Store, watch: StoredWatch, reading: WatchReading): CheckOutcome {
  const { failure, notes } = reading;
  // All that a first reading left out would later pass for new.
  if (watch.pending && failure) {
    return saveFailure(store, watch, failure);
  }
  const at = new Date().toISOString();
  const { state, changes } = stateAfter(reading, watch.pending ? undefined : watch, at);
  store.watches.saveState(watch.id, state, at);
  saveAttempt(store, watch, failure);
  store.events.prune(watch.id);
  return {
    kind: 'recorded',
    events: store.events.append(watch.id, changes),
    problems: problemsOf(reading, watch.pending),
    notes,
    failure,
    startedWith: watch.pending ? countMatching(state) : undefined,
  };
}

/** Runs `save` in one transaction, unless the watch has moved on. A store error fails the watch. */
function saveIfCurrent(
  store: Store,
  watch: StoredWatch,
  save: () => CheckOutcome,
  failure?: Failure,
): CheckOutcome {
  const saved = store.write((): CheckOutcome => {
    return store.watches.isCurrent(watch) ? save() : { kind: 'overtaken', failure };
  });
  return saved.isOk() ? saved.value : { kind: 'failed', failure: saved.error };
}

function saveResult(
  store: Store,
  watch: StoredWatch,
  read: Result<WatchReading, Failure>,
): CheckOutcome {
  if (read.isErr()) {
    return saveIfCurrent(store, watch, () => saveFailure(store, watch, read.error), read.error);
  }
  return saveIfCurrent(
    store,
    watch,
    () => saveReading(store, watch, read.value),
    read.value.failure,
  );
}

/** A watch that `hasAllTheTime` of a call and gets no further fails, so that every round ends. */
export async function checkWatch(
  watch: StoredWatch,
  hasAllTheTime: boolean,
  { runtime, store, resumes, ...terms }: CheckContext,
): Promise<CheckOutcome> {
  const paused = resumes ? await findPausedReading(runtime, watch) : undefined;
  const earlier = watch.pending ? undefined : watch;
  const read = await readWatchTarget(
    runtime.inventory,
    { ...terms, ...paused },
    watch.target,
    earlier,
  );
  if (checkNotCancelled(terms.signal).isErr()) {
    return { kind: 'not_reached' };
  }
  if (read.wasInterrupted && read.visit.hasAdvanced) {
    await pauseReading(watch, read);
    const outcome: CheckOutcome = {
      kind: 'paused',
      loads: read.visit.loads,
      isFirst: watch.pending,
    };
    return saveIfCurrent(store, watch, () => outcome);
  }
  if (read.wasInterrupted && !hasAllTheTime) {
    return { kind: 'not_reached' };
  }
  dropPausedReading(runtime, watch);
  return saveResult(store, watch, read.reading);
}
