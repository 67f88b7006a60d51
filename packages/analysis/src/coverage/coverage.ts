// How far the known rooms of a query can be trusted.
import type { Proof, Shortfall } from './facts.ts';
import { rentsOf } from './gap-probes.ts';
import type { Rents, Scope } from './scope.ts';
import { findUnproven, type ReadingOrder, type Unproven } from './unproven.ts';

export interface Coverage {
  /** Whether nothing that is unread, or could not be read, can change the answer. */
  readonly isProven: boolean;
  /** Whether the cards are all that the query has. */
  readonly isWhole: boolean;
  /** About how many loads it would take to read what matters. */
  readonly loadsLeft: number;
  /** The best score that a listing in the unread parts could have. Infinity if there are none. */
  readonly bestUnread: number;
  /** Those that could change the answer. */
  readonly shortfalls: readonly Shortfall[];
  /** The rents at which a listing may have been missed. */
  readonly missedRents: readonly Rents[];
  /** Whether a part that matters has never been shown by the site. */
  readonly hasUnseenPart: boolean;
  /** Whether a cap on the pages left something unread that matters. */
  readonly isAtPageLimit: boolean;
  /** Whether each list was one page, so that no listing can have slipped between two loads. */
  readonly isOneLoadEach: boolean;
  /** Whether a list of several pages came in another order than was asked for. */
  readonly wasUnsorted: boolean;
  /** When the oldest of the facts was read. Infinity if there are none. */
  readonly oldest: number;
}

/** A scope for each station or business area of a scope, since each may have been read elsewhere. */
export function splitByPlace(scope: Scope): { place?: string; scope: Scope }[] {
  const id = placeFieldOf(scope);
  const places = scope.fields[id] ?? [];
  if (places.length === 0) {
    return [{ scope }];
  }
  return places.map((place) => ({ place, scope: withPlaces(scope, [place]) }));
}

export function placeFieldOf(scope: Scope): string {
  return scope.fields.metro ? 'metro' : 'area';
}

export function withPlaces(scope: Scope, places: readonly string[]): Scope {
  return { ...scope, fields: { ...scope.fields, [placeFieldOf(scope)]: places } };
}

export function describeUnproven(parts: readonly Unproven[]): string {
  return JSON.stringify(parts.map(({ rents, from }) => [rents, from]));
}

/** Of proofs that come newest first, those that cover something which the newer ones leave. */
export function proofsRelied(rents: Rents, proofs: readonly Proof[], order: ReadingOrder): Proof[] {
  const relied: Proof[] = [];
  let left = describeUnproven(findUnproven([rents], [], order));
  for (const proof of proofs) {
    const leftWithIt = describeUnproven(findUnproven([rents], [...relied, proof], order));
    if (leftWithIt !== left) {
      relied.push(proof);
      left = leftWithIt;
    }
  }
  return relied;
}

/** Where in a query's rents and order a shortfall lies. Undefined if it is outside those rents. */
export function placeShortfall(
  { from = -Infinity, to = Infinity }: Shortfall,
  proof: Proof,
  rents: Rents,
  { sort, goesOnByRent }: ReadingOrder,
): Unproven | undefined {
  const own = goesOnByRent
    ? rentsOf({ low: from, high: to }, proof.sort, proof.rents)
    : proof.rents;
  const shared = { min: Math.max(own.min, rents.min), max: Math.min(own.max, rents.max) };
  return shared.min <= shared.max
    ? { rents: shared, from: proof.sort === sort ? from : -Infinity }
    : undefined;
}
