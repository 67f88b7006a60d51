import { ok, type Result } from 'neverthrow';
import PQueue from 'p-queue';
import { enqueue, sleep } from '../support/cancellation.ts';
import type { Failure } from '../support/failures.ts';
import type { Task } from '../support/tasks.ts';
import { CAUTIOUS_MS, claimLoad, recordBlock } from './pace-file.ts';

/**
 * Keeps the least gap between page loads, whoever asks for them. Through `file` it does so for all
 * processes; where that cannot be written, for this one alone.
 */
export class Pacer {
  private readonly queue = new PQueue({ concurrency: 1 });
  private lastLoad = -Infinity;
  private cautiousUntil = -Infinity;
  private readonly file?: string;

  constructor(
    private readonly gapMs: number,
    file?: string,
  ) {
    this.file = gapMs > 0 ? file : undefined;
  }

  /** Ends when the caller may load a page. */
  waitForTurn(signal: AbortSignal): Task<void> {
    return enqueue(this.queue, signal, () => this.waitForGap(signal));
  }

  /** The site has objected: the gap doubles for a while. */
  async slowDown(): Promise<void> {
    this.cautiousUntil = performance.now() + CAUTIOUS_MS;
    if (this.file) {
      await recordBlock(this.file).catch(() => undefined);
    }
  }

  /** Looks again after each sleep, since the gap may have doubled meanwhile. */
  private async waitForGap(signal: AbortSignal): Promise<Result<void, Failure>> {
    for (let waitMs = await this.claim(); waitMs > 0; waitMs = await this.claim()) {
      const slept = await sleep(Math.ceil(waitMs), signal);
      if (slept.isErr()) {
        return slept;
      }
    }
    this.lastLoad = performance.now();
    return ok();
  }

  /** The time to wait, or 0 when the next load is this process's. */
  private async claim(): Promise<number> {
    const ownMs = this.remainingMs();
    if (ownMs > 0 || !this.file) {
      return ownMs;
    }
    return claimLoad(this.file, this.gapMs).catch(() => 0);
  }

  private remainingMs(): number {
    const now = performance.now();
    const gapMs = now < this.cautiousUntil ? this.gapMs * 2 : this.gapMs;
    return Math.max(0, this.lastLoad + gapMs - now);
  }
}
