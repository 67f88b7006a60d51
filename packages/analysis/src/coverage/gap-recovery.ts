// Finds the listings that a list's pages left out, by asking for other views of the same list.
import type { Item } from '@ziroom/core';
import { isPriceSort, type PriceHabits, type Span } from '@ziroom/list-parser';
import type { ListPageRequest, PricedListPage } from './facts.ts';
import { type Ledger, toLedger, type View } from './gap-ledger.ts';
import {
  type Probe,
  rentsOf,
  reversedProbe,
  type SearchVariant,
  splitProbes,
} from './gap-probes.ts';
import { type Gap, hasMovedBetween, isLastPage, reachOf, turnPage } from './gaps.ts';

/** It yields each page that it needs, and is given that page, or undefined if it could not be had. */
export type Loads<Result = void> = Generator<ListPageRequest, Result, PricedListPage | undefined>;

/** Beyond the pages where a gap is expected, in case it was misjudged. */
const NEIGHBOUR_PAGES = 1;
/** A gap takes one load as a rule. This leaves room to read the list again in another order. */
const EXTRA_LOADS = { fixed: 10, forEachPage: 2 };
const MOST_FAILURES = 3;

/** The views that were loaded for one list. Each is loaded once, however many gaps it serves. */
export class ExtraPages {
  failures = 0;
  private readonly loaded = new Map<string, PricedListPage | undefined>();

  get pages(): PricedListPage[] {
    return [...this.loaded.values()].filter((page) => page !== undefined);
  }

  areSpent(pagesRead: number): boolean {
    const limit = EXTRA_LOADS.fixed + EXTRA_LOADS.forEachPage * pagesRead;
    return this.loaded.size >= limit || this.failures >= MOST_FAILURES;
  }

  /** A page in another order than was asked for is of no use. */
  *get(request: ListPageRequest): Loads<PricedListPage | undefined> {
    const key = JSON.stringify([request.rents, request.sort, request.number]);
    if (!this.loaded.has(key)) {
      const page = yield request;
      this.failures += page ? 0 : 1;
      this.loaded.set(key, page);
    }
    const page = this.loaded.get(key);
    return page?.sort === request.sort ? page : undefined;
  }
}

function neighbourOf(page: PricedListPage, wantsNext: boolean): number {
  return wantsNext && !isLastPage(page) ? page.number + 1 : Math.max(1, page.number - 1);
}

/** An empty page proves nothing: each view is chosen to hold cards that we have seen. */
function isFullyRead({ cards, broken }: PricedListPage): boolean {
  return cards.length > 0 && broken === 0;
}

/** Pages in a row, with their gaps, and the way to close each. */
export class GappedPages {
  readonly pages: PricedListPage[];
  private readonly views: View[] = [];
  private readonly seenWhole: Span[] = [];
  private latestLedger?: Ledger;
  private hasReadAllAgain = false;

  constructor(
    readonly first: PricedListPage,
    private readonly trustsCount: boolean,
    readonly extra: ExtraPages = new ExtraPages(),
  ) {
    this.pages = [first];
  }

  get ledger(): Ledger {
    const { pages, first, trustsCount, views, seenWhole } = this;
    this.latestLedger ??= toLedger({ pages, sort: first.sort, trustsCount, views, seenWhole });
    return this.latestLedger;
  }

  get hasMoved(): boolean {
    return this.pages.some((page) => hasMovedBetween(this.first, page));
  }

  /** Whether a gap would be open but for the site's count. */
  get reliesOnCount(): boolean {
    const { pages, first, views, seenWhole, ledger } = this;
    if (!this.trustsCount || first.total === null || !ledger.isAtEnd) {
      return false;
    }
    const doubting = toLedger({ pages, sort: first.sort, trustsCount: false, views, seenWhole });
    return doubting.openGaps.length > ledger.openGaps.length;
  }

  addPage(page: PricedListPage): void {
    this.pages.push(page);
    this.latestLedger = undefined;
  }

  /** Tries the cheap views first, and stops as soon as the gap is closed. */
  *recover(gap: Gap, habits: PriceHabits): Loads {
    if (!this.first.sort) {
      yield* this.readAllInOtherOrder(gap, habits);
    }
    yield* this.probe(gap, habits);
    yield* this.readGapInOtherOrder(gap);
    yield* this.readAllInOtherOrder(gap, habits);
  }

  private addView(cards: readonly Item[], isInOrder: boolean): void {
    this.views.push({ cards, isInOrder });
    this.latestLedger = undefined;
  }

  private close(span: Span): void {
    this.seenWhole.push(span);
    this.latestLedger = undefined;
  }

