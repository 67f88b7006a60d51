import type { Link } from '@ziroom/core';
import {
  classifyPage,
  initialSortCodes,
  isZiroomUrl,
  type PageClassification,
  type SortCodes,
  toHttps,
} from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Backend, LoadedDocument, Tab } from '../backends/backend.ts';
import { checkNotAborted, raceWithAbort, sleep } from '../support/cancellation.ts';
import { waitAtMost, withLoadDeadline } from '../support/deadlines.ts';
import { debug, debugFailure } from '../support/debug.ts';
import type { Failure } from '../support/failures.ts';
import type { Settings } from '../support/settings.ts';
import { runTask, type Task } from '../support/tasks.ts';
import { BlockedTab } from './blocked-tab.ts';
import { CookieJar } from './cookie-jar.ts';
import { IdStore } from './id-store.ts';
import { blockedFailure, pausedFailure, serverFailure, wrongPageFailure } from './load-failures.ts';
import { Pacer } from './pacer.ts';
import { siteFile } from './shared-file.ts';
import { SiteStanding } from './site-standing.ts';
import { SpriteStore } from './sprite-store.ts';

/** A page that the site meant to serve: no block, check or server error. */
export type LoadedPage = PageClassification & Pick<LoadedDocument, 'url' | 'status'>;

interface ClassifiedDocument {
  readonly loaded: LoadedDocument;
  readonly page: PageClassification;
}

interface LoadOptions {
  readonly limitMs?: number;
  /** Called as the page is asked for, once its turn has come. */
  onRequest?(): void;
}

const MAX_RELOADS = 3;
const CHECK_WATCHED_EVERY_MS = 250;
/** A pause that the site asks for is waited out up to this length. A longer one fails the load. */
const LONGEST_WAIT_MS = 15_000;

function describeLink(link: Link): string {
  return 'url' in link ? link.url : 'a click';
}

/**
 * The one way to the site. It paces every page load, gives it the site's cookies, classifies what
 * comes back, and deals with checks and blocks.
 */
export class PageLoader {
  readonly sprites: SpriteStore;
  readonly ids: IdStore;
  readonly sortCodes: SortCodes = initialSortCodes();
  readonly standing: SiteStanding;
  /** Each is called just before a page is asked for, and may still abort that load. */
  readonly beforeLoad: Set<() => void> = new Set();
  private readonly pacer: Pacer;
  private readonly jar: CookieJar;
  private readonly blockedTab: BlockedTab;
  /** The self-reloading checks that are being waited out. Each ends with its cookies in the jar. */
  private readonly pendingChecks = new Set<Task<ClassifiedDocument>>();

  constructor(
    readonly backend: Backend,
    readonly settings: Settings,
  ) {
    this.sprites = new SpriteStore(settings.onSprite);
    this.pacer = new Pacer(settings.minIntervalMs, siteFile(settings, 'pace.json'));
    this.standing = new SiteStanding(settings);
    this.ids = new IdStore(settings);
    this.jar = new CookieJar(settings);
    this.blockedTab = new BlockedTab(settings.blockedTabMs, this.jar);
  }

  /** Closes a tab, unless the user needs it to complete a check. */
  async release(tab: Tab): Promise<void> {
    if (!this.blockedTab.deferClosing(tab)) {
      const closing = this.jar.collect(tab).then(() => tab.close());
      await waitAtMost(2000, closing);
    }
  }

  isShowingCheck(tab: Tab): boolean {
    return this.blockedTab.holds(tab);
  }

  get isHoldingCheck(): boolean {
    return this.blockedTab.isHolding;
  }

  /** It only watches the check's tab, and asks nothing of the site. */
  async waitForCheck(signal: AbortSignal): Promise<boolean> {
    while (this.standing.isBlocked && !this.blockedTab.hasMoved) {
      if (!this.blockedTab.isHolding || (await sleep(CHECK_WATCHED_EVERY_MS, signal)).isErr()) {
        return false;
      }
    }
    return true;
  }

  /** Makes a tab that has loaded no page ready to fetch images, with the site's cookies. */
  async prepareForImages(tab: Tab, signal: AbortSignal): Promise<Result<void, Failure>> {
    return (await this.openTab(tab, signal)).asyncMap(() => this.jar.supply(tab));
  }

  /** Saves what a check that was just completed has earned, and closes the backend. */
  async close(): Promise<void> {
    await waitAtMost(1000, Promise.all([this.blockedTab.release(), this.jar.settled()]));
    await this.backend.close();
  }

