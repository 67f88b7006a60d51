// Finds the listings that a search's pages left out, by loading other views of the same search.
import {
  type Gap,
  type Probe,
  pageSizeOf,
  type ResultPage,
  reachOf,
  rentsOf,
  reversedProbe,
  type SearchVariant,
  splitProbes,
  stretchOf,
} from '@ziroom/analysis';
import type { Item } from '@ziroom/detail-parser';
import { isPriceSort } from '@ziroom/list-parser';
import type { LoadedListPage } from '../list-tab.ts';
import { GapLedger } from './gap-ledger.ts';
import { PagedResults } from './paged-results.ts';
import { type ExtraLoads, openVariant, variantAddress } from './search-variants.ts';

/** Beyond the pages where a gap is expected, in case it was misjudged. */
const NEIGHBOUR_PAGES = 1;

function neighbourOf({ number, isLast }: ResultPage, wantsNext: boolean): number {
  return wantsNext && !isLast ? number + 1 : Math.max(1, number - 1);
}

/** An empty page proves nothing: each view is chosen to hold cards that we have seen. */
function isFullyRead({ cards, broken }: ResultPage): boolean {
  return cards.length > 0 && broken === 0;
}

export class GapRecovery {
  private readonly loaded = new Map<string, ResultPage<Item> | undefined>();
  private readonly pageSize: number;
  private hasReadAllAgain = false;

  constructor(
    private readonly results: PagedResults,
    private readonly ledger: GapLedger,
    private readonly loads: ExtraLoads,
  ) {
    this.pageSize = pageSizeOf(results.pages);
  }

  /** Tries the cheap views first, and stops as soon as the gap is closed. */
  async recover(gap: Gap, signal: AbortSignal): Promise<void> {
    if (!this.results.sort) {
      await this.readAllInOtherOrder(gap, signal);
    }
    await this.probe(gap, signal);
    await this.readGapInOtherOrder(gap, signal);
    await this.readAllInOtherOrder(gap, signal);
  }

  private wants(gap: Gap): boolean {
    return this.ledger.isOpen(gap) && !this.loads.areSpent;
  }

  private async probe(gap: Gap, signal: AbortSignal): Promise<void> {
    const { cards, rent } = this.results;
    const split = splitProbes(gap, {
      cards,
      rent,
      keys: this.ledger.keys,
      pageSize: this.pageSize,
    });
    // The end of a list is the top of the reversed one, where one load settles it.
    const views = gap.before === 'end' ? [this.reversed(gap), split] : [split, this.reversed(gap)];
    for (const parts of views.filter((view) => view.length > 0)) {
      if (await this.allShowGapWhole(parts, gap, signal)) {
        this.ledger.close(gap);
      }
    }
  }

  private reversed(gap: Gap): Probe[] {
    const { sort, first, pages, isAtEnd } = this.results;
    if (!sort || first.capped) {
      return [];
    }
    const onLastPage = isAtEnd ? (pages.at(-1)?.cards.length ?? 0) : this.pageSize / 2;
    const total = first.total ?? (first.totalPages - 1) * this.pageSize + onLastPage;
    return [reversedProbe(gap, sort, total, this.pageSize)];
  }

  /**
   * The parts together are the whole search, so if each shows the gap whole, nothing is left in it.
   */
  private async allShowGapWhole(
    parts: readonly Probe[],
    gap: Gap,
    signal: AbortSignal,
  ): Promise<boolean> {
    let allDo = true;
    for (const part of parts) {
      if (!(await this.showsGapWhole(part, gap, signal))) {
        allDo = false;
      }
    }
    return allDo;
  }

