import { createFailure } from '@ziroom/core';
import { err } from 'neverthrow';
import type { CallNote } from '../messages/calls.ts';
import { AbortReason, createAbortController, getAbortFailure, onAbort } from './cancellation.ts';
import { retryable } from './failures.ts';
import { type Job, runTask, type Task } from './tasks.ts';

/** Work that must end soon after its signal is aborted. */
export type AbortableJob<T> = (signal: AbortSignal) => ReturnType<Job<T>>;

type ParentSignals = readonly (AbortSignal | undefined)[];

/** When each signal that was given out here runs out, by `performance.now()`. */
const ends = new WeakMap<AbortSignal, number>();

/** Infinity unless the signal is one that a deadline gave to its job. */
export function msLeftOf(signal: AbortSignal | undefined): number {
  return ((signal && ends.get(signal)) ?? Infinity) - performance.now();
}

/**
 * Gives `job` a signal that is aborted after `ms`, or with any of `parents`.
 * The limit is our own, so running out of it says nothing of the site.
 */
export function withDeadline<T>(ms: number, parents: ParentSignals, job: AbortableJob<T>): Task<T> {
  return runWithTimer(ms, { code: 'call_out_of_time', seconds: toSeconds(ms) }, parents, job);
}

/** As `withDeadline`, for a single load, which only the site can keep waiting. */
export function withLoadDeadline<T>(
  ms: number,
  parent: AbortSignal,
  job: AbortableJob<T>,
): Task<T> {
  return runWithTimer(ms, { code: 'site_did_not_answer', seconds: toSeconds(ms) }, [parent], job);
}

/** The value of `promise`, or undefined if it rejects or takes longer than `ms`. */
export async function waitAtMost<T>(
  ms: number,
  promise: PromiseLike<T> | undefined,
): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  try {
    return await Promise.race([promise, timeout]);
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The signals are linked by hand. On Node 20, `AbortSignal.any` leaks memory for as long as a
 * parent lives, and one parent here lives as long as the process.
 */
function runWithTimer<T>(
  ms: number,
  timedOut: CallNote,
  parents: ParentSignals,
  job: AbortableJob<T>,
): Task<T> {
  return runTask(async () => {
    const controller = createAbortController();
    const expire = (): void => {
      controller.abort(new AbortReason(retryable(createFailure('timeout', timedOut))));
    };
    ends.set(controller.signal, performance.now() + Math.min(ms, ...parents.map(msLeftOf)));
    const timer = Number.isFinite(ms) ? setTimeout(expire, ms) : undefined;
    const unlinkers = parents
      .filter((parent) => parent !== undefined)
      .map((parent) => onAbort(parent, () => controller.abort(parent.reason)));
    try {
      if (controller.signal.aborted) {
        return err(getAbortFailure(controller.signal));
      }
      return await job(controller.signal);
    } finally {
      clearTimeout(timer);
      for (const unlink of unlinkers) {
        unlink();
      }
    }
  });
}

function toSeconds(ms: number): number {
  return Math.round(ms / 100) / 10;
}
