import { setTimeout as delay } from 'node:timers/promises';
import type { Clickable } from '@ziroom/core';
import { err, errAsync, ok, type Result } from 'neverthrow';
import type { BrowserContext } from 'playwright';
import { raceWithAbort } from '../../support/cancellation.ts';
import { waitAtMost, withDeadline } from '../../support/deadlines.ts';
import { debug, debugFailure } from '../../support/debug.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import type { Task } from '../../support/tasks.ts';
import type { Cookie, FetchedFile, LoadedDocument, Tab, ThumbnailSize } from '../backend.ts';
import { BROWSER_FROZEN_FAILURE, browserLostFailure } from './browser-failures.ts';
import { BrowserWindow } from './browser-window.ts';
import { KeptSpriteTab } from './kept-sprite-tab.ts';
import type { RunningBrowser } from './running-browser.ts';

type TabJob<T> = () => Promise<Result<T, Failure>>;

const COOKIES_LIMIT_MS = 2000;

/** A context and its one window, each made again if it is lost. Playwright's errors stop here. */
export class BrowserTab implements Tab {
  private browser?: RunningBrowser;
  private context?: BrowserContext;
  private window?: BrowserWindow;
  private spriteTab?: KeptSpriteTab;
  private opening?: Promise<Result<void, Failure>>;
  private contextIsNew = false;
  private closed = false;

  constructor(
    private readonly settings: Settings,
    private readonly startBrowser: () => Task<RunningBrowser>,
    private readonly onClosed: () => void,
  ) {}

  get moved(): boolean {
    return !this.liveContext || (this.window?.moved ?? true);
  }

  ensureOpen(signal: AbortSignal): Task<boolean> {
    // The work is shared, since a call that gave up may have left it running.
    const open = (): Promise<Result<void, Failure>> =>
      (this.opening ??= this.openWithRetry().finally(() => {
        this.opening = undefined;
      }));
    return raceWithAbort(signal, open)
      .mapErr((failure) => this.blameFrozenBrowser(failure))
      .map(() => {
        const isNew = this.contextIsNew;
        this.contextIsNew = false;
        return isNew;
      });
  }

  open(url: string, signal: AbortSignal): Task<LoadedDocument> {
    return this.runInWindow(signal, (window) => window.goTo(url));
  }

  click(target: Clickable, signal: AbortSignal): Task<LoadedDocument> {
    return this.runInWindow(signal, (window) => window.click(target));
  }

  waitForNextDocument(ms: number, signal: AbortSignal): Task<LoadedDocument> {
    return this.runInWindow(signal, (window) => window.waitForNextDocument(ms));
  }

  fetch(url: string, signal: AbortSignal, thumbnail?: ThumbnailSize): Task<FetchedFile> {
    const { browser, liveContext, window } = this;
    if (!browser || !liveContext || !window) {
      return errAsync(browserLostFailure());
    }
    if (!this.spriteTab || this.spriteTab.isSpent) {
      const page = browser.newBackgroundPage(liveContext, window.cdp);
      this.spriteTab = new KeptSpriteTab(
        page,
        () => window.origin || url,
        this.settings.idleSpriteTabMs,
      );
    }
    const { spriteTab } = this;
    spriteTab.enter();
    return this.runInBrowser(signal, async () => (await spriteTab.sprites).fetch(url, thumbnail))
      .andTee(({ status, bytes }) => {
        spriteTab.leave();
        debug(this.settings, `fetched ${url}: HTTP ${status}, ${bytes.length} bytes`);
      })
      .orTee((failure) => {
        spriteTab.retire();
        spriteTab.leave();
        debugFailure(this.settings, `fetching ${url}`, failure);
      });
  }

  async reveal(): Promise<void> {
    if (this.settings.minimized) {
      await this.window?.setState('normal');
    }
  }

  async cookies(): Promise<readonly Cookie[] | undefined> {
    // Until `ensureOpen` has told of a new context, its lack of cookies would be taken for their
    // removal.
    return this.contextIsNew
      ? undefined
      : waitAtMost(COOKIES_LIMIT_MS, this.liveContext?.cookies());
  }

  async addCookies(cookies: readonly Cookie[]): Promise<void> {
    // One by one, since the browser refuses a whole list for one that it dislikes.
    const adding = cookies.map((cookie) => this.liveContext?.addCookies([cookie]));
    await waitAtMost(COOKIES_LIMIT_MS, Promise.allSettled(adding));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.opening;
    await this.runInBrowser(undefined, async () => ok(await this.liveContext?.close()));
    this.onClosed();
  }

  private get liveContext(): BrowserContext | undefined {
    return this.browser?.ended.aborted ? undefined : this.context;
  }

  private async openWithRetry(): Promise<Result<void, Failure>> {
    const first = await this.openContextAndWindow();
    if (first.isOk() || !first.error.retryable) {
      return first;
    }
    // The pause lets a dying browser report its end, so that the next attempt starts another.
    await delay(200);
    return this.openContextAndWindow();
  }

  private async openContextAndWindow(): Promise<Result<void, Failure>> {
    if (this.closed) {
      return err(browserLostFailure());
    }
    const context = this.liveContext ? ok(this.liveContext) : await this.newContext();
    if (context.isErr()) {
      return err(context.error);
    }
    const { window } = this;
    const usable = await this.runInBrowser(undefined, async () => {
      if (window && (await window.isUsable())) {
        return ok(window);
      }
      await window?.close();
      return ok(await this.openWindow(context.value));
    });
    if (usable.isErr()) {
      return err(usable.error);
    }
    this.window = usable.value;
    return ok();
  }

  private async openWindow(context: BrowserContext): Promise<BrowserWindow> {
    const window = await BrowserWindow.open(context);
    if (this.settings.minimized) {
      await window.setState('minimized');
    }
    return window;
  }

  private async newContext(): Promise<Result<BrowserContext, Failure>> {
    this.spriteTab?.retire();
    this.context = undefined;
    this.window = undefined;
    this.browser = undefined;
    const started = await this.startBrowser();
    if (started.isErr()) {
      return err(started.error);
    }
    this.browser = started.value;
    const made = await this.runInBrowser(undefined, () => started.value.newContext());
    return made.andTee((context) => {
      this.contextIsNew = true;
      this.context = context.once('close', () => {
        if (this.context === context) {
          this.context = undefined;
        }
      });
    });
  }

  /** Waits for `job` until the signal is aborted, or the browser has closed or frozen. */
  private runInBrowser<T>(signal: AbortSignal | undefined, job: TabJob<T>): Task<T> {
    const caught: TabJob<T> = () => job().catch((error) => err(browserLostFailure(error)));
    const signals = [signal, this.browser?.ended];
    const waiting = withDeadline<T>(Infinity, signals, (stop) => raceWithAbort(stop, caught));
    return waiting.mapErr((failure) => this.blameFrozenBrowser(failure));
  }

  /** Time that ran out while the browser was not answering is the browser's fault. */
  private blameFrozenBrowser(failure: Failure): Failure {
    const ranOut = failure.code === 'timeout' && failure.retryable;
    return ranOut && this.browser?.isUnresponsive ? BROWSER_FROZEN_FAILURE : failure;
  }

  private runInWindow(
    signal: AbortSignal,
    job: (window: BrowserWindow) => Promise<Result<LoadedDocument, Failure>>,
  ): Task<LoadedDocument> {
    const { window } = this;
    if (!window) {
      return errAsync(browserLostFailure());
    }
    return this.runInBrowser(signal, () => job(window)).orTee(() => window.stop());
  }
}
