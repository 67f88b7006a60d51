import type { Item } from '@ziroom/detail-parser';
import type { ListTab, Shown } from '../search/list-tab.ts';
import type { Fault } from '../task.ts';

/** The cards of one site search, as far as they have been read. */
export class Scan {
  readonly cards: Item[] = [];
  readonly warnings = new Set<string>();
  pagesRead = 0;
  private broken = 0;
  private shifted = false;

  constructor(
    private readonly tab: ListTab,
    readonly first: Shown,
  ) {}

  /** Reads on until there are no more pages or `isEnough`. Gives the fault that stopped it, if one did. */
  async read(signal: AbortSignal, isEnough: () => boolean = () => false): Promise<Fault | undefined> {
    if (this.pagesRead === 0) await this.take(this.first, signal);
    while (this.pagesRead < this.first.totalPages && !isEnough()) {
      const page = await this.tab.turnTo(this.first, this.pagesRead + 1, signal);
      if (page.isErr()) return page.error;
      await this.take(page.value, signal);
    }
    return undefined;
  }

  /** Whether no card is missing from the pages that were read. */
  get isUnbroken(): boolean {
    return this.broken === 0 && !this.shifted;
  }

  /** Why the cards may not be all of the search's results; nothing if they are. */
  gap(): string | undefined {
    const { total, totalPages, capped } = this.first;
    const distinct = new Set(this.cards.map((card) => card.url)).size;
    const rooms = this.cards.filter((card) => card.kind === 'room').length;
    if (this.pagesRead < totalPages) return `only ${this.pagesRead} of ${totalPages} pages were read`;
    if (capped) return `the site shows no more than ${totalPages} pages`;
    if (this.broken > 0) return `${this.broken} cards could not be read`;
    if (this.shifted || distinct < this.cards.length) return 'the results moved between pages while they were read';
    // Whether the site counts 自如寓 is not known.
    return total === null || total === distinct || total === rooms
      ? undefined
      : `the site counts ${total} results, but showed ${distinct}`;
  }

  private async take(page: Shown, signal: AbortSignal): Promise<void> {
    const { items, broken, warnings } = await this.tab.cards(page, signal);
    this.cards.push(...items);
    this.broken += broken;
    this.shifted ||= page.total !== this.first.total || page.totalPages !== this.first.totalPages;
    for (const warning of [...page.warnings, ...warnings]) this.warnings.add(warning);
    this.pagesRead += 1;
  }
}

/** The cards of several scans, each listing once. */
export function merged(scans: readonly Scan[]): Item[] {
  return [...new Map(scans.flatMap((scan) => scan.cards).map((card) => [card.url, card])).values()];
}
