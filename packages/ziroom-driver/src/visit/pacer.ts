import { ok } from 'neverthrow';
import PQueue from 'p-queue';
import { inTurn, sleep, type Task, task } from '../task.ts';

const CAUTIOUS_MS = 10 * 60_000;

/** Keeps the least gap between page loads, whoever asks for them. */
export class Pacer {
  private readonly queue = new PQueue({ concurrency: 1 });
  private lastLoad = -Infinity;
  private cautiousUntil = -Infinity;

  constructor(private readonly gapMs: number) {}

  /** Ends when the caller may load a page. */
  turn(signal: AbortSignal): Task<void> {
    return inTurn(this.queue, signal, () => this.waitOut(signal));
  }

  /** The site has objected: the gap doubles for a while. */
  slowDown(): void {
    this.cautiousUntil = performance.now() + CAUTIOUS_MS;
  }

  private waitOut(signal: AbortSignal): Task<void> {
    return task(() => {
      const now = performance.now();
      const wait = this.lastLoad + this.gapMs * (now < this.cautiousUntil ? 2 : 1) - now;
      if (wait > 0) return sleep(Math.ceil(wait), signal).andThen(() => this.waitOut(signal));
      this.lastLoad = now;
      return ok();
    });
  }
}
