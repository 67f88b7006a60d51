// Which gaps of a list's pages are still open, given what other views of the list have shown.
import type { Item, Sort } from '@ziroom/core';
import {
  type SortKeys,
  type Span,
  sortKeysOf,
  spanBetween,
  spansOverlap,
} from '@ziroom/list-parser';
import { uniqBy } from 'es-toolkit';
import { findGaps, type Gap, isLastPage, type ListPageCards, pageSizeOf } from './gaps.ts';

/** The cards of another view. Unless they are in the list's order, their neighbours say nothing. */
export interface View {
  readonly cards: readonly Item[];
  readonly isInOrder: boolean;
}

export interface GapEvidence {
  /** In a row, without a break. There is at least one. */
  readonly pages: readonly ListPageCards[];
  readonly sort?: Sort;
  readonly trustsCount: boolean;
  readonly views: readonly View[];
  /** The spans of which other views have shown every listing. */
  readonly seenWhole: readonly Span[];
}

export interface Ledger {
  /** In the site's order. A listing that two pages showed is there twice. */
  readonly cards: readonly Item[];
  readonly keys: SortKeys;
  readonly pageSize: number;
  readonly isAtEnd: boolean;
  /** The key at which the pages that were not read begin. */
  readonly unreadFrom: number;
  /** `missing` is what is still missing. */
  readonly openGaps: readonly Gap[];
  /** The listings that only other views showed. */
  readonly found: readonly Item[];
  /** Whether a listing turned up where the pages had left no room for it. */
  readonly hasSurplus: boolean;
}

interface Find {
  readonly card: Item;
  readonly span: Span | undefined;
}

function newFinds(views: readonly View[], cards: readonly Item[], keys: SortKeys): Find[] {
  const known = new Set(cards.map((card) => card.url));
  const finds = views.flatMap((view) =>
    view.cards.flatMap((card, index): Find[] => {
      if (known.has(card.url)) {
        return [];
      }
      const byNeighbours = view.isInOrder ? spanBetween(view.cards, index, keys) : undefined;
      return [{ card, span: keys(card) ?? byNeighbours }];
    }),
  );
  return uniqBy(finds, ({ card }) => card.url);
}

/** A listing that may be on a page that was not read says nothing of those that were. */
function isAmongPagesRead({ span }: Find, read: Span): boolean {
  const { low, high } = span ?? { low: -Infinity, high: Infinity };
  const isAfterStart = read.low === -Infinity || low > read.low;
  return isAfterStart && (read.high === Infinity || high < read.high);
}

export function toLedger({ pages, sort, trustsCount, views, seenWhole }: GapEvidence): Ledger {
  const cards = pages.flatMap((page) => page.cards);
  const distinct = uniqBy(cards, (card) => card.url);
  const keys = sortKeysOf(distinct, sort);
  const isAtEnd = pages.slice(-1).every(isLastPage);
  const unreadFrom = isAtEnd ? Infinity : spanBetween(distinct, distinct.length, keys).low;
  const readFrom = pages[0]?.number === 1 ? -Infinity : spanBetween(distinct, 0, keys).high;
  const finds = newFinds(views, cards, keys).filter((find) =>
    isAmongPagesRead(find, { low: readFrom, high: unreadFrom }),
  );

  const gaps = findGaps({ pages, keys, trustsCount }).map((gap) => ({ ...gap }));
  let unplaced = 0;
  let hasSurplus = false;
  for (const { span } of finds) {
    const around = gaps.filter((gap) => span && spansOverlap(gap, span));
    const gap = around.find(({ missing, hasMoved }) => missing > 0 || hasMoved);
    if (gap) {
      gap.missing -= 1;
    } else {
      unplaced += 1;
      hasSurplus ||= span !== undefined;
    }
  }

  const isSeenWhole = (gap: Gap): boolean =>
    seenWhole.some(({ low, high }) => low <= gap.low && high >= gap.high);
  const unfilled = gaps.filter(({ missing, hasMoved }) => missing > 0 || hasMoved);
  const missing = unfilled.reduce((sum, gap) => sum + (gap.hasMoved ? Infinity : gap.missing), 0);
  const allAreFound = isAtEnd && unplaced >= missing;
  return {
    cards,
    keys,
    pageSize: pageSizeOf(pages),
    isAtEnd,
    unreadFrom,
    openGaps: allAreFound ? [] : unfilled.filter((gap) => !isSeenWhole(gap)),
    found: finds.map(({ card }) => card),
    hasSurplus,
  };
}
