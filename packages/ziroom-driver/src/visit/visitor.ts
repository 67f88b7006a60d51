import type { Link } from '@ziroom/core';
import { err, ok, safeTry } from 'neverthrow';
import type { Backend, Loaded, Tab } from '../backend.ts';
import type { Settings } from '../options.ts';
import { isZiroomUrl, overHttps } from '../site/cities.ts';
import { type Classified, classify } from '../site/classify.ts';
import { knownSortCodes, type SortCodes } from '../site/sort-bar.ts';
import { atMost, type Task, unlessStopped, within } from '../task.ts';
import { BlockedTab } from './blocked-tab.ts';
import { blocked, serverError, strayed } from './faults.ts';
import { Pacer } from './pacer.ts';
import { SpriteStore } from './sprite-store.ts';

/** A page that the site meant to serve: no block, check or server error. */
export type Visit = Classified & Pick<Loaded, 'url' | 'status'>;

const MOST_RELOADS = 3;

/** The one way to the site. It paces every page load, classifies what comes back, and deals with checks and blocks. */
export class Visitor {
  readonly sprites: SpriteStore;
  readonly sortCodes: SortCodes = knownSortCodes();
  private readonly pacer: Pacer;
  private readonly blockedTab: BlockedTab;
  private readonly turnedAway = new WeakSet<Tab>();

  constructor(
    readonly backend: Backend,
    private readonly settings: Settings,
  ) {
    this.sprites = new SpriteStore(settings.onSprite);
    this.pacer = new Pacer(settings.minIntervalMs);
    this.blockedTab = new BlockedTab(settings.blockedTabMs);
  }

  /** Closes a tab, unless the user needs it to complete a check. */
  async release(tab: Tab): Promise<void> {
    if (!this.blockedTab.adopt(tab)) await atMost(2000, tab.close());
  }

  load(tab: Tab, link: Link, signal: AbortSignal, limitMs = this.settings.loadLimitMs): Task<Visit> {
    const attempt = (): Task<Visit> =>
      unlessStopped(signal, () => this.prepare(tab, signal))
        .andThen(() => this.pacer.turn(signal))
        .andThen(() =>
          within(limitMs, [signal], (limit) => {
            const loading = 'url' in link ? tab.open(link.url, limit) : tab.click(link.click, limit);
            return loading.andThen((loaded) => this.examine(tab, loaded, 'url' in link ? link.url : 'a click', limit));
          }),
        );
    // A browser that died unnoticed fails the first load. Another attempt starts a new one.
    return attempt().orElse((fault) =>
      fault.code === 'browser_unavailable' && fault.passing && 'url' in link ? attempt() : err(fault),
    );
  }

  /** Cookies go one way: from the tab where a check was completed into new contexts, and into others still blocked. */
  private prepare(tab: Tab, signal: AbortSignal): Task<void> {
    const stillBlocked = this.turnedAway.delete(tab) && !tab.moved && !this.blockedTab.holds(tab);
    return tab.ready(signal).map(async (isNew) => {
      const cookies = isNew || stillBlocked ? await this.blockedTab.cookies() : [];
      if (cookies.length > 0) await tab.addCookies(cookies);
    });
  }

  private examine(tab: Tab, first: Loaded, asked: string, signal: AbortSignal): Task<Visit> {
    const { settings, pacer, blockedTab, turnedAway } = this;
    return safeTry(async function* () {
      let loaded = first;
      // The site still has some links over http, such as the one to its slider check.
      if (loaded.url.startsWith('http:') && isZiroomUrl(overHttps(loaded.url))) {
        yield* pacer.turn(signal);
        loaded = yield* tab.open(overHttps(loaded.url), signal);
      }
      let page = classify(loaded);
      for (let reloads = 0; reloads < MOST_RELOADS && (page.kind === 'check' || page.scripted); reloads++) {
        const reloadsItself = page.kind === 'check';
        loaded = yield* tab.settle(reloadsItself ? settings.checkWaitMs : settings.checkWaitMs / 4, signal);
        page = classify(loaded);
        if (loaded.rendered) break;
      }
      if (loaded.status === 0 && page.kind !== 'block') return err(strayed(asked, loaded.url));
      settings.onPage?.(asked, loaded, page);

      if (page.kind === 'block' || page.kind === 'check') {
        pacer.slowDown();
        turnedAway.add(tab);
        // Whether a browser that we only connected to has a window is not ours to say.
        const hidden = settings.headless && !settings.cdpUrl;
        if (!hidden) await blockedTab.hold(tab);
        return err(blocked(loaded.url, page.sign, hidden));
      }
      if (loaded.status === 429) pacer.slowDown();
      if (page.kind === 'server_error') return err(serverError(loaded.url, loaded.status, page.sign));
      if (blockedTab.holds(tab)) await blockedTab.letGo();
      return ok({ ...page, url: loaded.url, status: loaded.status });
    });
  }
}
