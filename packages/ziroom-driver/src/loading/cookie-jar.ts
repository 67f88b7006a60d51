import { firstLine } from '@ziroom/core';
import PQueue from 'p-queue';
import type { Tab } from '../backends/backend.ts';
import { dataPath } from '../support/data-path.ts';
import { debug } from '../support/debug.ts';
import type { Settings } from '../support/settings.ts';
import { readCookieFile, rewriteCookieFile } from './cookie-file.ts';
import { applyCookieChanges, type CookieSet, diffCookies, keepSiteCookies } from './cookie-set.ts';

/** Setting a cookie with this expiry removes it. */
const LONG_AGO = 1;

interface TabRecord {
  seen: CookieSet;
  /** Reading a tab while it is being given cookies would make them look removed. */
  readonly queue: PQueue;
}

/**
 * The site's cookies, shared by every tab and, through a file, by every run. From a tab or from the
 * file it takes only what has changed there since it last looked, so a stale copy undoes nothing.
 */
export class CookieJar {
  private cookies: CookieSet = new Map();
  private seenInFile: CookieSet = new Map();
  private collecting = Promise.resolve();
  private readonly tabs = new WeakMap<Tab, TabRecord>();
  /** Absent on the fake site, whose cookies must never reach the real one. */
  private readonly file?: string;

  constructor(private readonly settings: Settings) {
    if (settings.backend !== 'fake') {
      this.file = dataPath(settings, 'cookies', 'cookies.json');
    }
  }

  /** Notes that the tab has a new context, with no cookies. */
  registerNewContext(tab: Tab): void {
    this.tabs.set(tab, { seen: new Map(), queue: new PQueue({ concurrency: 1 }) });
  }

  /** Takes in and saves what the site has set or removed in the tab. */
  async collect(tab: Tab): Promise<void> {
    const record = this.tabs.get(tab);
    await record?.queue.add(async () => {
      const held = await tab.cookies();
      if (!held || this.tabs.get(tab) !== record) {
        return;
      }
      const seen = keepSiteCookies(held);
      this.readFile();
      this.cookies = applyCookieChanges(this.cookies, diffCookies(record.seen, seen));
      record.seen = seen;
      await this.save();
    });
  }

  /** Collects while the page is being read. Whoever next needs the cookies waits for it. */
  collectMeanwhile(tab: Tab): void {
    this.collecting = Promise.allSettled([this.collecting, this.collect(tab)]).then(
      () => undefined,
    );
  }

  /** Ends when all that is being collected has been saved. */
  settled(): Promise<void> {
    return this.collecting;
  }

  /** Brings the tab up to date with what other tabs and other runs have been given. */
  async supply(tab: Tab): Promise<void> {
    await Promise.all([this.collecting, this.collect(tab)]);
    const record = this.tabs.get(tab);
    await record?.queue.add(async () => {
      const { cookies } = this;
      const { set, removed } = diffCookies(record.seen, cookies);
      const expired = removed.map((cookie) => ({ ...cookie, expires: LONG_AGO }));
      await tab.addCookies([...set, ...expired]);
      record.seen = cookies;
    });
  }

  private readFile(): void {
    if (!this.file) {
      return;
    }
    const stored = readCookieFile(this.file);
    if (stored.kind === 'unreadable') {
      debug(this.settings, `${this.file} cannot be read (${stored.code})`);
      this.seenInFile = new Map();
      return;
    }
    const seen = keepSiteCookies(stored.cookies);
    this.cookies = applyCookieChanges(this.cookies, diffCookies(this.seenInFile, seen));
    this.seenInFile = seen;
  }

  /** What cannot be saved stays in memory, and is tried again the next time. */
  private async save(): Promise<void> {
    const { set, removed } = diffCookies(this.seenInFile, this.cookies);
    if (!this.file || set.length + removed.length === 0) {
      return;
    }
    try {
      await rewriteCookieFile(this.file, () => {
        this.readFile();
        return [...this.cookies.values()];
      });
      this.readFile();
    } catch (error) {
      debug(this.settings, `${this.file} cannot be written (${firstLine(error)})`);
    }
  }
}
