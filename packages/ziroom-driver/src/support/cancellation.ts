import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { createFailure } from '@ziroom/core';
import { err, ok, type Result, ResultAsync } from 'neverthrow';
import type PQueue from 'p-queue';
import type { Failure } from './failures.ts';
import { type Job, runTask, type Task } from './tasks.ts';

/** Given to `abort()`, it says which failure the aborted work reports. */
export class AbortReason {
  constructor(readonly failure: Failure) {}
}

/** The failure that work reports when `signal` aborts it. */
export function getAbortFailure(signal: AbortSignal): Failure {
  if (signal.reason instanceof AbortReason) {
    return signal.reason.failure;
  }
  return createFailure('timeout', { code: 'call_cancelled' });
}

/** A controller whose signal takes any number of listeners without Node's warning. */
export function createAbortController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

/**
 * Calls `listener` when the signal is aborted, or at once if it already is.
 * Returns a function that stops listening.
 */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  if (signal.aborted) {
    listener();
  } else {
    signal.addEventListener('abort', listener, { once: true });
  }
  return () => signal.removeEventListener('abort', listener);
}

export function checkNotAborted(signal: AbortSignal): Result<void, Failure> {
  return signal.aborted ? err(getAbortFailure(signal)) : ok();
}

/** A call that ran out of time may still answer with what it has. A cancelled one may not. */
export function checkNotCancelled(signal: AbortSignal): Result<void, Failure> {
  const ranOutOfTime = signal.aborted && getAbortFailure(signal).retryable;
  return ranOutOfTime ? ok() : checkNotAborted(signal);
}

/** Runs a job that cannot itself be aborted, and stops waiting for it when the signal is. */
export function raceWithAbort<T>(signal: AbortSignal, job: Job<T>): Task<T> {
  return new ResultAsync(
    new Promise((resolve) => {
      const stopListening = onAbort(signal, () => resolve(err(getAbortFailure(signal))));
      if (!signal.aborted) {
        runTask(job).then(resolve).then(stopListening);
      }
    }),
  );
}

export function sleep(ms: number, signal: AbortSignal): Task<void> {
  return ResultAsync.fromPromise(delay(ms, undefined, { signal }), () => getAbortFailure(signal));
}

/**
 * Runs `job` when the queue gets to it. An abort ends the wait, but a job that has begun keeps its
 * place until it ends, which it would not with p-queue's own `signal` option.
 */
export function enqueue<T>(queue: PQueue, signal: AbortSignal, job: Job<T>): Task<T> {
  return new ResultAsync(
    new Promise((resolve) => {
      const stopListening = onAbort(signal, () => resolve(err(getAbortFailure(signal))));
      void queue.add(async () => {
        stopListening();
        if (!signal.aborted) {
          resolve(await runTask(job));
        }
      });
    }),
  );
}
