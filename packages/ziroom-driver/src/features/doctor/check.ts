// What a check is made of. It reads as a list of steps, and the first that goes wrong ends it.
import { bilingual, type Item, inChinese, type ZiroomError } from '@ziroom/core';
import type { Reply } from '../../api/calls.ts';
import type { Outcome, Results, Search } from '../../api/session.ts';
import type { Ziroom } from '../../api/ziroom.ts';

/** An assumption that does not hold. With a code, it is an error on the way to finding out. */
export class CheckFailed extends Error {
  constructor(
    reason: string,
    readonly code?: ZiroomError['code'],
  ) {
    super(reason);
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
export type DoctorCheck = (context: DoctorContext) => Promise<string>;

export function demand(holds: unknown, otherwise: string): asserts holds {
  if (!holds) {
    throw new CheckFailed(otherwise);
  }
}

function withCode(code = '', message = ''): string {
  return bilingual(`${code}: ${message}`, `${code}: ${inChinese(message)}`);
}

export async function demandSuccess<T>(reply: Reply<T>): Promise<T> {
  const result = await reply;
  if (result.isErr()) {
    const { code, message } = result.error;
    throw new CheckFailed(withCode(code, message), code);
  }
  return result.value;
}

/** The outcome of a change that must be applied, and must keep every other condition. */
export async function demandApplied(change: Reply<Outcome>): Promise<Outcome> {
  const outcome = await demandSuccess(change);
  const dropped = outcome.dropped_filters;
  demand(outcome.applied, withCode(outcome.reason, outcome.message));
  demand(
    Object.keys(dropped).length === 0,
    bilingual(`it dropped ${JSON.stringify(dropped)}`, `丢掉了 ${JSON.stringify(dropped)}`),
  );
  return outcome;
}

export function monthlyRooms({ items }: Results): Item[] {
  return items.filter((item) => item.kind === 'room' && item.rent_unit === 'month');
}
