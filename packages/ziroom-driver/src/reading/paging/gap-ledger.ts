import { findGaps, type Gap } from '@ziroom/analysis';
import type { Item } from '@ziroom/detail-parser';
import { type SortKeys, type Span, spanBetween, spansOverlap } from '@ziroom/list-parser';
import type { PagedResults } from './paged-results.ts';

/** The gaps of a search's pages, the listings found in them, and which of them are closed. */
export class GapLedger {
  readonly keys: SortKeys;
  /** Whether a listing turned up where the pages had left no room for it. */
  hasSurplus = false;
  private readonly gaps: readonly Gap[];
  private readonly foundIn = new Map<Gap, Item[]>();
  private readonly foundElsewhere: Item[] = [];
  private readonly seenWhole = new Set<Gap>();
  private readonly known: Set<string>;
  /** Where the pages that were not read begin. */
  private readonly unreadFrom: number;

  constructor(
    private readonly results: PagedResults,
    trustCount: boolean,
  ) {
    const { pages, cards, first } = results;
    this.keys = results.keys;
    this.gaps = findGaps({ pages, keys: this.keys, total: first.total, trustCount });
    this.known = new Set(cards.map((card) => card.url));
    this.unreadFrom = spanBetween(cards, cards.length, this.keys).low;
  }

  get openGaps(): Gap[] {
    return this.gaps.filter((gap) => this.isOpen(gap));
  }

  /** The pages' cards, with each listing that was found put where its page would have shown it. */
  get cards(): Item[] {
    const cards = this.results.cards;
    for (const gap of this.gaps.toReversed()) {
      cards.splice(gap.seams[0]?.index ?? 0, 0, ...(this.foundIn.get(gap) ?? []));
    }
    return [...cards, ...this.foundElsewhere];
  }

  isNew(card: Item): boolean {
    return !this.known.has(card.url);
  }

  stillMissing(gap: Gap): number {
    return gap.missing - (this.foundIn.get(gap)?.length ?? 0);
  }

  isOpen(gap: Gap): boolean {
    const missing = this.gaps.reduce((sum, each) => sum + this.stillMissing(each), 0);
    const allAreFound = this.results.isAtEnd && this.foundElsewhere.length >= missing;
    return !allAreFound && !this.seenWhole.has(gap) && this.stillMissing(gap) > 0;
  }

  /** For a gap of which other views have shown every listing. */
  close(gap: Gap): void {
    this.seenWhole.add(gap);
  }

  /** Takes the new listings of a page that runs in the search's own order. */
  addInOrder(cards: readonly Item[]): void {
    for (const [index, card] of cards.entries()) {
      this.add(card, this.keys(card) ?? spanBetween(cards, index, this.keys));
    }
  }

  /** Takes the new listings of pages in another order, whose neighbours say nothing of them. */
  addInAnyOrder(cards: readonly Item[]): void {
    for (const card of cards) {
      const span = this.keys(card);
      if (span) {
        this.add(card, span);
      } else if (this.results.isAtEnd && this.isNew(card)) {
        this.known.add(card.url);
        this.foundElsewhere.push(card);
      }
    }
  }

  private add(card: Item, span: Span): void {
    if (!this.isNew(card)) {
      return;
    }
    const gap = this.gaps.find((each) => this.stillMissing(each) > 0 && spansOverlap(each, span));
    const isOnUnreadPage = !this.results.isAtEnd && span.high >= this.unreadFrom;
    if (gap) {
      this.foundIn.set(gap, [...(this.foundIn.get(gap) ?? []), card]);
    } else if (isOnUnreadPage) {
      return;
    } else {
      this.foundElsewhere.push(card);
      this.hasSurplus = true;
    }
    this.known.add(card.url);
  }
}
