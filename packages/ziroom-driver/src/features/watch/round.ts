// A round checks every watch once, in as many calls as that takes.

import { ok, type Result } from 'neverthrow';
import { BlockPolicy } from '../../loading/block-policy.ts';
import type { WatchProblem } from '../../messages/watch.ts';
import type { LoggedEvent } from '../../store/user/event-log.ts';
import type { Store } from '../../store/user/store.ts';
import { fromStoredFailure, toStoredFailure } from '../../store/user/stored-failure.ts';
import type { StoredOutcome } from '../../store/user/stored-schemas.ts';
import type { WatchRow } from '../../store/user/watch-table.ts';
import { debugFailure } from '../../support/debug.ts';
import type { Failure } from '../../support/failures.ts';
import { type CheckContext, checkWatch } from './check-one.ts';
import { failureIn, isUnfinished, problemsIn, type RoundOutcome } from './check-report.ts';
import { chooseWatches, DAMAGED_WATCH } from './watches.ts';

/** A watch with all that its entry needs from the store, which may later be locked. */
export interface DueWatch {
  readonly watch: WatchRow;
  readonly undelivered: readonly LoggedEvent[];
  /** The events that `since` asks for. */
  readonly repeated: readonly LoggedEvent[];
  /** Set if an earlier call of this round checked it. */
  readonly earlier?: StoredOutcome;
}

export interface CheckedDue extends DueWatch {
  readonly outcome: RoundOutcome;
}

export interface RoundRequest {
  readonly name?: string;
  readonly since?: string;
  /** Whether the call goes on with an open round, and may leave one open. */
  readonly joinsRound: boolean;
}

/** The watch tried longest ago comes first, and last those already done. */
export function findDueWatches(
  store: Store,
  { name, since, joinsRound }: RoundRequest,
): Result<DueWatch[], Failure> {
  const done = joinsRound ? store.openRound.outcomes() : new Map<number, StoredOutcome>();
  const rank = ({ id }: WatchRow): number => (done.has(id) ? 1 : 0);
  return chooseWatches(store, name).map((watches) =>
    watches
      .toSorted((a, b) => rank(a) - rank(b))
      .map((watch) => ({
        watch,
        undelivered: store.events.undelivered(watch.id),
        repeated: since ? store.events.since(since, watch.id) : [],
        earlier: done.get(watch.id),
      })),
  );
}

/** Checks watches in turn, until time runs out or the site has blocked two in a row. */
export async function checkInTurn(
  due: readonly DueWatch[],
  context: CheckContext,
): Promise<{ checked: CheckedDue[]; wasTurnedAway: boolean }> {
  const blocks = new BlockPolicy({ blocksToTolerate: 1 });
  let started = 0;
  const check = async ({ watch, earlier }: DueWatch, index: number): Promise<RoundOutcome> => {
    if (earlier) {
      const failure = earlier.failure && fromStoredFailure(earlier.failure);
      return { kind: 'checked_earlier', problems: earlier.problems, failure };
    }
    if (watch.kind === 'damaged') {
      return { kind: 'failed', failure: DAMAGED_WATCH };
    }
    if (context.signal.aborted || blocks.finalBlock) {
      return { kind: 'not_reached' };
    }
    const turn = { number: index + 1, total: due.length };
    context.onProgress?.({ code: 'checking_watch', name: watch.name, ...turn });
    started += 1;
    const outcome = await checkWatch(watch, started === 1, context);
    const failure = failureIn(outcome);
    if (failure) {
      debugFailure(context.runtime.settings, 'checking a watch', failure);
      blocks.recordFailure(failure);
    } else {
      blocks.recordSuccess();
    }
    return outcome;
  };
  const checked: CheckedDue[] = [];
  for (const [index, item] of due.entries()) {
    checked.push({ ...item, outcome: await check(item, index) });
  }
  return { checked, wasTurnedAway: blocks.finalBlock !== undefined };
}

/** Leaves the round open if only time kept it from its end, and otherwise closes it. */
export function saveRound(
  store: Store,
  checked: readonly CheckedDue[],
  wasTurnedAway: boolean,
): Result<void, Failure> {
  const staysOpen = !wasTurnedAway && checked.some(({ outcome }) => isUnfinished(outcome));
  const wasOpen = checked.some(({ earlier }) => earlier);
  if (!staysOpen && !wasOpen) {
    return ok();
  }
  const outcomes = new Map<number, StoredOutcome>();
  for (const { watch, outcome } of checked) {
    if (staysOpen && !isUnfinished(outcome)) {
      const failure = failureIn(outcome);
      outcomes.set(watch.id, {
        failure: failure && toStoredFailure(failure),
        problems: problemsIn(outcome),
      });
    }
  }
  return store.write(() => store.openRound.replace(outcomes));
}

/** How one watch fared in a run of alerts. */
interface WatchCheck {
  readonly name: string;
  readonly isFinished: boolean;
  readonly failure?: Failure;
  readonly problems: readonly WatchProblem[];
}

/** It delivers nothing, so whoever asks for a check is told the same changes. */
export async function checkForRun(
  watches: readonly WatchRow[],
  context: Omit<CheckContext, 'resumes' | 'secondPasses'>,
): Promise<WatchCheck[]> {
  const due = watches.map((watch) => ({ watch, undelivered: [], repeated: [] }));
  const { checked } = await checkInTurn(due, { ...context, resumes: false, secondPasses: [] });
  return checked.map(({ watch, outcome }) => ({
    name: watch.name,
    isFinished: !isUnfinished(outcome),
    failure: failureIn(outcome),
    problems: problemsIn(outcome),
  }));
}
