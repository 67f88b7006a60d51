import { compile, selectAll, selectOne } from 'css-select';
import { err, ok, type Result } from 'neverthrow';
import { parse, serialize } from 'parse5';
import { adapter, type Htmlparser2TreeAdapterMap } from 'parse5-htmlparser2-tree-adapter';

export type Element = Htmlparser2TreeAdapterMap['element'];
export type HtmlNode = Htmlparser2TreeAdapterMap['node'];

export const MAX_PAGE_BYTES = 5 * 1024 * 1024;
export const PAGE_TOO_LARGE = 'the page is over the limit of 5 MB';
// Parsing and selecting slow down with the square of the depth. The site's pages nest about 15 deep.
const MAX_DEPTH = 200;
// A node takes about 1 KB, and the site's pages have about 1,500.
const MAX_NODES = 100_000;

/** The `html` element of a page. The site's markup is malformed in places, so only an HTML5 parser will do. */
export function parseHtml(html: string): Result<Element, string> {
  if (Buffer.byteLength(html) > MAX_PAGE_BYTES) return err(PAGE_TOO_LARGE);
  let [depth, nodes] = [0, 0];
  const counted = <T>(node: T): T => {
    if (++nodes > MAX_NODES) throw new RangeError(`the page has more than ${MAX_NODES} elements`);
    return node;
  };
  const treeAdapter: typeof adapter = {
    ...adapter,
    createElement: (...parts) => counted(adapter.createElement(...parts)),
    createCommentNode: (data) => counted(adapter.createCommentNode(data)),
    onItemPush() {
      if (++depth > MAX_DEPTH) throw new RangeError(`the page nests elements more than ${MAX_DEPTH} deep`);
    },
    onItemPop() {
      depth -= 1;
    },
  };
  try {
    const root = parse(html, { treeAdapter }).children.find(adapter.isElementNode);
    return root ? ok(root) : err('the page has no elements');
  } catch (error) {
    return err((error as Error).message);
  }
}

export function toHtml(root: Element): string {
  return `<!DOCTYPE html><html>${serialize(root, { treeAdapter: adapter })}</html>`;
}

const queries = new Map<string, (element: Element) => boolean>();

function query(selector: string): (element: Element) => boolean {
  const compiled = queries.get(selector) ?? compile<HtmlNode, Element>(selector, { cacheResults: false });
  queries.set(selector, compiled);
  return compiled;
}

export function all(within: Element | undefined, selector: string): Element[] {
  return within ? selectAll<HtmlNode, Element>(query(selector), within) : [];
}

export function one(within: Element | undefined, selector: string): Element | undefined {
  return (within && selectOne<HtmlNode, Element>(query(selector), within)) ?? undefined;
}

export function is(element: Element, selector: string): boolean {
  return query(selector)(element);
}

export function parentOf(node: HtmlNode | undefined): Element | undefined {
  return node?.parent && adapter.isElementNode(node.parent) ? node.parent : undefined;
}

export function childrenOf(element: Element | undefined): Element[] {
  return element?.children.filter(adapter.isElementNode) ?? [];
}

/** The nearest ancestor that matches, short of `limit`. */
export function closest(element: Element, selector: string, limit?: Element): Element | undefined {
  for (let at = parentOf(element); at && at !== limit; at = parentOf(at)) if (is(at, selector)) return at;
  return undefined;
}

/** The matches that are not inside another match. */
export function outermost(within: Element | undefined, selector: string): Element[] {
  return all(within, selector).filter((element) => !closest(element, selector, within));
}

/** In document order, the texts of `element` and the descendants that match `stopAt`, which are not entered. */
export function pieces(element: Element | undefined, stopAt?: string): (string | Element)[] {
  return (element?.children ?? []).flatMap((node) => {
    if (adapter.isTextNode(node)) return [node.data];
    if (!adapter.isElementNode(node) || ['script', 'style', 'noscript'].includes(node.name)) return [];
    return stopAt && is(node, stopAt) ? [node] : pieces(node, stopAt);
  });
}

/** One line with no control characters, so that it is safe in a terminal. */
export function oneLine(raw: string): string {
  return raw
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function text(element: Element | undefined, except?: string): string {
  return oneLine(
    pieces(element, except)
      .filter((piece) => typeof piece === 'string')
      .join(''),
  );
}

export function texts(within: Element | undefined, selector: string): string[] {
  return [...new Set(outermost(within, selector).map((element) => text(element)))].filter(Boolean);
}

export function attribute(element: Element | undefined, name: string): string {
  return element?.attribs[name] ?? '';
}

export function classesOf(element: Element | undefined): string[] {
  return attribute(element, 'class').split(/\s+/);
}

/** A web address resolved against the page's; nothing for `javascript:`, a bare fragment or nonsense. */
export function webUrl(href: string, base: string): URL | undefined {
  const url = /^\s*(#|$)/.test(href) ? null : URL.parse(href, base);
  return url && ['http:', 'https:'].includes(url.protocol) ? url : undefined;
}

export function scriptSource(script: Element): string {
  return pieces(script).join('');
}

/** The page's inline `ZRCONFIG`, which is strict JSON; empty where it is missing or broken. */
export function siteConfig(root: Element): Readonly<Record<string, unknown>> {
  for (const source of all(root, 'script').map(scriptSource)) {
    const start = /ZRCONFIG\s*=\s*(?=\{)/.exec(source);
    if (!start) continue;
    const rest = source.slice(start.index + start[0].length, start.index + 20_000);
    for (const end of [...rest.matchAll(/\}(?=\s*(;|\n|$))/g)].slice(0, 20)) {
      try {
        return JSON.parse(rest.slice(0, end.index + 1));
      } catch {
        // That brace was inside the object; try the next.
      }
    }
  }
  return {};
}
