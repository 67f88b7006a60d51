// Which order a page is in. Nobody has saved a sorted page, so every sign that it gives is used.
import { type Field, type Item, SORTS, type Sort } from '@ziroom/core';
import { fitsOrder } from '../cards/card-order.ts';
import { defaultLink, markedLink, type SortBar, type SortLink } from './sort-bar.ts';

export type KnownSortCodes = ReadonlyMap<string, Sort>;

export interface SortEvidence {
  readonly bar: SortBar;
  /** The code that the page's own links repeat. */
  readonly echoedCode?: string;
  /** The code in the address, which counts only where the page or its cards bear it out. */
  readonly askedCode?: string;
  readonly items: readonly Item[];
  readonly codes: KnownSortCodes;
}

/** With fewer cards than this, their order cannot overrule a code. */
const MIN_CARDS_TO_OVERRULE = 5;

const REVERSE: Readonly<Record<Sort, Sort>> = {
  price_asc: 'price_desc',
  price_desc: 'price_asc',
  area_asc: 'area_desc',
  area_desc: 'area_asc',
};

/** A link in use shows its order by an arrow, or by offering the reverse. */
function sortShownBy(link: SortLink | undefined): Sort | undefined {
  if (link?.arrow) {
    return link.arrow;
  }
  return link?.offers ? REVERSE[link.offers] : undefined;
}

function findCurrentSort({
  bar,
  echoedCode,
  askedCode,
  items,
  codes,
}: SortEvidence): Sort | undefined {
  const marked = markedLink(bar);
  const coded = codes.get(echoedCode ?? askedCode ?? '');
  const fitting = SORTS.filter((sort) => fitsOrder(items, sort));
  if (!marked && !echoedCode) {
    return fitting.find((sort) => sort === coded);
  }
  const key = marked?.key ?? coded?.split('_')[0] ?? '';
  const byCode = coded?.startsWith(key) ? coded : undefined;
  if (byCode && (fitting.includes(byCode) || items.length < MIN_CARDS_TO_OVERRULE)) {
    return byCode;
  }
  const byCards = fitting.filter((sort) => sort.startsWith(key));
  if (byCards.length === 1) {
    return byCards[0];
  }
  return byCode ?? sortShownBy(marked);
}

/** The order that a click on `link` gives. Nothing if that is unknown, or the current one. */
function sortAfterClick(
  link: SortLink,
  current: Sort | undefined,
  evidence: SortEvidence,
): Sort | undefined {
  const currentCode = evidence.echoedCode ?? evidence.askedCode;
  if (!link.key || (current && link.code && link.code === currentCode)) {
    return undefined;
  }
  if (current?.startsWith(link.key)) {
    return REVERSE[current];
  }
  return link.offers ?? evidence.codes.get(link.code ?? '');
}

/**
 * The sort as a field, whose options have a link only where the page offers that direction now;
 * and the codes whose meaning the links' titles give.
 */
export function inferSort(evidence: SortEvidence): { field: Field; learntCodes: KnownSortCodes } {
  const current = findCurrentSort(evidence);
  const links = new Map<Sort, SortLink>();
  const learntCodes = new Map<string, Sort>();
  for (const link of evidence.bar) {
    const sort = sortAfterClick(link, current, evidence);
    if (!sort) {
      continue;
    }
    links.set(sort, link);
    if (link.code && link.offers === sort) {
      learntCodes.set(link.code, sort);
    }
  }
  const options = SORTS.map((label) => ({
    label,
    selected: label === current,
    link: links.get(label)?.link,
    children: [],
  }));
  const reset = defaultLink(evidence.bar)?.link;
  const field: Field = {
    id: 'sort',
    label: '排序',
    control: 'sort',
    nested: false,
    options,
    reset,
  };
  return { field, learntCodes };
}
