import { createFailure, type ZiroomError } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { describeDateProblem, describeDateReading, describePastDate } from './rule-sentences.ts';
import type { Rules } from './rules-schema.ts';
import { readTypedDate } from './typed-date.ts';

export interface ResolvedRules {
  readonly rules: Rules;
  /** How anything was read, for the reply. */
  readonly notes: readonly string[];
}

/** The rules with `move_in_by` as an ISO date, so that they mean the same on any later day. */
export function resolveRules(rules: Rules, today: string): Result<ResolvedRules, ZiroomError> {
  const typed = rules.move_in_by;
  if (typed === undefined) {
    return ok({ rules, notes: [] });
  }
  const date = readTypedDate(typed, today);
  if (date.isErr()) {
    return err(createFailure('invalid_argument', describeDateProblem(typed, date.error)));
  }
  const notes: string[] = [];
  if (date.value !== typed) {
    notes.push(describeDateReading(typed, date.value));
  }
  if (date.value < today) {
    notes.push(describePastDate(date.value, today));
  }
  return ok({ rules: { ...rules, move_in_by: date.value }, notes });
}
