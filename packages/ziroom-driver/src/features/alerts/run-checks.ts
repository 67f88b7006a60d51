// The checks of one run: the watches, and then the saved rooms, within a timed run's limits.
import { createFailure } from '@ziroom/core';
import { ok, type Result } from 'neverthrow';
import type { Timetable } from '../../api/timetable.ts';
import type { Freshness } from '../../inventory/city-facts.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { Note } from '../../messages/index.ts';
import type { WatchProblem } from '../../messages/watch.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Store } from '../../store/user/store.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';
import type { WatchRow } from '../../store/user/watch-table.ts';
import { AbortReason, createAbortController } from '../../support/cancellation.ts';
import { withDeadline } from '../../support/deadlines.ts';
import { type Failure, isBlock, retryable } from '../../support/failures.ts';
import type { ReportProgress } from '../../support/progress.ts';
import { todayInChina } from '../../support/today.ts';
import { RunPlan } from './plan-run.ts';
import { loadsMadeToday, updateRunRecord } from './run-record.ts';

const DAY_MS = 86_400_000;
/** The count is saved this often, so that a run which is killed still pays for its loads. */
const SAVE_EVERY_LOADS = 10;

export interface WatchCheck {
  readonly name: string;
  readonly isFinished: boolean;
  readonly failure?: Failure;
  readonly problems: readonly WatchProblem[];
}

interface Terms {
  readonly runtime: Runtime;
  readonly store: Store;
  readonly signal: AbortSignal;
  readonly onProgress?: ReportProgress;
}

/** What the features of watches and of marks lend to a run. */
export interface Checkers {
  checkWatches(watches: readonly WatchRow[], terms: Terms & Freshness): Promise<WatchCheck[]>;
  readSavedRooms(
    terms: Terms & { readonly freshness: Freshness },
    marks: readonly StoredMark[],
  ): Promise<{ failures: ReadonlyMap<string, Failure>; rest: readonly StoredMark[] }>;
}

export interface RunChecks {
  readonly watches: readonly WatchCheck[];
  /** Those that the budget left for a later run. */
  readonly putOff: readonly WatchRow[];
  /** By name: when each watch had last been checked, before this run. */
  readonly checkedAt: ReadonlyMap<string, string>;
  readonly savedRooms?: { readonly read: number; readonly failure?: Failure };
  /** Set if a timed run reached one of its limits. */
  readonly cutBy?: 'budget' | 'time';
}

async function checkSavedRooms(
  checkers: Checkers,
  terms: Terms & { readonly freshness: Freshness },
  plan: RunPlan | undefined,
): Promise<RunChecks['savedRooms']> {
  const { store, runtime, signal } = terms;
  const yesterday = new Date(runtime.settings.now() - DAY_MS).toISOString();
  const due = store.read(() => {
    const saved = store.marks.saved();
    return plan ? plan.dueSavedRooms(saved, store.events.changedSince(yesterday)) : saved;
  });
  if (due.isErr()) {
    return { read: 0, failure: due.error };
  }
  if (due.value.length === 0) {
    return undefined;
  }
  const { failures, rest } = await checkers.readSavedRooms(terms, due.value);
  // A reading that a limit cut short has not failed.
  const causes = signal.aborted ? [] : [...failures.values()];
  return {
    read: due.value.length - failures.size - rest.length,
    failure: causes.find(isBlock) ?? causes[0],
  };
}

async function checkAll(
  checkers: Checkers,
  terms: Terms,
  timetable?: Timetable,
): Promise<Result<RunChecks, Failure>> {
  const { runtime, store, signal } = terms;
  const { inventory, settings } = runtime;
  const stored = store.read(() => ({
    all: store.watches.all(),
    saved: store.marks.saved().length,
  }));
  return await stored.asyncMap(async ({ all, saved }) => {
    const loadsLeft = settings.dailyLoads - loadsMadeToday(settings);
    const plan =
      timetable && new RunPlan(all, saved, { timetable, loadsLeft, now: settings.now() });
    const due = plan?.dueWatches() ?? all;
    const freshness = inventory.live();
    const watches = await checkers.checkWatches(due, { ...terms, ...freshness });
    const isTurnedAway = watches.some(({ failure }) => failure && endsTheCall(failure, signal));
    const savedRooms =
      isTurnedAway || signal.aborted
        ? undefined
        : await checkSavedRooms(checkers, { ...terms, freshness }, plan);
    const checkedAt = new Map(all.map(({ name, checked_at }) => [name, checked_at]));
    return { watches, savedRooms, checkedAt, putOff: all.filter((watch) => !due.includes(watch)) };
  });
}

/** Stops at the day's last page load, and in time to push before a scheduler would end the run. */
async function checkWithinLimits(
  checkers: Checkers,
  terms: Terms,
  timetable: Timetable,
): Promise<Result<RunChecks, Failure>> {
  const { inventory, settings } = terms.runtime;
  const budget = createAbortController();
  const day = todayInChina(settings.now());
  let made = loadsMadeToday(settings);
  let saving: Promise<unknown> = Promise.resolve();
  const saveCount = (): void => {
    saving = saving.then(() => updateRunRecord(settings, () => ({ loads: { day, made } })));
  };
  const countLoad = (): void => {
    if (made >= settings.dailyLoads) {
      const spent: Note = { code: 'daily_loads_spent', budget: settings.dailyLoads };
      budget.abort(new AbortReason(retryable(createFailure('timeout', spent))));
      return;
    }
    made += 1;
    if (made % SAVE_EVERY_LOADS === 0) {
      saveCount();
    }
  };
  const checked = await withDeadline(
    settings.runLimitMs,
    [terms.signal, budget.signal],
    async (signal) => {
      const checks = await inventory.countingLoads(countLoad, () =>
        checkAll(checkers, { ...terms, signal }, timetable),
      );
      const limit = budget.signal.aborted ? 'budget' : 'time';
      return checks.andThen((done) =>
        ok<RunChecks>(signal.aborted ? { ...done, cutBy: limit } : done),
      );
    },
  );
  saveCount();
  await saving;
  return checked;
}

/** With no timetable, a person has asked for the run: it checks everything, and has no limits. */
export function runChecks(
  checkers: Checkers,
  terms: Terms,
  timetable?: Timetable,
): Promise<Result<RunChecks, Failure>> {
  return terms.runtime.inventory.keepingTabs(() =>
    timetable ? checkWithinLimits(checkers, terms, timetable) : checkAll(checkers, terms),
  );
}
