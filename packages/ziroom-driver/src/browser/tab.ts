import { setTimeout as delay } from 'node:timers/promises';
import type { Clickable } from '@ziroom/core';
import { err, ok, type Result, ResultAsync } from 'neverthrow';
import type { BrowserContext } from 'playwright';
import type { Cookie, Fetched, Loaded, Tab } from '../backend.ts';
import { atMost, type Fault, firstLine, type Task, unlessStopped } from '../task.ts';
import { boundedGet } from './bounded-get.ts';
import { unreachable } from './documents.ts';
import { BROWSER_LOST, Window } from './window.ts';

/** A context and its one window, each made again if it is lost. Playwright's exceptions stop here. */
export class BrowserTab implements Tab {
  private context?: BrowserContext;
  private window?: Window;
  private mending?: Promise<Result<void, Fault>>;
  private contextIsNew = false;
  private closed = false;

  constructor(
    private readonly newContext: () => Promise<Result<BrowserContext, Fault>>,
    private readonly onClosed: () => void,
  ) {}

  get moved(): boolean {
    return this.window?.moved ?? true;
  }

  ready(signal: AbortSignal): Task<boolean> {
    // The work is shared, since a call that gave up may have left it running.
    const mend = (): Promise<Result<void, Fault>> =>
      (this.mending ??= this.mend()
        // The pause lets a dying browser report its end, so that the next attempt starts another.
        .catch(() => delay(200).then(() => this.mend()))
        .catch(() => err(BROWSER_LOST))
        .finally(() => {
          this.mending = undefined;
        }));
    return unlessStopped(signal, mend).map(() => {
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
    const { context, window } = this;
    return unlessStopped(signal, () =>
      context
        ? ResultAsync.fromPromise(boundedGet(context.request, url, window?.origin ?? '', signal), (error) =>
            unreachable(url, firstLine(error)),
          )
        : err(BROWSER_LOST),
    );
  }

  cookies(): Promise<readonly Cookie[] | undefined> {
    return atMost(2000, this.context?.cookies());
  }

  async addCookies(cookies: readonly Cookie[]): Promise<void> {
    await atMost(2000, this.context?.addCookies(cookies));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.mending;
    await this.context?.close().catch(() => undefined);
    this.onClosed();
  }

  private async mend(): Promise<Result<void, Fault>> {
    if (this.closed) return err(BROWSER_LOST);
    if (await this.window?.isUsable()) return ok();
    if (!this.context) {
      const made = await this.newContext();
      if (made.isErr()) return err(made.error);
      this.context = made.value.once('close', (context) => {
        if (this.context === context) this.context = undefined;
      });
      this.contextIsNew = true;
    }
    const { context, window: old } = this;
    await old?.close();
    this.window = await Window.open(context);
    return ok();
  }

  private inWindow(signal: AbortSignal, job: (window: Window) => Promise<Result<Loaded, Fault>>): Task<Loaded> {
    const { window } = this;
    return unlessStopped(signal, () => (window ? job(window) : err(BROWSER_LOST))).orTee(() => window?.stop());
  }
}
