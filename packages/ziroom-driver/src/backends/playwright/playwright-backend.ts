import { errAsync } from 'neverthrow';
import type { BrowserNote } from '../../messages/browser.ts';
import { sayIn } from '../../messages/index.ts';
import { onAbort, raceWithAbort } from '../../support/cancellation.ts';
import { waitAtMost } from '../../support/deadlines.ts';
import { debug } from '../../support/debug.ts';
import { CLOSED_FAILURE } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { runTask, type Task } from '../../support/tasks.ts';
import type { Backend, Tab } from '../backend.ts';
import { BrowserTab } from './browser-tab.ts';
import { launch } from './launch.ts';
import { RunningBrowser } from './running-browser.ts';

/**
 * One browser process: started on first use, started again if it dies or freezes, and closed once
 * no tab has needed it for a while.
 */
export class PlaywrightBackend implements Backend {
  private starting?: Task<RunningBrowser>;
  private readonly tabs = new Set<Tab>();
  private idleTimer?: NodeJS.Timeout;
  private closed = false;

  constructor(private readonly settings: Settings) {}

  newTab(): Tab {
    clearTimeout(this.idleTimer);
    const tab: Tab = new BrowserTab(
      this.settings,
      () => this.start(),
      () => this.forget(tab),
    );
    this.tabs.add(tab);
    return tab;
  }

  describe(signal: AbortSignal): Task<BrowserNote> {
    return raceWithAbort(signal, () => this.start().map(({ description }) => description));
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.idleTimer);
    // A browser that we only connected to stays, so our contexts in it must go one by one.
    if (this.settings.cdpUrl) {
      await waitAtMost(1500, Promise.all([...this.tabs].map((tab) => tab.close())));
    }
    await this.stop();
  }

  private start(): Task<RunningBrowser> {
    if (this.closed) {
      return errAsync(CLOSED_FAILURE);
    }
    if (this.starting) {
      return this.starting;
    }
    const forget = (): void => {
      if (this.starting === starting) {
        this.starting = undefined;
      }
    };
    const starting: Task<RunningBrowser> = runTask(() => launch(this.settings))
      .map((launched) => {
        const browser = new RunningBrowser(launched, this.settings);
        debug(this.settings, `using the browser, ${sayIn('en')(browser.description)}`);
        onAbort(browser.ended, forget);
        return browser;
      })
      .orTee(forget);
    this.starting = starting;
    return starting;
  }

  private async stop(): Promise<void> {
    const { starting } = this;
    this.starting = undefined;
    await starting?.map((browser) => browser.close());
  }

  private forget(tab: Tab): void {
    this.tabs.delete(tab);
    if (this.tabs.size > 0 || this.closed) {
      return;
    }
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => void this.stop(), this.settings.idleBrowserMs).unref();
  }
}
