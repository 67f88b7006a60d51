// Where the pages of a search may have left listings out. Pages 1 to 3 each hide their last one,
// and listings of equal rent may change places between two loads.
import type { Item } from '@ziroom/core';
import { type SortKeys, type Span, spanBetween, spansOverlap } from '@ziroom/list-parser';
import type { PricedListPage } from './facts.ts';

export const USUAL_PAGE_SIZE = 30;
export const PAGES_THAT_HIDE = 3;

export type ListPageCards = Pick<
  PricedListPage,
  'number' | 'cards' | 'broken' | 'total' | 'totalPages' | 'capped'
>;

/** The end of a page. */
export interface Seam {
  /** How many cards were shown before it. */
  readonly index: number;
  readonly page: number;
}

export interface Gap extends Span {
  /** The most listings that it can hold. Finding that many closes it. */
  readonly missing: number;
  /** Whether the list changed between its two pages, so that no number of listings closes it. */
  readonly hasMoved: boolean;
  readonly seams: readonly Seam[];
  /** What comes after it: cards that were read, the end of the list, or pages not read. */
  readonly before: 'cards' | 'end' | 'unread';
}

function placesOn(page: ListPageCards): number {
  return page.cards.length + page.broken;
}

/** The site's 50th page is the last only if it is not full. */
export function isLastPage(page: ListPageCards): boolean {
  const isFull = placesOn(page) >= USUAL_PAGE_SIZE;
  return page.number >= page.totalPages && !(page.capped && isFull);
}

/** How many listings the site counts to a page. Only pages far from the usual size overrule it. */
export function pageSizeOf(pages: readonly ListPageCards[]): number {
  const full = pages.findLast((page) => !isLastPage(page));
  if (!full) {
    return USUAL_PAGE_SIZE;
  }
  const size = placesOn(full) + (full.number <= PAGES_THAT_HIDE ? 1 : 0);
  return Math.abs(size - USUAL_PAGE_SIZE) <= 5 ? USUAL_PAGE_SIZE : size;
}

/** Whether a last page is just one card short, so that the list may go on by one. */
export function mayHideItsLast(page: ListPageCards, pageSize: number): boolean {
  return page.number <= PAGES_THAT_HIDE && placesOn(page) === pageSize - 1;
}

/** Gaps that touch cannot be told apart by what is found in them, so they count as one. */
function mergeTouching(gaps: readonly Gap[]): Gap[] {
  const merged: Gap[] = [];
  for (const gap of gaps) {
    const previous = merged.at(-1);
    if (!previous || gap.before === 'unread' || !spansOverlap(previous, gap)) {
      merged.push(gap);
      continue;
    }
    merged[merged.length - 1] = {
      ...gap,
      low: previous.low,
      missing: previous.missing + gap.missing,
      hasMoved: previous.hasMoved || gap.hasMoved,
      seams: [...previous.seams, ...gap.seams],
    };
  }
  return merged;
}

export interface PagedList {
  /** In a row, without a break. */
  readonly pages: readonly ListPageCards[];
  readonly keys: SortKeys;
  /** Whether a count that the cards add up to is proof that nothing is hidden. */
  readonly trustsCount: boolean;
}

export function hasMovedBetween(page: ListPageCards, next: ListPageCards): boolean {
  return page.total !== next.total || page.totalPages !== next.totalPages;
}

function endMayHide({ pages, trustsCount }: PagedList, last: ListPageCards): boolean {
  const { total } = last;
  const pageSize = pageSizeOf(pages);
  const places = (last.number - 1) * pageSize + placesOn(last);
  if (total !== null && (trustsCount || total > places)) {
    return total > places;
  }
  const [first = last] = pages;
  const isAsShortAsTheFirst =
    first !== last && placesOn(last) === placesOn(first) && placesOn(last) < pageSize;
  return mayHideItsLast(last, pageSize) || (isAsShortAsTheFirst && last.number <= PAGES_THAT_HIDE);
}

/** What may be missing after a page. `shown` holds its cards and those of the pages before it. */
function missingAfter(
  page: ListPageCards,
  next: ListPageCards | undefined,
  shown: ReadonlySet<string>,
  list: PagedList,
): Pick<Gap, 'missing' | 'hasMoved' | 'before'> {
  const shortBy = Math.max(0, pageSizeOf(list.pages) - placesOn(page));
  if (next) {
    const repeats = next.cards.filter((card) => shown.has(card.url)).length;
    const hasMoved = hasMovedBetween(page, next);
    return { before: 'cards', missing: Math.max(shortBy + repeats, hasMoved ? 1 : 0), hasMoved };
  }
  if (!isLastPage(page)) {
    return { before: 'unread', missing: shortBy, hasMoved: false };
  }
  const isFarShort = shortBy > 5;
  const most = isFarShort ? 1 : Math.max(1, shortBy);
  return { before: 'end', missing: endMayHide(list, page) ? most : 0, hasMoved: false };
}

/** Whether the site's own count says that the pages left nothing out. */
export function addsUpToCount(pages: readonly ListPageCards[]): boolean {
  const distinct = new Set(pages.flatMap((page) => page.cards.map((card) => card.url)));
  return pages.every(({ total }) => total === distinct.size);
}

/** The gaps of a list, in its order. */
export function findGaps(list: PagedList): Gap[] {
  const { pages, keys, trustsCount } = list;
  if (trustsCount && addsUpToCount(pages)) {
    return [];
  }
  const cards = pages.flatMap((page) => page.cards);
  const shown = new Set<string>();
  const gaps: Gap[] = [];
  let index = 0;
  for (const [position, page] of pages.entries()) {
    index += page.cards.length;
    for (const card of page.cards) {
      shown.add(card.url);
    }
    const after = missingAfter(page, pages[position + 1], shown, list);
    if (after.missing > 0) {
      // If a listing came meanwhile, the next page begins with cards from before the seam.
      const { low } = spanBetween(cards, index, keys);
      const { high } = spanBetween(cards.slice(index).filter(isNotIn(shown)), 0, keys);
      gaps.push({ ...after, low, high, seams: [{ index, page: page.number }] });
    }
  }
  return mergeTouching(gaps);
}

function isNotIn(urls: ReadonlySet<string>): (card: Item) => boolean {
  return (card) => !urls.has(card.url);
}

/** One page of a search, with its cards turned to run the way that the gaps' list does. */
export interface TurnedPage {
  readonly cards: readonly Item[];
  /** Whether the search has nothing before these cards, and whether it has nothing after them. */
  readonly isStart: boolean;
  readonly isEnd: boolean;
}

export function turnPage(page: ListPageCards, pageSize: number, isReversed: boolean): TurnedPage {
  const isFirst = page.number === 1;
  const isFinal = isLastPage(page) && !mayHideItsLast(page, pageSize);
  return isReversed
    ? { cards: page.cards.toReversed(), isStart: isFinal, isEnd: isFirst }
    : { cards: page.cards, isStart: isFirst, isEnd: isFinal };
}

/** A page that reaches past both ends of a gap shows all that its search has in that gap. */
export function reachOf(
  { cards, isStart, isEnd }: TurnedPage,
  gap: Span,
  keys: SortKeys,
): { passesStart: boolean; passesEnd: boolean } {
  const spans = cards.flatMap((card) => keys(card) ?? []);
  return {
    passesStart: isStart || spans.some((span) => span.high < gap.low),
    passesEnd: isEnd || spans.some((span) => span.low > gap.high),
  };
}
