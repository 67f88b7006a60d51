import { firstLine } from '@ziroom/core';
import { compile, selectAll, selectOne } from 'css-select';
import { err, ok, type Result } from 'neverthrow';
import { parse, serialize } from 'parse5';
import { adapter, type Htmlparser2TreeAdapterMap } from 'parse5-htmlparser2-tree-adapter';
import type { ParseProblem } from './messages/markup.ts';

export type { ParseProblem };

export type Element = Htmlparser2TreeAdapterMap['element'];
export type HtmlNode = Htmlparser2TreeAdapterMap['node'];

const MAX_PAGE_MEGABYTES = 5;
export const MAX_PAGE_BYTES: number = MAX_PAGE_MEGABYTES * 1024 * 1024;
export const PAGE_TOO_LARGE: ParseProblem = {
  code: 'markup_too_large',
  megabytes: MAX_PAGE_MEGABYTES,
};
// Parsing and selecting slow down with the square of the depth. The site nests about 15 deep.
const MAX_DEPTH = 200;
// A node takes about 1 KB, and the site's pages have about 1,500.
const MAX_NODES = 100_000;

class OverLimit extends Error {
  constructor(readonly problem: ParseProblem) {
    super(problem.code);
  }
}

/** A tree builder that throws once a page has too many nodes or nests them too deep. */
function createLimitedAdapter(): typeof adapter {
  let depth = 0;
  let nodeCount = 0;
  function countNode<T>(node: T): T {
    nodeCount += 1;
    if (nodeCount > MAX_NODES) {
      throw new OverLimit({ code: 'markup_too_many_elements', limit: MAX_NODES });
    }
    return node;
  }
  return {
    ...adapter,
    createElement: (...parts) => countNode(adapter.createElement(...parts)),
    createCommentNode: (data) => countNode(adapter.createCommentNode(data)),
    onItemPush() {
      depth += 1;
      if (depth > MAX_DEPTH) {
        throw new OverLimit({ code: 'markup_too_deep', limit: MAX_DEPTH });
      }
    },
    onItemPop() {
      depth -= 1;
    },
  };
}

/** A page's `html` element. The site's markup is partly malformed, and needs an HTML5 parser. */
export function parseHtml(html: string): Result<Element, ParseProblem> {
  if (Buffer.byteLength(html) > MAX_PAGE_BYTES) {
    return err(PAGE_TOO_LARGE);
  }
  try {
    const document = parse(html, { treeAdapter: createLimitedAdapter() });
    const root = document.children.find(adapter.isElementNode);
    return root ? ok(root) : err({ code: 'markup_has_no_elements' });
  } catch (error) {
    return err(
      error instanceof OverLimit
        ? error.problem
        : { code: 'markup_unparsable', reason: firstLine(error) },
    );
  }
}

export function toHtml(root: Element): string {
  return `<!DOCTYPE html><html>${serialize(root, { treeAdapter: adapter })}</html>`;
}

const compiledSelectors = new Map<string, (element: Element) => boolean>();

function compileOnce(selector: string): (element: Element) => boolean {
  const compiled =
    compiledSelectors.get(selector) ??
    compile<HtmlNode, Element>(selector, { cacheResults: false });
  compiledSelectors.set(selector, compiled);
  return compiled;
}

export function all(within: Element | undefined, selector: string): Element[] {
  return within ? selectAll<HtmlNode, Element>(compileOnce(selector), within) : [];
}

export function one(within: Element | undefined, selector: string): Element | undefined {
  return (within && selectOne<HtmlNode, Element>(compileOnce(selector), within)) ?? undefined;
}

export function is(element: Element, selector: string): boolean {
  return compileOnce(selector)(element);
}

export function parentOf(node: HtmlNode | undefined): Element | undefined {
  return node?.parent && adapter.isElementNode(node.parent) ? node.parent : undefined;
}

export function childrenOf(element: Element | undefined): Element[] {
  return element?.children.filter(adapter.isElementNode) ?? [];
}

/** The nearest ancestor that matches, short of `limit`. */
export function closest(element: Element, selector: string, limit?: Element): Element | undefined {
  let ancestor = parentOf(element);
  while (ancestor && ancestor !== limit) {
    if (is(ancestor, selector)) {
      return ancestor;
    }
    ancestor = parentOf(ancestor);
  }
  return undefined;
}

/** The matches that are not inside another match. */
export function outermost(within: Element | undefined, selector: string): Element[] {
  return all(within, selector).filter((element) => !closest(element, selector, within));
}

/** An element's texts in document order. A descendant that matches `stopAt` is given whole. */
export function pieces(element: Element | undefined, stopAt?: string): (string | Element)[] {
  return (element?.children ?? []).flatMap((node) => {
    if (adapter.isTextNode(node)) {
      return [node.data];
    }
    if (!adapter.isElementNode(node) || ['script', 'style', 'noscript'].includes(node.name)) {
      return [];
    }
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

/** A link resolved against `base`. Nothing for `javascript:`, a bare fragment or nonsense. */
export function webUrl(href: string, base: string): URL | undefined {
  const isEmptyOrFragment = /^\s*(#|$)/.test(href);
  const url = isEmptyOrFragment ? null : URL.parse(href, base);
  return url && ['http:', 'https:'].includes(url.protocol) ? url : undefined;
}

export function scriptSource(script: Element): string {
  return pieces(script).join('');
}

type SiteConfig = Readonly<Record<string, unknown>>;

const MAX_CONFIG_LENGTH = 20_000;
const MAX_CONFIG_ENDS = 20;

/** The object assigned in `ZRCONFIG = {…};`. Each brace that ends a statement may be its last. */
function parseConfigIn(source: string): SiteConfig | undefined {
  const assignment = /ZRCONFIG\s*=\s*(?=\{)/.exec(source);
  if (!assignment) {
    return undefined;
  }
  const start = assignment.index + assignment[0].length;
  const rest = source.slice(start, assignment.index + MAX_CONFIG_LENGTH);
  const ends = [...rest.matchAll(/\}(?=\s*(;|\n|$))/g)].slice(0, MAX_CONFIG_ENDS);
  for (const end of ends) {
    try {
      return JSON.parse(rest.slice(0, end.index + 1));
    } catch {
      // That brace was inside the object; try the next.
    }
  }
  return undefined;
}

/** The page's inline `ZRCONFIG`, which is strict JSON. Empty where it is missing or broken. */
export function siteConfig(root: Element): SiteConfig {
  for (const script of all(root, 'script')) {
    const config = parseConfigIn(scriptSource(script));
    if (config) {
      return config;
    }
  }
  return {};
}
