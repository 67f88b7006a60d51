import { internalFailure } from '@ziroom/core';
import { err, type Result, ResultAsync } from 'neverthrow';
import type { Failure } from './failures.ts';

/** Work that has begun. It never rejects: it ends in a value or a failure. */
export type Task<T> = ResultAsync<T, Failure>;

/** Work that has not begun. */
export type Job<T> = () => Result<T, Failure> | PromiseLike<Result<T, Failure>>;

/** Runs `job`, turning anything that it throws into an `internal_error`. */
export function runTask<T>(job: Job<T>): Task<T> {
  const runAndCatch = async (): Promise<Result<T, Failure>> => {
    try {
      return await job();
    } catch (thrown) {
      return err(internalFailure(thrown));
    }
  };
  return new ResultAsync(runAndCatch());
}
