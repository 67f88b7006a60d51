// The figures of a large group, from a few pages of its list in rising order of rent. Daily lets
// and 自如寓 take up places in that list, and nothing is assumed of where the site puts them.
import { sum } from 'es-toolkit';
import type { PricedListPage } from '../coverage/facts.ts';
import { USUAL_PAGE_SIZE } from '../coverage/gaps.ts';
import {
  countsInMarket,
  type MarketFigures,
  marketRents,
  QUANTILES,
  quantileIndex,
} from './figures.ts';

/** A range of rents whose list has at most the site's 50 pages, and the pages of it that were read. */
export interface Slice {
  /** How many places the list has. */
  readonly length: number;
  readonly pages: ReadonlyMap<number, PricedListPage>;
}

export interface PagePlace<Own extends Slice = Slice> {
  readonly slice: Own;
  readonly number: number;
}

/** A page of the whole group, with how many of its places count in the market. */
interface WeighedPage extends PagePlace {
  readonly places: number;
  readonly counted: number;
}

/** The pages between two samples are sampled too, if the samples differ by more than this. */
const LARGEST_STEP_IN_SHARE = 0.25;

function shareOf(cards: PricedListPage['cards']): number {
  return cards.length > 0 ? cards.filter(countsInMarket).length / cards.length : 1;
}

/** Daily lets that fill the top of a page, and end there, are not taken to go on after it. */
function shareAt(edge: 'start' | 'end', { cards }: PricedListPage): number {
  const isDailyBlock = cards[0]?.rent_unit === 'day' && cards[1]?.rent_unit === 'day';
  const firstMonthly = cards.findIndex(countsInMarket);
  const endsBlock = edge === 'end' && isDailyBlock && firstMonthly > 0;
  return shareOf(endsBlock ? cards.slice(firstMonthly) : cards);
}

function placesOf(
  slices: readonly Slice[],
): (PagePlace & { places: number; page?: PricedListPage })[] {
  return slices.flatMap((slice) =>
    Array.from({ length: Math.ceil(slice.length / USUAL_PAGE_SIZE) }, (_, index) => ({
      slice,
      number: index + 1,
      places: Math.min(USUAL_PAGE_SIZE, slice.length - index * USUAL_PAGE_SIZE),
      page: slice.pages.get(index + 1),
    })),
  );
}

/** The shares at the samples on either side of a page that was not read. */
function sharesAround(all: ReturnType<typeof placesOf>, index: number): [number, number] {
  const before = all.slice(0, index).findLast(({ page }) => page)?.page;
  const after = all.slice(index).find(({ page }) => page)?.page;
  const [first, second] = [before && shareAt('end', before), after && shareAt('start', after)];
  return [first ?? second ?? 1, second ?? first ?? 1];
}

function weigh(slices: readonly Slice[]): WeighedPage[] {
  const all = placesOf(slices);
  return all.map(({ page, ...place }, index) => {
    const share = page ? shareOf(page.cards) : sum(sharesAround(all, index)) / 2;
    return { ...place, counted: place.places * share };
  });
}

/** Where the monthly rent of that rank is, counting from 0. */
function locate(
  pages: readonly WeighedPage[],
  rank: number,
): (PagePlace & { rank: number }) | undefined {
  let before = 0;
  for (const page of pages) {
    if (rank < before + page.counted) {
      return { ...page, rank: Math.floor(rank - before) };
    }
    before += page.counted;
  }
  return undefined;
}

function countIn(pages: readonly WeighedPage[]): number {
  return Math.round(sum(pages.map(({ counted }) => counted)));
}

function placesOfFigures(slices: readonly Slice[]): ReturnType<typeof locate>[] {
  const pages = weigh(slices);
  const shares = [0, QUANTILES.p25, QUANTILES.median, QUANTILES.p75];
  return shares.map((share) => locate(pages, quantileIndex(share, countIn(pages))));
}

/** The middle of a run of unread pages in which the share of monthly rents changes sharply. */
function pageWhereShareChanges(slices: readonly Slice[]): PagePlace | undefined {
  const all = placesOf(slices);
  const unsure = all.filter(({ page }, index) => {
    const [before, after] = sharesAround(all, index);
    const isAfterOnlyDailyLets =
      before === 0 && after === 0 && !all.slice(index).some((each) => each.page);
    return !page && (Math.abs(before - after) > LARGEST_STEP_IN_SHARE || isAfterOnlyDailyLets);
  });
  return unsure[Math.floor(unsure.length / 2)];
}

/** The next page that the figures need, if any. */
export function nextPageToSample<Own extends Slice>(
  slices: readonly Own[],
): PagePlace<Own> | undefined {
  const isUnread = (place: PagePlace | undefined): boolean =>
    place !== undefined && !place.slice.pages.has(place.number);
  const next = pageWhereShareChanges(slices) ?? placesOfFigures(slices).find(isUnread);
  const slice = slices.find((own) => own === next?.slice);
  return slice && next && { slice, number: next.number };
}

/** `placesWithinBudget` is the length of the list up to the budget. */
export function estimateFigures(
  slices: readonly Slice[],
  placesWithinBudget?: number,
): MarketFigures {
  const [min = null, p25 = null, median = null, p75 = null] = placesOfFigures(slices).map(
    (place) => {
      const rents = marketRents(place?.slice.pages.get(place.number)?.cards ?? []);
      return rents[Math.min(place?.rank ?? 0, rents.length - 1)] ?? null;
    },
  );
  const pages = weigh(slices);
  const figures = { listings: countIn(pages), min, p25, median, p75, exact: false };
  if (placesWithinBudget === undefined) {
    return figures;
  }
  let left = placesWithinBudget;
  const within = pages.map((page) => {
    const taken = Math.min(left, page.places);
    left -= taken;
    return { ...page, counted: (page.counted * taken) / page.places };
  });
  return { ...figures, within_budget: countIn(within) };
}
