import { EventEmitter, once } from 'node:events';
import { unescape as decode } from 'node:querystring';
import type { Clickable } from '@ziroom/core';
import { firstLine, quoted } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { BrowserContext, CDPSession, Locator, Page } from 'playwright';
import { waitAtMost } from '../../support/deadlines.ts';
import type { Failure } from '../../support/failures.ts';
import type { LoadedDocument } from '../backend.ts';
import { browserLostFailure, unreachableFailure } from './browser-failures.ts';
import { type Navigation, watchDocuments } from './documents.ts';

type Commit =
  { readonly kind: 'committed' } | { readonly kind: 'refused'; readonly cause: unknown };

/** How long a page's scripts are waited for, where they are needed at all. */
const SCRIPTS_MS = 3000;

/** Matches `text` and nothing more, however the page spaces it. */
function wholeTextPattern(text: string): RegExp {
  const escaped = text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(`^\\s*${escaped.replaceAll(' ', '\\s+')}\\s*$`);
}

/** Clicks with the mouse if it can. A link that is hidden or covered is sent the event. */
async function clickLink(link: Locator): Promise<void> {
  const sendEvent = (): Promise<void> =>
    link.dispatchEvent('click', undefined, { timeout: SCRIPTS_MS });
  if (await link.isVisible()) {
    await link.click({ timeout: SCRIPTS_MS / 2, noWaitAfter: true }).catch(sendEvent);
  } else {
    await sendEvent();
  }
}

/** One Playwright page, for as long as it lives. */
export class BrowserWindow {
  isGone = false;
  private latestNavigation?: Navigation;
  private returnedNavigation?: Navigation;
  private servedDocument?: LoadedDocument;
  /** Ends once the last `goTo` has reached the page, or has failed to. */
  private committing: Promise<Commit> = Promise.resolve({ kind: 'committed' });
  private readonly events = new EventEmitter();

  private constructor(
    private readonly page: Page,
    readonly cdp: CDPSession,
  ) {}

  static async open(context: BrowserContext): Promise<BrowserWindow> {
    const page = await context.newPage();
    const window = new BrowserWindow(page, await context.newCDPSession(page));
    const end = (): void => {
      window.isGone = true;
      window.events.emit('gone');
    };
    page.once('close', end).once('crash', end);
    await watchDocuments(window.cdp, (navigation) => {
      window.latestNavigation = navigation;
      window.events.emit('navigation', navigation);
    });
    return window;
  }

  get moved(): boolean {
    return (
      this.isGone ||
      this.returnedNavigation === undefined ||
      this.latestNavigation !== this.returnedNavigation
    );
  }

  /** What the browser would send as the referrer of an image. */
  get origin(): string {
    return URL.parse('/', this.latestNavigation?.start)?.href ?? '';
  }

  /** False if the page is gone, or so stuck in a script that the last document never reached it. */
  async isUsable(): Promise<boolean> {
    this.latestNavigation?.hurry();
    return (
      !this.isGone && (await waitAtMost(SCRIPTS_MS, this.committing)) !== undefined && !this.isGone
    );
  }

  goTo(url: string): Promise<Result<LoadedDocument, Failure>> {
    this.returnedNavigation = undefined;
    return this.whileOpen(async (signal) => {
      const started = this.waitForNavigation(signal, url);
      this.committing = this.page.goto(url, { waitUntil: 'commit', timeout: 0 }).then(
        (): Commit => ({ kind: 'committed' }),
        (cause): Commit => ({ kind: 'refused', cause }),
      );
      // Playwright's verdict counts only if the request was never seen. Otherwise the response
      // decides.
      const first = await Promise.race([
        started.then((navigation) => ({ kind: 'started', navigation }) as const),
        this.committing,
      ]);
      switch (first.kind) {
        case 'started':
          return this.takeDocument(first.navigation);
        case 'refused':
          return err(unreachableFailure(url, quoted(firstLine(first.cause)), first.cause));
        case 'committed':
          return err(unreachableFailure(url, { code: 'request_not_made' }));
      }
    });
  }

