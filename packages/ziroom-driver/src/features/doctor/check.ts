// What a check is made of. It reads as a list of steps, and the first that goes wrong ends it.

import { type Item, quoted, type ZiroomError } from '@ziroom/core';
import type { Reply } from '../../api/calls.ts';
import type { Outcome, Results, Search } from '../../api/session.ts';
import type { Ziroom } from '../../api/ziroom.ts';
import type { Note } from '../../messages/index.ts';

/** An assumption that does not hold. With a code, it is an error on the way to finding out. */
export class CheckFailed extends Error {
  constructor(
    readonly note: Note,
    readonly code?: ZiroomError['code'],
  ) {
    super(note.code);
  }
}

/** The one search that the checks run on, in order. */
export interface DoctorContext {
  readonly ziroom: Ziroom;
  readonly search: Search;
  /** The city's list, before any filter. */
  readonly firstResults: Results;
}

/** Gives what it saw, or throws `CheckFailed`. */
export type DoctorCheck = (context: DoctorContext) => Promise<Note>;

export function demand(holds: unknown, otherwise: Note): asserts holds {
  if (!holds) {
    throw new CheckFailed(otherwise);
  }
}

export async function demandSuccess<T>(reply: Reply<T>): Promise<T> {
  const result = await reply;
  if (result.isErr()) {
    const { code, message } = result.error;
    throw new CheckFailed(
      { code: 'doctor_step_failed', error: code, reason: quoted(message) },
      code,
    );
  }
  return result.value;
}

/** The outcome of a change that must be applied, and must keep every other condition. */
export async function demandApplied(change: Reply<Outcome>): Promise<Outcome> {
  const outcome = await demandSuccess(change);
  const { applied, reason = '', message = '', dropped_filters: dropped } = outcome;
  demand(applied, { code: 'doctor_step_failed', error: reason, reason: quoted(message) });
  demand(Object.keys(dropped).length === 0, { code: 'doctor_filters_dropped', filters: dropped });
  return outcome;
}

export function monthlyRooms({ items }: Results): Item[] {
  return items.filter((item) => item.kind === 'room' && item.rent_unit === 'month');
}
