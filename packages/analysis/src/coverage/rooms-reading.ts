// The reading of a query within one call. Given what is known, it says how things stand, and which
// page or listing to load next. It loads nothing itself.
import type { Item, Listing } from '@ziroom/core';
import { withDateFree } from '@ziroom/detail-parser';
import { filterPricesOf, goesOnByRent, type PriceHabits, pricesOf } from '@ziroom/list-parser';
import { groupBy, minBy, sum, sumBy } from 'es-toolkit';
import { dailyRentFits } from '../rent-bound.ts';
import {
  type Coverage,
  describeUnproven,
  placeFieldOf,
  placeShortfall,
  proofsRelied,
  splitByPlace,
  withPlaces,
} from './coverage.ts';
import {
  isGone,
  type Known,
  type ListingFact,
  type ListPageRequest,
  type PricedListPage,
  type Proof,
} from './facts.ts';
import { rentsOf } from './gap-probes.ts';
import { USUAL_PAGE_SIZE } from './gaps.ts';
import {
  findKnownRooms,
  isOutdated,
  type KnownRoom,
  type KnownRoomsOptions,
  type RoomQuery,
} from './known-rooms.ts';
import type { Detail, Need, Rooms, Wish } from './need.ts';
import { type Scope, scopeKey } from './scope.ts';
import { ScopeReading, type Step } from './scope-reading.ts';
import { findUnproven, type ReadingOrder, type Unproven } from './unproven.ts';
import { UsableProofs } from './usable-proofs.ts';

export interface ReadingOptions extends KnownRoomsOptions {
  /** An ISO date in China's time. */
  readonly today: string;
  /** For each scope. It does not count the loads that look for hidden listings. */
  mostPagesOf?(scope: Scope): number;
  /** The address of a scope with fewer places, if the site's ids can spell it. */
  addressOf(scope: Scope): string | undefined;
}

/** `begin` is to be called as the load is begun, and what it returns as the load ends. */
export type Load =
  | ({ readonly kind: 'page'; readonly isProbe: boolean } & Pick<Step, 'request' | 'begin'>)
  | { readonly kind: 'listing'; readonly card: Item; begin(): (wasTried: boolean) => void };

export interface RoomsSoFar extends Rooms {
  readonly rooms: readonly KnownRoom[];
  /** Undefined if nothing is needed, or nothing more until a load in flight has ended. */
  readonly next?: Load;
  /** How many more loads, and how many cards in all, the need is sure to take. */
  readonly leastLoadsLeft: number;
  readonly leastCards: number;
  coverage(): Coverage;
}

interface Part {
  readonly reading: ScopeReading;
  /** What each of its places had proven at the start, perhaps by different proofs. */
  readonly proofsAtStart: readonly Proof[];
}

/** A part of the query that is not proven, with the best score that it could hold. */
interface Open extends Unproven {
  readonly part: Part;
  readonly best: number;
  readonly loads?: number;
}

/** Asks for one of a card's two prices. A list that has the card shows that the site goes by it. */
interface PriceProbe {
  readonly key: string;
  readonly price: number;
  readonly scope: Scope;
}

/** Going on by rent saves up to two loads a list, and learning that it is safe costs up to two. */
const LISTS_WORTH_A_PROBE = 3;
/** Of a list's loads, the last page may be nearly empty, and three may be for hidden listings. */
const PAGES_TO_SPARE = 4;
const STEP_ORDER: readonly Step['kind'][] = ['size', 'probe', 'page'];

function placesOf(scope: Scope): readonly string[] {
  return scope.fields[placeFieldOf(scope)] ?? [];
}

export class RoomsReading {
  private readonly usable: UsableProofs;
  private readonly parts: readonly Part[];
  private readonly listings = new WeakMap<ListingFact, Listing>();
  private readonly opened = new Map<string, 'loading' | 'tried'>();
  /** The loads that were made to learn which of two prices the site filters by. */
  private readonly priceProbes = new Map<string, 'loading' | 'tried'>();

  constructor(
    private readonly query: RoomQuery,
    private readonly need: Need,
    private readonly options: ReadingOptions,
    known: Known,
  ) {
    this.usable = new UsableProofs(query, need.trustsCount);
    const proofs = this.usable.among(known);
    this.parts = query.scopes.flatMap((scope) => this.partsOf(scope, proofs, this.orderFor(known)));
  }

  get hasProvenMore(): boolean {
    return this.parts.some(({ reading }) => reading.hasProvenMore);
  }

