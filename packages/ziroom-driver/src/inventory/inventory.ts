// The one way from a feature to the site's rooms. A feature says what it needs and how fresh, and is
// given that from memory, from a load that is in flight, or from the site.
import { ListRun, type PricedListPage } from '@ziroom/analysis';
import type { City } from '@ziroom/list-parser';
import type { Result } from 'neverthrow';
import PQueue from 'p-queue';
import type { Backend } from '../backends/backend.ts';
import { PageLoader } from '../loading/page-loader.ts';
import { TabPool } from '../reading/tab-pool.ts';
import { Memory } from '../store/memory/memory.ts';
import type { Failure } from '../support/failures.ts';
import type { Settings } from '../support/settings.ts';
import { type Freshness, pageFact, proofFact } from './city-facts.ts';
import { SharedLoads } from './shared-loads.ts';
import { type Shared, Visit, type VisitTerms } from './visit.ts';

export type BackendLoader = (settings: Settings) => Promise<Backend>;

const PHOTOS_AT_ONCE = 3;

export class Inventory {
  readonly memory: Memory;
  private sharing?: Promise<Shared>;
  private visitors = 0;

  constructor(
    private readonly settings: Settings,
    private readonly loadBackend: BackendLoader,
  ) {
    this.memory = new Memory(settings);
  }

  /** For the step tools and the doctor, which hold a tab of their own. It starts no browser. */
  async pageLoader(): Promise<PageLoader> {
    return (await this.share()).loader;
  }

  /** Facts as old as the caller allows, or else as the settings do. */
  freshFor(maxAgeMinutes: number | undefined): Freshness {
    const minutes = this.memory.isOn ? (maxAgeMinutes ?? this.settings.memoryMinutes) : 0;
    const startedAt = this.settings.now();
    return { startedAt, notBefore: startedAt - minutes * 60_000 };
  }

  /** Only what is read from now on. */
  live(): Freshness {
    return this.freshFor(0);
  }

  /** `job` is run a second time if the site has renumbered its options, so it must only read. */
  visit<T>(terms: VisitTerms, job: (visit: Visit) => PromiseLike<T>): Promise<T> {
    return this.keepingTabs(async () => {
      const shared = await this.share();
      await this.memory.open();
      const visit = new Visit(shared, terms, true);
      const result = await Promise.resolve(job(visit)).finally(() => visit.end());
      if (!visit.foundIdsWrong) {
        return result;
      }
      const again = new Visit(shared, { ...terms, loads: visit.loads }, false);
      return Promise.resolve(job(again)).finally(() => again.end());
    });
  }

  /** For a call that makes several visits: their tabs stay open until it ends. */
  async keepingTabs<T>(job: () => Promise<T>): Promise<T> {
    this.visitors += 1;
    try {
      return await job();
    } finally {
      this.visitors -= 1;
      if (this.visitors === 0) {
        this.memory.forgetPassing();
        await (await this.sharing)?.tabs.closeIdle();
      }
    }
  }

  /** Takes a page that a step tool has read, whose cards override older ones. */
  async observe(city: City, page: PricedListPage): Promise<void> {
    if (this.memory.isOn) {
      await this.memory.open();
      const proof = page.number === 1 ? new ListRun(page, true).proof : undefined;
      this.memory.remember(pageFact(city, page), ...(proof ? [proofFact(city, proof)] : []));
    }
  }

  /** Whether the latest load, by any process, was blocked, and no check has been passed since. */
  async isBlocked(): Promise<boolean> {
    return (await this.pageLoader()).standing.isBlocked;
  }

  /** Whether a window shows the site's check, for the user to complete. */
  async isShowingCheck(): Promise<boolean> {
    return (await this.pageLoader()).isHoldingCheck;
  }

  /** Whether the user passed that check before its window was given up, or `signal` ended the wait. */
  async waitForCheck(signal: AbortSignal): Promise<boolean> {
    return (await this.pageLoader()).waitForCheck(signal);
  }

  /** Calls `listener` just before each page load that is made while `job` runs. */
  async countingLoads<T>(listener: () => void, job: () => PromiseLike<T>): Promise<T> {
    const { beforeLoad } = await this.pageLoader();
    beforeLoad.add(listener);
    try {
      return await job();
    } finally {
      beforeLoad.delete(listener);
    }
  }

  clearMemory(): Promise<Result<number, Failure>> {
    return this.memory.clear();
  }

  async close(): Promise<void> {
    await (await this.sharing)?.loader.close();
    await this.memory.close();
  }

  /** The backend is loaded on first use. */
  private share(): Promise<Shared> {
    const { settings, memory } = this;
    this.sharing ??= this.loadBackend(settings).then((backend) => {
      const loader = new PageLoader(backend, settings);
      return {
        settings,
        loader,
        memory,
        tabs: new TabPool(loader),
        pageLoads: new SharedLoads(),
        listingLoads: new SharedLoads(),
        turns: new Map(),
        photoTurns: new PQueue({ concurrency: PHOTOS_AT_ONCE }),
      };
    });
    return this.sharing;
  }
}
