import { createFailure } from '@ziroom/core';
import { resolveSearchStart } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { CallOptions, Reply } from '../../api/calls.ts';
import { type Search, type SearchStart, startSchema } from '../../api/session.ts';
import { ListTab } from '../../reading/list-tab.ts';
import { openStartPage } from '../../reading/searches/start-page.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { runTask } from '../../support/tasks.ts';
import { createSearchHandle } from './search-handle.ts';
import { Session } from './session.ts';

/** The searches that are open. They belong to the process, not to whoever opened them. */
export class OpenSearches {
  private readonly byId = new Map<string, Search>();
  private opening = 0;

  constructor(private readonly runtime: Runtime) {}

  find(id: string): Search | undefined {
    return this.byId.get(id.trim());
  }

  open({ signal, ...input }: SearchStart & CallOptions, options: CallOptions = {}): Reply<Search> {
    const call = { schema: startSchema, input, signals: [signal, options.signal] };
    return this.runtime.run(call, (start, deadline) => this.openIfRoom(start, deadline));
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.byId.values()].map((search) => search.close()));
  }

  private async openIfRoom(
    request: SearchStart,
    signal: AbortSignal,
  ): Promise<Result<Search, Failure>> {
    const start = resolveSearchStart(request);
    if (start.isErr()) {
      return err(start.error);
    }
    const loader = await this.runtime.inventory.pageLoader();
    const { maxSessions } = this.runtime.settings;
    if (this.byId.size + this.opening >= maxSessions) {
      return err(
        createFailure('too_many_sessions', { code: 'sessions_at_limit', most: maxSessions }),
      );
    }
    const tab = new ListTab(loader, start.value.city);
    this.opening += 1;
    const search = await runTask(() => this.openIn(tab, start.value.url, signal));
    this.opening -= 1;
    if (search.isErr()) {
      await tab.close();
      return search;
    }
    this.byId.set(search.value.id, search.value);
    return search;
  }

  private async openIn(
    tab: ListTab,
    url: string,
    signal: AbortSignal,
  ): Promise<Result<Search, Failure>> {
    const start = await openStartPage(tab, url, {}, signal);
    if (start.isErr()) {
      return err(start.error);
    }
    await tab.readPerishablePrices(start.value.page, signal);
    const running = checkNotAborted(signal);
    if (running.isErr()) {
      return err(running.error);
    }
    const session = new Session(tab, start.value, this.runtime.say, (page) =>
      this.runtime.inventory.observe(tab.city, page),
    );
    return ok(createSearchHandle(this.runtime, tab, session, (id) => this.byId.delete(id)));
  }
}
