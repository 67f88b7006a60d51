import { createFailure, parseArguments } from '@ziroom/core';
import { ignoredParts, resolveSearchStart, type SiteAddress } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { ListTab } from '../../reading/list-tab.ts';
import type { CallOptions, Reply, Runtime } from '../../runtime/runtime.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import { type Failure } from '../../support/failures.ts';
import { runTask } from '../../support/tasks.ts';
import { openSearch, type Search } from './search-handle.ts';
import { Session } from './session.ts';

export const startSchema = z.strictObject({
  city: z.string().max(100).optional().describe('北京 上海 深圳 杭州 南京 成都 武汉 广州 天津 苏州, or pinyin'),
  url: z.string().optional().describe('A ziroom.com/z/ search URL, instead of city'),
});
export type SearchStart = z.input<typeof startSchema>;

/** The searches that are open. They belong to the process, not to whoever opened them. */
export class Searches {
  private readonly open = new Map<string, Search>();
  private opening = 0;

  constructor(private readonly runtime: Runtime) {}

  find(id: string): Search | undefined {
    return this.open.get(id.trim());
  }

  create({ signal, ...start }: SearchStart & CallOptions, options: CallOptions = {}): Reply<Search> {
    return this.runtime.call([signal, options.signal], (limit) =>
      parseArguments(startSchema, start)
        .andThen(resolveSearchStart)
        .asyncAndThen((place) => runTask(() => this.start(place, limit))),
    );
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.open.values()].map((search) => search.close()));
  }

  private async start({ city, url }: SiteAddress, signal: AbortSignal): Promise<Result<Search, Failure>> {
    const { maxSessions } = this.runtime.settings;
    const loader = await this.runtime.pageLoader();
    if (this.open.size + this.opening >= maxSessions) {
      return err(
        createFailure(
          'too_many_sessions',
          `${maxSessions} searches are open, which is the limit. Close one, or raise ZIROOM_MAX_SESSIONS.`,
        ),
      );
    }
    const tab = new ListTab(loader, city);
    this.opening += 1;
    const search = await runTask(() => this.openIn(tab, url, signal));
    this.opening -= 1;
    if (search.isErr()) {
      await tab.close();
      return search;
    }
    this.open.set(search.value.id, search.value);
    return search;
  }

  private async openIn(tab: ListTab, url: string, signal: AbortSignal): Promise<Result<Search, Failure>> {
    const first = await tab.open(url, signal).andThrough(() => checkNotAborted(signal));
    if (first.isErr()) {
      return err(first.error);
    }
    const ignored = ignoredParts(url, first.value);
    const warnings =
      ignored.length > 0
        ? [`The page shows no sign of part of the URL (${ignored.join(', ')}). Check current_filters.`]
        : [];
    const session = new Session(tab, first.value, warnings);
    return ok(openSearch(this.runtime, tab, session, (id) => this.open.delete(id)));
  }
}
