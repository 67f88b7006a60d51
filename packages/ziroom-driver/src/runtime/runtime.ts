import { createFailure, type ZiroomError } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import type { Result, ResultAsync } from 'neverthrow';
import PQueue from 'p-queue';
import type { Backend } from '../backends/backend.ts';
import { PageLoader } from '../loading/page-loader.ts';
import { ListTab } from '../reading/list-tab.ts';
import { AbortReason, createAbortController, enqueue } from '../support/cancellation.ts';
import { withDeadline } from '../support/deadlines.ts';
import { debugFailure } from '../support/debug.ts';
import { CLOSED_FAILURE, type Failure } from '../support/failures.ts';
import type { Settings } from '../support/settings.ts';
import { runTask, type Task } from '../support/tasks.ts';

const INVENTED = 'Invented data from the fake site, not real listings. 以下数据为虚构，并非真实房源。';

export interface CallOptions {
  /** Stops the call, which then changes nothing and fails with `timeout`. */
  readonly signal?: AbortSignal;
}

export interface LongCallOptions extends CallOptions {
  /** Told in a few words of each step as it is made. */
  readonly onProgress?: (message: string) => void;
}

/** What every call to the library returns. */
export type Reply<T> = ResultAsync<T, ZiroomError>;

/** What the calls of one Ziroom share. */
export class Runtime {
  /** However many calls come at once, only so many listings and one-call searches are open. */
  readonly detailSlots = new PQueue({ concurrency: 4 });
  private readonly listSlots = new PQueue({ concurrency: 10 });
  private readonly closing = createAbortController();
  private loading?: Promise<PageLoader>;

  constructor(
    readonly settings: Settings,
    private readonly loadBackend: () => Promise<Backend>,
  ) {}

  /** The backend is loaded on first use. */
  pageLoader(): Promise<PageLoader> {
    this.loading ??= this.loadBackend().then((backend) => new PageLoader(backend, this.settings));
    return this.loading;
  }

  /** Runs one call to the library within its time limit. */
  call<T>(
    signals: readonly (AbortSignal | undefined)[],
    job: Parameters<typeof withDeadline<T>>[2],
    limitMs = this.settings.callLimitMs,
  ): Reply<T> {
    return withDeadline(limitMs, [this.closing.signal, ...signals], job).mapErr((failure) => {
      debugFailure(this.settings, 'the call', failure);
      return createFailure(failure.code, failure.message, failure.cause);
    });
  }

  /** Lends `job` a tab on a city's list, and closes it afterwards. */
  withListTab<T>(city: City, signal: AbortSignal, job: (tab: ListTab) => PromiseLike<Result<T, Failure>>): Task<T> {
    return enqueue(this.listSlots, signal, async () => {
      const tab = new ListTab(await this.pageLoader(), city);
      const result = await runTask(() => job(tab)).orTee((failure) => debugFailure(this.settings, 'reading a list', failure));
      await tab.close();
      return result;
    });
  }

  /** Makes a result from the fake site say that it is invented. */
  readonly withFakeNotice = <T extends object>(reply: T): T =>
    this.settings.backend === 'fake' ? { ...reply, notice: INVENTED } : reply;

  reportWithFakeNotice(markdown: string): string {
    return this.settings.backend === 'fake' ? `> ${INVENTED}\n\n${markdown}` : markdown;
  }

  async close(): Promise<void> {
    this.closing.abort(new AbortReason(CLOSED_FAILURE));
    await (await this.loading)?.close();
  }
}
