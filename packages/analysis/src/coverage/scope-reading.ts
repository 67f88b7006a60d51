// The reading of one scope within one call: what is left of it, and the loads that would cover that.
import { PLACE_FIELDS } from '@ziroom/core';
import { filterPricesOf, type PriceHabits, sortKeysOf, spanBetween } from '@ziroom/list-parser';
import { median } from 'es-toolkit';
import type { ListPageRequest, PricedListPage, Proof } from './facts.ts';
import { PAGES_THAT_HIDE, USUAL_PAGE_SIZE } from './gaps.ts';
import { ListRun } from './list-run.ts';
import { LEAST_MONTHLY_RENT } from './need.ts';
import { ANY_RENT, isScopeWithin, type Rents, type Scope, scopeKey } from './scope.ts';
import {
  findUnproven,
  type ReadingOrder,
  splitRents,
  type Unproven,
  withoutRents,
} from './unproven.ts';

/** A load that can be made now. */
export interface Step {
  readonly request: ListPageRequest;
  /** `size` begins a list whose length is not known, and `probe` looks for a hidden listing. */
  readonly kind: 'size' | 'page' | 'probe';
  /** The part that it serves. */
  readonly part: Unproven;
  /** To be called as the load is begun. What it returns is to be given the page, or undefined. */
  begin(): (page: PricedListPage | undefined) => Proof | undefined;
}

/** What the reading of a scope has to know of the whole query, at this moment. */
export interface Outlook extends ReadingOrder {
  readonly habits: PriceHabits;
  /** Whether a part could change the answer. */
  matters(part: Unproven): boolean;
  /** About how many more pages of a list will be needed. Infinity if all of them. */
  readonly pagesWanted: number;
  /** Whether other scopes can be read while this one waits for a page. */
  readonly hasOtherScopes: boolean;
}

export interface ScopeLimits {
  readonly rents: Rents;
  readonly trustsCount: boolean;
  /** How many pages of its lists may still be read. */
  readonly mostPages: number;
}

/** The page whose rents cut a list of over 50 pages, early enough for the first part to fit. */
export const PAGE_OF_THE_CUT = 45;
/** Going on by rent takes one load after another, so only so many pages are read that way. */
const MOST_PAGES_BY_RENT = { alone: 3, besideOthers: 8 };

function keyAtEnd({ cards, sort }: PricedListPage): number {
  return spanBetween(cards, cards.length, sortKeysOf(cards, sort)).low;
}

/**
 * Whether to filter from the last rent of a first page, in place of turning to the second. Each of
 * the first three pages hides a listing, which costs a load; a new first page only repeats the ties.
 */
function isQuickerByRent({ first }: ListRun, outlook: Outlook): boolean {
  const { cards, rents, sort, totalPages } = first;
  const last = keyAtEnd(first);
  const keys = sortKeysOf(cards, sort);
  const gained = cards.filter((card) => (keys(card)?.high ?? Infinity) < last).length;
  const pages = Math.max(1, Math.min(totalPages - 1, outlook.pagesWanted));
  const most = MOST_PAGES_BY_RENT[outlook.hasOtherScopes ? 'besideOthers' : 'alone'];
  const hides = cards.length + first.broken < USUAL_PAGE_SIZE;
  const loadsByPages = pages + (hides ? Math.min(PAGES_THAT_HIDE, pages) : 0);
  const loadsByRent = (pages * (cards.length + 1)) / gained;
  return last - 1 > rents.min && pages <= most && loadsByRent < loadsByPages + 0.5;
}

function opensWithDailyLets({ cards, rents }: PricedListPage): boolean {
  const spansBoth = rents.min < LEAST_MONTHLY_RENT - 1 && rents.max > LEAST_MONTHLY_RENT;
  return spansBoth && cards.every((card) => card.rent_unit === 'day');
}

/** Where to cut a list in two: at the rents of `page`, or else half way. */
export function cutOf(rents: Rents, page: PricedListPage, habits: PriceHabits): number | undefined {
  const prices = page.cards.flatMap((card) => filterPricesOf(card, habits).slice(0, 1));
  const cuts = [median(prices), (rents.min + rents.max) / 2].map(Math.floor);
  // Each part is loaded one yuan wider, and must still be narrower than the whole.
  return cuts.find((cut) => cut > rents.min + 1 && cut < rents.max);
}

