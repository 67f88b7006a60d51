import { createFailure, internalFailure, toError } from '@ziroom/core';
import type { Reply, ZiroomError } from '@ziroom/driver';
import { err, ResultAsync } from 'neverthrow';
import type { Note, Say } from './messages/index.ts';

/** The error for a call that cannot be made as it was asked. */
export function refusal(note: Note, say: Say): ZiroomError {
  return toError(createFailure('invalid_argument', note), say);
}

/** Runs `job`, and turns anything that it throws into an `internal_error`. */
export function catchingBugs<T>(job: () => Reply<T>, say: Say): Reply<T> {
  const attempt = async () => {
    try {
      return await job();
    } catch (error) {
      return err(toError(internalFailure(error), say));
    }
  };
  return new ResultAsync(attempt());
}
