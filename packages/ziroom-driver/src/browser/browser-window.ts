import { EventEmitter, once } from 'node:events';
import { unescape as decode } from 'node:querystring';
import type { Clickable } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { BrowserContext, CDPSession, Page } from 'playwright';
import type { LoadedDocument } from '../backend.ts';
import { waitAtMost } from '../support/deadlines.ts';
import { type Failure, firstLine } from '../support/failures.ts';
import { browserLostFailure, unreachableFailure } from './browser-failures.ts';
import { type Navigation, watchDocuments } from './documents.ts';

type Outcome = Result<LoadedDocument, Failure>;

/** How long a page's scripts are waited for, where they are needed at all. */
const SCRIPTS_MS = 3000;

/** One Playwright page, for as long as it lives. */
export class BrowserWindow {
  isGone = false;
  private latestNavigation?: Navigation;
  private returnedNavigation?: Navigation;
  private servedDocument?: LoadedDocument;
  /** Ends once the last `goTo` has reached the page, with nothing, or has failed to, with the reason. */
  private committing: Promise<{ refused?: string; cause?: unknown }> = Promise.resolve({});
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
    return (
      !this.isGone && (await waitAtMost(SCRIPTS_MS, this.committing)) !== undefined && !this.isGone
    );
  }

  goTo(url: string): Promise<Outcome> {
    this.returnedNavigation = undefined;
    return this.whileOpen(async (signal) => {
      const started = this.navigation(signal, url);
      this.committing = this.page.goto(url, { waitUntil: 'commit', timeout: 0 }).then(
        () => ({}),
        (error) => ({ refused: firstLine(error), cause: error }),
      );
      // Playwright's word counts only if the request was never seen; after that, the response has the last word.
      const navigation = await Promise.race([started, this.committing]);
      return 'start' in navigation
        ? this.takeDocument(navigation)
        : err(
            unreachableFailure(url, navigation.refused ?? 'no request was made', navigation.cause),
          );
    });
  }

  async click({ selector, text, index }: Clickable): Promise<Outcome> {
    await this.waitForScripts();
    const whole = new RegExp(
      `^\\s*${text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll(' ', '\\s+')}\\s*$`,
    );
    const link = this.page.locator(selector).filter({ hasText: whole }).nth(index);
    const byDom = (): Promise<void> =>
      link.dispatchEvent('click', undefined, { timeout: SCRIPTS_MS });
    const clicking = link
      .isVisible()
      .then((visible) =>
        visible ? link.click({ timeout: SCRIPTS_MS / 2, noWaitAfter: true }).catch(byDom) : byDom(),
      );
    await waitAtMost(2 * SCRIPTS_MS, clicking);
    return this.waitForNextDocument(SCRIPTS_MS);
  }

  waitForNextDocument(ms: number): Promise<Outcome> {
    return this.whileOpen(async (signal) => {
      if (this.latestNavigation === this.returnedNavigation) {
        await waitAtMost(ms, this.navigation(signal));
      }
      const rendered =
        this.latestNavigation === this.returnedNavigation
          ? await waitAtMost(SCRIPTS_MS, this.rendered())
          : undefined;
      if (this.latestNavigation && this.latestNavigation !== this.returnedNavigation) {
        return this.takeDocument(this.latestNavigation);
      }
      const loaded = rendered ?? this.servedDocument;
      return loaded ? ok({ ...loaded, rendered: true }) : err(browserLostFailure());
    });
  }

  /** Gives up a load that nobody waits for any more. */
  stop(): void {
    this.returnedNavigation = undefined;
    this.cdp.send('Page.stopLoading').catch(() => undefined);
  }

  async close(): Promise<void> {
    await waitAtMost(SCRIPTS_MS, this.page.close());
  }

  /** Nothing if the document never reached the page, as a download does not: the page would still be the previous one. */
  private async rendered(): Promise<LoadedDocument | undefined> {
    if ((await this.committing).refused) {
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

  /** The next navigation; with `url`, the next that began there, so that the old page's own doings are not taken for it. */
  private navigation(signal: AbortSignal, url?: string): Promise<Navigation> {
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

  private async takeDocument(navigation: Navigation): Promise<Outcome> {
    return (await navigation.outcome).andTee((servedDocument) => {
      this.returnedNavigation = navigation;
      this.servedDocument = servedDocument;
    });
  }

  private async whileOpen(job: (done: AbortSignal) => Promise<Outcome>): Promise<Outcome> {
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