function overlaps(page: PricedListPage, { sort, below = Infinity }: Proof): boolean {
  const firstKey = spanBetween(page.cards, 0, sortKeysOf(page.cards, page.sort)).high;
  return page.sort === sort && firstKey < below;
}

interface RentPass {
  /** The rents that it is to cover. It loads a little more. */
  readonly part: Unproven;
  /** Absent while its first page is awaited. */
  run?: ListRun;
  /** The load that it waits to make, or is making if `isLoading`. */
  opening?: ListPageRequest;
  isLoading: boolean;
  /** The proof that its first page has to overlap. */
  resumes?: Proof;
}

function provesMore({ run, part }: RentPass): boolean {
  const start = run?.first.sort === 'price_asc' ? Math.max(part.from, part.rents.min) : part.from;
  return run !== undefined && run.provenBelow > start;
}

export class ScopeReading {
  private attempts: RentPass[] = [];
  private readonly cuts: number[] = [];
  /** A list that was begun once and left is not begun again, so every reading ends. */
  private readonly begun = new Set<string>();
  private pagesAsked = 0;
  private leftAttemptProvedMore = false;

  constructor(
    readonly scope: Scope,
    private readonly limits: ScopeLimits,
  ) {}

  get isAtPageLimit(): boolean {
    return this.pagesAsked >= this.limits.mostPages;
  }

  /** Whether a list has more than the site's 50 pages, within rents that cannot be cut. */
  get isCapped(): boolean {
    return this.attempts.some(({ run }) => run?.last.capped && run.pagesLeft === 0);
  }

  /** Whether a later call could begin further on than this one did. */
  get hasProvenMore(): boolean {
    return this.leftAttemptProvedMore || this.attempts.some(provesMore);
  }

  get isLoading(): boolean {
    return this.attempts.some(
      ({ isLoading, run }) => isLoading || (run && (run.pagesInFlight > 0 || run.isAwaitingProbe)),
    );
  }

  get runs(): ListRun[] {
    return this.attempts.flatMap(({ run }) => run ?? []);
  }

  /** What `proofs` leave, with about how many loads each part will take at least, if that is known. */
  unproven(proofs: readonly Proof[], order: ReadingOrder): (Unproven & { loads?: number })[] {
    const underWay = this.attempts.flatMap(({ part, run }) => {
      if (!run) {
        return [{ ...part, loads: this.pagesLeftOf(part) }];
      }
      const from = run.first.sort === order.sort ? run.provenBelow : -Infinity;
      const loads = run.pagesLeft + run.unsettledGaps.length;
      return run.provenBelow === Infinity ? [] : [{ rents: part.rents, from, loads }];
    });
    const waiting = this.notBegun(proofs, order);
    return [...underWay, ...waiting.map((part) => ({ ...part, loads: this.pagesLeftOf(part) }))];
  }

  /** The loads that can be made now for the parts that matter. */
  steps(proofs: readonly Proof[], outlook: Outlook): Step[] {
    this.leftAttemptProvedMore = this.hasProvenMore;
    if (this.begun.size === 0 && this.cuts.length === 0 && this.expectsDailyLets(outlook)) {
      this.cutAt(LEAST_MONTHLY_RENT);
    }
    this.attempts = this.attempts.filter((attempt) => !this.givesWay(attempt, outlook));
    const ofAttempts = this.attempts.flatMap((attempt) => this.stepOf(attempt, outlook) ?? []);
    const waiting = this.isAtPageLimit ? [] : this.notBegun(proofs, outlook);
    const openings = waiting
      .filter((part) => outlook.matters(part))
      .flatMap((part) => this.openingStep(this.planAttempt(part, outlook)) ?? []);
    return [...ofAttempts, ...openings];
  }

