// Checks one watch, and records what came of it.
import type { Result } from 'neverthrow';
import type { LoggedEvent } from '../../store/event-log.ts';
import type { Store } from '../../store/store.ts';
import type { StoredWatch } from '../../store/stored-schemas.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { readWatchTarget, wasInterrupted } from './read-target.ts';
import { type ProgressCounts, ReadingProgress } from './reading-progress.ts';
import {
  countMatching,
  type Problem,
  problemsOf,
  type ReadingContext,
  stateAfter,
  type WatchReading,
} from './watch-reading.ts';

export type CheckOutcome =
  | {
      readonly kind: 'recorded';
      readonly events: readonly LoggedEvent[];
      readonly problems: Problem[];
      readonly notes: readonly string[];
      /** What cut the reading short. */
      readonly failure?: Failure;
      /** How many listings match, if this was the first reading. */
      readonly startedWith?: number;
    }
  | { readonly kind: 'failed'; readonly failure: Failure }
  /** Another process recorded a reading meanwhile. Ours may be the older, so it was dropped. */
  | { readonly kind: 'overtaken'; readonly failure?: Failure }
  | { readonly kind: 'paused'; readonly counts: ProgressCounts; readonly isFirst: boolean }
  | { readonly kind: 'not_reached' };

export interface CheckContext extends Omit<ReadingContext, 'progress'> {
  readonly store: Store;
  /** Whether a reading that was paused goes on, in place of starting again. */
  readonly resumes: boolean;
}

function saveAttempt(store: Store, { id }: StoredWatch, failure: Failure | undefined): void {
  store.watches.saveAttempt(id, failure, new Date().toISOString());
  store.pausedReadings.drop(id);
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

function savePause(store: Store, watch: StoredWatch, progress: ReadingProgress): CheckOutcome {
  store.pausedReadings.save(watch.id, progress.toStored());
  return { kind: 'paused', counts: progress.counts, isFirst: watch.pending };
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
  { store, resumes, ...context }: CheckContext,
): Promise<CheckOutcome> {
  const paused = store.read(() => (resumes ? store.pausedReadings.find(watch.id) : undefined));
  if (paused.isErr()) {
    return { kind: 'failed', failure: paused.error };
  }
  const progress = new ReadingProgress(paused.value);
  const earlier = watch.pending ? undefined : watch;
  const read = await readWatchTarget(watch.target, earlier, { ...context, progress });
  if (checkNotCancelled(context.signal).isErr()) {
    return { kind: 'not_reached' };
  }
  if (wasInterrupted(read, context.signal)) {
    if (progress.hasAdvanced) {
      return saveIfCurrent(store, watch, () => savePause(store, watch, progress));
    }
    if (!hasAllTheTime) {
      return { kind: 'not_reached' };
    }
  }
  return saveResult(store, watch, read);
}
