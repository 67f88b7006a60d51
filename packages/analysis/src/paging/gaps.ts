// Where the pages of a search may have left listings out. Pages 1 to 3 each hide their last one,
// and listings of equal rent may change places between two loads.
import {
  type Sortable,
  type SortKeys,
  type Span,
  spanBetween,
  spansOverlap,
} from '@ziroom/list-parser';

export const USUAL_PAGE_SIZE = 30;
const PAGES_THAT_HIDE = 3;

export interface PagedCard extends Sortable {
  readonly url: string;
}

export interface ResultPage<Card extends PagedCard = PagedCard> {
  readonly number: number;
  readonly cards: readonly Card[];
  /** Cards that take up a place but could not be read. */
  readonly broken: number;
  readonly isLast: boolean;
}

/** The end of a page. */
export interface Seam {
  /** How many cards were shown before it. */
  readonly index: number;
  readonly page: number;
}

export interface Gap extends Span {
  /** The most listings that it can hold. Finding that many closes it. */
  readonly missing: number;
  readonly seams: readonly Seam[];
  /** What comes after it: cards that were read, the end of the list, or pages not read. */
  readonly before: 'cards' | 'end' | 'unread';
}

function placesOn(page: ResultPage): number {
  return page.cards.length + page.broken;
}

/** How many listings the site counts to a page. Only pages far from the usual size overrule it. */
export function pageSizeOf(pages: readonly ResultPage[]): number {
  const full = pages.findLast((page) => !page.isLast);
  if (!full) {
    return USUAL_PAGE_SIZE;
  }
  const size = placesOn(full) + (full.number <= PAGES_THAT_HIDE ? 1 : 0);
  return Math.abs(size - USUAL_PAGE_SIZE) <= 5 ? USUAL_PAGE_SIZE : size;
}

/** Whether a last page is just one card short, so that the list may go on by one. */
export function mayHideItsLast(page: ResultPage, pageSize: number): boolean {
  return page.number <= PAGES_THAT_HIDE && placesOn(page) === pageSize - 1;
}

/** The places of a page that are taken by cards which an earlier page has shown already. */
function repeatsOn(page: ResultPage | undefined, earlier: readonly PagedCard[]): number {
  const shown = new Set(earlier.map((card) => card.url));
  return page?.cards.filter((card) => shown.has(card.url)).length ?? 0;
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
      seams: [...previous.seams, ...gap.seams],
    };
  }
  return merged;
}

export interface PagedList {
  /** From page 1, without a break. */
  readonly pages: readonly ResultPage[];
  readonly keys: SortKeys;
  /** The site's count, if it gives one. */
  readonly total: number | null;
  /** Whether a count that the cards add up to is proof that nothing is hidden. */
  readonly trustCount: boolean;
}

function endMayHide({ pages, total, trustCount }: PagedList, last: ResultPage): boolean {
  const pageSize = pageSizeOf(pages);
  const places = (last.number - 1) * pageSize + placesOn(last);
  if (total !== null && (trustCount || total > places)) {
    return total > places;
  }
  const [first = last] = pages;
  const isAsShortAsTheFirst =
    first !== last && placesOn(last) === placesOn(first) && placesOn(last) < pageSize;
  return mayHideItsLast(last, pageSize) || (isAsShortAsTheFirst && last.number <= PAGES_THAT_HIDE);
}

function gapAfter(page: ResultPage, list: PagedList): Gap {
  const { pages, keys } = list;
  const cards = pages.flatMap((each) => each.cards);
  const earlier = pages.slice(0, page.number).flatMap((each) => each.cards);
  const next = pages[page.number];
  const place = {
    ...spanBetween(cards, earlier.length, keys),
    seams: [{ index: earlier.length, page: page.number }],
  };
  const shortBy = Math.max(0, pageSizeOf(pages) - placesOn(page));
  if (page.isLast) {
    const isFarShort = shortBy > 5;
    const most = isFarShort ? 1 : Math.max(1, shortBy);
    return { ...place, before: 'end', missing: endMayHide(list, page) ? most : 0 };
  }
  return {
    ...place,
    before: next ? 'cards' : 'unread',
    missing: shortBy + repeatsOn(next, earlier),
  };
}

/** The gaps of a list, in its order. */
export function findGaps(list: PagedList): Gap[] {
  const { pages, total, trustCount } = list;
  const distinct = new Set(pages.flatMap((page) => page.cards.map((card) => card.url)));
  if (trustCount && total === distinct.size) {
    return [];
  }
  const gaps = pages.map((page) => gapAfter(page, list));
  return mergeTouching(gaps.filter((gap) => gap.missing > 0));
}

/** One page of a search, with its cards turned to run the way that the gaps' list does. */
export interface Stretch<Card extends PagedCard = PagedCard> {
  readonly cards: readonly Card[];
  /** Whether the search has nothing before these cards, and whether it has nothing after them. */
  readonly isStart: boolean;
  readonly isEnd: boolean;
}

export function stretchOf<Card extends PagedCard>(
  page: ResultPage<Card>,
  pageSize: number,
  isReversed: boolean,
): Stretch<Card> {
  const isFirst = page.number === 1;
  const isFinal = page.isLast && !mayHideItsLast(page, pageSize);
  return isReversed
    ? { cards: page.cards.toReversed(), isStart: isFinal, isEnd: isFirst }
    : { cards: page.cards, isStart: isFirst, isEnd: isFinal };
}

/** A stretch that reaches past both ends of a gap shows all that its search has in that gap. */
export function reachOf(
  { cards, isStart, isEnd }: Stretch,
  gap: Span,
  keys: SortKeys,
): { passesStart: boolean; passesEnd: boolean } {
  const spans = cards.flatMap((card) => keys(card) ?? []);
  return {
    passesStart: isStart || spans.some((span) => span.high < gap.low),
    passesEnd: isEnd || spans.some((span) => span.low > gap.high),
  };
}
