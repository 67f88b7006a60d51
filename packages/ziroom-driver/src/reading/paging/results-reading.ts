import {
  bestUnreadScore,
  type Gap,
  orderBoundsScores,
  type Ranking,
  rentsOf,
} from '@ziroom/analysis';
import type { Range } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import { type Span, spanBetween } from '@ziroom/list-parser';
import type { Failure } from '../../support/failures.ts';
import type { ListTab, LoadedListPage } from '../list-tab.ts';
import { GapLedger } from './gap-ledger.ts';
import { GapRecovery } from './gap-recovery.ts';
import { PagedResults, type PagingOptions } from './paged-results.ts';
import { ExtraLoads } from './search-variants.ts';

/** A reason why the cards of a reading may not be all of its search's listings. */
export type Shortfall =
  | { readonly kind: 'pages_unread'; readonly read: number; readonly total: number }
  | { readonly kind: 'capped'; readonly pages: number }
  | { readonly kind: 'broken_cards'; readonly count: number }
  | { readonly kind: 'hidden'; readonly most: number }
  | { readonly kind: 'moved' }
  | { readonly kind: 'count_differs'; readonly counted: number; readonly seen: number };

export interface ReadingOptions {
  /** Whether cards that add up to the site's count are proof enough that none is hidden. */
  readonly trustCount: boolean;
}

/** A gap takes one load as a rule. This leaves room to read the search again in another order. */
const EXTRA_LOADS = { fixed: 10, forEachPage: 2 };

/** The listings of one site search: its pages, what they hid, and how far that is proven whole. */
export class ResultsReading {
  private readonly results: PagedResults;
  private ledger: GapLedger;
  private recovery?: GapRecovery;
  private extraLoads?: ExtraLoads;
  private readonly tried = new Set<Gap>();

  constructor(
    tab: ListTab,
    readonly first: LoadedListPage,
    private readonly options: ReadingOptions,
  ) {
    this.results = new PagedResults(tab, first);
    this.ledger = new GapLedger(this.results, options.trustCount);
  }

  /** Each listing once, in the site's order. */
  get cards(): Item[] {
    return distinct(this.ledger.cards);
  }

  get warnings(): ReadonlySet<string> {
    return this.results.warnings;
  }

  get pagesRead(): number {
    return this.results.pages.length;
  }

  get loads(): number {
    return this.pagesRead + (this.extraLoads?.used ?? 0);
  }

  /** The last thing that went wrong in looking for hidden listings. */
  get recoveryFailure(): Failure | undefined {
    return this.extraLoads?.lastFailure;
  }

  /**
   * Reads on to the last page, or until it is enough. Gives the failure that stopped it, if any.
   */
  readPages(
    signal: AbortSignal,
    { isEnough, onPage }: PagingOptions = {},
  ): Promise<Failure | undefined> {
    return this.results.read(signal, {
      isEnough,
      onPage: (number, totalPages) => {
        this.ledger = new GapLedger(this.results, this.options.trustCount);
        onPage?.(number, totalPages);
      },
    });
  }

  /**
   * After `readPages`: looks for the listings of every gap. What cannot be found stays a shortfall.
   */
  async recoverHidden(signal: AbortSignal): Promise<void> {
    for (let [gap] = this.untriedGaps; gap; [gap] = this.untriedGaps) {
      await this.recover(gap, signal);
    }
  }

  /** In the site's order. The default order gives no place to look, unless all of it was read. */
  get untriedGaps(): Gap[] {
    const { sort, isAtEnd } = this.results;
    return sort || isAtEnd ? this.ledger.openGaps.filter((gap) => !this.tried.has(gap)) : [];
  }

  async recover(gap: Gap, signal: AbortSignal): Promise<void> {
    this.tried.add(gap);
    this.extraLoads ??= new ExtraLoads(
      EXTRA_LOADS.fixed + EXTRA_LOADS.forEachPage * this.pagesRead,
    );
    this.recovery ??= new GapRecovery(this.results, this.ledger, this.extraLoads);
    await this.recovery.recover(gap, signal);
  }

  /** Empty when the cards are proven to be all that the search has. */
  get shortfalls(): Shortfall[] {
    const { totalPages, capped } = this.first;
    const found: Shortfall[] = [];
    if (this.pagesRead < totalPages) {
      found.push({ kind: 'pages_unread', read: this.pagesRead, total: totalPages });
    } else if (capped) {
      found.push({ kind: 'capped', pages: totalPages });
    }
    const broken = this.results.pages.reduce((sum, page) => sum + page.broken, 0);
    if (broken > 0) {
      found.push({ kind: 'broken_cards', count: broken });
    }
    const hidden = this.ledger.openGaps.reduce(
      (sum, gap) => sum + this.ledger.stillMissing(gap),
      0,
    );
    if (hidden > 0) {
      found.push({ kind: 'hidden', most: hidden });
    }
    if (this.results.hasMoved || this.ledger.hasSurplus) {
      found.push({ kind: 'moved' });
    }
    return found.length > 0 ? found : this.countShortfalls();
  }

  /** The rents at which a listing may have been missed. `{}` is anywhere. */
  get rentGaps(): Range[] {
    return this.missedSpans().map((span) => rentsOf(span, this.results.sort));
  }

  /** The best score that a listing of this gap can have. */
  bestScoreIn(span: Span, ranking: Ranking | undefined): number {
    const { sort, cards } = this.results;
    return ranking?.sort === sort && orderBoundsScores(cards, ranking) ? span.low : -Infinity;
  }

  /** The best score that any listing which was not read can have. */
  bestMissedScore(ranking: Ranking | undefined): number {
    return Math.min(Infinity, ...this.missedSpans().map((span) => this.bestScoreIn(span, ranking)));
  }

  /** The best score that a listing on a later page can have. */
  bestScoreOnLaterPages(ranking: Ranking | undefined): number {
    return bestUnreadScore(this.results.cards, ranking);
  }

  private countShortfalls(): Shortfall[] {
    const { cards, first } = this;
    const rooms = cards.filter((card) => card.kind === 'room');
    // Whether the site counts 自如寓 is not known.
    if (first.total === null || first.total === cards.length || first.total === rooms.length) {
      return [];
    }
    return [{ kind: 'count_differs', counted: first.total, seen: cards.length }];
  }

  private missedSpans(): Span[] {
    const { cards } = this.results;
    return this.shortfalls.flatMap((shortfall): Span[] => {
      switch (shortfall.kind) {
        case 'pages_unread':
        case 'capped':
          return [spanBetween(cards, cards.length, this.ledger.keys)];
        case 'hidden':
          return this.ledger.openGaps;
        case 'broken_cards':
          return this.spansOfBrokenPages();
        default:
          return [{ low: -Infinity, high: Infinity }];
      }
    });
  }

  private spansOfBrokenPages(): Span[] {
    const { cards, pages } = this.results;
    const spans: Span[] = [];
    let start = 0;
    for (const page of pages) {
      const end = start + page.cards.length;
      if (page.broken > 0) {
        const { low } = spanBetween(cards, start, this.ledger.keys);
        const { high } = spanBetween(cards, end, this.ledger.keys);
        spans.push({ low, high });
      }
      start = end;
    }
    return spans;
  }
}

function distinct(cards: readonly Item[]): Item[] {
  return [...new Map(cards.map((card) => [card.url, card])).values()];
}

/** The cards of several readings, each listing once. */
export function mergeCards(readings: readonly ResultsReading[]): Item[] {
  return distinct(readings.flatMap((reading) => reading.cards));
}
