import type { ResultPage } from '@ziroom/analysis';
import { type Range, rentOf, type Sort, sortOf } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import { type SortKeys, sortKeysOf } from '@ziroom/list-parser';
import type { Failure } from '../../support/failures.ts';
import type { ListTab, LoadedListPage } from '../list-tab.ts';

export interface PagingOptions {
  /** Asked before each further page is loaded. */
  isEnough?(): boolean;
  onPage?(number: number, totalPages: number): void;
}

/** The pages of one site search as the site shows them, as far as they have been read. */
export class PagedResults {
  readonly pages: ResultPage<Item>[] = [];
  readonly warnings = new Set<string>();
  /** Whether a later page gave another count, or another number of pages, than the first. */
  hasMoved = false;
  readonly sort?: Sort;
  readonly rent: Range;

  constructor(
    readonly tab: ListTab,
    readonly first: LoadedListPage,
  ) {
    this.sort = sortOf(first.view.conditions);
    this.rent = rentOf(first.view.conditions);
  }

  /** In the site's order. A listing that two pages showed is there twice. */
  get cards(): Item[] {
    return this.pages.flatMap((page) => page.cards);
  }

  get keys(): SortKeys {
    return sortKeysOf(this.cards, this.sort);
  }

  get isAtEnd(): boolean {
    return this.pages.at(-1)?.isLast ?? false;
  }

  /**
   * Reads on to the last page, or until it is enough. Gives the failure that stopped it, if any.
   */
  async read(signal: AbortSignal, options: PagingOptions = {}): Promise<Failure | undefined> {
    const { first, pages } = this;
    if (pages.length === 0) {
      await this.add(first, signal, options);
    }
    while (pages.length < first.totalPages && !options.isEnough?.()) {
      const page = await this.tab.turnTo(first, pages.length + 1, signal);
      if (page.isErr()) {
        return page.error;
      }
      await this.add(page.value, signal, options);
    }
    return undefined;
  }

  private async add(
    page: LoadedListPage,
    signal: AbortSignal,
    { onPage }: PagingOptions,
  ): Promise<void> {
    const { total, totalPages, capped } = this.first;
    const { items, broken, warnings } = await this.tab.cards(page, signal);
    const number = this.pages.length + 1;
    this.pages.push({ number, cards: items, broken, isLast: number === totalPages && !capped });
    this.hasMoved ||= page.total !== total || page.totalPages !== totalPages;
    for (const warning of [...page.warnings, ...warnings]) {
      this.warnings.add(warning);
    }
    onPage?.(number, totalPages);
  }
}