  private async showsGapWhole(probe: Probe, gap: Gap, signal: AbortSignal): Promise<boolean> {
    const isReversed = probe.variant.sort !== undefined;
    const numbers = new Set(probe.pages);
    // The loop also takes the pages that are added to the set while it runs.
    for (const number of numbers) {
      const page = this.wants(gap) ? await this.pageOf(probe.variant, number, signal) : undefined;
      if (!page) {
        return false;
      }
      const stretch = stretchOf(page, this.pageSize, isReversed);
      this.ledger.addInOrder(stretch.cards);
      const { passesStart, passesEnd } = reachOf(stretch, gap, this.ledger.keys);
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
  private async readGapInOtherOrder(gap: Gap, signal: AbortSignal): Promise<void> {
    const { sort, rent } = this.results;
    const isBounded = Number.isFinite(gap.low) && gap.before !== 'unread';
    if (isPriceSort(sort) && isBounded) {
      await this.readVariant({ sort: 'area_desc', rent: rentsOf(gap, sort, rent) }, gap, signal);
    }
  }

  /** The last resort. If the other order can be read whole, every gap is closed. */
  private async readAllInOtherOrder(gap: Gap, signal: AbortSignal): Promise<void> {
    if (!this.results.isAtEnd || this.hasReadAllAgain || !this.wants(gap)) {
      return;
    }
    this.hasReadAllAgain = true;
    const sort = isPriceSort(this.results.sort) ? 'area_desc' : 'price_asc';
    const other = await this.readVariant({ sort }, gap, signal);
    if (!other?.isAtEnd || other.hasMoved || other.pages.some((page) => page.broken > 0)) {
      return;
    }
    const otherLedger = new GapLedger(other, false);
    const otherRecovery = new GapRecovery(other, otherLedger, this.loads);
    for (const otherGap of otherLedger.openGaps) {
      if (this.wants(gap)) {
        await otherRecovery.probe(otherGap, signal);
        this.ledger.addInAnyOrder(otherLedger.cards);
      }
    }
    if (otherLedger.openGaps.length === 0 && !otherLedger.hasSurplus) {
      for (const open of this.ledger.openGaps) {
        this.ledger.close(open);
      }
    }
  }

  /** Reads a variant from its first page on, for as long as the gap is open. */
  private async readVariant(
    variant: SearchVariant,
    gap: Gap,
    signal: AbortSignal,
  ): Promise<PagedResults | undefined> {
    const first = this.wants(gap) ? await this.open(variant, 1, signal) : undefined;
    if (!first || first.empty) {
      return undefined;
    }
    const other = new PagedResults(this.results.tab, first);
    const failure = await other.read(signal, {
      isEnough: () => !this.wants(gap),
      onPage: (number) => {
        this.loads.used += number > 1 ? 1 : 0;
        this.keepWarnings(other.cards, other.warnings);
        this.ledger.addInAnyOrder(other.cards);
      },
    });
    if (failure) {
      this.loads.recordFailure(failure, signal);
    }
    return other;
  }

  /** A page of a variant, loaded once however many gaps it serves. Undefined if that failed. */
  private async pageOf(
    variant: SearchVariant,
    number: number,
    signal: AbortSignal,
  ): Promise<ResultPage<Item> | undefined> {
    const key = JSON.stringify([variant, number]);
    if (!this.loaded.has(key)) {
      const page = await this.open(variant, number, signal);
      this.loaded.set(key, page && (await this.priced(page, number, signal)));
    }
    return this.loaded.get(key);
  }

  private async priced(
    page: LoadedListPage,
    number: number,
    signal: AbortSignal,
  ): Promise<ResultPage<Item>> {
    const { items, broken, warnings } = await this.results.tab.cards(page, signal);
    this.keepWarnings(items, warnings);
    return { number, cards: items, broken, isLast: number >= page.totalPages && !page.capped };
  }

  /** A page's warnings matter only if it has a new listing whose price is in doubt. */
  private keepWarnings(cards: readonly Item[], warnings: Iterable<string>): void {
    const isDoubtful = (card: Item): boolean =>
      card.rent === null || card.promo_rent === null || card.rent_doubt !== undefined;
    if (cards.some((card) => this.ledger.isNew(card) && isDoubtful(card))) {
      for (const warning of warnings) {
        this.results.warnings.add(warning);
      }
    }
  }

  private async open(
    variant: SearchVariant,
    number: number,
    signal: AbortSignal,
  ): Promise<LoadedListPage | undefined> {
    const { tab, first } = this.results;
    const address = variantAddress(first, variant);
    if (!address) {
      return undefined;
    }
    this.loads.used += 1;
    const page = await openVariant(tab, first, { variant, address, number }, signal);
    if (page.isErr()) {
      this.loads.recordFailure(page.error, signal);
      return undefined;
    }
    return page.value;
  }
}
