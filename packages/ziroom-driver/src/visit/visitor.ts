import type { Link } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Backend, Loaded, Tab } from '../backend.ts';
import { debug, debugFault } from '../debug.ts';
import type { Settings } from '../options.ts';
import { isZiroomUrl, overHttps } from '../site/cities.ts';
import { type Classified, classify } from '../site/classify.ts';
import { knownSortCodes, type SortCodes } from '../site/sort-bar.ts';
import { atMost, type Fault, type Task, task, unlessStopped, withinLoad } from '../task.ts';
import { BlockedTab } from './blocked-tab.ts';
import { CookieJar } from './cookie-jar.ts';
import { blocked, serverError, strayed } from './faults.ts';
import { Pacer } from './pacer.ts';
import { SpriteStore } from './sprite-store.ts';

/** A page that the site meant to serve: no block, check or server error. */
export type Visit = Classified & Pick<Loaded, 'url' | 'status'>;

type Outcome<T> = Promise<Result<T, Fault>>;

interface Seen {
  readonly loaded: Loaded;
  readonly page: Classified;
}

const MOST_RELOADS = 3;

function nameOf(link: Link): string {
  return 'url' in link ? link.url : 'a click';
}

/**
 * The one way to the site. It paces every page load, gives it the site's cookies, classifies what
 * comes back, and deals with checks and blocks.
 */
export class Visitor {
  readonly sprites: SpriteStore;
  readonly sortCodes: SortCodes = knownSortCodes();
  private readonly pacer: Pacer;
  private readonly jar: CookieJar;
  private readonly blockedTab: BlockedTab;
  /** The self-reloading checks that are being waited out. Each ends with its cookies in the jar. */
  private readonly checks = new Set<Task<Seen>>();

  constructor(
    readonly backend: Backend,
    private readonly settings: Settings,
  ) {
    this.sprites = new SpriteStore(settings.onSprite);
    this.pacer = new Pacer(settings.minIntervalMs);
    this.jar = new CookieJar(settings);
    this.blockedTab = new BlockedTab(settings.blockedTabMs, this.jar);
  }

  /** Closes a tab, unless the user needs it to complete a check. */
  async release(tab: Tab): Promise<void> {
    if (!this.blockedTab.adopt(tab)) {
      const closing = this.jar.collect(tab).then(() => tab.close());
      await atMost(2000, closing);
    }
  }

  /** Saves what a check that was just completed has earned, and closes the backend. */
  async close(): Promise<void> {
    await atMost(1000, this.blockedTab.letGo());
    await this.backend.close();
  }

  load(tab: Tab, link: Link, signal: AbortSignal, limitMs = this.settings.loadLimitMs): Task<Visit> {
    const attempt = (): Task<Visit> =>
      task(() => this.attempt(tab, link, signal, limitMs)).orTee((fault) =>
        debugFault(this.settings, `loading ${nameOf(link)}`, fault),
      );
    return attempt().orElse((fault) => {
      // A browser that died or froze unnoticed fails the first load. Another attempt replaces it.
      const lostBrowser = fault.code === 'browser_unavailable' && fault.passing;
      return lostBrowser && 'url' in link && !signal.aborted ? attempt() : err(fault);
    });
  }

  private async attempt(tab: Tab, link: Link, signal: AbortSignal, limitMs: number): Outcome<Visit> {
    const prepared = await this.prepare(tab, signal);
    if (prepared.isErr()) {
      return err(prepared.error);
    }
    const asked = nameOf(link);
    return withinLoad(limitMs, signal, async (limit) => {
      const first = await this.see(asked, () =>
        'url' in link ? tab.open(link.url, limit) : tab.click(link.click, limit),
      );
      const last = await first
        .asyncAndThen((seen) => this.overHttps(tab, seen, limit))
        .andThen((seen) => task(() => this.waitOutScripts(tab, seen, limit)));
      return last.isOk() ? this.judge(tab, last.value, asked) : err(last.error);
    });
  }

