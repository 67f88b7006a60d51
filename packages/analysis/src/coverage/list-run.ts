// One list, read page after page without a long pause. Only such pages are ever joined to each other.
import { type PriceHabits, spanBetween } from '@ziroom/list-parser';
import type { ListPageRequest, PricedListPage, Proof, Shortfall } from './facts.ts';
import { GappedPages, type Loads } from './gap-recovery.ts';
import { addsUpToCount, type Gap } from './gaps.ts';

/** With so few pages to go, the site's count may yet show that the gaps hold nothing. */
const PAGES_WORTH_AWAITING_THE_COUNT = 4;

function finiteOrAbsent(key: number): number | undefined {
  return Number.isFinite(key) ? key : undefined;
}

function toShortfall({ hasMoved, missing, low, high }: Gap): Shortfall {
  return {
    kind: hasMoved ? 'moved' : 'hidden',
    count: Math.max(0, missing),
    from: finiteOrAbsent(low),
    to: finiteOrAbsent(high),
  };
}

interface Recovery {
  readonly gap: Gap;
  readonly loads: Loads;
  readonly wasAtEnd: boolean;
  /** Absent while that page is being loaded. */
  request?: ListPageRequest;
}

export class ListRun {
  /** The highest page that has been asked for. */
  private asked: number;
  private readonly read: GappedPages;
  /** Pages that came before the one ahead of them. */
  private readonly early = new Map<number, PricedListPage>();
  /** By a gap's first page: whether every way to close it was tried, or a load for it failed. */
  private readonly tried = new Map<number, 'before_end' | 'fully' | 'failed'>();
  private recovery?: Recovery;
  private hasLostAPage = false;

  /** With `earlier`, `first` is a later page that begins within what `earlier` covers. */
  constructor(
    readonly first: PricedListPage,
    private readonly trustsCount: boolean,
    private readonly earlier?: Proof,
  ) {
    this.read = new GappedPages(first, trustsCount);
    this.asked = first.number;
  }

  get pages(): readonly PricedListPage[] {
    return this.read.pages;
  }

  get last(): PricedListPage {
    return this.pages.at(-1) ?? this.first;
  }

  /** The key at which the pages that were not read begin. */
  get unreadFrom(): number {
    return this.read.ledger.unreadFrom;
  }

  /** Every listing before this key has been seen, or lies in a shortfall. */
  get provenBelow(): number {
    const lows = this.unsettledGaps.map((gap) => gap.low);
    return Math.max(Math.min(this.unreadFrom, ...lows), this.earlier?.below ?? -Infinity);
  }

  get pagesInFlight(): number {
    return this.hasLostAPage ? 0 : this.asked - this.last.number - this.early.size;
  }

  get pagesLeft(): number {
    return Math.max(0, this.last.totalPages - this.last.number);
  }

  /** The gaps that are neither closed nor known to stay open. */
  get unsettledGaps(): Gap[] {
    const { openGaps, isAtEnd } = this.read.ledger;
    return openGaps.filter((gap) => {
      const attempt = this.tried.get(gap.seams[0]?.page ?? 0);
      return attempt !== 'fully' && (attempt !== 'before_end' || isAtEnd);
    });
  }

  /** The next page of the list, if there is one that has not been asked for. */
  get nextPage(): ListPageRequest | undefined {
    const { scope, rents, sort } = this.first;
    const number = this.asked + 1;
    if (this.hasLostAPage || this.read.ledger.isAtEnd || number > this.last.totalPages) {
      return undefined;
    }
    return { scope, rents, sort, number, link: this.last.pageLinks[number] };
  }

  pageAsked(): void {
    this.asked += 1;
  }

  /** Without a page, or with one in another order, the run can go no further. */
  pageArrived(page: PricedListPage | undefined): void {
    if (!page || (page.cards.length > 0 && page.sort !== this.first.sort)) {
      this.hasLostAPage = true;
      return;
    }
    this.early.set(page.number, page);
    for (let next = this.takeEarlyPage(); next; next = this.takeEarlyPage()) {
      this.read.addPage(next);
    }
  }

  /** The next view to load for a gap that `matters`. It stays the next until it is asked for. */
  nextProbe(matters: (key: number) => boolean, habits: PriceHabits): ListPageRequest | undefined {
    while (!this.recovery) {
      const gap = this.unsettledGaps.find((each) => this.canRecover(each) && matters(each.low));
      if (!gap) {
        return undefined;
      }
      this.recovery = {
        gap,
        loads: this.read.recover(gap, habits),
        wasAtEnd: this.read.ledger.isAtEnd,
      };
      this.probeArrived(undefined);
    }
    return matters(this.recovery.gap.low) ? this.recovery.request : undefined;
  }

  get isProbing(): boolean {
    return this.recovery !== undefined;
  }

  get isAwaitingProbe(): boolean {
    return this.isProbing && !this.recovery?.request;
  }

