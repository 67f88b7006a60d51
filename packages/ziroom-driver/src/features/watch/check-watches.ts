import { err, ok, type Result } from 'neverthrow';
import type { Reply } from '../../api/calls.ts';
import type { CheckOptions } from '../../api/watch.ts';
import {
  type CheckReport,
  type CheckRequest,
  checkRequestSchema,
  momentOf,
} from '../../api/watch.ts';
import type { Say } from '../../messages/index.ts';
import type { WatchProblem } from '../../messages/watch.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { LoggedEvent } from '../../store/user/event-log.ts';
import type { MarkLookup } from '../../store/user/mark-lookup.ts';
import { lookUpMarks } from '../../store/user/mark-lookup.ts';
import { type StoreJob, withStore } from '../../store/user/store.ts';
import { checkNotAborted, checkNotCancelled } from '../../support/cancellation.ts';
import { type Failure, isBlock } from '../../support/failures.ts';
import { type ReportProgress, reportProgressTo } from '../../support/progress.ts';
import type { CheckContext } from './check-one.ts';
import { failureIn, isUnfinished, problemsIn, reportEntry } from './check-report.ts';
import { keepReceipt, markDelivered, type Receipt } from './delivery.ts';
import { type CheckedDue, checkInTurn, findDueWatches, saveRound } from './round.ts';

/** The events that this call must deliver. Those of an overtaken watch are the other process's. */
function eventsToDeliver({ undelivered, outcome }: CheckedDue): readonly LoggedEvent[] {
  switch (outcome.kind) {
    case 'overtaken':
      return [];
    case 'recorded':
      return [...undelivered, ...outcome.events];
    default:
      return undelivered;
  }
}

function receiptFor(checked: readonly CheckedDue[]): Receipt {
  const receipt = new Map<number, number>();
  for (const item of checked) {
    const last = eventsToDeliver(item).at(-1);
    if (last) {
      receipt.set(item.watch.id, last.id);
    }
  }
  return receipt;
}

function reportOf(
  checked: readonly CheckedDue[],
  started_at: string,
  marks: MarkLookup,
  say: Say,
): CheckReport {
  const watches = checked.map((item) => {
    const events = [...item.repeated, ...eventsToDeliver(item)];
    const distinct = new Map(events.map((event) => [event.id, event]));
    return reportEntry(item.watch, item.outcome, [...distinct.values()], marks, say);
  });
  const unfinished = checked.filter(({ outcome }) => isUnfinished(outcome));
  return { watches, not_reached: unfinished.map(({ watch }) => watch.name), started_at };
}

/** If a round cannot be saved, every call would start it again, so the caller is not asked to. */
function failUnfinished(checked: readonly CheckedDue[], failure: Failure): CheckedDue[] {
  return checked.map((item) =>
    isUnfinished(item.outcome) ? { ...item, outcome: { kind: 'failed', failure } } : item,
  );
}

function warnOfRepeats({ watches }: CheckReport, say: Say): void {
  for (const { changes, warnings } of watches) {
    if (changes.length > 0) {
      warnings.push(say({ code: 'changes_may_repeat' }));
    }
  }
}

async function checkAndReport(
  { name, since }: CheckRequest,
  options: CheckOptions,
  context: CheckContext,
): Promise<Result<CheckReport, Failure>> {
  const { runtime, store, signal } = context;
  const startedAt = new Date().toISOString();
  const joinsRound = name === undefined && !options.unhurried;
  const selection = { name, since: since && momentOf(since), joinsRound };
  const due = store.read(() => findDueWatches(store, selection)).andThen((found) => found);
  if (due.isErr()) {
    return err(due.error);
  }
  const marks = lookUpMarks(store);
  const { checked, wasTurnedAway } = await checkInTurn(due.value, context);
  // The caller may have cancelled after our own time ran out.
  const wanted = options.signal?.aborted
    ? checkNotAborted(options.signal)
    : checkNotCancelled(signal);
  if (wanted.isErr()) {
    return err(wanted.error);
  }
  const round = joinsRound ? saveRound(store, checked, wasTurnedAway) : ok();
  const ended = round.isErr() ? failUnfinished(checked, round.error) : checked;
  const report = reportOf(ended, startedAt, marks, runtime.say);
  const receipt = receiptFor(ended);
  keepReceipt(runtime, report, receipt);
  if (!options.acknowledgeLater && markDelivered(store, receipt).isErr()) {
    warnOfRepeats(report, runtime.say);
  }
  return ok(report);
}

export function checkWatches(
  runtime: Runtime,
  input: CheckRequest = {},
  options: CheckOptions = {},
): Reply<CheckReport> {
  const { unhurried } = options;
  const onProgress = reportProgressTo(options.onProgress, runtime.say);
  const call = {
    schema: checkRequestSchema,
    input,
    signals: [options.signal],
    unhurried,
  };
  return runtime.answer(call, (request, signal) => {
    const { inventory, settings } = runtime;
    const context = { runtime, ...inventory.live(), signal, onProgress, resumes: !unhurried };
    return inventory.keepingTabs(() =>
      withStore(settings, (store) => checkAndReport(request, options, { ...context, store })),
    );
  });
}

/** How one watch fared in a run. */
export interface WatchCheck {
  readonly name: string;
  readonly failure?: Failure;
  readonly problems: readonly WatchProblem[];
}

/** With no time limit, only a block keeps a watch from its turn. It then shares that failure. */
function toWatchChecks(checked: readonly CheckedDue[]): WatchCheck[] {
  const failures = checked.flatMap(({ outcome }) => failureIn(outcome) ?? []);
  return checked.map(({ watch, outcome }) => ({
    name: watch.name,
    failure: isUnfinished(outcome) ? failures.find(isBlock) : failureIn(outcome),
    problems: problemsIn(outcome),
  }));
}

/** For a run of alerts. It delivers nothing, so whoever asks for a check is told the same changes. */
export function checkEveryWatch(
  runtime: Runtime,
  terms: { readonly signal: AbortSignal; readonly onProgress?: ReportProgress },
): Promise<Result<WatchCheck[], Failure>> {
  const { inventory, settings } = runtime;
  const context = { runtime, ...inventory.live(), ...terms, resumes: false };
  const check: StoreJob<WatchCheck[]> = async (store) =>
    await store
      .read(() => findDueWatches(store, { joinsRound: false }))
      .andThen((found) => found)
      .asyncMap((due) => checkInTurn(due, { ...context, store }))
      .map(({ checked }) => toWatchChecks(checked));
  return inventory.keepingTabs(() => withStore(settings, check));
}
