import { err, errAsync, ok, type Result } from 'neverthrow';
import type { BrowserContext } from 'playwright';
import type { Backend, Tab } from '../backend.ts';
import type { Settings } from '../options.ts';
import { atMost, CLOSED, type Fault, type Task, task, unlessStopped } from '../task.ts';
import { type Launched, launch, proxyOf } from './launch.ts';
import { BrowserTab } from './tab.ts';

/** One browser process: started on first use, started again if it dies, and closed once no tab has needed it for a while. */
export class BrowserBackend implements Backend {
  private starting?: Task<Launched>;
  private readonly tabs = new Set<Tab>();
  private idleTimer?: NodeJS.Timeout;
  private closed = false;

  constructor(private readonly settings: Settings) {}

  newTab(): Tab {
    clearTimeout(this.idleTimer);
    const tab: Tab = new BrowserTab(
      () => this.newContext(),
      () => this.forget(tab),
    );
    this.tabs.add(tab);
    return tab;
  }

  describe(signal: AbortSignal): Task<string> {
    return unlessStopped(signal, () =>
      this.start().map(({ browser, source }) => `version ${browser.version()} at ${source}`),
    );
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.idleTimer);
    // A browser that we only connected to stays, so our contexts in it must go one by one.
    if (this.settings.cdpUrl) await atMost(1500, Promise.all([...this.tabs].map((tab) => tab.close())));
    await this.stop();
  }

  private start(): Task<Launched> {
    if (this.closed) return errAsync(CLOSED);
    if (this.starting) return this.starting;
    const forget = (): void => {
      if (this.starting === starting) this.starting = undefined;
    };
    const starting: Task<Launched> = task(() => launch(this.settings))
      .andTee(({ browser }) => browser.once('disconnected', forget))
      .orTee(forget);
    this.starting = starting;
    return starting;
  }

  private async stop(): Promise<void> {
    const { starting } = this;
    this.starting = undefined;
    await starting?.map(({ browser }) => browser.close().catch(() => undefined));
  }

  private async newContext(): Promise<Result<BrowserContext, Fault>> {
    const started = await this.start();
    if (started.isErr()) return err(started.error);
    const { settings } = this;
    // A service worker would answer for pages out of our sight.
    const options = {
      viewport: null,
      serviceWorkers: 'block',
      acceptDownloads: false,
      proxy: proxyOf(settings),
    } as const;
    return ok(await started.value.browser.newContext({ ...options, ...settings.contextOptions }));
  }

  private forget(tab: Tab): void {
    this.tabs.delete(tab);
    if (this.tabs.size > 0 || this.closed) return;
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => void this.stop(), this.settings.idleBrowserMs).unref();
  }
}