  /** In planning a load, a gap may be closed by the pages at hand. Gives the proofs that grew so. */
  proofsBeyond(known: Known): Proof[] {
    const reach = new Map(known.proofs.map(({ id, below }) => [id, below ?? Infinity]));
    return this.parts
      .flatMap(({ reading }) => reading.runs)
      .filter((run) => run.provenBelow > (reach.get(run.first.id) ?? Infinity))
      .flatMap((run) => run.proof ?? []);
  }

  assess(known: Known): RoomsSoFar {
    const rooms = findKnownRooms(known, this.query, this.options);
    const byUrl = new Map(rooms.map((room) => [room.card.url, room]));
    const cards = rooms.map(({ card }) => card);
    const detailOf = ({ url }: Item): Detail => this.detailOf(byUrl.get(url), known);
    const wish = this.need.wishFor({ cards, detailOf });
    const leaders = wish.leaders.flatMap(({ url }) => byUrl.get(url) ?? []);
    const proofs = this.usable.among(known);
    const open = this.parts.flatMap((part) => this.openIn(part, proofs, known));
    const pressing = open.filter(({ best }) => best < wish.bar);
    const toOpen = [
      ...wish.toOpen,
      ...leaders
        .filter((room) => this.isInDoubt(room, known))
        .map(({ card }) => ({ card, score: -Infinity })),
    ];
    const readsAll = !this.need.sort && !this.options.mostPagesOf;
    const certain = pressing.filter(({ best }) => readsAll && best === -Infinity);
    const certainLoads = sumBy(certain, ({ loads = 1 }) => loads);
    const certainPages = sumBy(certain, ({ loads = 1 }) => Math.max(0, loads - PAGES_TO_SPARE));
    const lesson = this.lessonOn(rooms, pressing, known);
    const next = lesson
      ? this.priceProbeLoad(lesson)
      : (this.nextPage(proofs, wish, known) ??
        this.nextListing({ ...wish, toOpen }, pressing) ??
        (pressing.length === 0 ? this.nextPriceProbe(leaders, known) : undefined));
    return {
      cards,
      rooms,
      detailOf,
      next,
      leastLoadsLeft: certainLoads + toOpen.length,
      leastCards: cards.length + certainPages * USUAL_PAGE_SIZE,
      coverage: () => {
        const ofLists = this.coverageOf(open, wish, proofs, known);
        const details = leaders.flatMap(({ card }) => known.listings.get(card.url)?.at ?? []);
        const oldestCard = minBy(rooms, ({ page }) => page.at)?.page.at ?? Infinity;
        return {
          ...ofLists,
          isProven: ofLists.isProven && toOpen.length === 0,
          loadsLeft: ofLists.loadsLeft + toOpen.length,
          oldest: Math.min(ofLists.oldest, oldestCard, ...details),
        };
      },
    };
  }

  private orderFor({ habits }: Known): ReadingOrder {
    const wantsApartments = this.query.kinds.includes('apartment');
    return {
      sort: this.need.sort ?? 'price_asc',
      goesOnByRent: !wantsApartments && goesOnByRent(habits),
    };
  }

  /** The places of a scope are read together where the same is left to read of each. */
  private partsOf(scope: Scope, proofs: readonly Proof[], order: ReadingOrder): Part[] {
    const { rents } = this.query;
    const toPart = (own: Scope, proofsAtStart: readonly Proof[]): Part => {
      const mostPages = this.options.mostPagesOf?.(own) ?? Infinity;
      const limits = { rents, trustsCount: this.need.trustsCount, mostPages };
      return { reading: new ScopeReading(own, limits), proofsAtStart };
    };
    const places = splitByPlace(scope).map((each) => ({
      ...each,
      proofs: this.usable.of(each.scope, proofs),
    }));
    const groups = Object.values(
      groupBy(places, ({ place = '', proofs: own }) => {
        const left = describeUnproven(findUnproven([rents], own, order));
        return `${this.need.groupOf?.(place)} ${left}`;
      }),
    );
    if (groups.length === 1) {
      return [toPart(scope, places[0]?.proofs ?? [])];
    }
    const parts = groups.flatMap((group) => {
      const narrowed = withPlaces(
        scope,
        group.flatMap(({ place }) => place ?? []),
      );
      const url = this.options.addressOf(narrowed);
      return url ? toPart({ ...narrowed, url }, group[0]?.proofs ?? []) : [];
    });
    return parts.length === groups.length ? parts : [toPart(scope, [])];
  }

  private proofsOf({ reading, proofsAtStart }: Part, proofs: readonly Proof[]): Proof[] {
    return [...new Set([...this.usable.of(reading.scope, proofs), ...proofsAtStart])];
  }

