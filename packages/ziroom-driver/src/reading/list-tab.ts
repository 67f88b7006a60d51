import {
  type Clickable,
  createFailure,
  describeConditions,
  type Goal,
  type GoalOutcome,
  type Link,
  type Move,
  movesToward,
  rentOf,
  sameConditions,
  sortOf,
} from '@ziroom/core';
import type { DetailFacts } from '@ziroom/detail-parser';
import {
  addSort,
  type City,
  type CityIds,
  cityUrl,
  type ListPage,
  learnIds,
  learnPriceHabits,
  mayBeSorted,
  pageUrl,
  parseListingLink,
  withKeyword,
  withRent,
  withRowsOpen,
} from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Tab } from '../backends/backend.ts';
import type { PageLoader } from '../loading/page-loader.ts';
import { isNamedByContent } from '../loading/sprite-store.ts';
import type { Failure } from '../support/failures.ts';
import { runTask, type Task } from '../support/tasks.ts';
import { CardPricer, type PricedCards } from './card-pricer.ts';
import { QUICK_RETRY, readListing } from './read-listing.ts';
import { toListPage } from './to-list-page.ts';

/** `at` is when it was asked for. */
export type LoadedListPage = ListPage & { readonly at: number };

function cardUrls({ cards }: LoadedListPage): string {
  const { items } = cards.finish(new Map());
  return items.map((item) => item.url).join();
}

/** A page that gives itself no number can only be told from the first by its cards. */
function isPageNumber(page: LoadedListPage, number: number, first: LoadedListPage): boolean {
  if (page.pageNumbers.length > 0) {
    return page.pageNumbers.includes(number);
  }
  return cardUrls(page) !== cardUrls(first);
}

export function otherPageFailure(asked: number, served: number): Failure {
  return createFailure('site_unavailable', { code: 'other_page_served', asked, served });
}

interface LoadHooks {
  /** Given to a tab that must load nothing. It is called in place of each load. */
  readonly refuse?: () => Failure;
  /** Called for each page that arrives. */
  readonly onLoad?: () => void;
}

/** A tab on one city's list. It makes the moves that core names, and reads each page once. */
export class ListTab {
  private current?: LoadedListPage;
  private readonly pricer: CardPricer;

  constructor(
    private readonly loader: PageLoader,
    readonly city: City,
    private readonly tab: Tab = loader.backend.newTab(),
    private readonly hooks: LoadHooks = {},
  ) {
    this.pricer = new CardPricer(loader.sprites, tab);
  }

  /** What the city's pages have shown of its ids, in this run and in others. */
  get ids(): CityIds {
    return this.loader.ids.of(this.city);
  }

  forgetIds(): void {
    this.loader.ids.forget(this.city);
  }

  /** Whether the window still shows `page`. */
  shows(page: LoadedListPage): boolean {
    return this.current === page && !this.tab.moved;
  }

  open(url: string, signal: AbortSignal): Task<LoadedListPage> {
    const address = withRowsOpen(url);
    return runTask(() => this.load({ url: address }, address, signal));
  }

  /** Goes from `start` toward the goal. `page` is where it ended, whether it got there or not. */
  moveToward(
    start: LoadedListPage,
    goal: Goal,
    signal: AbortSignal,
  ): Task<{ page: LoadedListPage; outcome: GoalOutcome }> {
    return runTask(async () => {
      const moves = movesToward(start.view, goal);
      let page = start;
      let step = moves.next(page.view);
      while (!step.done) {
        const next = await this.makeMove(step.value, page, signal);
        if (next.isErr()) {
          return err(next.error);
        }
        page = next.value;
        step = moves.next(page.view);
      }
      return ok({ page, outcome: step.value });
    });
  }

  /** A later page of the search that `first` shows, checked to be that page of that search. */
  turnTo(first: LoadedListPage, number: number, signal: AbortSignal): Task<LoadedListPage> {
    return this.open(pageUrl(first, number), signal).andThen((page) => {
      if (!sameConditions(page.view.conditions, first.view.conditions)) {
        const conditions = describeConditions(page.view.conditions);
        const note = { code: 'other_search_served', asked: number, conditions } as const;
        return err(createFailure('site_unavailable', note));
      }
      if (!page.empty && !isPageNumber(page, number, first)) {
        return err(otherPageFailure(number, page.pageNumbers[0] ?? 1));
      }
      return ok(page);
    });
  }

