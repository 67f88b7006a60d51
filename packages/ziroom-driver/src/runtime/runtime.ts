import { failure, type ZiroomError } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import type { Result, ResultAsync } from 'neverthrow';
import PQueue from 'p-queue';
import type { Backend } from '../backends/backend.ts';
import { Visitor } from '../loading/page-loader.ts';
import { ListTab } from '../reading/list-tab.ts';
import { debugFault } from '../support/debug.ts';
import type { Settings } from '../support/settings.ts';
import { CLOSED, type Fault, inTurn, newController, Stop, type Task, task, within } from '../task.ts';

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
  private readonly closing = newController();
  private visiting?: Promise<Visitor>;

  constructor(
    readonly settings: Settings,
    private readonly loadBackend: () => Promise<Backend>,
  ) {}

  /** The backend is loaded on first use. */
  visitor(): Promise<Visitor> {
    this.visiting ??= this.loadBackend().then((backend) => new Visitor(backend, this.settings));
    return this.visiting;
  }

  /** Runs one call to the library within its time limit. */
  call<T>(
    signals: readonly (AbortSignal | undefined)[],
    job: Parameters<typeof within<T>>[2],
    limitMs = this.settings.callLimitMs,
  ): Reply<T> {
    return within(limitMs, [this.closing.signal, ...signals], job).mapErr((fault) => {
      debugFault(this.settings, 'the call', fault);
      return failure(fault.code, fault.message, fault.cause);
    });
  }

  /** Lends `job` a tab on a city's list, and closes it afterwards. */
  onList<T>(city: City, signal: AbortSignal, job: (tab: ListTab) => PromiseLike<Result<T, Fault>>): Task<T> {
    return inTurn(this.listSlots, signal, async () => {
      const tab = new ListTab(await this.visitor(), city);
      const result = await task(() => job(tab)).orTee((fault) => debugFault(this.settings, 'reading a list', fault));
      await tab.close();
      return result;
    });
  }

  /** Makes a result from the fake site say that it is invented. */
  readonly marked = <T extends object>(reply: T): T =>
    this.settings.backend === 'fake' ? { ...reply, notice: INVENTED } : reply;

  markedReport(markdown: string): string {
    return this.settings.backend === 'fake' ? `> ${INVENTED}\n\n${markdown}` : markdown;
  }

  async close(): Promise<void> {
    this.closing.abort(new Stop(CLOSED));
    await (await this.visiting)?.close();
  }
}