  /** A whole city has enough of them to fill its first page, where the site puts them first. */
  private expectsDailyLets({ habits: { daily }, sort, pagesWanted }: Outlook): boolean {
    const { rents, mostPages } = this.limits;
    const isWholeCity = PLACE_FIELDS.every((id) => !this.scope.fields[id]);
    const wantsCheapest = sort === 'price_asc' && pagesWanted < Infinity && mostPages === Infinity;
    const canSkipThem = daily?.sort === 'lower' && daily.filter !== 'higher';
    return isWholeCity && wantsCheapest && canSkipThem && rents.max === ANY_RENT.max;
  }

  /** The length of a wider list, such as a whole line's, says nothing of this one. */
  private pagesLeftOf({ earlier }: Unproven): number | undefined {
    return earlier && isScopeWithin(earlier.scope, this.scope) ? earlier.pagesLeft : undefined;
  }

  private notBegun(proofs: readonly Proof[], order: ReadingOrder): Unproven[] {
    const taken = this.attempts.map(({ part }) => part.rents);
    const ranges = splitRents(this.limits.rents, this.cuts);
    return findUnproven(taken.reduce(withoutRents, ranges), proofs, order);
  }

  /** Whether a bound is included is not known, so a part is loaded one yuan wider on each side. */
  private planAttempt(part: Unproven, { sort }: Outlook): RentPass {
    const { scope, limits } = this;
    const { earlier, from } = part;
    const within = (bounds: Rents): Rents => ({
      min: Math.max(part.rents.min - 1, bounds.min, limits.rents.min),
      max: Math.min(part.rents.max + 1, bounds.max, limits.rents.max),
    });
    const canResume =
      earlier !== undefined &&
      from > -Infinity &&
      earlier.lastPage > PAGES_THAT_HIDE &&
      scopeKey(earlier.scope) === scopeKey(scope) &&
      within(earlier.rents).min === earlier.rents.min;
    if (!canResume) {
      return {
        part,
        opening: { scope, rents: within(limits.rents), sort, number: 1 },
        isLoading: false,
      };
    }
    const opening = { scope, rents: within(earlier.rents), sort, number: earlier.lastPage };
    return { part, opening, resumes: earlier, isLoading: false };
  }

  private openingStep(attempt: RentPass): Step | undefined {
    const { opening: request, part } = attempt;
    const key = JSON.stringify([request?.rents, request?.number]);
    if (!request || attempt.isLoading || this.begun.has(key)) {
      return undefined;
    }
    const begin: Step['begin'] = () => {
      this.begun.add(key);
      this.pagesAsked += 1;
      this.attempts = [...new Set([...this.attempts, attempt])];
      attempt.isLoading = true;
      return (page) => this.openingArrived(attempt, request, page);
    };
    return { request, part, begin, kind: this.pagesLeftOf(part) === undefined ? 'size' : 'page' };
  }

  /** A page that does not overlap what was proven earlier is no place to go on from. */
  private openingArrived(
    attempt: RentPass,
    request: ListPageRequest,
    page: PricedListPage | undefined,
  ): Proof | undefined {
    const { resumes } = attempt;
    attempt.isLoading = false;
    attempt.opening = undefined;
    if (page && resumes && !overlaps(page, resumes)) {
      const mayStepBack = request.number === resumes.lastPage && page.cards.length > 0;
      attempt.opening = { ...request, number: mayStepBack ? request.number - 1 : 1 };
      attempt.resumes = mayStepBack ? resumes : undefined;
      return undefined;
    }
    attempt.run = page && new ListRun(page, this.limits.trustsCount, resumes);
    return attempt.run?.proof;
  }

  /** Whether the rest of a run's rents is better read as new lists. It then notes where to cut. */
  private givesWay({ run, part, isLoading }: RentPass, outlook: Outlook): boolean {
    if (!run || isLoading || run.pagesInFlight > 0 || this.limits.mostPages < Infinity) {
      return false;
    }
    const { first, last } = run;
    if (run.provenBelow === Infinity || !outlook.matters({ ...part, from: run.provenBelow })) {
      return false;
    }
    if (last.capped && run.pagesLeft === 0) {
      const hasGapToTry = run.nextProbe(() => true, outlook.habits) !== undefined;
      return !hasGapToTry && !run.isProbing && this.cutAt(cutOf(first.rents, last, outlook.habits));
    }
    const isByRent = first.sort === 'price_asc' && outlook.sort === 'price_asc';
    return isByRent && last.number === 1 && this.goesOnByRent(run, outlook);
  }