  private wants({ seams: [seam] }: Gap): boolean {
    const isOpen = this.ledger.openGaps.some(({ seams }) =>
      seams.some(({ page }) => page === seam?.page),
    );
    return isOpen && !this.extra.areSpent(this.pages.length);
  }

  private *probe(gap: Gap, habits: PriceHabits): Loads {
    const { cards, keys, pageSize } = this.ledger;
    const list = { cards, keys, pageSize, rents: this.first.rents, habits };
    // A cut is planned by the places of all the cards before the gap.
    const split = this.first.number === 1 ? splitProbes(gap, list) : [];
    // The end of a list is the top of the reversed one, where one load settles it.
    const views = gap.before === 'end' ? [this.reversed(gap), split] : [split, this.reversed(gap)];
    for (const parts of views.filter((view) => view.length > 0)) {
      // The parts together are the whole list, so if each shows the gap whole, nothing is left in it.
      let allShowItWhole = true;
      for (const part of parts) {
        allShowItWhole = (yield* this.showsGapWhole(part, gap)) && allShowItWhole;
      }
      if (allShowItWhole) {
        this.close(gap);
      }
    }
  }

  private reversed(gap: Gap): Probe[] {
    const { sort, capped, total, totalPages } = this.first;
    const { isAtEnd, pageSize } = this.ledger;
    if (!sort || capped) {
      return [];
    }
    const onLastPage = isAtEnd ? (this.pages.at(-1)?.cards.length ?? 0) : pageSize / 2;
    return [reversedProbe(gap, sort, total ?? (totalPages - 1) * pageSize + onLastPage, pageSize)];
  }

  private *showsGapWhole(probe: Probe, gap: Gap): Loads<boolean> {
    const isReversed = probe.variant.sort !== undefined;
    const numbers = new Set(probe.pages);
    // The loop also takes the pages that are added to the set while it runs.
    for (const number of numbers) {
      const page = this.wants(gap) ? yield* this.pageOf(probe.variant, number) : undefined;
      if (!page) {
        return false;
      }
      const turned = turnPage(page, this.ledger.pageSize, isReversed);
      this.addView(turned.cards, true);
      const { passesStart, passesEnd } = reachOf(turned, gap, this.ledger.keys);
      if (passesStart && passesEnd && isFullyRead(page)) {
        return true;
      }
      const goesOnToNextPage = isReversed ? !passesStart : !passesEnd;
      if (numbers.size < probe.pages.length + NEIGHBOUR_PAGES) {
        numbers.add(neighbourOf(page, goesOnToNextPage));
      }
    }
    return false;
  }

  /** For a long run of equal rents, which no cut can move: an order by area takes it apart. */
  private *readGapInOtherOrder(gap: Gap): Loads {
    const { sort, rents } = this.first;
    if (isPriceSort(sort) && Number.isFinite(gap.low)) {
      yield* this.readVariant({ sort: 'area_desc', rents: rentsOf(gap, sort, rents) }, gap);
    }
  }

  /** The last resort. If the other order can be read whole, every gap is closed. */
  private *readAllInOtherOrder(gap: Gap, habits: PriceHabits): Loads {
    if (!this.ledger.isAtEnd || this.hasReadAllAgain || !this.wants(gap)) {
      return;
    }
    this.hasReadAllAgain = true;
    const sort = isPriceSort(this.first.sort) ? 'area_desc' : 'price_asc';
    const other = yield* this.readVariant({ sort }, gap);
    if (!other?.ledger.isAtEnd || other.hasMoved || other.pages.some((page) => page.broken > 0)) {
      return;
    }
    for (const otherGap of other.ledger.openGaps) {
      if (this.wants(gap)) {
        yield* other.probe(otherGap, habits);
        this.addView(other.ledger.found, false);
      }
    }
    if (other.ledger.openGaps.length === 0 && !other.ledger.hasSurplus) {
      this.close({ low: -Infinity, high: Infinity });
    }
  }

  /** Reads a variant from its first page on, for as long as the gap is open. */
  private *readVariant(variant: SearchVariant, gap: Gap): Loads<GappedPages | undefined> {
    let other: GappedPages | undefined;
    for (let number = 1; this.wants(gap); number++) {
      const page = yield* this.pageOf(variant, number);
      if (!page || page.cards.length === 0) {
        break;
      }
      other?.addPage(page);
      other ??= new GappedPages(page, false, this.extra);
      this.addView(page.cards, false);
      if (number >= page.totalPages) {
        break;
      }
    }
    return other;
  }

  private *pageOf(variant: SearchVariant, number: number): Loads<PricedListPage | undefined> {
    const { scope, rents, sort, offeredSorts } = this.first;
    if (variant.sort && !offeredSorts.includes(variant.sort)) {
      return undefined;
    }
    return yield* this.extra.get({ scope, rents, sort, ...variant, number });
  }
}
