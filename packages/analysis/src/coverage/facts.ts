// What is known of a city: the pages that were read, what they prove, and the listings behind them.
// All of it is plain JSON. Every `at` is when a load began, in milliseconds since 1970.
import type { Item, Sort } from '@ziroom/core';
import type { DetailFacts } from '@ziroom/detail-parser';
import type { CardWarning, ListCaveat, PriceHabits } from '@ziroom/list-parser';
import type { Rents, Scope } from './scope.ts';

/** A scope within a range of rents, in one order. With no `sort` it is in the site's own. */
export interface RoomList {
  readonly scope: Scope;
  readonly rents: Rents;
  readonly sort?: Sort;
}

export interface ListPageRequest extends RoomList {
  readonly number: number;
  /** The pager's own link, if an earlier page had one. */
  readonly link?: string;
}

interface Dated {
  readonly at: number;
  /** It may not hold at another try, so it serves only the reading that found it. */
  readonly isProvisional: boolean;
}

/** A page that showed every filter that it was asked for. `sort` is the order that it showed. */
export interface PricedListPage extends RoomList, Dated {
  readonly id: string;
  readonly number: number;
  readonly cards: readonly Item[];
  /** The address of each card's photo, by the card's `url`. */
  readonly photos?: Readonly<Record<string, string>>;
  /** Cards that take up a place but could not be read. */
  readonly broken: number;
  readonly total: number | null;
  readonly totalPages: number;
  /** Whether there may be more results than the site's 50 pages show. */
  readonly capped: boolean;
  readonly pageLinks: Readonly<Record<number, string>>;
  readonly offeredSorts: readonly Sort[];
  readonly caveats: readonly ListCaveat[];
  readonly problems: readonly CardWarning[];
}

/** A part of a list that was read as well as it can be, and may still hold unseen listings. */
export interface Shortfall {
  readonly kind: 'hidden' | 'broken_cards' | 'moved' | 'count_differs' | 'capped';
  /** How many listings it may hold, where that is known. */
  readonly count: number;
  /** The key in the list's order at which it begins. Absent if it may be anywhere. */
  readonly from?: number;
  /** The key at which it ends. Absent if it may reach to the end. */
  readonly to?: number;
}

/** That its pages hold every listing of a list, or of the list's beginning, but for `shortfalls`. */
export interface Proof extends RoomList, Dated {
  readonly id: string;
  readonly pageIds: readonly string[];
  /** It covers the keys before this one. Absent if it covers the whole list. */
  readonly below?: number;
  readonly shortfalls: readonly Shortfall[];
  /** The last page that begins before `below`. */
  readonly lastPage: number;
  /** How many pages come after those that were read. Absent if the site does not say. */
  readonly pagesLeft?: number;
  /** Whether it takes the site's count for true. */
  readonly trustsCount: boolean;
}

/** What a card says that its detail page would also change with. */
export type CardTerms = Pick<Item, 'rent' | 'promo_rent' | 'status' | 'available' | 'tags'>;

/** What a listing's own address gave last. */
export interface ListingFact extends Dated {
  readonly url: string;
  readonly page?: DetailFacts;
  /** How many loads in a row found no such listing. */
  readonly misses: number;
  /** Its card when the page was read, if one was known. */
  readonly card?: CardTerms;
  /** Set if it is too old to speak for a rent, and may only decide rules. */
  readonly isOld?: true;
}

export interface Known {
  readonly pages: readonly PricedListPage[];
  readonly proofs: readonly Proof[];
  readonly listings: ReadonlyMap<string, ListingFact>;
  readonly habits: PriceHabits;
}

/** A stray 404 is no proof, so an absence must show twice. */
export function isGone(fact: ListingFact | undefined): boolean {
  return fact !== undefined && fact.misses >= 2;
}