  probeAsked(): void {
    this.recovery &&= { ...this.recovery, request: undefined };
  }

  probeArrived(page: PricedListPage | undefined): void {
    const { recovery } = this;
    const step = recovery?.loads.next(page);
    if (!recovery || !step) {
      return;
    }
    if (!step.done) {
      recovery.request = step.value;
      return;
    }
    const hasFailed = this.read.extra.failures > 0;
    const attempt = recovery.wasAtEnd ? 'fully' : 'before_end';
    this.tried.set(recovery.gap.seams[0]?.page ?? 0, hasFailed ? 'failed' : attempt);
    this.recovery = undefined;
  }

  /** Whether its gaps should wait until the last of its few pages has been read. */
  get awaitsCount(): boolean {
    const { trustsCount, first, pagesLeft } = this;
    const hasCount = trustsCount && first.total !== null;
    const isGoingOn = this.nextPage !== undefined || this.pagesInFlight > 0;
    return hasCount && isGoingOn && pagesLeft <= PAGES_WORTH_AWAITING_THE_COUNT;
  }

  /** Undefined while the run proves nothing. */
  get proof(): Proof | undefined {
    const { first, earlier, provenBelow } = this;
    if (provenBelow === -Infinity) {
      return undefined;
    }
    const pages = [...this.pages, ...this.read.extra.pages];
    const shortfalls = [...(earlier?.shortfalls ?? []), ...this.shortfalls].filter(
      ({ from = -Infinity }) => from < provenBelow,
    );
    const mayPass = shortfalls.some(({ kind }) => kind === 'moved' || kind === 'count_differs');
    const parts = earlier ? [earlier, ...pages] : pages;
    return {
      id: first.id,
      scope: first.scope,
      rents: first.rents,
      sort: first.sort,
      pageIds: [...(earlier?.pageIds ?? []), ...pages.map(({ id }) => id)],
      at: Math.min(...parts.map(({ at }) => at)),
      isProvisional: mayPass || parts.some(({ isProvisional }) => isProvisional),
      below: finiteOrAbsent(provenBelow),
      shortfalls,
      lastPage: this.lastPageBefore(provenBelow),
      pagesLeft: this.last.capped ? undefined : this.pagesLeft,
      trustsCount: (earlier?.trustsCount ?? false) || this.read.reliesOnCount,
    };
  }

  private takeEarlyPage(): PricedListPage | undefined {
    const number = this.last.number + 1;
    const page = this.read.ledger.isAtEnd ? undefined : this.early.get(number);
    this.early.delete(number);
    return page;
  }

  /** A listing that is found for a gap must be known not to be from a page that is still to come. */
  private canRecover(gap: Gap): boolean {
    const isEnclosed = this.read.ledger.isAtEnd || gap.high < this.unreadFrom;
    return isEnclosed && this.tried.get(gap.seams[0]?.page ?? 0) !== 'failed';
  }

  private lastPageBefore(key: number): number {
    const { keys } = this.read.ledger;
    const page = this.pages.findLast(({ cards }) => spanBetween(cards, 0, keys).high < key);
    return page?.number ?? this.first.number;
  }

  private get shortfalls(): Shortfall[] {
    const { openGaps, hasSurplus } = this.read.ledger;
    const { unsettledGaps } = this;
    const found = [
      ...openGaps.filter((gap) => !unsettledGaps.includes(gap)).map(toShortfall),
      ...this.brokenCards(),
      ...(hasSurplus ? [{ kind: 'moved' as const, count: 0 }] : []),
    ];
    return found.length > 0 || openGaps.length > 0 ? found : this.countShortfalls();
  }

  private brokenCards(): Shortfall[] {
    const { cards, keys } = this.read.ledger;
    const shortfalls: Shortfall[] = [];
    let start = 0;
    for (const page of this.pages) {
      const end = start + page.cards.length;
      if (page.broken > 0) {
        const from = finiteOrAbsent(spanBetween(cards, start, keys).low);
        const to = finiteOrAbsent(spanBetween(cards, end, keys).high);
        shortfalls.push({ kind: 'broken_cards', count: page.broken, from, to });
      }
      start = end;
    }
    return shortfalls;
  }

  private countShortfalls(): Shortfall[] {
    const { total, number } = this.first;
    const { cards, found, isAtEnd } = this.read.ledger;
    const canCompare = isAtEnd && number === 1 && !this.read.hasMoved;
    if (total === null || !canCompare || addsUpToCount(this.pages)) {
      return [];
    }
    const seen = [...new Map([...cards, ...found].map((card) => [card.url, card])).values()];
    // Whether the site counts 自如寓 is not known.
    const counts = [seen.length, seen.filter((card) => card.kind === 'room').length];
    const count = Math.abs(total - seen.length);
    return counts.includes(total) ? [] : [{ kind: 'count_differs', count }];
  }
}
