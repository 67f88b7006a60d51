import { randomUUID } from 'node:crypto';
import { err, ok, type Result } from 'neverthrow';
import type { Browser, BrowserContext, CDPSession, Page } from 'playwright';
import { debug } from '../debug.ts';
import type { Settings } from '../options.ts';
import { type Fault, newController, Stop, unlessStopped } from '../task.ts';
import { BROWSER_FROZEN, browserLost, isAboutProxy, proxyRejected } from './faults.ts';
import { killBrowser } from './kill.ts';
import { type Launched, proxyOf } from './launch.ts';

/** Silence is counted in beats and not by the clock, so that a computer's sleep is not a freeze. */
const BEATS_UNTIL_SILENT = 2;
const BEATS_UNTIL_FROZEN = 10;

/** A browser from its start to its end. It is asked for a sign of life at every beat. */
export class RunningBrowser {
  readonly description: string;
  private readonly browser: Browser;
  private readonly life = newController();
  private readonly session: Promise<CDPSession>;
  private readonly heartbeat: NodeJS.Timeout;
  private unansweredBeats = 0;
  /** Known only for a browser that we started. */
  private pid?: number;

  constructor(
    { browser, source }: Launched,
    private readonly settings: Settings,
  ) {
    this.browser = browser;
    this.description = `version ${browser.version()} at ${source}`;
    this.session = browser.newBrowserCDPSession();
    this.heartbeat = setInterval(() => void this.beat(), settings.heartbeatMs).unref();
    browser.once('disconnected', () => this.end(browserLost()));
    this.findProcess().catch(() => undefined);
  }

  /** Aborted once the browser has closed or frozen. */
  get ended(): AbortSignal {
    return this.life.signal;
  }

  /** Whether it has stopped answering, though perhaps not yet for long enough to be given up. */
  get isSilent(): boolean {
    return this.unansweredBeats >= BEATS_UNTIL_SILENT;
  }

  async newContext(): Promise<Result<BrowserContext, Fault>> {
    try {
      const context = await this.browser.newContext({
        viewport: null,
        // A service worker would answer for pages out of our sight.
        serviceWorkers: 'block',
        acceptDownloads: false,
        proxy: proxyOf(this.settings),
        ...this.settings.contextOptions,
      });
      return ok(context);
    } catch (error) {
      return err(isAboutProxy(error) ? proxyRejected(error) : browserLost(error));
    }
  }

  /** A blank tab behind the one that `beside` belongs to. Playwright's own come to the front. */
  async newBackgroundPage(context: BrowserContext, beside: CDPSession): Promise<Page> {
    const { browserContextId } = (await beside.send('Target.getTargetInfo')).targetInfo;
    const session = await this.session;
    const url = `about:blank#${randomUUID()}`;
    const [page] = await Promise.all([
      context.waitForEvent('page', (opened) => opened.url() === url),
      session.send('Target.createTarget', { url, browserContextId, background: true }),
    ]);
    return page;
  }

  /** Closes a browser that we started, and disconnects from any other. */
  async close(): Promise<void> {
    const closing = this.browser.close().catch(() => undefined);
    await unlessStopped(this.ended, async () => ok(await closing));
    if (!this.browser.isConnected()) {
      // Playwright is still removing the profile.
      await closing;
    }
  }

  private async findProcess(): Promise<void> {
    const session = await this.session;
    if (!this.settings.cdpUrl) {
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      this.pid = processInfo.find(({ type }) => type === 'browser')?.id;
    }
  }

  private async beat(): Promise<void> {
    if (this.unansweredBeats >= BEATS_UNTIL_FROZEN) {
      this.giveUp();
      return;
    }
    this.unansweredBeats += 1;
    // An error is an answer too.
    await this.session.then((session) => session.send('Browser.getVersion')).catch(() => undefined);
    this.unansweredBeats = 0;
  }

  private giveUp(): void {
    debug(this.settings, `the browser (${this.description}) is frozen, and is given up`);
    this.end(BROWSER_FROZEN);
    if (this.pid !== undefined) {
      killBrowser(this.pid);
    }
    // If one that we started is still alive, Playwright kills it when it fails to close.
    this.browser.close().catch(() => undefined);
  }

  private end(fault: Fault): void {
    clearInterval(this.heartbeat);
    this.life.abort(new Stop(fault));
  }
}
