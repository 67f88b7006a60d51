import { isListingPage } from '@ziroom/detail-parser';
import * as html from '@ziroom/detail-parser/html';
import type { PageSign } from '../messages/page-signs.ts';
import { cardElements, isEmptyList } from '../result-list.ts';

export interface ServedPage {
  readonly url: string;
  /** 0 when no status is known. */
  readonly status: number;
  readonly html: string;
}

export type PageKind =
  'results' | 'empty' | 'listing' | 'removed' | 'check' | 'block' | 'server_error' | 'unknown';

interface KindWithSign {
  readonly kind: PageKind;
  /** What gave a block or a server error away, or why an unknown page cannot be parsed. */
  readonly sign?: PageSign | html.ParseProblem;
  /** Whether the page's scripts could yet turn it into another. */
  readonly scripted?: boolean;
}

export interface PageClassification extends KindWithSign {
  readonly title: string;
  readonly root?: html.Element;
}

interface ParsedPage extends ServedPage {
  readonly title: string;
  readonly root?: html.Element;
  readonly parseError?: html.ParseProblem;
}

const BLOCK_STATUSES = [401, 403, 567];
const BLOCK_TITLE =
  /拦截|Security Verification|安全验证|人机验证|访问验证|滑动验证|验证码|访问受限|Access Denied/i;
const SLIDER = /^https?:\/\/hot\.ziroom\.com\/zrk-rent\/valid/;
const SELF_RELOADING = /EO_Bot_Ssid|__tst_status/;
const REMOVED = /(房源|页面)[^，。]{0,6}(已?下架|不存在|已出租|找不到)/;

/** A connection that breaks leaves a page that parses, but lacks its last cards and its pager. */
function isCutShort(markup: string): boolean {
  return /<html[\s>]/i.test(markup) && !/<footer|<\/body|<\/html/i.test(markup);
}

/** The cases in which the content does not matter. */
function classifyByResponse({ url, status }: ParsedPage): KindWithSign | undefined {
  if (SLIDER.test(url)) {
    return { kind: 'block', sign: { code: 'sign_slider' } };
  }
  if (status === 404 || status === 410) {
    return { kind: 'removed' };
  }
  if (BLOCK_STATUSES.includes(status)) {
    return { kind: 'block', sign: { code: 'sign_status', status } };
  }
  return undefined;
}

function classifyBySiteMarkup({
  root,
  status,
  html: markup,
}: ParsedPage): KindWithSign | undefined {
  if (!root || isCutShort(markup) || status < 200 || status >= 300) {
    return undefined;
  }
  if (isListingPage(root)) {
    return { kind: 'listing' };
  }
  if (isEmptyList(root)) {
    return { kind: 'empty' };
  }
  return cardElements(root).length > 0 ? { kind: 'results' } : undefined;
}

function classifyFirewallPage({
  root,
  title,
  status,
  html: markup,
}: ParsedPage): KindWithSign | undefined {
  if (BLOCK_TITLE.test(title)) {
    return { kind: 'block', sign: { code: 'sign_title', title } };
  }
  if (SELF_RELOADING.test(markup) && markup.length < 50_000) {
    return { kind: 'check', sign: { code: 'sign_unfinished_check' } };
  }
  // We set no precondition, so a 412 is a firewall's, whatever its script is called today.
  if (status === 412) {
    const kind = html.one(root, 'script') ? 'check' : 'block';
    return { kind, sign: { code: 'sign_status', status } };
  }
  return undefined;
}

function classifyOtherPage({
  root,
  title,
  status,
  parseError,
  html: markup,
}: ParsedPage): KindWithSign {
  if (status >= 400) {
    return { kind: 'server_error' };
  }
  if (parseError !== undefined) {
    return { kind: 'unknown', sign: parseError };
  }
  const words = html.text(html.one(root, 'body'), 'header, footer');
  const scripted = html.one(root, 'script, meta[http-equiv="refresh" i]') !== undefined;
  const isBlank = !words && (!title || !html.one(root, 'body :not(script, style, noscript)'));
  if (isBlank && status !== 0) {
    return { kind: 'block', sign: { code: 'sign_empty_body' }, scripted };
  }
  if (REMOVED.test(`${title}，${words.slice(0, 300)}`)) {
    return { kind: 'removed' };
  }
  if (isCutShort(markup)) {
    return { kind: 'server_error', sign: { code: 'sign_cut_short' } };
  }
  return { kind: 'unknown', scripted };
}

/** What kind of page was served. Nothing is read from a page before this has said what it is. */
export function classifyPage(served: ServedPage): PageClassification {
  const parsed = html.parseHtml(served.html);
  const root = parsed.unwrapOr(undefined);
  const title = html.text(html.one(root, 'title')).slice(0, 200);
  const page = { ...served, root, title, parseError: parsed.isErr() ? parsed.error : undefined };
  // The site's own markup comes before the title, which may echo a keyword such as 拦截.
  const verdict =
    classifyByResponse(page) ??
    classifyBySiteMarkup(page) ??
    classifyFirewallPage(page) ??
    classifyOtherPage(page);
  return { ...verdict, title, root };
}
