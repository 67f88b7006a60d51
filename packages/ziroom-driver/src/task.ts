import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { failure, type ZiroomError } from '@ziroom/core';
import { err, ok, type Result, ResultAsync } from 'neverthrow';
import type PQueue from 'p-queue';

/** `passing` marks a fault that another attempt may not meet. */
export type Fault = ZiroomError & { readonly passing?: true };
export type Task<T> = ResultAsync<T, Fault>;
type Job<T> = () => Result<T, Fault> | PromiseLike<Result<T, Fault>>;

/** Clients give up at 60 s and the contract promises 50 s, so work stops early enough to reply. */
export const CALL_LIMIT_MS = 46_000;

export const CLOSED: Fault = failure('browser_unavailable', 'This Ziroom has been closed. Create another.');

export function passing({ code, message, cause }: ZiroomError): Fault {
  return Object.assign(failure(code, message, cause), { passing: true } as const);
}

export function firstLine(error: unknown): string {
  return String(error instanceof Error ? error.message : error).split('\n')[0] ?? '';
}

/** Runs `job`, turning anything that it throws into an `internal_error`. */
export function task<T>(job: Job<T>): Task<T> {
  const bug = (error: unknown): Result<T, Fault> =>
    err(failure('internal_error', `${firstLine(error)}. This is a fault in ziroom-mcp: please report it.`, error));
  return new ResultAsync((async () => job())().catch(bug));
}

/** An abort reason that says which error the stopped work reports. */
export class Stop {
  constructor(readonly fault: Fault) {}
}

function whyStopped(signal: AbortSignal): Fault {
  return signal.reason instanceof Stop
    ? signal.reason.fault
    : failure('timeout', 'The call was cancelled. Nothing was changed.');
}

/** Calls `listener` once the signal is aborted, at once if it is already. Returns the way to stop listening. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  if (signal.aborted) listener();
  else signal.addEventListener('abort', listener, { once: true });
  return () => signal.removeEventListener('abort', listener);
}

export function newController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

type LimitedJob<T> = (signal: AbortSignal) => ReturnType<Job<T>>;

function inSeconds(ms: number): string {
  return `${Math.round(ms / 100) / 10} s`;
}

/**
 * Gives `job` a signal that is aborted after `ms`, or with any of `parents`. The job must heed it.
 * The limit is our own, so running out of it says nothing of the site.
 */
export function within<T>(ms: number, parents: readonly (AbortSignal | undefined)[], job: LimitedJob<T>): Task<T> {
  const message =
    `The call's own time (${inSeconds(ms)}, waiting included) ran out before its work was done. ` +
    'Nothing was changed: try again.';
  return withDeadline(ms, message, parents, job);
}

/** As `within`, for a single load, which only the site can keep waiting. */
export function withinLoad<T>(ms: number, parent: AbortSignal, job: LimitedJob<T>): Task<T> {
  const message = `The site did not answer within ${inSeconds(ms)}. Nothing was changed: try again.`;
  return withDeadline(ms, message, [parent], job);
}

function withDeadline<T>(
  ms: number,
  message: string,
  parents: readonly (AbortSignal | undefined)[],
  job: LimitedJob<T>,
): Task<T> {
  return task(async () => {
    const controller = newController();
    const expire = (): void => controller.abort(new Stop(passing(failure('timeout', message))));
    const timer = Number.isFinite(ms) ? setTimeout(expire, ms) : undefined;
    const links = parents.map((parent) => parent && onAbort(parent, () => controller.abort(parent.reason)));
    try {
      return controller.signal.aborted ? err(whyStopped(controller.signal)) : await job(controller.signal);
    } finally {
      clearTimeout(timer);
      for (const unlink of links) unlink?.();
    }
  });
}

/** Stops waiting for work that cannot itself be stopped. */
export function unlessStopped<T>(signal: AbortSignal, job: Job<T>): Task<T> {
  return new ResultAsync(
    new Promise((resolve) => {
      const unlink = onAbort(signal, () => resolve(err(whyStopped(signal))));
      if (!signal.aborted) task(job).then(resolve).then(unlink);
    }),
  );
}

export function sleep(ms: number, signal: AbortSignal): Task<void> {
  return ResultAsync.fromPromise(delay(ms, undefined, { signal }), () => whyStopped(signal));
}

/** What `promise` gives within `ms`, or else undefined, also if it fails. For waits that may be given up. */
export async function atMost<T>(ms: number, promise: PromiseLike<T> | undefined): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  return Promise.race([promise, late])
    .catch(() => undefined)
    .finally(() => clearTimeout(timer));
}

/** Runs `job` when the queue gets to it. An abort ends the wait, but a job that has begun keeps its place until it ends. */
export function inTurn<T>(queue: PQueue, signal: AbortSignal, job: Job<T>): Task<T> {
  return new ResultAsync(
    new Promise((resolve) => {
      const unlink = onAbort(signal, () => resolve(err(whyStopped(signal))));
      void queue.add(async () => {
        unlink();
        if (!signal.aborted) resolve(await task(job));
      });
    }),
  );
}

export function notStopped(signal: AbortSignal): Result<void, Fault> {
  return signal.aborted ? err(whyStopped(signal)) : ok();
}

/** A call that ran out of time may still answer with what it has. One that was cancelled may not. */
export function notCancelled(signal: AbortSignal): Result<void, Fault> {
  return signal.aborted && whyStopped(signal).passing ? ok() : notStopped(signal);
}
