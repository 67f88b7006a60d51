// One search in rising order of rent, of which any page can be read by itself.
import { countsInMarket, marketRents } from '@ziroom/analysis';
import type { Filters } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import { cityUrl } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { ListTab, LoadedListPage } from '../../reading/list-tab.ts';
import { runSearches } from '../../reading/searches/run-searches.ts';
import type { Failure } from '../../support/failures.ts';
import { filterNotSet, NOT_SORTED, SEVERAL_SEARCHES } from './market-sentences.ts';

/** A page holds this many places of the list, whether it shows them all or hides the last. */
const PLACES_A_PAGE = 30;
const MOST_PAGES_OF_DAILY_LETS = 3;

type Found<T> = Promise<Result<T, Failure>>;

export class SortedList {
  private readonly pages = new Map<number, readonly Item[]>();

  private constructor(
    private readonly tab: ListTab,
    readonly first: LoadedListPage,
    private readonly signal: AbortSignal,
  ) {}

  static async open(tab: ListTab, filters: Filters, signal: AbortSignal): Found<SortedList> {
    const plan = { url: cityUrl(tab.city), filters, sort: 'price_asc' as const };
    const found = await runSearches(tab, plan, signal);
    if (found.isErr()) {
      return err(found.error);
    }
    const [search, another] = found.value.searches;
    if (!search || another || found.value.stoppedBy) {
      return err(found.value.stoppedBy ?? SEVERAL_SEARCHES);
    }
    const { page, sortProblem, unsetValues } = search;
    const [unset] = unsetValues;
    if (unset) {
      return err(filterNotSet(unset));
    }
    if (sortProblem && page.totalPages > 1) {
      return err(sortProblem.kind === 'load_failed' ? sortProblem.failure : NOT_SORTED);
    }
    return ok(new SortedList(tab, page, signal));
  }

  /** With daily lets. Null if the site gives no count, and stops before the last page. */
  async length(): Found<number | null> {
    const { empty, total, capped, totalPages } = this.first;
    if (empty || total !== null || capped) {
      return ok(empty ? 0 : total);
    }
    const last = await this.cardsOn(totalPages);
    return last.map((cards) => (totalPages - 1) * PLACES_A_PAGE + cards.length);
  }

  /** Where the monthly rents begin. A day's rent is low, so the daily lets come first. */
  async startOfMonthlyRents(): Found<number> {
    const lastPage = Math.min(this.first.totalPages, MOST_PAGES_OF_DAILY_LETS);
    for (let number = 1; number <= lastPage; number++) {
      const cards = await this.cardsOn(number);
      if (cards.isErr()) {
        return err(cards.error);
      }
      const index = cards.value.findIndex(countsInMarket);
      if (index >= 0) {
        return ok((number - 1) * PLACES_A_PAGE + index);
      }
    }
    return ok(lastPage * PLACES_A_PAGE);
  }

  /** The monthly rent at a place of the list, or next to it. Null past the site's last page. */
  async rentAt(index: number): Found<number | null> {
    const number = Math.floor(index / PLACES_A_PAGE) + 1;
    if (number > this.first.totalPages) {
      return ok(null);
    }
    const cards = await this.cardsOn(number);
    return cards.map((onPage) => {
      const rents = marketRents(onPage);
      const before = marketRents(onPage.slice(0, index % PLACES_A_PAGE)).length;
      return rents[Math.min(before, rents.length - 1)] ?? null;
    });
  }

  private async cardsOn(number: number): Found<readonly Item[]> {
    const known = this.pages.get(number);
    if (known) {
      return ok(known);
    }
    const page =
      number === 1 ? ok(this.first) : await this.tab.turnTo(this.first, number, this.signal);
    if (page.isErr()) {
      return err(page.error);
    }
    const { items } = await this.tab.cards(page.value, this.signal);
    this.pages.set(number, items);
    return ok(items);
  }
}
