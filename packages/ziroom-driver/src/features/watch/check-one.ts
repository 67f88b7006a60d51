// Checks one watch, and records what came of it.

import { detailLifeDays } from '@ziroom/analysis';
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
import { countMatching, stateAfter, type WatchReading } from './watch-reading.ts';

const DAY_MS = 86_400_000;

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
  readonly secondPasses: number[];
}

type Saving = Pick<CheckContext, 'runtime' | 'store'>;

function saveAttempt({ store, runtime }: Saving, { id }: StoredWatch, failure?: Failure): void {
  store.watches.saveAttempt(id, failure, new Date(runtime.settings.now()).toISOString());
}

function saveFailure(saving: Saving, watch: StoredWatch, failure: Failure): CheckOutcome {
  saveAttempt(saving, watch, failure);
  return { kind: 'failed', failure };
}

function saveReading(saving: Saving, watch: StoredWatch, reading: WatchReading): CheckOutcome {
  const { store, runtime } = saving;
  const { failure, notes } = reading;
  // All that a first reading left out would later pass for new.
  if (watch.pending && failure) {
    return saveFailure(saving, watch, failure);
  }
  const now = runtime.settings.now();
  const { state, changes } = stateAfter(reading, watch.pending ? undefined : watch, now);
  store.watches.saveState(watch.id, state, new Date(now).toISOString());
  saveAttempt(saving, watch, failure);
  store.events.prune(watch.id);
  return {
    kind: 'recorded',
    events: store.events.append(watch.id, changes),
    problems: state.problems,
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
  saving: Saving,
  watch: StoredWatch,
  read: Result<WatchReading, Failure>,
): CheckOutcome {
  const { store } = saving;
  if (read.isErr()) {
    return saveIfCurrent(store, watch, () => saveFailure(saving, watch, read.error), read.error);
  }
  return saveIfCurrent(
    store,
    watch,
    () => saveReading(saving, watch, read.value),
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
  // The page of a watch on one listing is all that it reads, so that is never an old one.
  const { kind, rules } = watch.target;
  const detailLifeMs = kind === 'search' ? detailLifeDays(rules) * DAY_MS : 0;
  const read = await readWatchTarget(
    runtime.inventory,
    { ...terms, ...paused, detailsNotBefore: terms.startedAt - detailLifeMs },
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
  return saveResult({ runtime, store }, watch, read.reading);
}
