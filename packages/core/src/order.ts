import type { Sort } from './filters.ts';

/** The facts of a card that an order depends on. */
export interface Sortable {
  readonly kind: string;
  readonly rent?: number | null;
  readonly promo_rent?: number | null;
  readonly rent_unit?: string;
  readonly area?: number;
}

/**
 * The values by which the cards run in `sort`'s order; nothing if they do not, or if too few can be read to tell.
 * The site may sort by the list rent or the promotional one, and may place 自如寓 and daily rents as it likes.
 */
export function orderedValues(cards: readonly Sortable[], sort: Sort): number[] | undefined {
  const rooms = cards.filter((card) => card.kind === 'room');
  const judged = (rooms.length > 1 ? rooms : cards).filter(
    (card) => sort.startsWith('area') || card.rent_unit !== 'day',
  );
  const readings = sort.startsWith('area')
    ? [judged.map((card) => card.area)]
    : [
        judged.map((card) => card.rent),
        judged.map((card) => (card.promo_rent === undefined ? card.rent : card.promo_rent)),
      ];
  const way = sort.endsWith('asc') ? 1 : -1;
  return readings
    .map((values) => values.filter((value) => typeof value === 'number'))
    .find(
      (values) => 2 * values.length >= judged.length && values.every((v, i) => way * (v - (values[i - 1] ?? v)) >= 0),
    );
}

export function fitsOrder(cards: readonly Sortable[], sort: Sort): boolean {
  return orderedValues(cards, sort) !== undefined;
}
