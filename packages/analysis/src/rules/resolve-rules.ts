import { createFailure, type Failure, readTypedDate } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { RuleNote } from '../messages/rules.ts';
import type { Rules } from './rules-schema.ts';

export interface ResolvedRules {
  readonly rules: Rules;
  /** How anything was read, for the reply. */
  readonly notes: readonly RuleNote[];
}

/** The rules with `move_in_by` as an ISO date, so that they mean the same on any later day. */
export function resolveRules(
  rules: Rules,
  today: string,
): Result<ResolvedRules, Failure<RuleNote>> {
  const typed = rules.move_in_by;
  if (typed === undefined) {
    return ok({ rules, notes: [] });
  }
  const date = readTypedDate(typed, today);
  if (date.isErr()) {
    return err(
      createFailure('invalid_argument', {
        code: 'move_in_date_refused',
        typed,
        problem: date.error,
      }),
    );
  }
  const notes: RuleNote[] = [];
  if (date.value !== typed) {
    notes.push({ code: 'move_in_date_read_as', typed, date: date.value });
  }
  if (date.value < today) {
    notes.push({ code: 'move_in_date_past', date: date.value, today });
  }
  return ok({ rules: { ...rules, move_in_by: date.value }, notes });
}
