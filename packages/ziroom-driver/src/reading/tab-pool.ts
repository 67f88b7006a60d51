import PQueue from 'p-queue';
import type { Tab } from '../backends/backend.ts';
import type { PageLoader } from '../loading/page-loader.ts';
import { enqueue } from '../support/cancellation.ts';
import { type Job, runTask, type Task } from '../support/tasks.ts';

/** However many calls come at once. */
const MOST_TABS = 10;

/** Tabs that serve one load after another, since opening one costs more than loading in it. */
export class TabPool {
  private readonly idle: Tab[] = [];
  private readonly slots = new PQueue({ concurrency: MOST_TABS });

  constructor(private readonly loader: PageLoader) {}

  /** After a failure the tab is not lent again: it may show a check for the user to complete. */
  lend<T>(signal: AbortSignal, job: (tab: Tab) => ReturnType<Job<T>>): Task<T> {
    return enqueue(this.slots, signal, async () => {
      const tab = this.idle.pop() ?? this.loader.backend.newTab();
      const result = await runTask(() => job(tab));
      const isSound = result.isOk() || result.error.code === 'listing_not_found';
      if (isSound && !this.loader.isShowingCheck(tab)) {
        this.idle.push(tab);
      } else {
        await this.loader.release(tab);
      }
      return result;
    });
  }

  async closeIdle(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((tab) => this.loader.release(tab)));
  }
}
