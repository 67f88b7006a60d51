// Some cards have two prices: a promotion and its list rent, or a day's rent and a month of it.
// Which of them the site filters by, and which it sorts by, only its own pages can show.
import type { Range, Sort } from '@ziroom/core';
import { z } from 'zod';
import { DAYS_A_MONTH, directionOf, isPriceSort, type Sortable } from './card-order.ts';

const SIDES = ['lower', 'higher'] as const;
const KINDS = ['promotion', 'daily'] as const;
type Side = (typeof SIDES)[number];
type Kind = (typeof KINDS)[number];

const side = z.enum(SIDES).optional();
const habitSchema = z.object({ filter: side, sort: side }).optional();

/** A kind is absent until a card of that kind has been seen. */
export const priceHabitsSchema = z.object({ promotion: habitSchema, daily: habitSchema });
export type PriceHabits = z.infer<typeof priceHabitsSchema>;

/** `kind` is absent for a card with one price. */
export type Prices = Readonly<Record<Side, number>> & { readonly kind?: Kind };

/** So many daily lets at the top of a rising list are there for their low price by the day. */
const MANY_DAILY_LETS = 10;

export function pricesOf({ rent, promo_rent, rent_unit }: Sortable): Prices | undefined {
  const higher = rent ?? promo_rent;
  if (typeof higher !== 'number') {
    return undefined;
  }
  if (rent_unit === 'day') {
    return { kind: 'daily', lower: higher, higher: higher * DAYS_A_MONTH };
  }
  const lower = promo_rent ?? higher;
  return lower < higher ? { kind: 'promotion', lower, higher } : { lower, higher };
}

/** The prices that the site's filter may go by: one if its habit is known, and otherwise both. */
export function filterPricesOf(card: Sortable, habits: PriceHabits): number[] {
  const prices = pricesOf(card);
  if (!prices?.kind) {
    return prices ? [prices.higher] : [];
  }
  const known = habits[prices.kind]?.filter;
  return known ? [prices[known]] : [prices.lower, prices.higher];
}

/**
 * Whether a list that was read up to some rent can be taken up by filtering from that rent. It
 * cannot if a card may be filtered by its lower price, but sorted far later by its higher one. That
 * no card of a kind has been seen rules out none on the pages to come.
 */
export function goesOnByRent(habits: PriceHabits): boolean {
  return KINDS.every((kind) => habits[kind]?.sort === 'lower' || habits[kind]?.filter === 'higher');
}

function soleSide(sides: readonly Side[]): Side | undefined {
  return new Set(sides).size === 1 ? sides[0] : undefined;
}

function filterShownBy(prices: readonly Prices[], range: Range): Side | undefined {
  const { min = 0, max = Infinity } = range;
  return soleSide(
    SIDES.filter((each) => prices.every((price) => price[each] >= min && price[each] <= max)),
  );
}

function sortShownBy(kind: Kind, prices: readonly Prices[], sort: Sort): Side | undefined {
  const fits = (own: Side, other: Side): boolean => {
    const keys = prices.map(
      (price) => price[price.kind === kind ? own : other] * directionOf(sort),
    );
    return keys.every((key, index) => key >= (keys[index - 1] ?? key));
  };
  return soleSide(SIDES.filter((own) => SIDES.some((other) => fits(own, other))));
}

export interface ListedCards {
  readonly cards: readonly (Sortable & { readonly rent_doubt?: string })[];
  readonly rent: Range;
  readonly sort?: Sort;
  readonly isFirstPage: boolean;
}

/** The habits with what one page shows, which replaces what was known. */
export function learnPriceHabits(habits: PriceHabits, page: ListedCards): PriceHabits {
  const { cards, rent, sort, isFirstPage } = page;
  const isSure = (card: ListedCards['cards'][number]): boolean =>
    card.kind === 'room' && card.rent !== null && card.promo_rent !== null && !card.rent_doubt;
  const prices = cards.filter(isSure).flatMap((card) => pricesOf(card) ?? []);
  const opensWithDailyLets =
    isFirstPage &&
    sort === 'price_asc' &&
    prices.length >= MANY_DAILY_LETS &&
    prices.every(({ kind }) => kind === 'daily');
  const learnt = { ...habits };
  for (const kind of KINDS) {
    const ofKind = prices.filter((price) => price.kind === kind);
    if (ofKind.length === 0) {
      continue;
    }
    const byOrder = sort && isPriceSort(sort) ? sortShownBy(kind, prices, sort) : undefined;
    learnt[kind] = {
      filter: filterShownBy(ofKind, rent) ?? habits[kind]?.filter,
      sort: byOrder ?? habits[kind]?.sort ?? (opensWithDailyLets ? 'lower' : undefined),
    };
  }
  return learnt;
}
