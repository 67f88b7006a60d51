// What the cards of a sorted list tell of their places in its order.
import type { Sort } from '@ziroom/core';

/** The facts of a card that an order depends on. */
export interface Sortable {
  readonly kind: string;
  readonly rent?: number | null;
  readonly promo_rent?: number | null;
  readonly rent_unit?: string;
  readonly area?: number;
}

/** A stretch of a sorted list, by the sort's value. In a falling order the values are negated. */
export interface Span {
  readonly low: number;
  readonly high: number;
}

/** Where a card stands in the order. Undefined for one whose place its facts do not tell. */
export type SortKeys = (card: Sortable) => Span | undefined;

type KeyReader = (card: Sortable) => number | null | undefined;

export const DAYS_A_MONTH = 30;

const listRent: KeyReader = (card) => card.rent;
const advertisedRent: KeyReader = (card) =>
  card.promo_rent === undefined ? card.rent : card.promo_rent;

export function isPriceSort(sort: Sort | undefined): boolean {
  return sort === 'price_asc' || sort === 'price_desc';
}

export function directionOf(sort: Sort): 1 | -1 {
  return sort.endsWith('asc') ? 1 : -1;
}

/** The site may place 自如寓 and daily rents as it likes, so those do not prove an order. */
function followsOrder(cards: readonly Sortable[], sort: Sort): (card: Sortable) => boolean {
  const hasRooms = cards.filter((card) => card.kind === 'room').length > 1;
  return (card) =>
    (card.kind === 'room' || !hasRooms) && !(isPriceSort(sort) && card.rent_unit === 'day');
}

function keysBy(readers: readonly KeyReader[], card: Sortable, sort: Sort): number[] {
  return readers
    .map((read) => read(card))
    .filter((value) => typeof value === 'number')
    .map((value) => value * directionOf(sort));
}

/** The values that the cards could be sorted by: the list rent, the promotional one, or both. */
function readersThatFit(cards: readonly Sortable[], sort: Sort): KeyReader[] {
  const ordered = cards.filter(followsOrder(cards, sort));
  const readers: KeyReader[] = isPriceSort(sort)
    ? [listRent, advertisedRent]
    : [(card) => card.area];
  return readers.filter((reader) => {
    const keys = ordered.flatMap((card) => keysBy([reader], card, sort));
    const enoughToTell = 2 * keys.length >= ordered.length;
    return enoughToTell && keys.every((key, index) => key >= (keys[index - 1] ?? key));
  });
}

export function fitsOrder(cards: readonly Sortable[], sort: Sort): boolean {
  return readersThatFit(cards, sort).length > 0;
}

function spanOf(keys: readonly number[]): Span | undefined {
  return keys.length > 0 ? { low: Math.min(...keys), high: Math.max(...keys) } : undefined;
}

function isRising(spans: readonly (Span | undefined)[]): boolean {
  let reached = -Infinity;
  for (const span of spans) {
    if (span && span.high < reached) {
      return false;
    }
    reached = Math.max(reached, span?.low ?? reached);
  }
  return true;
}

/**
 * Learns the order from `cards`, as the site listed them. While they leave open whether it goes by
 * the list rent or the promotional one, or by a day's rent or a month of it, a card's span takes in
 * both. A daily let has no place if the cards fit neither of its prices.
 */
export function sortKeysOf(cards: readonly Sortable[], sort: Sort | undefined): SortKeys {
  if (!sort) {
    return () => undefined;
  }
  const readers = readersThatFit(cards, sort);
  const isOrdered = followsOrder(cards, sort);
  const keysWithDays = (days: readonly number[]): SortKeys => {
    return (card) => {
      const keys = keysBy(readers, card, sort);
      if (keys.length < readers.length) {
        return undefined;
      }
      if (isOrdered(card)) {
        return spanOf(keys);
      }
      const isDailyLet = card.kind === 'room' && card.rent_unit === 'day';
      return isDailyLet ? spanOf(keys.flatMap((key) => days.map((n) => key * n))) : undefined;
    };
  };
  return keysWithDays([1, DAYS_A_MONTH].filter((n) => isRising(cards.map(keysWithDays([n])))));
}

/** The span in which a listing must lie that belongs just before `cards[index]`. */
export function spanBetween(cards: readonly Sortable[], index: number, keys: SortKeys): Span {
  const before = cards.slice(0, index).findLast(keys);
  const after = cards.slice(index).find(keys);
  return {
    low: (before && keys(before)?.low) ?? -Infinity,
    high: (after && keys(after)?.high) ?? Infinity,
  };
}

export function spansOverlap(a: Span, b: Span): boolean {
  return a.low <= b.high && b.low <= a.high;
}