  /**
   * The page's cards with their prices. A sprite that cannot be had costs only its own prices. They
   * have `available_from` only where the card gives its year.
   */
  async cards(page: ListPage, signal: AbortSignal): Promise<PricedCards> {
    const cards = await this.pricer.price(page.cards, signal);
    const { conditions } = page.view;
    const listed = {
      cards: cards.items,
      rent: rentOf(conditions),
      sort: sortOf(conditions),
      isFirstPage: (page.pageNumbers[0] ?? 1) === 1,
    };
    this.loader.ids.update(this.city, (ids) => ({
      ...ids,
      priceHabits: learnPriceHabits(ids.priceHabits, listed),
    }));
    return cards;
  }

  /**
   * For a page that is kept to be priced later. A sprite with a fixed name may have another order
   * of digits by then, so it is read now.
   */
  async readPerishablePrices(page: ListPage, signal: AbortSignal): Promise<void> {
    if (!page.cards.spriteUrls.every(isNamedByContent)) {
      await this.pricer.price(page.cards, signal);
    }
  }

  /** The listing behind a card. The tab then shows that, and no list. */
  readListing(url: string, signal: AbortSignal): Task<DetailFacts> {
    this.current = undefined;
    return parseListingLink(url)
      .asyncAndThen((address) => readListing(this.loader, this.tab, address, QUICK_RETRY, signal))
      .map(({ page }) => page);
  }

  close(): Promise<void> {
    return this.loader.release(this.tab);
  }

  private makeMove(move: Move, page: LoadedListPage, signal: AbortSignal): Task<LoadedListPage> {
    switch (move.kind) {
      case 'clear':
        return this.open(cityUrl(this.city), signal);
      case 'keyword':
        return this.open(withKeyword(page.url, move.keyword), signal);
      case 'rent':
        return this.open(withRent(page.rentBase ?? page.url, move.range), signal);
      case 'follow':
        if ('url' in move.link) {
          return this.open(move.link.url, signal);
        }
        return this.click(page, move.link.click, signal);
    }
  }

  private click(page: LoadedListPage, click: Clickable, signal: AbortSignal): Task<LoadedListPage> {
    return runTask(async () => {
      const shown = this.shows(page) ? ok(page) : await this.open(page.url, signal);
      return shown.isErr() ? shown : this.load({ click }, page.url, signal);
    });
  }

  /** `asked` is the link's address, or that of the page which is clicked on. */
  private async load(
    link: Link,
    asked: string,
    signal: AbortSignal,
  ): Promise<Result<LoadedListPage, Failure>> {
    if (this.hooks.refuse) {
      return err(this.hooks.refuse());
    }
    const { now } = this.loader.settings;
    this.current = undefined;
    let at = now();
    const onRequest = (): void => {
      at = now();
      this.pricer.fetchAhead(signal);
    };
    const loaded = await this.loader.load(this.tab, link, signal, { onRequest });
    const page = loaded.andThen((served) => toListPage(served, this.city, asked));
    if (page.isErr()) {
      return err(page.error);
    }
    this.hooks.onLoad?.();
    this.pricer.pageArrived(page.value.cards);
    this.current = { ...(await this.withSortShown(page.value, signal)), at };
    return ok(this.current);
  }

  /** Adds the order that the page turns out to be in. */
  private async withSortShown(page: ListPage, signal: AbortSignal): Promise<ListPage> {
    const items = mayBeSorted(page) ? (await this.pricer.price(page.cards, signal)).items : [];
    const sorted = addSort(page, items, this.loader.sortCodes);
    for (const [code, sort] of sorted.learntCodes) {
      this.loader.sortCodes.set(code, sort);
    }
    this.loader.ids.update(this.city, (ids) => learnIds(ids, sorted.page));
    return sorted.page;
  }
}
