import { ok, type Result } from 'neverthrow';
import PQueue from 'p-queue';
import { enqueue, sleep } from '../support/cancellation.ts';
import type { Failure } from '../support/failures.ts';
import type { Task } from '../support/tasks.ts';

const CAUTIOUS_MS = 10 * 60_000;

/** Keeps the least gap between page loads, whoever asks for them. */
export class Pacer {
  private readonly queue = new PQueue({ concurrency: 1 });
  private lastLoad = -Infinity;
  private cautiousUntil = -Infinity;

  constructor(private readonly gapMs: number) {}

  /** Ends when the caller may load a page. */
  waitForTurn(signal: AbortSignal): Task<void> {
    return enqueue(this.queue, signal, () => this.waitForGap(signal));
  }

  /** The site has objected: the gap doubles for a while. */
  slowDown(): void {
    this.cautiousUntil = performance.now() + CAUTIOUS_MS;
  }

  /** Looks again after each sleep, since the gap may have doubled meanwhile. */
  private async waitForGap(signal: AbortSignal): Promise<Result<void, Failure>> {
    while (this.remainingMs() > 0) {
      const slept = await sleep(Math.ceil(this.remainingMs()), signal);
      if (slept.isErr()) {
        return slept;
      }
    }
    this.lastLoad = performance.now();
    return ok();
  }

  private remainingMs(): number {
    const now = performance.now();
    const gapMs = now < this.cautiousUntil ? this.gapMs * 2 : this.gapMs;
    return Math.max(0, this.lastLoad + gapMs - now);
  }
}