  /** Ends when the tab is open, has the latest cookies, and may load a page. */
  private async prepare(tab: Tab, signal: AbortSignal): Outcome<void> {
    const ready = await tab.ready(signal);
    if (ready.isErr()) {
      return err(ready.error);
    }
    if (ready.value) {
      this.jar.startAfresh(tab);
    }
    return unlessStopped(signal, async () => {
      let turn = await this.pacer.turn(signal);
      if (turn.isOk() && this.checks.size > 0) {
        // A check that another tab is passing need not be met in this one too.
        await Promise.all(this.checks);
        turn = await this.pacer.turn(signal);
      }
      return turn.asyncMap(async () => {
        await this.blockedTab.saveCookies();
        await this.jar.supply(tab);
      });
    });
  }

  /** Gets one document, classifies it, and logs that. */
  private see(what: string, get: () => Task<Loaded>): Task<Seen> {
    const began = performance.now();
    return get().map((loaded) => {
      const ms = Math.round(performance.now() - began);
      const page = classify(loaded);
      const facts = `HTTP ${loaded.status}, ${page.kind}, ${loaded.html.length} characters, ${ms} ms`;
      const landed = loaded.url === what ? '' : ` at ${loaded.url}`;
      debug(this.settings, `loaded ${what}${landed}: ${facts}`);
      return { loaded, page };
    });
  }

  /** The site still has some links over http, such as the one to its slider check. */
  private overHttps(tab: Tab, seen: Seen, signal: AbortSignal): Task<Seen> {
    const url = overHttps(seen.loaded.url);
    if (url === seen.loaded.url || !isZiroomUrl(url)) {
      return task(() => ok(seen));
    }
    return this.pacer.turn(signal).andThen(() => this.see(url, () => tab.open(url, signal)));
  }

  /** Lets the page become what its scripts make of it, and takes the cookies that it was given. */
  private async waitOutScripts(tab: Tab, first: Seen, signal: AbortSignal): Outcome<Seen> {
    const waiting = task(async () => {
      const last = await this.followReloads(tab, first, signal);
      await unlessStopped(signal, async () => ok(await this.jar.collect(tab)));
      return last;
    });
    if (first.page.kind === 'check') {
      this.checks.add(waiting);
    }
    const last = await waiting;
    this.checks.delete(waiting);
    return last;
  }

  private async followReloads(tab: Tab, first: Seen, signal: AbortSignal): Outcome<Seen> {
    const { checkWaitMs } = this.settings;
    let seen = first;
    for (let reloads = 0; reloads < MOST_RELOADS; reloads++) {
      const reloadsItself = seen.page.kind === 'check';
      if (!reloadsItself && !seen.page.scripted) {
        break;
      }
      const waitMs = reloadsItself ? checkWaitMs : checkWaitMs / 4;
      const next = await this.see('what its scripts led to', () => tab.settle(waitMs, signal));
      if (next.isErr() || next.value.loaded.rendered) {
        return next;
      }
      seen = next.value;
    }
    return ok(seen);
  }

  private async judge(tab: Tab, { loaded, page }: Seen, asked: string): Outcome<Visit> {
    const { settings, pacer, blockedTab } = this;
    if (loaded.status === 0 && page.kind !== 'block') {
      return err(strayed(asked, loaded.url));
    }
    settings.onPage?.(asked, loaded, page);

    if (page.kind === 'block' || page.kind === 'check') {
      pacer.slowDown();
      // Whether a browser that we only connected to has a window is not ours to say.
      const hidden = settings.headless && !settings.cdpUrl;
      if (!hidden) {
        await blockedTab.hold(tab);
      }
      return err(blocked(loaded.url, page.sign, hidden));
    }
    if (loaded.status === 429) {
      pacer.slowDown();
    }
    if (page.kind === 'server_error') {
      return err(serverError(loaded.url, loaded.status, page.sign));
    }
    if (blockedTab.holds(tab)) {
      await blockedTab.letGo();
    }
    return ok({ ...page, url: loaded.url, status: loaded.status });
  }
}
