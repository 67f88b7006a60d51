import { setTimeout as delay } from 'node:timers/promises';
import type { Clickable } from '@ziroom/core';
import { err, errAsync, ok, type Result } from 'neverthrow';
import type { BrowserContext, Page } from 'playwright';
import type { Cookie, Fetched, Loaded, Tab } from '../backend.ts';
import { debug, debugFault } from '../debug.ts';
import type { Settings } from '../options.ts';
import { atMost, type Fault, type Task, unlessStopped, within } from '../task.ts';
import { BROWSER_FROZEN, browserLost } from './faults.ts';
import type { RunningBrowser } from './running.ts';
import { SpritePage } from './sprite-page.ts';
import { Window } from './window.ts';

type Job<T> = () => Promise<Result<T, Fault>>;

const COOKIES_LIMIT_MS = 2000;

/** The page that sprites are fetched from. It is open only while some are on their way. */
interface SpriteBatch {
  readonly page: Promise<Page>;
  readonly sprites: Promise<SpritePage>;
  pending: number;
}

/** A context and its one window, each made again if it is lost. Playwright's errors stop here. */
export class BrowserTab implements Tab {
  private browser?: RunningBrowser;
  private context?: BrowserContext;
  private window?: Window;
  private batch?: SpriteBatch;
  private opening?: Promise<Result<void, Fault>>;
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

  ready(signal: AbortSignal): Task<boolean> {
    // The work is shared, since a call that gave up may have left it running.
    const open = (): Promise<Result<void, Fault>> =>
      (this.opening ??= this.ensureOpenWithRetry().finally(() => {
        this.opening = undefined;
      }));
    return unlessStopped(signal, open)
      .mapErr((fault) => this.blameSilence(fault))
      .map(() => {
        const isNew = this.contextIsNew;
        this.contextIsNew = false;
        return isNew;
      });
  }

  open(url: string, signal: AbortSignal): Task<Loaded> {
    return this.inWindow(signal, (window) => window.goTo(url));
  }

  click(target: Clickable, signal: AbortSignal): Task<Loaded> {
    return this.inWindow(signal, (window) => window.click(target));
  }

  settle(ms: number, signal: AbortSignal): Task<Loaded> {
    return this.inWindow(signal, (window) => window.settle(ms));
  }

  fetch(url: string, signal: AbortSignal): Task<Fetched> {
    const { browser, liveContext, window } = this;
    if (!browser || !liveContext || !window) {
      return errAsync(browserLost());
    }
    if (!this.batch) {
      const page = browser.newBackgroundPage(liveContext, window.cdp);
      const sprites = page.then((blank) => SpritePage.open(blank, window.origin || url));
      sprites.catch(() => undefined);
      this.batch = { page, sprites, pending: 0 };
    }
    const { batch } = this;
    batch.pending += 1;
    return this.inBrowser(signal, async () => (await batch.sprites).fetch(url))
      .andTee(({ status, bytes }) => {
        this.leave(batch);
        debug(this.settings, `fetched ${url}: HTTP ${status}, ${bytes.length} bytes`);
      })
      .orTee((fault) => {
        this.leave(batch);
        debugFault(this.settings, `fetching ${url}`, fault);
      });
  }

  async cookies(): Promise<readonly Cookie[] | undefined> {
    // Until `ready` has told of a new context, its lack of cookies would be taken for their removal.
    return this.contextIsNew ? undefined : atMost(COOKIES_LIMIT_MS, this.liveContext?.cookies());
  }

  async addCookies(cookies: readonly Cookie[]): Promise<void> {
    // One by one, since the browser refuses a whole list for one that it dislikes.
    const adding = cookies.map((cookie) => this.liveContext?.addCookies([cookie]));
    await atMost(COOKIES_LIMIT_MS, Promise.allSettled(adding));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.opening;
    await this.inBrowser(undefined, async () => ok(await this.liveContext?.close()));
    this.onClosed();
  }

  private get liveContext(): BrowserContext | undefined {
    return this.browser?.ended.aborted ? undefined : this.context;
  }

  private leave(batch: SpriteBatch): void {
    batch.pending -= 1;
    if (batch.pending === 0) {
      this.batch = undefined;
      batch.page.then((page) => page.close()).catch(() => undefined);
    }
  }

  private async ensureOpenWithRetry(): Promise<Result<void, Fault>> {
    const first = await this.ensureOpen();
    if (first.isOk() || !first.error.passing) {
      return first;
    }
    // The pause lets a dying browser report its end, so that the next attempt starts another.
    await delay(200);
    return this.ensureOpen();
  }

  private async ensureOpen(): Promise<Result<void, Fault>> {
    if (this.closed) {
      return err(browserLost());
    }
    const context = this.liveContext ? ok(this.liveContext) : await this.newContext();
    if (context.isErr()) {
      return err(context.error);
    }
    const { window } = this;
    const usable = await this.inBrowser(undefined, async () => {
      if (window && (await window.isUsable())) {
        return ok(window);
      }
      await window?.close();
      return ok(await Window.open(context.value));
    });
    if (usable.isErr()) {
      return err(usable.error);
    }
    this.window = usable.value;
    return ok();
  }

  private async newContext(): Promise<Result<BrowserContext, Fault>> {
    this.context = undefined;
    this.window = undefined;
    this.browser = undefined;
    const started = await this.startBrowser();
    if (started.isErr()) {
      return err(started.error);
    }
    this.browser = started.value;
    const made = await this.inBrowser(undefined, () => started.value.newContext());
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
  private inBrowser<T>(signal: AbortSignal | undefined, job: Job<T>): Task<T> {
    const caught: Job<T> = () => job().catch((error) => err(browserLost(error)));
    const signals = [signal, this.browser?.ended];
    const waiting = within<T>(Infinity, signals, (stop) => unlessStopped(stop, caught));
    return waiting.mapErr((fault) => this.blameSilence(fault));
  }

  /** Time that ran out while the browser was not answering is the browser's fault. */
  private blameSilence(fault: Fault): Fault {
    const ranOut = fault.code === 'timeout' && fault.passing;
    return ranOut && this.browser?.isSilent ? BROWSER_FROZEN : fault;
  }

  private inWindow(signal: AbortSignal, job: (window: Window) => Promise<Result<Loaded, Fault>>): Task<Loaded> {
    const { window } = this;
    if (!window) {
      return errAsync(browserLost());
    }
    return this.inBrowser(signal, () => job(window)).orTee(() => window.stop());
  }
}
