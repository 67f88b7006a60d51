// The figures of one group of listings.
import type { Item } from '@ziroom/core';
import { z } from 'zod';

/** Null where the site's pages do not reach that far, or there is no listing. */
const figure = z.number().nullable();

export const marketFiguresSchema = z.object({
  listings: figure,
  min: figure,
  p25: figure,
  median: figure,
  p75: figure,
  /** How many ask no more than the budget, if one was given. */
  within_budget: figure.optional(),
  exact: z.boolean(),
});
export type MarketFigures = z.infer<typeof marketFiguresSchema>;

export const marketGroupSchema = z.object({
  name: z.string(),
  ...marketFiguresSchema.shape,
  /** The longest commute from the station's door. */
  minutes: z.number().optional(),
});
export type MarketGroup = z.infer<typeof marketGroupSchema>;

export const QUANTILES = { p25: 0.25, median: 0.5, p75: 0.75 } as const;

/** Whether the figures are about this card, even if its rent could not be read. */
export function countsInMarket(card: Item): boolean {
  return card.kind === 'room' && card.rent_unit !== 'day';
}

/** The monthly list rents that were read beyond doubt, lowest first. */
export function marketRents(cards: readonly Item[]): number[] {
  const sure = cards.filter((card) => countsInMarket(card) && card.rent_unit && !card.rent_doubt);
  return sure.flatMap((card) => card.rent ?? []).sort((a, b) => a - b);
}

/** By nearest rank, so that each figure is a real listing's rent. It counts from 0. */
export function quantileIndex(share: number, count: number): number {
  return Math.max(0, Math.ceil(share * count) - 1);
}

export function figuresOf(
  cards: readonly Item[],
  { isWhole, budget }: { readonly isWhole: boolean; readonly budget?: number },
): MarketFigures {
  const rents = marketRents(cards);
  const listings = cards.filter(countsInMarket).length;
  const at = (share: number): number | null => rents[quantileIndex(share, rents.length)] ?? null;
  const within = rents.filter((rent) => rent <= (budget ?? 0)).length;
  const isAnyRead = rents.length > 0 || listings === 0;
  return {
    listings,
    min: at(0),
    p25: at(QUANTILES.p25),
    median: at(QUANTILES.median),
    p75: at(QUANTILES.p75),
    ...(budget && { within_budget: isAnyRead ? within : null }),
    exact: isWhole && rents.length === listings,
  };
}

/** A count that is unknown, or that rests on a part of the pages, shows no place to be empty. */
export function isEmptyPlace({ listings, exact }: MarketGroup): boolean {
  return listings === 0 && exact;
}

/** Groups with no median come last. */
export function cheapestFirst(groups: readonly MarketGroup[]): MarketGroup[] {
  const medianOf = (group: MarketGroup): number => group.median ?? Number.MAX_VALUE;
  return groups.toSorted((a, b) => medianOf(a) - medianOf(b));
}