  async click({ selector, text, index }: Clickable): Promise<Result<LoadedDocument, Failure>> {
    await this.waitForScripts();
    const link = this.page
      .locator(selector)
      .filter({ hasText: wholeTextPattern(text) })
      .nth(index);
    await waitAtMost(2 * SCRIPTS_MS, clickLink(link));
    return this.waitForNextDocument(SCRIPTS_MS);
  }

  waitForNextDocument(ms: number): Promise<Result<LoadedDocument, Failure>> {
    this.latestNavigation?.hurry();
    return this.whileOpen(async (signal) => {
      if (!this.unreadNavigation) {
        await waitAtMost(ms, this.waitForNavigation(signal));
      }
      const rendered = this.unreadNavigation
        ? undefined
        : await waitAtMost(SCRIPTS_MS, this.readRenderedPage());
      // The page may have left while it was being read.
      if (this.unreadNavigation) {
        return this.takeDocument(this.unreadNavigation);
      }
      const loaded = rendered ?? this.servedDocument;
      return loaded ? ok({ ...loaded, rendered: true }) : err(browserLostFailure());
    });
  }

  /** A window that cannot be minimised or restored still loads pages, so this never fails. */
  async setState(windowState: 'minimized' | 'normal'): Promise<void> {
    const set = async (): Promise<void> => {
      const { windowId } = await this.cdp.send('Browser.getWindowForTarget');
      await this.cdp.send('Browser.setWindowBounds', { windowId, bounds: { windowState } });
      if (windowState === 'normal') {
        await this.page.bringToFront();
      }
    };
    await waitAtMost(SCRIPTS_MS, set());
  }

  /** Gives up a load that nobody waits for any more. */
  stop(): void {
    this.returnedNavigation = undefined;
    this.cdp.send('Page.stopLoading').catch(() => undefined);
  }

  async close(): Promise<void> {
    await waitAtMost(SCRIPTS_MS, this.page.close());
  }

  /** The latest navigation, unless its document has been returned already. */
  private get unreadNavigation(): Navigation | undefined {
    return this.latestNavigation === this.returnedNavigation ? undefined : this.latestNavigation;
  }

  /**
   * Nothing if the document never reached the page, as a download does not: the page would still be
   * the previous one.
   */
  private async readRenderedPage(): Promise<LoadedDocument | undefined> {
    if ((await this.committing).kind === 'refused') {
      return undefined;
    }
    return {
      url: this.page.url(),
      status: this.servedDocument?.status ?? 200,
      html: await this.page.content(),
    };
  }

  private async waitForScripts(): Promise<void> {
    await waitAtMost(SCRIPTS_MS, this.committing);
    await waitAtMost(
      SCRIPTS_MS,
      this.page.waitForLoadState('domcontentloaded', { timeout: SCRIPTS_MS }),
    );
  }

  /**
   * The next navigation; with `url`, the next that began there, so that the old page's own doings
   * are not taken for it.
   */
  private waitForNavigation(signal: AbortSignal, url?: string): Promise<Navigation> {
    const same = (start: string): boolean => !url || decode(start) === decode(url);
    return new Promise((resolve) => {
      const listener = (navigation: Navigation): void => {
        if (same(navigation.start)) {
          resolve(navigation);
        }
      };
      this.events.on('navigation', listener);
      signal.addEventListener('abort', () => this.events.off('navigation', listener));
    });
  }

  private async takeDocument(navigation: Navigation): Promise<Result<LoadedDocument, Failure>> {
    return (await navigation.outcome).andTee((servedDocument) => {
      this.returnedNavigation = navigation;
      this.servedDocument = servedDocument;
    });
  }

  private async whileOpen(
    job: (done: AbortSignal) => Promise<Result<LoadedDocument, Failure>>,
  ): Promise<Result<LoadedDocument, Failure>> {
    if (this.isGone) {
      return err(browserLostFailure());
    }
    const done = new AbortController();
    const lost = once(this.events, 'gone', { signal: done.signal }).then(() =>
      err(browserLostFailure()),
    );
    try {
      const outcome = await Promise.race([job(done.signal), lost]);
      // A dying browser fails the load a moment before it reports its own end.
      return outcome.isErr() ? ((await waitAtMost(50, lost)) ?? outcome) : outcome;
    } finally {
      done.abort();
    }
  }
}
