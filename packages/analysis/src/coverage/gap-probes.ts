// Plans the other views of a search in which a gap's listings would not be at the end of a page.
import type { Item, Sort } from '@ziroom/core';
import {
  directionOf,
  filterPricesOf,
  isPriceSort,
  type PriceHabits,
  type SortKeys,
  type Span,
} from '@ziroom/list-parser';
import type { Gap } from './gaps.ts';
import { holdsRent, type Rents } from './scope.ts';

/** The same search with a narrower rent range or another order. */
export interface SearchVariant {
  readonly rents?: Rents;
  readonly sort?: Sort;
}

/** A variant, and the pages of it where a gap's listings should be. */
export interface Probe {
  readonly variant: SearchVariant;
  readonly pages: readonly number[];
}

export interface ProbedList {
  /** As the pages showed them. */
  readonly cards: readonly Item[];
  readonly keys: SortKeys;
  readonly pageSize: number;
  readonly rents: Rents;
  readonly habits: PriceHabits;
}

const REVERSED: Readonly<Record<Sort, Sort>> = {
  price_asc: 'price_desc',
  price_desc: 'price_asc',
  area_asc: 'area_desc',
  area_desc: 'area_asc',
};

/** Cards to spare around a gap. The hidden listings before it can move it by three. */
const ENOUGH_MARGIN = 5;
/** The lowest cuts take off the fewest listings, and a long list has hundreds of others. */
const MOST_CUTS_TRIED = 100;

function pagesAt(positions: readonly number[], pageSize: number): number[] {
  return [...new Set(positions.map((position) => Math.max(1, Math.ceil(position / pageSize))))];
}

/** The whole search from its other end. `total` may be an estimate. */
export function reversedProbe(gap: Gap, sort: Sort, total: number, pageSize: number): Probe {
  const positions = gap.seams.map((seam) => total + 1 - seam.page * pageSize);
  return { variant: { sort: REVERSED[sort] }, pages: pagesAt(positions, pageSize) };
}

/** The rents that a span of a price order stands for, within `bounds`. */
export function rentsOf(span: Span, sort: Sort | undefined, bounds: Rents): Rents {
  if (!sort || !isPriceSort(sort)) {
    return bounds;
  }
  const ends = [span.low, span.high].map((key) => key * directionOf(sort));
  return {
    min: Math.min(Math.max(Math.floor(Math.min(...ends)), bounds.min), bounds.max),
    max: Math.max(Math.min(Math.ceil(Math.max(...ends)), bounds.max), bounds.min),
  };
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

/** Where a gap would fall in one rent range, if the filter goes by the price that `pick` takes. */
function halfFor(rents: Rents, gap: Gap, list: ProbedList, pick: typeof Math.min): Half {
  const { cards, pageSize, habits } = list;
  const isIn = cards.map((card) => holdsRent(rents, pick(...filterPricesOf(card, habits))));
  const countBefore = (index: number): number => isIn.slice(0, index).filter(Boolean).length;
  const marginOf = (first: number, last: number): number => {
    const page = Math.ceil(first / pageSize);
    const spareBefore = page === 1 ? Infinity : first - (page - 1) * pageSize - 1;
    return Math.max(0, Math.min(ENOUGH_MARGIN, spareBefore, page * pageSize - last));
  };
  const { from, to } = cardsAround(gap, list);
  const seams = gap.seams.map((seam, earlierSeams) => countBefore(seam.index) + earlierSeams + 1);
  return {
    probe: { variant: { rents }, pages: pagesAt(seams, pageSize) },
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
    { ...list.rents, min: cut },
    { ...list.rents, max: cut },
  ];
  const [likely, other] = ranges
    .map((rents) => halfFor(rents, gap, list, Math.min))
    .sort((a, b) => b.cardsInGap - a.cardsInGap) as [Half, Half];
  const likelyByListRent = halfFor(likely.probe.variant.rents ?? list.rents, gap, list, Math.max);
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
  const { min, max } = list.rents;
  const rents = list.cards.flatMap((card) => filterPricesOf(card, list.habits));
  const dearest = Math.min(max, Math.max(0, ...rents));
  const cuts = new Set(rents.map((rent) => Math.floor(rent) + 1));
  const [best] = [...cuts]
    .filter((cut) => cut > min && cut < dearest)
    .sort((a, b) => a - b)
    .slice(0, MOST_CUTS_TRIED)
    .map((cut) => splitAt(cut, gap, list))
    .filter((split) => split.seamMargin > 0)
    .sort(
      (a, b) => b.gapMargin - a.gapMargin || b.seamMargin - a.seamMargin || a.cutOff - b.cutOff,
    );
  return best?.probes ?? [];
}
