// What a caller needs of a query's rooms. The inventory reads until that is met, and no further.
import type { Item, Listing, Sort } from '@ziroom/core';
import type { PriceHabits } from '@ziroom/list-parser';
import type { Rents } from './scope.ts';

/** No home is let for less than this a month, so a cheaper card is a daily let. */
export const LEAST_MONTHLY_RENT = 300;

/** A part of a query that may hold listings which have not been seen. */
export interface Stretch {
  /** Its stations or business areas, as the site's labels. */
  readonly places: readonly string[];
  readonly rents: Rents;
  /** In the order that the need names, it begins at this key. */
  readonly from: number;
}

/** A listing's own page, if it was read. `unreadable` was asked for, and could not be had. */
export type Detail = Listing | 'unreadable' | 'gone' | undefined;

export interface Rooms {
  readonly cards: readonly Item[];
  detailOf(card: Item): Detail;
}

/** What is still wanted, given the rooms that are known. */
export interface Wish {
  /** A stretch must be read if it could hold a score below this. */
  readonly bar: number;
  /** About how many more cards it will take to have enough. */
  readonly cardsWanted: number;
  /** The cards that the answer rests on. */
  readonly leaders: readonly Item[];
  /** The cards whose own pages must be read, the most pressing first. */
  readonly toOpen: readonly { readonly card: Item; readonly score: number }[];
  /** Cards whose pages will probably be needed next. */
  readonly likelyNext: readonly Item[];
}

export interface Need {
  /** The site's order that shows the best first. Without one, a list is read whole, by rent. */
  readonly sort?: Sort;
  /** Whether cards that add up to the site's count are proof enough that none is hidden. */
  readonly trustsCount: boolean;
  /** Set if its cards will be narrowed by rent, which must go by the same price as the site's filter. */
  readonly needsFilterPrices?: boolean;
  /** The best score that a listing of the stretch can have. Lower is better. */
  bestScoreIn(stretch: Stretch, habits: PriceHabits): number;
  /** Places in different groups are read apart, since one group may not be needed. */
  groupOf?(place: string): number;
  wishFor(rooms: Rooms): Wish;
}

/** Every listing, with the detail pages that `toOpen` names. */
export function needOfAll(
  { trustsCount }: Pick<Need, 'trustsCount'>,
  toOpen: (rooms: Rooms) => readonly Item[] = () => [],
): Need {
  return {
    trustsCount,
    bestScoreIn: () => -Infinity,
    wishFor: (rooms) => ({
      bar: Infinity,
      cardsWanted: Infinity,
      leaders: rooms.cards,
      toOpen: toOpen(rooms).map((card) => ({ card, score: Infinity })),
      likelyNext: [],
    }),
  };
}

/** The rent of the dearest of the `count` cheapest cards. Nothing if fewer have a rent. */
export function rentOfCheapest(cards: readonly Item[], count: number): number | undefined {
  return cards.flatMap(({ rent, promo_rent }) => rent ?? promo_rent ?? []).sort((a, b) => a - b)[
    count - 1
  ];
}

/** Every listing that is cheaper than the dearest of the `count` cheapest that are `counted`. */
export function needOfCheapest(
  { trustsCount }: Pick<Need, 'trustsCount'>,
  count: number,
  counted: (rooms: Rooms) => readonly Item[],
): Need {
  return {
    sort: 'price_asc',
    trustsCount,
    bestScoreIn: ({ rents, from }) => Math.max(from, rents.min),
    wishFor(rooms) {
      const cards = counted(rooms);
      return {
        bar: rentOfCheapest(cards, count) ?? Infinity,
        cardsWanted: Math.max(1, count - cards.length),
        leaders: [],
        toOpen: [],
        likelyNext: [],
      };
    },
  };
}