  /** Follows a link in the tab. A block, a check that stays and a server error are failures. */
  load(tab: Tab, link: Link, signal: AbortSignal, options: LoadOptions = {}): Task<LoadedPage> {
    const attempt = (): Task<LoadedPage> =>
      runTask(() => this.loadOnce(tab, link, signal, options)).orTee((failure) =>
        debugFailure(this.settings, `loading ${describeLink(link)}`, failure),
      );
    const retryIfLost = (failure: Failure): Task<LoadedPage> | Result<never, Failure> => {
      const lostBrowser = failure.code === 'browser_unavailable' && failure.retryable;
      const canRetry = lostBrowser && 'url' in link && !signal.aborted;
      return canRetry ? attempt() : err(failure);
    };
    // A browser that died or froze unnoticed fails the first load. That leaves its replacement one
    // more attempt of its own.
    return attempt().orElse(retryIfLost).orElse(retryIfLost);
  }

  private async loadOnce(
    tab: Tab,
    link: Link,
    signal: AbortSignal,
    { limitMs = this.settings.loadLimitMs, onRequest }: LoadOptions,
  ): Promise<Result<LoadedPage, Failure>> {
    const prepared = await this.waitUntilWelcome(tab, signal);
    if (prepared.isErr()) {
      return err(prepared.error);
    }
    return withLoadDeadline(limitMs, signal, (deadline) => {
      const loading = this.followLink(tab, link, deadline);
      onRequest?.();
      return loading;
    });
  }

  /** The site may ask for a pause while this load waits for its turn, so it looks again after that. */
  private async waitUntilWelcome(tab: Tab, signal: AbortSignal): Promise<Result<void, Failure>> {
    do {
      const { pauseMs } = this.standing;
      if (pauseMs > LONGEST_WAIT_MS) {
        return err(pausedFailure(pauseMs));
      }
      const paused = pauseMs > 0 ? await sleep(Math.ceil(pauseMs), signal) : ok();
      const prepared = paused.isOk() ? await this.prepareTab(tab, signal) : paused;
      if (prepared.isErr()) {
        return prepared;
      }
    } while (this.standing.pauseMs > 0);
    for (const listener of this.beforeLoad) {
      listener();
    }
    return checkNotAborted(signal);
  }

  private async followLink(
    tab: Tab,
    link: Link,
    signal: AbortSignal,
  ): Promise<Result<LoadedPage, Failure>> {
    const asked = describeLink(link);
    const first = await this.getAndClassify(asked, () =>
      'url' in link ? tab.open(link.url, signal) : tab.click(link.click, signal),
    );
    if (first.isErr()) {
      return err(first.error);
    }
    const secure = await this.reopenOverHttps(tab, first.value, signal);
    if (secure.isErr()) {
      return err(secure.error);
    }
    const last = await this.waitForScripts(tab, secure.value, signal);
    if (last.isErr()) {
      return err(last.error);
    }
    return this.acceptOrReject(tab, last.value, asked);
  }

  private async openTab(tab: Tab, signal: AbortSignal): Promise<Result<void, Failure>> {
    const isNewContext = await tab.ensureOpen(signal);
    if (isNewContext.isErr()) {
      return err(isNewContext.error);
    }
    if (isNewContext.value) {
      this.jar.registerNewContext(tab);
    }
    return ok();
  }

  /** Ends when the tab is open, has the latest cookies, and may load a page. */
  private async prepareTab(tab: Tab, signal: AbortSignal): Promise<Result<void, Failure>> {
    const opened = await this.openTab(tab, signal);
    if (opened.isErr()) {
      return opened;
    }
    const supplyCookies = async (): Promise<void> => {
      await this.blockedTab.saveCookies();
      await this.jar.supply(tab);
    };
    return raceWithAbort(signal, async () => {
      const turn = await this.pacer.waitForTurn(signal, supplyCookies);
      if (turn.isErr() || this.pendingChecks.size === 0) {
        return turn;
      }
      // A check that another tab is passing need not be met in this one too.
      await Promise.all(this.pendingChecks);
      return this.pacer.waitForTurn(signal, supplyCookies);
    });
  }

