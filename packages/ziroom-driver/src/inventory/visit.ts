// One call's dealings with the inventory: how fresh its facts must be, and what it has spent.
import type { PricedListPage } from '@ziroom/analysis';
import type { City, CityIds } from '@ziroom/list-parser';
import type PQueue from 'p-queue';
import type { PageLoader } from '../loading/page-loader.ts';
import type { ReadListing } from '../reading/read-listing.ts';
import type { TabPool } from '../reading/tab-pool.ts';
import type { Memory } from '../store/memory/memory.ts';
import { AbortReason, createAbortController, onAbort } from '../support/cancellation.ts';
import type { Failure } from '../support/failures.ts';
import type { ReportProgress } from '../support/progress.ts';
import type { Settings } from '../support/settings.ts';
import { CityFacts, type Freshness } from './city-facts.ts';
import { LoadTimer } from './load-timer.ts';
import type { SharedLoads } from './shared-loads.ts';

/** The most page loads that one request may take, over all the calls of its cursor. */
export const MOST_LOADS = 300;

/** A call that follows its cursor at once may go on with the pages of the call before it. */
const JOINABLE_MS = 90_000;

/** What all visits share. Only the inventory's own files use it. */
export interface Shared {
  readonly settings: Settings;
  readonly loader: PageLoader;
  readonly tabs: TabPool;
  readonly memory: Memory;
  readonly pageLoads: SharedLoads<PricedListPage>;
  readonly listingLoads: SharedLoads<ReadListing & { readonly at: number }>;
  /** Equal readings take turns, so that the later finds the answer in memory. */
  readonly turns: Map<string, PQueue>;
  /** Photos for a screen take turns here, so that they leave tabs free for pages. */
  readonly photoTurns: PQueue;
}

export interface VisitTerms extends Freshness {
  readonly onProgress?: ReportProgress;
  readonly signal: AbortSignal;
  /** The loads of the earlier calls that this one goes on from. */
  readonly loads?: number;
  /** For an estimate: the visit stops where a search could only be opened by loading a page. */
  readonly loadsNoPage?: boolean;
}

export class Visit {
  readonly notBefore: number;
  readonly startedAt: number;
  readonly detailsNotBefore?: number;
  /** When this call began. `startedAt` is when the first call of its cursor did. */
  readonly begunAt: number;
  /** Pages that were loaded since this may be joined to each other. */
  readonly joinsSince: number;
  readonly onProgress?: ReportProgress;
  readonly loadsNoPage: boolean;
  readonly loadTimer: LoadTimer;
  loads: number;
  /** Whether it has learnt anything. If not, another call like it would not either. */
  hasAdvanced = false;
  /** When the oldest fact that it has used was read. */
  oldest = Infinity;
  /** Set once a search that the ids had spelt was not the one that the site showed. */
  foundIdsWrong = false;
  private pagesOfFilters = 0;
  private readonly controller = createAbortController();
  private readonly stopListening: () => void;
  private readonly cities = new Map<City, CityFacts>();

  constructor(
    readonly shared: Shared,
    terms: VisitTerms,
    readonly trustsIds: boolean,
  ) {
    this.notBefore = terms.notBefore;
    this.startedAt = terms.startedAt;
    this.detailsNotBefore = terms.detailsNotBefore;
    this.begunAt = shared.settings.now();
    this.joinsSince = Math.max(this.startedAt, this.begunAt - JOINABLE_MS);
    this.onProgress = terms.onProgress;
    this.loadsNoPage = terms.loadsNoPage ?? false;
    this.loadTimer = new LoadTimer(terms.signal);
    this.loads = terms.loads ?? 0;
    this.stopListening = onAbort(terms.signal, () => this.controller.abort(terms.signal.reason));
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  get settings(): Settings {
    return this.shared.settings;
  }

  /** As an ISO time. With no fact used, it is now. */
  get fetchedAt(): string {
    return new Date(Math.min(this.oldest, this.settings.now())).toISOString();
  }

  /** In whole minutes. Undefined if every fact was read for this request. */
  get minutesRemembered(): number | undefined {
    const isRemembered = this.oldest < this.startedAt;
    return isRemembered ? Math.floor((this.settings.now() - this.oldest) / 60_000) : undefined;
  }

  uses(factReadAt: number): void {
    this.oldest = Math.min(this.oldest, factReadAt);
  }

  /** To be called for each page that was loaded to learn ids, in whichever tab. */
  reportFiltersRead(): void {
    this.pagesOfFilters += 1;
    this.onProgress?.({ code: 'site_filters_read', loads: this.pagesOfFilters });
  }

  idsOf(city: City): CityIds {
    return this.shared.loader.ids.of(city);
  }

  factsOf(city: City): CityFacts {
    const habits = (): CityIds['priceHabits'] => this.idsOf(city).priceHabits;
    const facts = this.cities.get(city) ?? new CityFacts(this.shared.memory, city, this, habits);
    this.cities.set(city, facts);
    return facts;
  }

  /** Ends this visit, which the inventory then makes again with every filter set step by step. */
  distrustIds(failure: Failure): void {
    if (this.trustsIds) {
      this.foundIdsWrong = true;
      this.stop(failure);
    }
  }

  /** All its loads end with this failure. */
  stop(failure: Failure): void {
    this.controller.abort(new AbortReason(failure));
  }

  end(): void {
    this.stopListening();
  }
}
