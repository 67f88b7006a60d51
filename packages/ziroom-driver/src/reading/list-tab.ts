import {
  bilingual,
  type Clickable,
  describeConditions,
  type Goal,
  type GoalOutcome,
  type Link,
  type Move,
  movesToward,
  sameConditions,
} from '@ziroom/core';
import type { Listing } from '@ziroom/detail-parser';
import type { Cards } from '@ziroom/list-parser';
import {
  addSort,
  type City,
  type CityIds,
  cityUrl,
  classifyPage,
  type ListPage,
  learnIds,
  listPageKey,
  mayBeSorted,
  pageUrl,
  parseListingLink,
  serialisePage,
  withKeyword,
  withRent,
  withRowsOpen,
} from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Tab } from '../backends/backend.ts';
import type { PageLoader } from '../loading/page-loader.ts';
import { isNamedByContent } from '../loading/sprite-store.ts';
import { checkNotAborted } from '../support/cancellation.ts';
import type { Failure } from '../support/failures.ts';
import { runTask, type Task } from '../support/tasks.ts';
import { todayInChina } from '../support/today.ts';
import { CardPricer } from './card-pricer.ts';
import { wrongPageNumberFailure } from './list-failures.ts';
import type { JournalPage, PageJournal } from './page-journal.ts';
import { QUICK_RETRY, readListing } from './read-listing.ts';
import { toListPage } from './to-list-page.ts';

export type LoadedListPage = ListPage & { readonly fetchedAt: string };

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

/** A tab on one city's list. It makes the moves that core names, and reads each page once. */
export class ListTab {
  /** How many pages it has been asked for, from the site or from a journal. */
  pagesOpened = 0;
  private readonly tab: Tab;
  private current?: LoadedListPage;
  private journal?: PageJournal;
  private readonly pricer: CardPricer;

  constructor(
    private readonly loader: PageLoader,
    readonly city: City,
  ) {
    this.tab = loader.backend.newTab();
    this.pricer = new CardPricer(loader.sprites, this.tab);
  }

  /** What the city's pages have shown of its ids, in this run and in others. */
  get ids(): CityIds {
    return this.loader.ids.of(this.city);
  }

  forgetIds(): void {
    this.loader.ids.forget(this.city);
  }

  /** From now on, pages that `journal` holds are taken from it, and all others are added to it. */
  useJournal(journal: PageJournal): void {
    this.journal = journal;
  }

  /** Whether the window still shows `page`. */
  shows(page: LoadedListPage): boolean {
    return this.current === page && !this.tab.moved;
  }

  open(url: string, signal: AbortSignal): Task<LoadedListPage> {
    return runTask(() => {
      this.pagesOpened += 1;
      const key = listPageKey(url);
      const saved = this.journal?.replay(key);
      return saved
        ? this.replay(saved, signal)
        : this.load({ url: withRowsOpen(url) }, key, signal);
    });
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
        return err(
          wrongPageNumberFailure(
            number,
            bilingual(
              `a search for ${describeConditions(page.view.conditions)}`,
              `另一个搜索（${describeConditions(page.view.conditions)}）`,
            ),
          ),
        );
      }
      if (!page.empty && !isPageNumber(page, number, first)) {
        return err(
          wrongPageNumberFailure(
            number,
            bilingual(`page ${page.pageNumbers[0] ?? 1}`, `第 ${page.pageNumbers[0] ?? 1} 页`),
          ),
        );
      }
      return ok(page);
    });
  }

  /** The page's cards with their prices. A sprite that cannot be had costs only its own prices. */
  cards({ cards: draft }: ListPage, signal: AbortSignal): Promise<Cards> {
    return this.pricer.price(draft, signal);
  }

  /**
   * For a page that is kept to be priced later. A sprite with a fixed name may have another order
   * of digits by then, so it is read now.
   */
  async readPerishablePrices(page: ListPage, signal: AbortSignal): Promise<void> {
    if (!page.cards.spriteUrls.every(isNamedByContent)) {
      await this.cards(page, signal);
    }
  }

  /** The listing behind a card, read in a tab of its own. */
  readListing(url: string, signal: AbortSignal): Task<Listing> {
    const source = { loader: this.loader, settings: this.loader.settings };
    return parseListingLink(url).asyncAndThen((address) =>
      readListing(source, address, QUICK_RETRY, signal),
    );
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
      const key = listPageKey(page.url) + JSON.stringify(click);
      const saved = this.journal?.replay(key);
      if (saved) {
        return this.replay(saved, signal);
      }
      if (!this.shows(page)) {
        const reopened = await this.load({ url: withRowsOpen(page.url) }, undefined, signal);
        if (reopened.isErr()) {
          return reopened;
        }
      }
      return this.load({ click }, key, signal);
    });
  }

  /** A page with no `key` is loaded only to be clicked on, and stays out of the journal. */
  private async load(
    link: Link,
    key: string | undefined,
    signal: AbortSignal,
  ): Promise<Result<LoadedListPage, Failure>> {
    this.current = undefined;
    const visit = await this.loader.load(this.tab, link, signal, {
      onRequest: () => this.pricer.fetchAhead(signal),
    });
    if (visit.isErr()) {
      return err(visit.error);
    }
    const page = toListPage(
      visit.value,
      this.city,
      'url' in link ? link.url : `a click on ${link.click.text}`,
    );
    if (page.isErr()) {
      return err(page.error);
    }
    this.pricer.pageArrived(page.value.cards);
    const fetchedAt = new Date().toISOString();
    const { url, status, root } = visit.value;
    if (this.journal && key && root) {
      const { sprites, cards } = await this.pricer.read(page.value.cards, signal);
      // A sprite that was cut short must not be remembered as one that cannot be read.
      const running = checkNotAborted(signal);
      if (running.isErr()) {
        return err(running.error);
      }
      this.pricer.remember(page.value.cards, cards);
      this.journal.record(key, { url, status, html: serialisePage(root), sprites, fetchedAt });
    }
    this.current = await this.addSortAndTime(page.value, fetchedAt, signal);
    return ok(this.current);
  }

  private async replay(
    saved: JournalPage,
    signal: AbortSignal,
  ): Promise<Result<LoadedListPage, Failure>> {
    const page = toListPage(
      { ...classifyPage(saved), url: saved.url, status: saved.status },
      this.city,
      saved.url,
    );
    if (page.isErr()) {
      return err(page.error);
    }
    this.pricer.remember(page.value.cards, page.value.cards.finish(saved.sprites, todayInChina()));
    return ok(await this.addSortAndTime(page.value, saved.fetchedAt, signal));
  }

  private async addSortAndTime(
    page: ListPage,
    fetchedAt: string,
    signal: AbortSignal,
  ): Promise<LoadedListPage> {
    const items = mayBeSorted(page) ? (await this.cards(page, signal)).items : [];
    const sorted = addSort(page, items, this.loader.sortCodes);
    for (const [code, sort] of sorted.learntCodes) {
      this.loader.sortCodes.set(code, sort);
    }
    this.loader.ids.update(this.city, (ids) => learnIds(ids, sorted.page));
    return { ...sorted.page, fetchedAt };
  }
}
