// A load that is in flight when a call's time runs out is lost, and the next call asks the site for
// the same page again. So a load is not begun if those before it say that it cannot end in time.
import { err, type Result } from 'neverthrow';
import { getAbortFailure, onAbort } from '../support/cancellation.ts';
import { msLeftOf } from '../support/deadlines.ts';
import type { Failure } from '../support/failures.ts';

const LOADS_COUNTED = 5;
/** One very slow page must not idle the rest of a call. */
const MOST_IDLE_MS = 8000;

export class LoadTimer {
  private durations: number[] = [];

  /** `call` is the signal that the call's time limit aborts. */
  constructor(private readonly call: AbortSignal) {}

  /** With too little time left, it only waits for `signal`, and fails as the load would have. */
  async run<T>(
    signal: AbortSignal,
    load: () => Promise<Result<T, Failure>>,
  ): Promise<Result<T, Failure>> {
    if (msLeftOf(this.call) < Math.min(MOST_IDLE_MS, Math.max(0, ...this.durations))) {
      await new Promise<void>((resolve) => onAbort(signal, resolve));
      return err(getAbortFailure(signal));
    }
    const began = performance.now();
    return (await load()).andTee(() => {
      this.durations = [...this.durations, performance.now() - began].slice(-LOADS_COUNTED);
    });
  }
}
