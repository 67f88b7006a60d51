// Makes a watch's entry in a report, from how its check ended and from its events.

import { byUrgency, type Change, countChanges, describeChange } from '@ziroom/analysis';
import type { CheckedWatch } from '../../api/watch.ts';
import type { LoggedEvent } from '../../store/user/event-log.ts';
import type { Mark, MarkLookup } from '../../store/user/mark-lookup.ts';
import type { StoredFailure, StoredOutcome } from '../../store/user/stored-schemas.ts';
import type { WatchRow } from '../../store/user/watch-table.ts';
import type { CheckOutcome } from './check-one.ts';
import type { Problem } from './watch-reading.ts';
import * as say from './watch-sentences.ts';

/** How a watch's check ended in this call, or in an earlier call of the same round. */
export type RoundOutcome = CheckOutcome | ({ readonly kind: 'checked_earlier' } & StoredOutcome);

export function isUnfinished({ kind }: RoundOutcome): boolean {
  return kind === 'paused' || kind === 'not_reached';
}

export function failureIn(outcome: RoundOutcome): StoredFailure | undefined {
  const failure = 'failure' in outcome ? outcome.failure : undefined;
  return failure && { code: failure.code, message: failure.message };
}

export function problemsIn(outcome: RoundOutcome): Problem[] {
  return 'problems' in outcome ? outcome.problems : [];
}

function statusOf(outcome: RoundOutcome): CheckedWatch['status'] {
  if (isUnfinished(outcome)) {
    return 'not_reached';
  }
  return failureIn(outcome) ? 'failed' : 'checked';
}

function describeRecorded(
  outcome: RoundOutcome & { kind: 'recorded' },
  hasChanges: boolean,
): string[] {
  if (outcome.failure) {
    return [say.checkFailed(outcome.failure.code, true)];
  }
  if (outcome.startedWith !== undefined) {
    return [say.watchStarted(outcome.startedWith)];
  }
  if (hasChanges) {
    return [];
  }
  return [outcome.problems.length > 0 ? say.NO_CHANGES_SEEN : say.NO_CHANGES];
}

function describeOutcome(outcome: RoundOutcome, hasChanges: boolean): string[] {
  const failure = failureIn(outcome);
  const failed = failure ? [say.checkFailed(failure.code, problemsIn(outcome).length > 0)] : [];
  switch (outcome.kind) {
    case 'recorded':
      return describeRecorded(outcome, hasChanges);
    case 'failed':
      return failed;
    case 'overtaken':
      return [...failed, say.OVERTAKEN];
    case 'paused':
      return [say.readingPaused(outcome.loads, outcome.isFirst)];
    case 'not_reached':
      return [say.NOT_REACHED];
    case 'checked_earlier':
      return [say.CHECKED_EARLIER, ...failed];
  }
}

/** With their marks, and without those of rejected listings. */
function changesToReport(
  watch: WatchRow,
  events: readonly LoggedEvent[],
  marks: MarkLookup,
): (Change & Mark)[] {
  return byUrgency(events.flatMap(({ change }) => change ?? []))
    .map((change) => ({ ...change, ...marks.of(change) }))
    .filter(({ mark }) => mark !== 'rejected' || watch.target?.include_rejected);
}

export function reportEntry(
  watch: WatchRow,
  outcome: RoundOutcome,
  events: readonly LoggedEvent[],
  marks: MarkLookup,
): CheckedWatch {
  const { name } = watch;
  const changes = changesToReport(watch, events, marks);
  const failure = failureIn(outcome);
  const damaged = events.filter(({ change }) => !change).length;
  const problems = [...problemsIn(outcome)];
  if (damaged > 0) {
    problems.push({ code: 'damaged_records', listings: damaged });
  }
  const doubts = problems.map(say.describeProblem);
  const state = describeOutcome(outcome, changes.length + damaged > 0);
  return {
    name,
    status: statusOf(outcome),
    summary: say.summaryOf(name, [countChanges(changes), ...state, ...doubts]),
    changes: changes.map((change) => ({ ...change, summary: describeChange(change) })),
    ...(failure && { failure }),
    ...(problems.length > 0 && { problems: problems.map(({ code }) => code) }),
    warnings: [
      ...(outcome.kind === 'recorded' ? outcome.notes : []),
      ...(outcome.kind === 'overtaken' ? [say.OVERTAKEN] : []),
      ...doubts,
      ...marks.warnings,
    ],
  };
}
