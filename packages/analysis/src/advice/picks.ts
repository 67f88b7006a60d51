// A few rooms to look at first. Each is the best at something, and no other beats it on cost, commute
// and area at once.
import type { Item } from '@ziroom/core';
import { minBy, sortBy } from 'es-toolkit';

export const PICK_LABELS = ['cheapest', 'nearest', 'roomiest', 'best_value', 'balanced'] as const;
export type PickLabel = (typeof PICK_LABELS)[number];

const FEWEST_PICKS = 3;

export interface Contender {
  readonly card: Item;
  /** The monthly list rent, of all the rooms that are taken together. */
  readonly cost: number;
  /** The longest commute. It is 0 for all if none was asked for, and Infinity if it is unknown. */
  readonly minutes: number;
  /** 0 if it is unknown. */
  readonly area: number;
  readonly hasGraveDrawback: boolean;
}

export interface RoomPick extends Contender {
  readonly labels: readonly PickLabel[];
}

/** Of rooms that are equal on all three, the first stands for the rest. */
function unbeaten(contenders: readonly Contender[]): Contender[] {
  const cheapestFirst = contenders.toSorted(
    (a, b) =>
      a.cost - b.cost ||
      a.minutes - b.minutes ||
      b.area - a.area ||
      (a.card.url < b.card.url ? -1 : 1),
  );
  const kept: Contender[] = [];
  for (const room of cheapestFirst) {
    if (!kept.some(({ minutes, area }) => minutes <= room.minutes && area >= room.area)) {
      kept.push(room);
    }
  }
  return kept;
}

/** How far a room is from the best on whichever of the three it is worst at, from 0 to 1. */
function regretAmong(rooms: readonly Contender[]): (room: Contender) => number {
  const measures = [
    ({ cost }: Contender) => cost,
    ({ minutes }: Contender) => Math.min(minutes, Number.MAX_SAFE_INTEGER),
    ({ area }: Contender) => -area,
  ];
  const scales = measures.map((measure) => {
    const best = Math.min(...rooms.map(measure));
    const span = Math.max(...rooms.map(measure)) - best;
    return (room: Contender) => (span > 0 ? (measure(room) - best) / span : 0);
  });
  return (room) => Math.max(...scales.map((scale) => scale(room)));
}

/** Three to five, the cheapest first. There are fewer only if those few beat all the others. */
export function choosePicks(contenders: readonly Contender[]): RoomPick[] {
  const sound = contenders.filter(({ hasGraveDrawback }) => !hasGraveDrawback);
  const rooms = unbeaten(sound.length > 0 ? sound : contenders);
  const timed = rooms.filter(({ minutes }) => minutes < Infinity);
  const measured = rooms.filter(({ area }) => area > 0);
  const winners: readonly (readonly [PickLabel, Contender | undefined])[] = [
    ['cheapest', rooms[0]],
    [
      'nearest',
      timed.some(({ minutes }) => minutes > 0) ? minBy(timed, ({ minutes }) => minutes) : undefined,
    ],
    ['roomiest', minBy(measured, ({ area }) => -area)],
    ['best_value', minBy(measured, ({ cost, area }) => cost / area)],
  ];
  const labelsOf = (room: Contender): PickLabel[] =>
    winners.flatMap(([label, winner]) => (winner === room ? label : []));
  const others = rooms.filter((room) => labelsOf(room).length === 0);
  const wanted = Math.max(1, FEWEST_PICKS - (rooms.length - others.length));
  const balanced = sortBy(others, [regretAmong(rooms)]).slice(0, wanted);
  return rooms
    .map(
      (room): RoomPick => ({
        ...room,
        labels: balanced.includes(room) ? ['balanced'] : labelsOf(room),
      }),
    )
    .filter(({ labels }) => labels.length > 0);
}