  private goesOnByRent(run: ListRun, outlook: Outlook): boolean {
    if (outlook.pagesWanted < Infinity && opensWithDailyLets(run.first)) {
      return this.cutAt(LEAST_MONTHLY_RENT);
    }
    return outlook.goesOnByRent && !run.isProbing && isQuickerByRent(run, outlook);
  }

  private cutAt(cut: number | undefined): boolean {
    this.cuts.push(...(cut === undefined ? [] : [cut]));
    return cut !== undefined;
  }

  private stepOf(attempt: RentPass, outlook: Outlook): Step | undefined {
    const { run, part } = attempt;
    if (!run) {
      return this.isAtPageLimit ? undefined : this.openingStep(attempt);
    }
    const partFrom = (from: number): Unproven => ({
      ...part,
      from: run.first.sort === outlook.sort ? from : -Infinity,
    });
    const matters = (from: number): boolean => outlook.matters(partFrom(from));
    if (attempt.isLoading || run.provenBelow === Infinity || !matters(run.provenBelow)) {
      return undefined;
    }
    const awaitsCount = matters(run.unreadFrom) && this.willSoonHaveCount(run, outlook);
    const probe = awaitsCount ? undefined : run.nextProbe(matters, outlook.habits);
    const served = partFrom(run.provenBelow);
    if (probe) {
      return probeStep(run, probe, served);
    }
    const awaitsPages = run.unsettledGaps.some(
      (gap) => matters(gap.low) && gap.high >= run.unreadFrom,
    );
    const needsPage = !this.isAtPageLimit && (matters(run.unreadFrom) || awaitsPages);
    return needsPage ? this.nextPageStep(attempt, run, served, outlook) : undefined;
  }

  private willSoonHaveCount(run: ListRun, { pagesWanted }: Outlook): boolean {
    return !this.isAtPageLimit && pagesWanted >= run.pagesLeft && run.awaitsCount;
  }

  private nextPageStep(
    attempt: RentPass,
    run: ListRun,
    served: Unproven,
    outlook: Outlook,
  ): Step | undefined {
    const request = run.nextPage;
    if (!request) {
      return undefined;
    }
    const readsAll = outlook.pagesWanted === Infinity && this.limits.mostPages === Infinity;
    if (readsAll && run.last.capped && run.last.number === 1) {
      return this.cuttingStep(attempt, request, outlook) ?? this.pageStep(run, request, served);
    }
    const isWanted = run.pagesInFlight < Math.max(1, outlook.pagesWanted);
    return isWanted ? this.pageStep(run, request, served) : undefined;
  }

  private pageStep(run: ListRun, request: ListPageRequest, part: Unproven): Step {
    const begin: Step['begin'] = () => {
      this.pagesAsked += 1;
      run.pageAsked();
      return (page) => {
        run.pageArrived(page);
        return run.proof;
      };
    };
    return { request, part, begin, kind: 'page' };
  }

  /** A list of over 50 pages that is needed whole is cut at once, which also tells how long it is. */
  private cuttingStep(
    attempt: RentPass,
    next: ListPageRequest,
    { habits }: Outlook,
  ): Step | undefined {
    const request = { ...next, number: PAGE_OF_THE_CUT, link: undefined };
    const key = JSON.stringify([request.rents, request.number]);
    if (this.begun.has(key)) {
      return undefined;
    }
    const begin: Step['begin'] = () => {
      this.begun.add(key);
      attempt.isLoading = true;
      return (page) => {
        attempt.isLoading = false;
        if (this.cutAt(page && cutOf(request.rents, page, habits))) {
          this.attempts = this.attempts.filter((other) => other !== attempt);
        }
        return undefined;
      };
    };
    return { request, part: attempt.part, begin, kind: 'size' };
  }
}

function probeStep(run: ListRun, request: ListPageRequest, part: Unproven): Step {
  const begin: Step['begin'] = () => {
    run.probeAsked();
    return (page) => {
      run.probeArrived(page);
      return run.proof;
    };
  };
  return { request, part, begin, kind: 'probe' };
}
