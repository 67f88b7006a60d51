import type { Clickable } from '@ziroom/core';
import * as html from '@ziroom/detail-parser/html';
import { type Answer, FakeSite } from '@ziroom/fake-site';
import { isZiroomUrl } from '@ziroom/list-parser';
import { ok, okAsync } from 'neverthrow';
import type { BrowserNote } from '../../messages/browser.ts';
import { checkNotAborted, sleep } from '../../support/cancellation.ts';
import type { Task } from '../../support/tasks.ts';
import {
  type Backend,
  type Cookie,
  type FetchedFile,
  type LoadedDocument,
  MAX_REDIRECTS,
  type Tab,
} from '../backend.ts';
import { decodePage } from '../charset.ts';

const LONGEST_WAIT_MS = 2 ** 30;

/**
 * A tab on the fake site, in memory. It follows redirects, keeps cookies, and acts out the site's
 * few scripts.
 */
export class MemoryTab implements Tab {
  moved = true;
  private jar = new Map<string, Cookie>();
  private isNew = true;
  private current: LoadedDocument & Pick<Answer, 'reloadsWith'> = {
    url: 'about:blank',
    status: 0,
    html: '',
  };

  constructor(
    private readonly site: Pick<FakeSite, 'answer'>,
    private readonly tabs: Set<MemoryTab>,
  ) {
    tabs.add(this);
  }

  get url(): string {
    return this.current.url;
  }

  /** What a user or a page's script does. */
  setCookie(pair: string): void {
    const [name = '', value = ''] = pair.split('=');
    this.jar.set(name, { name, value, domain: '.ziroom.com', path: '/', expires: -1 });
  }

  ensureOpen(): Task<boolean> {
    const { isNew } = this;
    this.isNew = false;
    return okAsync(isNew);
  }

  open(url: string, signal: AbortSignal, hops = 0): Task<LoadedDocument> {
    this.moved = true;
    if (!isZiroomUrl(url) || hops > MAX_REDIRECTS) {
      return okAsync({ url, status: 0, html: '' });
    }
    return this.request(url, signal).andThen(({ status, headers, body = '', reloadsWith }) => {
      if (headers?.location) {
        return this.open(new URL(headers.location, url).href, signal, hops + 1);
      }
      const markup = typeof body === 'string' ? body : decodePage(body, headers?.['content-type']);
      this.current = {
        url,
        status,
        html: markup,
        reloadsWith,
        retryAfter: headers?.['retry-after'],
      };
      this.moved = false;
      return ok(this.current);
    });
  }

  click({ selector, text, index }: Clickable, signal: AbortSignal): Task<LoadedDocument> {
    const links = html.all(html.parseHtml(this.current.html).unwrapOr(undefined), selector);
    const target = html.attribute(
      links.filter((link) => html.text(link) === text)[index],
      'data-go',
    );
    return target
      ? this.open(new URL(target, this.url).href, signal)
      : this.waitForNextDocument(0, signal);
  }

  waitForNextDocument(_ms: number, signal: AbortSignal): Task<LoadedDocument> {
    if (!this.current.reloadsWith) {
      return okAsync({ ...this.current, rendered: true });
    }
    this.setCookie(this.current.reloadsWith);
    return this.open(this.url, signal);
  }

  fetch(url: string, signal: AbortSignal): Task<FetchedFile> {
    return this.request(url, signal).map(({ status, headers, body = '' }) => ({
      status,
      location: headers?.location,
      bytes: Buffer.from(body),
    }));
  }

  async reveal(): Promise<void> {
    // It has no window.
  }

  async cookies(): Promise<readonly Cookie[]> {
    return [...this.jar.values()];
  }

  async addCookies(cookies: readonly Cookie[]): Promise<void> {
    for (const cookie of cookies) {
      if (cookie.expires > 0 && cookie.expires * 1000 < Date.now()) {
        this.jar.delete(cookie.name);
      } else {
        this.jar.set(cookie.name, cookie);
      }
    }
  }

  async close(): Promise<void> {
    this.moved = true;
    this.tabs.delete(this);
  }

  private request(url: string, signal: AbortSignal): Task<Answer> {
    return checkNotAborted(signal).asyncAndThen(() => {
      const answer = this.site.answer({
        url,
        cookie: [...this.jar.values()].map(({ name, value }) => `${name}=${value}`).join('; '),
      });
      const waited: Task<void> = answer.delayMs
        ? sleep(Math.min(answer.delayMs, LONGEST_WAIT_MS), signal)
        : okAsync();
      return waited.map(() =>
        answer.breaks ? { ...answer, body: answer.body?.slice(0, answer.body.length / 2) } : answer,
      );
    });
  }
}

export class MemoryBackend implements Backend {
  /** The tabs that are open. */
  readonly tabs = new Set<MemoryTab>();

  constructor(private readonly site: Pick<FakeSite, 'answer'>) {}

  newTab(): Tab {
    return new MemoryTab(this.site, this.tabs);
  }

  describe(): Task<BrowserNote> {
    return okAsync({ code: 'browser_not_needed' });
  }

  async close(): Promise<void> {
    this.tabs.clear();
  }
}

/** On a fake site with its default inventory. */
export function createMemoryBackend(): Backend {
  return new MemoryBackend(new FakeSite());
}
