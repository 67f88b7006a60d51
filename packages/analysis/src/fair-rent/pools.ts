// Groups the candidates by rental type and station, and finds a listing's shortlist among them.
import { FACTORS } from './factors.ts';
import { type Home, isSameListing, type RentalType } from './home.ts';

/** A number for each of FACTORS, or NaN where the home does not show the fact. */
export type Measures = readonly number[];

export interface Comparable {
  readonly home: Home;
  readonly rent: number;
  readonly measures: Measures;
}

/** The candidates of one rental type at one station. The maps give positions in `byArea`. */
export interface Pool {
  readonly byArea: readonly Comparable[];
  readonly positionsById: ReadonlyMap<string, number>;
  readonly positionsByCommunity: ReadonlyMap<string | undefined, readonly number[]>;
}

export type Pools = ReadonlyMap<string, Pool>;

const SHORTLIST = 160;

export function measuresOf(home: Home): Measures {
  return FACTORS.map((factor) => factor.measure(home) ?? Number.NaN);
}

/** `station` is a key, as in a Home. */
export function poolKey(type: RentalType, station: string | undefined): string {
  return `${type} ${station}`;
}

function areaOf(home: Home): number {
  return home.card.area ?? 0;
}

function byAreaThenId({ home: a }: Comparable, { home: b }: Comparable): number {
  return areaOf(a) - areaOf(b) || (a.id < b.id ? -1 : 1);
}

function toPool(comparables: Iterable<Comparable>): Pool {
  const byArea = [...comparables].sort(byAreaThenId);
  const positionsById = new Map<string, number>();
  const positionsByCommunity = new Map<string | undefined, number[]>();
  for (const [position, { home }] of byArea.entries()) {
    positionsById.set(home.id, position);
    const positions = positionsByCommunity.get(home.community) ?? [];
    positions.push(position);
    positionsByCommunity.set(home.community, positions);
  }
  return { byArea, positionsById, positionsByCommunity };
}

/** Chooses between two readings of one listing, in the same way whichever came first. */
function replaces(home: Home, earlier: Comparable | undefined): boolean {
  return !earlier || JSON.stringify(home.card) < JSON.stringify(earlier.home.card);
}

/** Keeps each usable listing once in a pool, so that the order read does not matter. */
export function groupCandidates(homes: readonly Home[]): Pools {
  const groups = new Map<string, Map<string, Comparable>>();
  for (const home of homes) {
    if (home.card.kind !== 'room' || !home.rent || !home.rentalType || !home.station) {
      continue;
    }
    const key = poolKey(home.rentalType, home.station);
    const group = groups.get(key) ?? new Map<string, Comparable>();
    if (replaces(home, group.get(home.id))) {
      group.set(home.id, { home, rent: home.rent, measures: measuresOf(home) });
    }
    groups.set(key, group);
  }
  return new Map([...groups].map(([key, group]) => [key, toPool(group.values())]));
}

/** Where the subject itself is in the pool, in rising order. Without ids it may be at several. */
function positionsOfSubject(subject: Home, { byArea, positionsById }: Pool): number[] {
  if (subject.id && !positionsById.has('')) {
    const position = positionsById.get(subject.id);
    return position === undefined ? [] : [position];
  }
  return byArea.flatMap(({ home }, position) => (isSameListing(subject, home) ? position : []));
}

function countSmaller(subject: Home, { byArea }: Pool): number {
  let low = 0;
  let high = byArea.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((byArea[middle]?.home.card.area ?? 0) < areaOf(subject)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/** The position in the pool of the home that has this index once `skipped` are taken out. */
function positionSkipping(index: number, skipped: readonly number[]): number {
  let position = index;
  for (const gap of skipped) {
    if (gap <= position) {
      position += 1;
    }
  }
  return position;
}

/**
 * The pool without the subject. Of a very large pool it keeps only the subject's community and the
 * homes nearest in area, since scoring every pair of 1,500 cards would take seconds.
 */
export function shortlistOf(subject: Home, pool: Pool): Comparable[] {
  const skipped = positionsOfSubject(subject, pool);
  const others = pool.byArea.length - skipped.length;
  const smaller = countSmaller(subject, pool);
  const middle = subject.card.area
    ? smaller - skipped.filter((position) => position < smaller).length
    : Math.ceil(others / 2);
  const start = Math.max(0, Math.min(middle - SHORTLIST / 2, others - SHORTLIST));
  const first = positionSkipping(start, skipped);
  const end = Math.min(positionSkipping(start + SHORTLIST, skipped), pool.byArea.length);
  const community =
    subject.community === undefined ? [] : (pool.positionsByCommunity.get(subject.community) ?? []);

  const positions = community.filter((position) => position < first);
  for (let position = first; position < end; position += 1) {
    positions.push(position);
  }
  const shortlist: Comparable[] = [];
  for (const position of positions.concat(community.filter((position) => position >= end))) {
    const comparable = pool.byArea[position];
    if (comparable && !skipped.includes(position)) {
      shortlist.push(comparable);
    }
  }
  return shortlist;
}
