// The moment from which a check repeats changes.
import {
  type CoreNote,
  createFailure,
  type Failure,
  type InputNote,
  readTypedMoment,
  tidy,
} from '@ziroom/core';
import { ok, type Result } from 'neverthrow';
import { timeInChina } from './today.ts';

const ISO_MOMENT = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)? ?(Z|[+-]\d\d:?\d\d)?)?$/i;
const LONGEST_QUOTED = 100;

export interface Since {
  /** An ISO time in UTC, which sorts as text. */
  readonly since?: string;
  readonly notes: readonly InputNote[];
}

/** A time without a zone, and a bare date, are local. */
function readIsoMoment(text: string): string | undefined {
  const typed = tidy(text);
  const moment = new Date(
    typed.length === 10 ? `${typed}T00:00` : typed.replace(' ', 'T').replace(' ', ''),
  );
  const isValid = ISO_MOMENT.test(typed) && !Number.isNaN(moment.getTime());
  return isValid ? moment.toISOString() : undefined;
}

/** An ISO time, or words such as 昨天, which go by China's clock. `now` is in milliseconds. */
export function readSince(
  typed: string | undefined,
  now: number,
): Result<Since, Failure<CoreNote>> {
  const since = typed && readIsoMoment(typed);
  if (!typed || since) {
    return ok({ since, notes: [] });
  }
  return readTypedMoment(typed, timeInChina(new Date(now)))
    .map(
      (value): Since => ({
        since: new Date(value).toISOString(),
        notes: [{ code: 'read_as', where: 'since', typed, value }],
      }),
    )
    .mapErr((fault) =>
      createFailure('invalid_argument', {
        code: 'moment_refused',
        typed: typed.slice(0, LONGEST_QUOTED),
        fault,
      }),
    );
}
