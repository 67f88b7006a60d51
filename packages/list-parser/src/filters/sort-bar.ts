// The sort links as the markup has them. sort-order.ts decides which order is in use.
import type { Sort } from '@ziroom/core';
import * as html from '@ziroom/detail-parser/html';
import { queryValue } from '../urls/url-params.ts';
import { type Anchor, anchorReader } from './anchors.ts';

const SORT_LINKS = '.Z_list-filter .option a';

/** What each `sort=` code means. Two are known; the others are learnt from links' titles. */
export type SortCodes = Map<string, Sort>;

export function initialSortCodes(): SortCodes {
  return new Map([
    ['2', 'price_asc'],
    ['5', 'area_desc'],
  ]);
}

type SortKey = 'price' | 'area';

export interface SortLink extends Anchor {
  /** Absent on 默认排序. */
  readonly key?: SortKey;
  readonly code?: string;
  /** What its title says that a click will do. */
  readonly offers?: Sort;
  readonly active: boolean;
  /** The order that its arrow shows. */
  readonly arrow?: Sort;
}

export type SortBar = readonly SortLink[];

function readSortKey(label: string): SortKey | undefined {
  if (/价格|租金/.test(label)) {
    return 'price';
  }
  return label.includes('面积') ? 'area' : undefined;
}

/** Nothing unless exactly one direction is shown. */
function toSort(
  key: SortKey | undefined,
  ascending: boolean,
  descending: boolean,
): Sort | undefined {
  if (!key || ascending === descending) {
    return undefined;
  }
  return ascending ? `${key}_asc` : `${key}_desc`;
}

function isOrContains(element: html.Element, selector: string): boolean {
  return html.is(element, selector) || html.one(element, selector) !== undefined;
}

export function readSortBar(root: html.Element, base: string): SortBar {
  const readAnchor = anchorReader(root, SORT_LINKS, base);
  return html.all(root, SORT_LINKS).map((element): SortLink => {
    const anchor = readAnchor(element);
    const title = html.attribute(element, 'title');
    const key = readSortKey(anchor.label);
    return {
      ...anchor,
      key,
      code: queryValue(anchor.params ?? [], 'sort'),
      offers: toSort(key, /低到高|小到大|升序/.test(title), /高到低|大到小|降序/.test(title)),
      active: isOrContains(element, '.active'),
      arrow: toSort(key, isOrContains(element, '.up'), isOrContains(element, '.down')),
    };
  });
}

export function defaultLink(bar: SortBar): SortLink | undefined {
  return bar.find(({ label }) => label.includes('默认'));
}

/** The link that is in use: it has a class, or offers the direction that a second click gives. */
export function markedLink(bar: SortBar): SortLink | undefined {
  const byClass = bar.find((link) => link.key && (link.active || link.arrow));
  if (byClass || defaultLink(bar)?.active) {
    return byClass;
  }
  return bar.find(({ offers }) => offers === 'price_desc' || offers === 'area_asc');
}