  /** Gets one document, classifies it, and logs that. */
  private getAndClassify(what: string, get: () => Task<LoadedDocument>): Task<ClassifiedDocument> {
    const began = performance.now();
    return get().map((loaded) => {
      const ms = Math.round(performance.now() - began);
      const page = classifyPage(loaded);
      const size = `${loaded.html.length} characters`;
      const facts = `HTTP ${loaded.status}, ${page.kind}, ${size}, ${ms} ms`;
      const landed = loaded.url === what ? '' : ` at ${loaded.url}`;
      debug(this.settings, `loaded ${what}${landed}: ${facts}`);
      return { loaded, page };
    });
  }

  /** The site still has some links over http, such as the one to its slider check. */
  private reopenOverHttps(
    tab: Tab,
    document: ClassifiedDocument,
    signal: AbortSignal,
  ): Task<ClassifiedDocument> {
    const url = toHttps(document.loaded.url);
    if (url === document.loaded.url || !isZiroomUrl(url)) {
      return runTask(() => ok(document));
    }
    return this.pacer
      .waitForTurn(signal)
      .andThen(() => this.getAndClassify(url, () => tab.open(url, signal)));
  }

  /** Lets the page become what its scripts make of it, and takes the cookies that it was given. */
  private async waitForScripts(
    tab: Tab,
    first: ClassifiedDocument,
    signal: AbortSignal,
  ): Promise<Result<ClassifiedDocument, Failure>> {
    if (first.page.kind === 'results' && !first.page.scripted) {
      this.jar.collectMeanwhile(tab);
      return ok(first);
    }
    const waiting = runTask(async () => {
      const last = await this.followReloads(tab, first, signal);
      await raceWithAbort(signal, async () => ok(await this.jar.collect(tab)));
      return last;
    });
    if (first.page.kind === 'check') {
      this.pendingChecks.add(waiting);
    }
    const last = await waiting;
    this.pendingChecks.delete(waiting);
    return last;
  }

  private async followReloads(
    tab: Tab,
    first: ClassifiedDocument,
    signal: AbortSignal,
  ): Promise<Result<ClassifiedDocument, Failure>> {
    const { checkWaitMs } = this.settings;
    let document = first;
    for (let reloads = 0; reloads < MAX_RELOADS; reloads++) {
      const reloadsItself = document.page.kind === 'check';
      if (!reloadsItself && !document.page.scripted) {
        break;
      }
      const waitMs = reloadsItself ? checkWaitMs : checkWaitMs / 4;
      const next = await this.getAndClassify('what its scripts led to', () =>
        tab.waitForNextDocument(waitMs, signal),
      );
      if (next.isErr() || next.value.loaded.rendered) {
        return next;
      }
      document = next.value;
    }
    return ok(document);
  }

  private async reportBlock(tab: Tab, { loaded, page }: ClassifiedDocument): Promise<Failure> {
    const { settings, standing } = this;
    await this.pacer.slowDown();
    await standing.setBlocked(true);
    // Whether a browser that we only connected to has a window is not ours to say.
    const hidden = settings.headless && !settings.cdpUrl;
    if (!hidden) {
      // A check that reloads itself leaves its page without having been passed.
      const onPassed = page.kind === 'block' ? () => standing.setBlocked(false) : undefined;
      await this.blockedTab.hold(tab, onPassed);
    }
    return blockedFailure(loaded, page.sign, hidden);
  }

  private async acceptOrReject(
    tab: Tab,
    { loaded, page }: ClassifiedDocument,
    asked: string,
  ): Promise<Result<LoadedPage, Failure>> {
    const { settings, pacer, blockedTab, standing } = this;
    if (loaded.status === 0 && page.kind !== 'block') {
      return err(wrongPageFailure(asked, loaded.url));
    }
    settings.onPage?.(asked, loaded, page);
    const retryAfter = loaded.status >= 400 ? loaded.retryAfter : undefined;
    if (retryAfter) {
      await standing.pauseFor(retryAfter);
    }
    if (page.kind === 'block' || page.kind === 'check') {
      return err(await this.reportBlock(tab, { loaded, page }));
    }
    if (loaded.status === 429) {
      await pacer.slowDown();
    }
    if (retryAfter && standing.pauseMs > LONGEST_WAIT_MS) {
      return err(pausedFailure(standing.pauseMs));
    }
    if (page.kind === 'server_error') {
      return err(serverFailure(loaded.url, loaded.status, page.sign));
    }
    await standing.setBlocked(false);
    if (blockedTab.holds(tab)) {
      await blockedTab.release();
    }
    return ok({ ...page, url: loaded.url, status: loaded.status });
  }
}
