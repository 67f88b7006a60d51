// Makes a watch's entry in a report, from how its check ended and from its events.

import { byUrgency, type Change, countChanges, describeChange } from '@ziroom/analysis';
import type { CheckedWatch } from '../../api/watch.ts';
import type { Note, Say } from '../../messages/index.ts';
import type { WatchProblem } from '../../messages/watch.ts';
import type { LoggedEvent } from '../../store/user/event-log.ts';
import type { Mark, MarkLookup } from '../../store/user/mark-lookup.ts';
import type { WatchRow } from '../../store/user/watch-table.ts';
import { type Failure, failureEntry } from '../../support/failures.ts';
import type { CheckOutcome } from './check-one.ts';
import * as phrases from './summary-phrases.ts';

/** How a watch's check ended in this call, or in an earlier call of the same round. */
export type RoundOutcome =
  | CheckOutcome
  /** The call only gives more of the changes that an earlier one found. */
  | { readonly kind: 'reported_earlier' }
  | {
      readonly kind: 'checked_earlier';
      readonly failure?: Failure;
      readonly problems: WatchProblem[];
    };

const OVERTAKEN: Note = { code: 'check_overtaken' };

export function isUnfinished({ kind }: RoundOutcome): boolean {
  return kind === 'paused' || kind === 'not_reached';
}

export function failureIn(outcome: RoundOutcome): Failure | undefined {
  return 'failure' in outcome ? outcome.failure : undefined;
}

export function problemsIn(outcome: RoundOutcome): WatchProblem[] {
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
    return [phrases.checkFailed(outcome.failure.code, true)];
  }
  if (outcome.startedWith !== undefined) {
    return [phrases.watchStarted(outcome.startedWith)];
  }
  if (hasChanges) {
    return [];
  }
  return [outcome.problems.length > 0 ? phrases.NO_CHANGES_SEEN : phrases.NO_CHANGES];
}

function describeOutcome(outcome: RoundOutcome, hasChanges: boolean): (string | Note)[] {
  const failure = failureIn(outcome);
  const failed = failure ? [phrases.checkFailed(failure.code, problemsIn(outcome).length > 0)] : [];
  switch (outcome.kind) {
    case 'recorded':
      return describeRecorded(outcome, hasChanges);
    case 'failed':
      return failed;
    case 'overtaken':
      return [...failed, OVERTAKEN];
    case 'paused':
      return [{ code: 'reading_paused', loads: outcome.loads, isFirst: outcome.isFirst }];
    case 'not_reached':
      return [phrases.NOT_REACHED];
    case 'reported_earlier':
      return [];
    case 'checked_earlier':
      return [phrases.CHECKED_EARLIER, ...failed];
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
  { events, left }: { readonly events: readonly LoggedEvent[]; readonly left: number },
  marks: MarkLookup,
  say: Say,
): CheckedWatch {
  const { name } = watch;
  const changes = changesToReport(watch, events, marks);
  const failure = failureIn(outcome);
  const damaged = events.filter(({ change }) => !change).length;
  const problems = [...problemsIn(outcome)];
  if (damaged > 0) {
    problems.push({ code: 'damaged_records', listings: damaged });
  }
  const state = describeOutcome(outcome, changes.length + damaged + left > 0);
  const more: Note[] = left > 0 ? [{ code: 'changes_left', count: left }] : [];
  return {
    name,
    status: statusOf(outcome),
    summary: phrases.summaryOf(name, [countChanges(changes), ...more, ...state, ...problems]),
    changes: changes.map((change) => ({ ...change, summary: describeChange(change) })),
    ...(failure && { failure: failureEntry(failure, say) }),
    ...(problems.length > 0 && { problems: problems.map(({ code }) => code) }),
    warnings: [
      ...(outcome.kind === 'recorded' ? outcome.notes : []),
      ...(outcome.kind === 'overtaken' ? [OVERTAKEN] : []),
      ...problems,
      ...marks.warnings,
    ].map(say),
  };
}
