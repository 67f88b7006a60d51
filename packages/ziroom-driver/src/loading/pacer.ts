import { ok, type Result } from 'neverthrow';
import PQueue from 'p-queue';
import { enqueue, raceWithAbort, sleep } from '../support/cancellation.ts';
import type { Failure } from '../support/failures.ts';
import type { Task } from '../support/tasks.ts';
import { CAUTIOUS_MS, claimLoad, recordBlock } from './pace-file.ts';

interface Timer {
  /** In milliseconds, from any start. */
  now(): number;
  sleep(ms: number, signal: AbortSignal): Task<void>;
}

const SYSTEM_TIMER: Timer = { now: () => performance.now(), sleep };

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
    private readonly timer: Timer = SYSTEM_TIMER,
  ) {
    this.file = gapMs > 0 ? file : undefined;
  }

  /**
   * Ends when the caller may load a page, which it must do at once. Work that has to come just
   * before the load goes in `prepare`, which may run more than once: done after the turn, it would
   * start this load late, and so shorten the gap to the next.
   */
  waitForTurn(signal: AbortSignal, prepare?: () => Promise<void>): Task<void> {
    const getReady = (): Task<void> => raceWithAbort(signal, async () => ok(await prepare?.()));
    if (this.gapMs === 0) {
      return getReady();
    }
    return enqueue(this.queue, signal, () => this.waitForGap(signal, getReady));
  }

  /** The site has objected: the gap doubles for a while. */
  async slowDown(): Promise<void> {
    this.cautiousUntil = this.timer.now() + CAUTIOUS_MS;
    if (this.file) {
      await recordBlock(this.file).catch(() => undefined);
    }
  }

  /** Looks again after each sleep: the gap may have doubled, or another process have loaded. */
  private async waitForGap(
    signal: AbortSignal,
    getReady: () => Task<void>,
  ): Promise<Result<void, Failure>> {
    let waitMs = this.remainingMs();
    do {
      const slept = waitMs > 0 ? await this.timer.sleep(Math.ceil(waitMs), signal) : ok();
      const ready = await slept.asyncAndThen(getReady);
      if (ready.isErr()) {
        return ready;
      }
      waitMs = await this.claim();
    } while (waitMs > 0);
    this.lastLoad = this.timer.now();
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
    const now = this.timer.now();
    const gapMs = now < this.cautiousUntil ? this.gapMs * 2 : this.gapMs;
    return Math.max(0, this.lastLoad + gapMs - now);
  }
}
