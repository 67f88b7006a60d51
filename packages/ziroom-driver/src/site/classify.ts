import { html, isListingPage } from '@ziroom/detail-parser';
import type { Loaded } from '../backend.ts';
import { cardElements, isEmptyList } from './result-list.ts';

export type PageKind = 'results' | 'empty' | 'listing' | 'removed' | 'check' | 'block' | 'server_error' | 'unknown';

export interface Classified {
  readonly kind: PageKind;
  readonly title: string;
  /** What gave a block or a server error away, or why an unknown page cannot be parsed. */
  readonly sign?: string;
  /** Whether the page's scripts could yet turn it into another. */
  readonly scripted?: boolean;
  readonly root?: html.Element;
}

const BLOCK_STATUSES = [401, 403, 567];
const BLOCK_TITLE = /拦截|Security Verification|安全验证|人机验证|访问验证|滑动验证|验证码|访问受限|Access Denied/i;
const SLIDER = /^https?:\/\/hot\.ziroom\.com\/zrk-rent\/valid/;
const SELF_RELOADING = /EO_Bot_Ssid|__tst_status/;
const REMOVED = /(房源|页面)[^，。]{0,6}(已?下架|不存在|已出租|找不到)/;

/** A connection that breaks leaves a page that parses, but lacks its last cards and its pager. */
function isCutShort(markup: string): boolean {
  return /<html[\s>]/i.test(markup) && !/<footer|<\/body|<\/html/i.test(markup);
}

/** What kind of page was served. Nothing is read from a page before this has said what it is. */
export function classify({ url, status, html: markup }: Loaded): Classified {
  const parsed = html.parseHtml(markup);
  const root = parsed.unwrapOr(undefined);
  const title = html.text(html.one(root, 'title')).slice(0, 200);
  const as = (kind: PageKind, sign?: string): Classified => ({ kind, title, sign, root });

  if (SLIDER.test(url)) return as('block', 'a slider check');
  if (status === 404 || status === 410) return as('removed');
  if (BLOCK_STATUSES.includes(status)) return as('block', `HTTP ${status}`);
  const cutShort = isCutShort(markup);
  // The site's own markup comes before the title, which may echo a keyword such as 拦截.
  if (root && !cutShort && status >= 200 && status < 300) {
    if (isListingPage(root)) return as('listing');
    if (isEmptyList(root)) return as('empty');
    if (cardElements(root).length > 0) return as('results');
  }
  if (BLOCK_TITLE.test(title)) return as('block', `a page titled ${JSON.stringify(title)}`);
  if (SELF_RELOADING.test(markup) && markup.length < 50_000)
    return as('check', 'a check that did not finish by itself');
  // We set no precondition, so a 412 is a firewall's, whatever its script is called today.
  if (status === 412) {
    return as(html.one(root, 'script') ? 'check' : 'block', 'HTTP 412');
  }
  if (status >= 400) return as('server_error');
  if (parsed.isErr()) return as('unknown', parsed.error);

  const words = html.text(html.one(root, 'body'), 'header, footer');
  const scripted = html.one(root, 'script, meta[http-equiv="refresh" i]') !== undefined;
  const bare = !words && (!title || !html.one(root, 'body :not(script, style, noscript)'));
  if (bare && status !== 0) return { ...as('block', 'an empty body'), scripted };
  if (REMOVED.test(`${title}，${words.slice(0, 300)}`)) return as('removed');
  return cutShort ? as('server_error', 'a page that broke off half-way') : { ...as('unknown'), scripted };
}
