import { seeded } from './random.ts';

/** Moves every id on to another, round a ring that also holds some ids not in use before. */
function renumber(ids: readonly number[], firstSpare: number, seed: string): Map<number, number> {
  const spares = Array.from({ length: Math.ceil(ids.length / 3) }, (_, n) => firstSpare + n);
  const ring = seeded(seed).shuffle([...ids, ...spares]);
  return new Map(ring.map((id, index) => [id, ring[(index + 1) % ring.length] ?? id]));
}

/**
 * The id of each of a row's values, in their order. With seed 0 it is the position, from 1. With
 * any other, no value has that id, and parents and children each trade ids among themselves.
 */
export function optionIds(row: string, values: readonly string[], idSeed: number): number[] {
  const positions = values.map((_, index) => index + 1);
  if (idSeed === 0) {
    return positions;
  }
  const isChild = (position: number): boolean => values[position - 1]?.includes('/') ?? false;
  const parents = positions.filter((position) => !isChild(position));
  const children = positions.filter(isChild);
  const moves = new Map([
    ...renumber(parents, values.length + 1, `${idSeed} ${row} parents`),
    ...renumber(children, 2 * values.length + 1, `${idSeed} ${row} children`),
  ]);
  return positions.map((position) => moves.get(position) ?? position);
}
