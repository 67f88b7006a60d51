// The parts of a range of rents that a set of proofs leaves to be read.
import type { Sort } from '@ziroom/core';
import { maxBy } from 'es-toolkit';
import type { Proof } from './facts.ts';
import { areRentsWithin, type Rents } from './scope.ts';

/** Listings within `rents`, from the key `from` on, may not have been seen. */
export interface Unproven {
  readonly rents: Rents;
  readonly from: number;
  /** The proof that ends where this begins. */
  readonly earlier?: Proof;
}

export interface ReadingOrder {
  readonly sort: Sort;
  /** Whether a list that was read up to some rent is proven for every rent below that. */
  readonly goesOnByRent: boolean;
}

/** The rents of which a proof holds every listing. */
export function wholeRentsOf(proof: Proof, goesOnByRent: boolean): Rents | undefined {
  const { rents, below, sort } = proof;
  if (below === undefined) {
    return rents;
  }
  const max = Math.min(rents.max, Math.ceil(below) - 1);
  return goesOnByRent && sort === 'price_asc' && max >= rents.min ? { ...rents, max } : undefined;
}

export function withoutRents(ranges: readonly Rents[], taken: Rents): Rents[] {
  return ranges
    .flatMap(({ min, max }) => [
      { min, max: Math.min(max, taken.min - 1) },
      { min: Math.max(min, taken.max + 1), max },
    ])
    .filter(({ min, max }) => min <= max);
}

/** Each edge begins a new range. */
export function splitRents(rents: Rents, edges: readonly number[]): Rents[] {
  const inside = new Set(edges.filter((edge) => edge > rents.min && edge <= rents.max));
  const starts = [rents.min, ...[...inside].sort((a, b) => a - b)];
  return starts.map((min, index) => ({ min, max: (starts[index + 1] ?? rents.max + 1) - 1 }));
}

/** Splits a range by how far into its order each part is proven. */
function byFurthestProof(rents: Rents, begun: readonly Proof[]): Unproven[] {
  const edges = begun.flatMap((proof) => [proof.rents.min, proof.rents.max + 1]);
  const parts: Unproven[] = [];
  for (const part of splitRents(rents, edges)) {
    const covering = begun.filter((proof) => areRentsWithin(part, proof.rents));
    const earlier = maxBy(covering, (proof) => proof.below ?? Infinity);
    const previous = parts.at(-1);
    if (previous && previous.earlier === earlier) {
      parts[parts.length - 1] = { ...previous, rents: { ...previous.rents, max: part.max } };
    } else {
      parts.push({ rents: part, from: earlier?.below ?? -Infinity, earlier });
    }
  }
  return parts;
}

export function findUnproven(
  ranges: readonly Rents[],
  proofs: readonly Proof[],
  { sort, goesOnByRent }: ReadingOrder,
): Unproven[] {
  const wholes = proofs.flatMap((proof) => wholeRentsOf(proof, goesOnByRent) ?? []);
  const left = wholes.reduce(withoutRents, [...ranges]);
  const begun = proofs.filter((proof) => proof.below !== undefined && proof.sort === sort);
  if (!goesOnByRent || sort !== 'price_asc') {
    return left.flatMap((rents) => byFurthestProof(rents, begun));
  }
  return left.map((rents) => ({
    rents,
    from: -Infinity,
    earlier: begun.find((proof) => proof.below === rents.min && proof.rents.max === rents.max),
  }));
}
