import { withInputNotes } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Reply } from '../../api/calls.ts';
import type { CheckOptions } from '../../api/watch.ts';
import { type CheckReport, type CheckRequest, checkRequestSchema } from '../../api/watch.ts';
import type { Say } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { lookUpMarks } from '../../store/user/mark-lookup.ts';
import { type Store, withStore } from '../../store/user/store.ts';
import { checkNotAborted, checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { reportProgressTo } from '../../support/progress.ts';
import { readSince } from '../../support/since.ts';
import type { CheckContext } from './check-one.ts';
import { isUnfinished } from './check-report.ts';
import { keepReceipt, markDelivered } from './delivery.ts';
import { eventsToGive, nextPart, type ReportFacts, readCursor } from './report-parts.ts';
import { type CheckedDue, checkInTurn, findDueWatches, saveRound } from './round.ts';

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

async function checkDueWatches(
  request: CheckRequest,
  options: CheckOptions,
  context: CheckContext,
): Promise<Result<ReportFacts, Failure>> {
  const { store, signal } = context;
  const { name, since } = request;
  const joinsRound = name === undefined && !options.unhurried;
  const due = store
    .read(() => findDueWatches(store, { name, since, joinsRound }))
    .andThen((found) => found);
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
  const unfinished = ended.filter(({ outcome }) => isUnfinished(outcome)).map(({ watch }) => watch);
  const startedAt = new Date(context.startedAt).toISOString();
  return ok({
    checked: ended,
    notReached: unfinished.map((watch) => watch.name),
    position: { name, since, startedAt, unfinished: unfinished.map(({ id }) => id), after: 0 },
    marks,
  });
}

/** The rest of an earlier call's report. It loads no page. */
function findRest(store: Store, cursor: string): Result<ReportFacts, Failure> {
  return readCursor(cursor).andThen((position) =>
    store
      .read(() => findDueWatches(store, { ...position, joinsRound: false }))
      .andThen((found) => found)
      .map((due) => ({
        checked: due
          .map((item): CheckedDue => ({ ...item, outcome: { kind: 'reported_earlier' } }))
          .filter((item) => eventsToGive(item, position.after).length > 0),
        notReached: due.flatMap(({ watch }) =>
          position.unfinished.includes(watch.id) ? watch.name : [],
        ),
        position,
        marks: lookUpMarks(store),
      })),
  );
}

async function checkAndReport(
  request: CheckRequest,
  options: CheckOptions,
  context: CheckContext,
): Promise<Result<CheckReport, Failure>> {
  const { runtime, store } = context;
  const read = readSince(request.since, runtime.settings.now());
  if (read.isErr()) {
    return err(read.error);
  }
  const { since, notes } = read.value;
  const found = request.cursor
    ? findRest(store, request.cursor)
    : await checkDueWatches({ ...request, since }, options, context);
  return found.map((facts) => {
    const { report, receipt } = nextPart(facts, {
      isFitted: runtime.settings.fitsReplies,
      say: runtime.say,
    });
    keepReceipt(runtime, report, receipt);
    if (!options.acknowledgeLater && markDelivered(store, receipt).isErr()) {
      warnOfRepeats(report, runtime.say);
    }
    return withInputNotes(report, notes, runtime.say);
  });
}

export function checkWatches(
  runtime: Runtime,
  input: CheckRequest = {},
  options: CheckOptions = {},
): Reply<CheckReport> {
  const { unhurried } = options;
  const onProgress = reportProgressTo(options.onProgress, runtime.say);
  const call = { schema: checkRequestSchema, input, signals: [options.signal], unhurried };
  return runtime.answer(call, (request, signal) => {
    const { inventory, settings } = runtime;
    const context = {
      runtime,
      ...inventory.live(),
      signal,
      onProgress,
      resumes: !unhurried,
      secondPasses: [],
    };
    return inventory.keepingTabs(() =>
      withStore(settings, (store) => checkAndReport(request, options, { ...context, store })),
    );
  });
}