  private bestScoreIn(scope: Scope, { rents, from }: Unproven, { habits }: Known): number {
    return this.need.bestScoreIn({ places: placesOf(scope), rents, from }, habits);
  }

  private openIn(part: Part, proofs: readonly Proof[], known: Known): Open[] {
    return part.reading
      .unproven(this.proofsOf(part, proofs), this.orderFor(known))
      .map((each) => ({ ...each, part, best: this.bestScoreIn(part.reading.scope, each, known) }));
  }

  private detailOf(room: KnownRoom | undefined, known: Known): Detail {
    const fact = room && known.listings.get(room.card.url);
    if (!room || !fact || isOutdated(fact, room)) {
      return room && this.opened.get(room.card.url) === 'tried' ? 'unreadable' : undefined;
    }
    if (!fact.page) {
      return isGone(fact) ? 'gone' : undefined;
    }
    // The page is only judged here, so its problems are not put into words.
    const listing = this.listings.get(fact) ?? {
      ...withDateFree(fact.page.facts, this.options.today),
      warnings: [],
    };
    this.listings.set(fact, listing);
    return listing;
  }

  /** Its page was missing once, after its card was seen. */
  private isInDoubt({ card, page }: KnownRoom, known: Known): boolean {
    const fact = known.listings.get(card.url);
    return fact?.misses === 1 && fact.at > page.at && this.opened.get(card.url) !== 'tried';
  }

  private nextPage(proofs: readonly Proof[], wish: Wish, known: Known): Load | undefined {
    const steps = this.parts.flatMap((part) => {
      const scoreOf = (unproven: Unproven): number =>
        this.bestScoreIn(part.reading.scope, unproven, known);
      const outlook = {
        ...this.orderFor(known),
        habits: known.habits,
        matters: (unproven: Unproven) => scoreOf(unproven) < wish.bar,
        pagesWanted: this.need.sort ? Math.ceil(wish.cardsWanted / USUAL_PAGE_SIZE) : Infinity,
        hasOtherScopes: this.parts.length > 2,
      };
      const own = part.reading.steps(this.proofsOf(part, proofs), outlook);
      return own.map((step) => ({
        step,
        best: scoreOf(step.part),
        rank: STEP_ORDER.indexOf(step.kind),
      }));
    });
    const [first] = steps.sort((a, b) =>
      a.best === b.best ? a.rank - b.rank : Math.sign(a.best - b.best),
    );
    return first && { ...first.step, kind: 'page', isProbe: first.step.kind === 'probe' };
  }

  /** While a list that matters is unread, only a listing that nothing on it can beat is opened. */
  private nextListing({ toOpen, likelyNext }: Wish, pressing: readonly Open[]): Load | undefined {
    const awaited = pressing.filter(({ part }) => part.reading.isLoading);
    const bestUnread = Math.min(Infinity, ...awaited.map(({ best }) => best));
    const wanted = toOpen.filter(({ score }) => score <= bestUnread).map(({ card }) => card);
    const ahead = toOpen.length > 0 && awaited.length === 0 ? likelyNext : [];
    const card = [...wanted, ...ahead].find(({ url }) => !this.opened.has(url));
    const begin = (url: string) => (): ((wasTried: boolean) => void) => {
      this.opened.set(url, 'loading');
      return (wasTried) => void (wasTried && this.opened.set(url, 'tried'));
    };
    return card && { kind: 'listing', card, begin: begin(card.url) };
  }

  /**
   * Lists that were begun earlier must be read from their first pages again, unless they can go on
   * by rent. With several such lists, it is quicker to ask first how the site filters a promotion.
   */
  private lessonOn(
    rooms: readonly KnownRoom[],
    pressing: readonly Open[],
    known: Known,
  ): PriceProbe | undefined {
    const { promotion } = known.habits;
    const habits: PriceHabits = {
      ...known.habits,
      promotion: { ...promotion, filter: promotion?.filter ?? 'higher' },
    };
    const begun = pressing.filter(
      ({ earlier, from }) => earlier?.sort === 'price_asc' && from > -Infinity,
    );
    const wouldHelp =
      begun.length >= LISTS_WORTH_A_PROBE &&
      !this.orderFor(known).goesOnByRent &&
      this.orderFor({ ...known, habits }).goesOnByRent;
    const isPromoted = ({ card }: KnownRoom): boolean => pricesOf(card)?.kind === 'promotion';
    return wouldHelp ? this.untriedPriceProbe(rooms.filter(isPromoted)) : undefined;
  }

