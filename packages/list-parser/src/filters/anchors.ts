// A list page's links, as labels and ways to follow them.
import type { Link } from '@ziroom/core';
import * as html from '@ziroom/detail-parser/html';
import { toHttps } from '../urls/cities.ts';
import { isListPath } from '../urls/list-url.ts';
import { readUrlParams, type UrlParams } from '../urls/url-params.ts';

/** Short enough that `parent/child` can be sent back as an argument. */
const MAX_LABEL_LENGTH = 49;

export interface Anchor {
  readonly label: string;
  readonly link?: Link;
  /** The search that the link leads to; unknown for one that works by script. */
  readonly params?: UrlParams;
}

export type AnchorReader = (element: html.Element) => Anchor;

export function readLabel(element: html.Element | undefined): string {
  return html.text(element).slice(0, MAX_LABEL_LENGTH).trim();
}

/** The full address of a link to a list in the city of `base`; nothing for any other link. */
export function resolveListUrl(href: string, base: string): string | undefined {
  const url = html.webUrl(href, base);
  if (url?.host !== new URL(base).host || !isListPath(url.pathname)) {
    return undefined;
  }
  return toHttps(url.href);
}

/** Each element's place among those with the same text, from 0. */
function indexAmongSameText(elements: readonly html.Element[]): Map<html.Element, number> {
  const counts = new Map<string, number>();
  const indexes = new Map<html.Element, number>();
  for (const element of elements) {
    const text = html.text(element);
    const index = counts.get(text) ?? 0;
    indexes.set(element, index);
    counts.set(text, index + 1);
  }
  return indexes;
}

/** Reads the anchors that match `selector`. One that leads off the city's list is given no link. */
export function anchorReader(root: html.Element, selector: string, base: string): AnchorReader {
  let indexes: Map<html.Element, number> | undefined;
  return (element) => {
    const label = readLabel(element);
    const href = html.attribute(element, 'href');
    const url = resolveListUrl(href, base);
    if (url) {
      return { label, link: { url }, params: readUrlParams(url) };
    }
    if (html.webUrl(href, base)) {
      return { label };
    }
    indexes ??= indexAmongSameText(html.all(root, selector));
    const click = { selector, text: html.text(element), index: indexes.get(element) ?? 0 };
    return { label, link: { click } };
  };
}
