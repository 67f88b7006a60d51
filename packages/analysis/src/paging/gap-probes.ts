// Plans the other views of a search in which a gap's listings would not be at the end of a page.
import { OPEN_TOP, type Range, type Sort } from '@ziroom/core';
import {
  advertisedRent,
  directionOf,
  isPriceSort,
  listRent,
  type SortKeys,
  type Span,
} from '@ziroom/list-parser';
import type { Gap, PagedCard } from './gaps.ts';

/** The same search with a narrower rent range or another order. */
export interface SearchVariant {
  readonly rent?: Range;
  readonly sort?: Sort;
}

/** A variant, and the pages of it where a gap's listings should be. */
export interface Probe {
  readonly variant: SearchVariant;
  readonly pages: readonly number[];
}

export interface ProbedList {
  /** As the pages showed them. */
  readonly cards: readonly PagedCard[];
  readonly keys: SortKeys;
  readonly pageSize: number;
  readonly rent: Range;
}

const REVERSED: Readonly<Record<Sort, Sort>> = {
  price_asc: 'price_desc',
  price_desc: 'price_asc',
  area_asc: 'area_desc',
  area_desc: 'area_asc',
};

/** Cards to spare around a gap. The hidden listings before it can move it by three. */
const ENOUGH_MARGIN = 5;

function pagesAt(positions: readonly number[], pageSize: number): number[] {
  return [...new Set(positions.map((position) => Math.max(1, Math.ceil(position / pageSize))))];
}

/** The whole search from its other end. `total` may be an estimate. */
export function reversedProbe(gap: Gap, sort: Sort, total: number, pageSize: number): Probe {
  const positions = gap.seams.map((seam) => total + 1 - seam.page * pageSize);
  return { variant: { sort: REVERSED[sort] }, pages: pagesAt(positions, pageSize) };
}

/** The rents that a span of a price order stands for, within `bounds`. */
export function rentsOf(span: Span, sort: Sort | undefined, bounds: Range = {}): Range {
  if (!sort || !isPriceSort(sort)) {
    return bounds;
  }
  const ends = [span.low, span.high].map((key) => key * directionOf(sort));
  const min = Math.max(Math.floor(Math.min(...ends)), bounds.min ?? 0);
  const max = Math.min(Math.ceil(Math.max(...ends)), bounds.max ?? Infinity);
  return { ...(min > 0 && { min }), ...(max < OPEN_TOP && { max }) };
}

/** The indexes of the first card of a gap, and of the first card after it. */
function cardsAround(gap: Gap, { cards, keys }: ProbedList): { from: number; to: number } {
  const lastBefore = cards.findLastIndex((card) => (keys(card)?.high ?? Infinity) < gap.low);
  const firstAfter = cards.findIndex((card) => (keys(card)?.low ?? -Infinity) > gap.high);
  return { from: lastBefore + 1, to: firstAfter < 0 ? cards.length : firstAfter };
}

interface Half {
  readonly probe: Probe;
  readonly size: number;
  readonly cardsInGap: number;
  /** How far the whole gap, and how far its seams, are from the edges of their page. */
  readonly gapMargin: number;
  readonly seamMargin: number;
}

/** Where a gap would fall among the listings of one rent range, if the filter goes by `rentOf`. */
function halfFor(rent: Range, gap: Gap, list: ProbedList, rentOf: typeof listRent): Half {
  const { cards, pageSize } = list;
  const isIn = cards.map((card) => {
    const amount = rentOf(card) ?? Number.NaN;
    return amount >= (rent.min ?? 0) && amount <= (rent.max ?? Infinity);
  });
  const countBefore = (index: number): number => isIn.slice(0, index).filter(Boolean).length;
  const marginOf = (first: number, last: number): number => {
    const page = Math.ceil(first / pageSize);
    const spareBefore = page === 1 ? Infinity : first - (page - 1) * pageSize - 1;
    return Math.max(0, Math.min(ENOUGH_MARGIN, spareBefore, page * pageSize - last));
  };
  const { from, to } = cardsAround(gap, list);
  const seams = gap.seams.map((seam, earlierSeams) => countBefore(seam.index) + earlierSeams + 1);
  return {
    probe: { variant: { rent }, pages: pagesAt(seams, pageSize) },
    size: countBefore(cards.length),
    cardsInGap: countBefore(to) - countBefore(from),
    gapMargin: marginOf(countBefore(from) + 1, countBefore(to) + gap.seams.length),
    seamMargin: Math.min(...seams.map((position) => marginOf(position, position))),
  };
}

interface Split {
  /** The half that more likely holds the gap's listings comes first. */
  readonly probes: readonly Probe[];
  readonly gapMargin: number;
  readonly seamMargin: number;
  readonly cutOff: number;
}

function splitAt(cut: number, gap: Gap, list: ProbedList): Split {
  // The halves share the cut, which is a rent that no card has, in case a bound is not included.
  const ranges = [
    { ...list.rent, min: cut },
    { ...list.rent, max: cut },
  ];
  const [likely, other] = ranges
    .map((rent) => halfFor(rent, gap, list, advertisedRent))
    .sort((a, b) => b.cardsInGap - a.cardsInGap) as [Half, Half];
  const likelyByListRent = halfFor(likely.probe.variant.rent ?? {}, gap, list, listRent);
  return {
    probes: [likely.probe, other.probe],
    gapMargin: Math.min(likely.gapMargin, likelyByListRent.gapMargin),
    seamMargin: Math.min(likely.seamMargin, likelyByListRent.seamMargin),
    cutOff: other.size,
  };
}

/**
 * Two rent ranges that together are the whole search, cut so that the gap falls inside a page. The
 * cut takes off as few listings as it can: the filter may go by a promotional price far below the
 * list rent, and the hidden listing should stay on its neighbours' side. Empty if no cut helps.
 */
export function splitProbes(gap: Gap, list: ProbedList): readonly Probe[] {
  const { min = 0, max = OPEN_TOP } = list.rent;
  const rents = list.cards
    .flatMap((card) => [listRent(card), advertisedRent(card)])
    .filter((rent) => typeof rent === 'number');
  const dearest = Math.min(max, Math.max(0, ...rents));
  const cuts = new Set(rents.map((rent) => Math.floor(rent) + 1));
  const [best] = [...cuts]
    .filter((cut) => cut > min && cut < dearest)
    .map((cut) => splitAt(cut, gap, list))
    .filter((split) => split.seamMargin > 0)
    .sort(
      (a, b) => b.gapMargin - a.gapMargin || b.seamMargin - a.seamMargin || a.cutOff - b.cutOff,
    );
  return best?.probes ?? [];
}
