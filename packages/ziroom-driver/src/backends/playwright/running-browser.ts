import { randomUUID } from 'node:crypto';
import { err, ok, type Result } from 'neverthrow';
import type { Browser, BrowserContext, CDPSession, Page } from 'playwright';
import type { BrowserNote } from '../../messages/browser.ts';
import { sayIn } from '../../messages/index.ts';
import { AbortReason, createAbortController, raceWithAbort } from '../../support/cancellation.ts';
import { debug } from '../../support/debug.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import {
  BROWSER_FROZEN_FAILURE,
  browserLostFailure,
  isAboutProxy,
  proxyFailure,
} from './browser-failures.ts';
import { killBrowser } from './kill.ts';
import { getProxyOptions, type LaunchedBrowser } from './launch.ts';

/** Silence is counted in beats and not by the clock, so that a computer's sleep is not a freeze. */
const BEATS_UNTIL_UNRESPONSIVE = 2;
const BEATS_UNTIL_FROZEN = 10;

/** A browser from its start to its end. It is asked for a sign of life at every beat. */
export class RunningBrowser {
  readonly description: BrowserNote;
  private readonly browser: Browser;
  private readonly lifetime = createAbortController();
  private readonly session: Promise<CDPSession>;
  private readonly heartbeat: NodeJS.Timeout;
  private unansweredBeats = 0;
  /** Known only for a browser that we started. */
  private pid?: number;

  constructor(
    { browser, source }: LaunchedBrowser,
    private readonly settings: Settings,
  ) {
    this.browser = browser;
    this.description = { code: 'browser_in_use', version: browser.version(), source };
    this.session = browser.newBrowserCDPSession();
    this.heartbeat = setInterval(() => void this.checkHeartbeat(), settings.heartbeatMs).unref();
    browser.once('disconnected', () => this.end(browserLostFailure()));
    this.findProcess().catch(() => undefined);
  }

  /** Aborted once the browser has closed or frozen. */
  get ended(): AbortSignal {
    return this.lifetime.signal;
  }

  /** Whether it has stopped answering, though perhaps not yet for long enough to be given up. */
  get isUnresponsive(): boolean {
    return this.unansweredBeats >= BEATS_UNTIL_UNRESPONSIVE;
  }

  async newContext(): Promise<Result<BrowserContext, Failure>> {
    try {
      const context = await this.browser.newContext({
        viewport: null,
        // A service worker would answer for pages out of our sight.
        serviceWorkers: 'block',
        acceptDownloads: false,
        proxy: getProxyOptions(this.settings),
        ...this.settings.contextOptions,
      });
      return ok(context);
    } catch (error) {
      return err(isAboutProxy(error) ? proxyFailure(error) : browserLostFailure(error));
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
    await raceWithAbort(this.ended, async () => ok(await closing));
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

  private async checkHeartbeat(): Promise<void> {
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
    debug(
      this.settings,
      `the browser (${sayIn('en')(this.description)}) is frozen, and is given up`,
    );
    this.end(BROWSER_FROZEN_FAILURE);
    if (this.pid !== undefined) {
      killBrowser(this.pid);
    }
    // If one that we started is still alive, Playwright kills it when it fails to close.
    this.browser.close().catch(() => undefined);
  }

  private end(failure: Failure): void {
    clearInterval(this.heartbeat);
    this.lifetime.abort(new AbortReason(failure));
  }
}
