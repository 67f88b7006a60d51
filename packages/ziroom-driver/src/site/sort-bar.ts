// The sort links. Nobody has saved a sorted page, so the order is told from whatever the page offers.
import { type Field, fitsOrder, SORTS, type Sort } from '@ziroom/core';
import { html, type Item } from '@ziroom/detail-parser';
import { type Anchor, anchorReader } from './filter-rows.ts';
import { valueIn } from './list-url.ts';

const LINKS = '.Z_list-filter .option a';

/** What each `sort=` code means. Two are known; the others are learnt from the titles of the links that carry them. */
export type SortCodes = Map<string, Sort>;

export function knownSortCodes(): SortCodes {
  return new Map([
    ['2', 'price_asc'],
    ['5', 'area_desc'],
  ]);
}

interface SortLink extends Anchor {
  /** Absent on 默认排序. */
  readonly key?: 'price' | 'area';
  readonly code?: string;
  /** What its title says that a click will do. */
  readonly offers?: Sort;
  readonly active: boolean;
  readonly arrow?: Sort;
}

export type SortBar = readonly SortLink[];

export function readSortBar(root: html.Element, base: string): SortBar {
  const anchor = anchorReader(root, LINKS, base);
  return html.all(root, LINKS).map((element): SortLink => {
    const link = anchor(element);
    const title = html.attribute(element, 'title');
    const key = /价格|租金/.test(link.label) ? 'price' : link.label.includes('面积') ? 'area' : undefined;
    const way = (up: boolean, down: boolean): Sort | undefined =>
      key && up !== down ? `${key}_${up ? 'asc' : 'desc'}` : undefined;
    const has = (name: string): boolean => html.is(element, name) || html.one(element, name) !== undefined;
    return {
      ...link,
      key,
      code: link.atoms && valueIn(link.atoms, 'sort'),
      offers: way(/低到高|小到大|升序/.test(title), /高到低|大到小|降序/.test(title)),
      active: has('.active'),
      arrow: way(has('.up'), has('.down')),
    };
  });
}

export function defaultLink(bar: SortBar): SortLink | undefined {
  return bar.find(({ label }) => label.includes('默认'));
}

function reversed(sort: Sort): Sort {
  return sort.replace(/asc|desc/, (way) => (way === 'asc' ? 'desc' : 'asc')) as Sort;
}

/** The link that shows itself in use: by a class, or by offering the direction that only a second click gives. */
export function markedLink(bar: SortBar): SortLink | undefined {
  const turned = ({ offers }: SortLink): boolean =>
    !defaultLink(bar)?.active && (offers === 'price_desc' || offers === 'area_asc');
  return bar.find((link) => link.key && (link.active || link.arrow)) ?? bar.find(turned);
}

export interface SortEvidence {
  readonly bar: SortBar;
  readonly echoed?: string;
  /** The code in the address, which counts only where the page or its cards bear it out. */
  readonly asked?: string;
  readonly items: readonly Item[];
}

function currentSort({ bar, echoed, asked, items }: SortEvidence, codes: SortCodes): Sort | undefined {
  const marked = markedLink(bar);
  const coded = codes.get(echoed ?? asked ?? '');
  const fitting = SORTS.filter((sort) => fitsOrder(items, sort));
  if (!marked && !echoed) return coded && fitting.includes(coded) ? coded : undefined;
  const key = marked?.key ?? coded?.split('_')[0] ?? '';
  const [byCards, rival] = fitting.filter((sort) => sort.startsWith(key));
  if (coded?.startsWith(key) && (fitting.includes(coded) || items.length < 5)) return coded;
  if (byCards && !rival) return byCards;
  return coded?.startsWith(key) ? coded : (marked?.arrow ?? (marked?.offers && reversed(marked.offers)));
}

/** The sort as a field, whose options have a link only where the page offers that direction now. */
export function sortField(evidence: SortEvidence, codes: SortCodes): Field {
  const current = currentSort(evidence, codes);
  const links = new Map<Sort, SortLink>();
  for (const link of evidence.bar) {
    if (!link.key || (current && link.code && link.code === (evidence.echoed ?? evidence.asked))) continue;
    const meaning = current?.startsWith(link.key) ? reversed(current) : (link.offers ?? codes.get(link.code ?? ''));
    if (!meaning) continue;
    links.set(meaning, link);
    if (link.code && link.offers === meaning) codes.set(link.code, meaning);
  }
  const options = SORTS.map((label) => ({
    label,
    selected: label === current,
    link: links.get(label)?.link,
    children: [],
  }));
  return { id: 'sort', label: '排序', control: 'sort', nested: false, options, reset: defaultLink(evidence.bar)?.link };
}