  private nextPriceProbe(leaders: readonly KnownRoom[], { habits }: Known): Load | undefined {
    const hasTwoPrices = (card: Item): boolean =>
      this.need.needsFilterPrices === true && filterPricesOf(card, habits).length > 1;
    const undecided = leaders.filter(
      ({ card, isPriceUndecided }) =>
        (isPriceUndecided || hasTwoPrices(card)) && dailyRentFits(card, this.query.rents),
    );
    const probe = this.untriedPriceProbe(undecided);
    return probe && this.priceProbeLoad(probe);
  }

  private untriedPriceProbe(rooms: readonly KnownRoom[]): PriceProbe | undefined {
    const probes = rooms.flatMap(({ card, page }) => {
      const prices = pricesOf(card);
      return (['higher', 'lower'] as const).flatMap((side) =>
        prices ? { key: `${prices.kind} ${side}`, price: prices[side], scope: page.scope } : [],
      );
    });
    return probes.find(({ key }) => this.priceProbes.get(key) !== 'tried');
  }

  /** Undefined while it is being loaded. */
  private priceProbeLoad({ key, price, scope }: PriceProbe): Load | undefined {
    if (this.priceProbes.has(key)) {
      return undefined;
    }
    const rents = { min: Math.floor(price) - 1, max: Math.ceil(price) + 1 };
    const request: ListPageRequest = { scope, rents, sort: 'price_asc', number: 1 };
    const begin = (): ((page: PricedListPage | undefined) => undefined) => {
      this.priceProbes.set(key, 'loading');
      return () => void this.priceProbes.set(key, 'tried');
    };
    return { kind: 'page', isProbe: true, request, begin };
  }

  private coverageOf(
    open: readonly Open[],
    wish: Wish,
    proofs: readonly Proof[],
    known: Known,
  ): Coverage {
    const { rents, scopes } = this.query;
    const order = this.orderFor(known);
    const relied = scopes.flatMap(splitByPlace).map(({ scope }) => ({
      scope,
      proofs: proofsRelied(rents, this.usable.of(scope, proofs), order),
    }));
    const shortfalls = relied.flatMap(({ scope, proofs: own }) =>
      own.flatMap((proof) =>
        proof.shortfalls.flatMap((shortfall) => {
          const place = placeShortfall(shortfall, proof, rents, order);
          return place ? { shortfall, ...place, best: this.bestScoreIn(scope, place, known) } : [];
        }),
      ),
    );
    const pressing = open.filter(({ best }) => best < wish.bar);
    const mattering = new Set(
      shortfalls.filter(({ best }) => best < wish.bar).map(({ shortfall }) => shortfall),
    );
    const isCapped = pressing.some(({ part }) => part.reading.isCapped);
    const runs = this.parts.flatMap(({ reading }) => reading.runs);
    const seenScopes = new Set(known.pages.map(({ scope }) => scopeKey(scope)));
    const isUnseen = ({ part }: Open): boolean =>
      this.proofsOf(part, proofs).length === 0 && !seenScopes.has(scopeKey(part.reading.scope));
    return {
      isProven: pressing.length === 0 && mattering.size === 0,
      isWhole: open.length === 0 && shortfalls.length === 0,
      loadsLeft: this.estimateLoads(pressing, wish),
      bestUnread: Math.min(Infinity, ...open.map(({ best }) => best)),
      shortfalls: [...mattering, ...(isCapped ? [{ kind: 'capped' as const, count: 0 }] : [])],
      missedRents: [...open, ...shortfalls].map(({ from, ...part }) =>
        rentsOf({ low: from, high: Infinity }, order.sort, part.rents),
      ),
      hasUnseenPart: pressing.some(isUnseen),
      isAtPageLimit: pressing.some(({ part }) => part.reading.isAtPageLimit),
      isOneLoadEach: relied.every(
        ({ proofs: own }) => own.length === 1 && own[0]?.pageIds.length === 1,
      ),
      wasUnsorted: runs.some(({ first }) => first.sort !== order.sort && first.totalPages > 1),
      oldest: Math.min(Infinity, ...relied.flatMap(({ proofs: own }) => own.map(({ at }) => at))),
    };
  }

  /** A list that has not been begun is taken to be as long as those that have. */
  private estimateLoads(pressing: readonly Open[], { cardsWanted }: Wish): number {
    const sizes = pressing.flatMap(({ loads }) => loads ?? []);
    const usual = sizes.length > 0 ? sum(sizes) / sizes.length : 1;
    const all = sumBy(pressing, ({ loads = usual }) => Math.max(1, loads));
    const wanted = this.need.sort ? pressing.length + cardsWanted / USUAL_PAGE_SIZE - 1 : Infinity;
    return Math.ceil(Math.min(all, pressing.length > 0 ? wanted : 0));
  }
}
