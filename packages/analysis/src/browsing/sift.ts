// One pass over the rooms, from which the matches and every count follow.
import type { RoomTest } from './control-tests.ts';
import type { Control } from './refinement.ts';
import type { BrowsedRoom } from './room-set.ts';

export interface Sifted {
  readonly matches: readonly BrowsedRoom[];
  /** The rooms that one control alone keeps out. */
  keptOutBy(control: Control): readonly BrowsedRoom[];
  readonly undecided: number;
}

export function sift(rooms: readonly BrowsedRoom[], tests: ReadonlyMap<Control, RoomTest>): Sifted {
  const controls = [...tests].map(([name, test]) => ({ name, test, keptOut: [] as BrowsedRoom[] }));
  const matches: BrowsedRoom[] = [];
  let undecided = 0;
  for (const room of rooms) {
    const stoppers = controls.filter(({ test }) => test(room) !== 'pass');
    if (stoppers.length === 0) {
      matches.push(room);
      continue;
    }
    if (stoppers.length === 1) {
      stoppers[0]?.keptOut.push(room);
    }
    if (stoppers.every(({ test }) => test(room) === 'needs_detail')) {
      undecided += 1;
    }
  }
  return {
    matches,
    undecided,
    keptOutBy: (control) => controls.find(({ name }) => name === control)?.keptOut ?? [],
  };
}
