// The numbers by which browsed rooms are ordered and bounded.
import { DAYS_A_MONTH } from '@ziroom/list-parser';
import { leastLongestCommute } from '../commute/commute-entries.ts';
import type { BrowsedRoom, RefinableRooms } from './room-set.ts';

/** The list rent, with a daily one taken for 30 days. */
export function monthlyRentOf({ rent, rent_unit }: BrowsedRoom): number | undefined {
  if (typeof rent !== 'number') {
    return undefined;
  }
  return rent_unit === 'day' ? rent * DAYS_A_MONTH : rent;
}

export function minutesOf({ commutes = [] }: BrowsedRoom): number | undefined {
  return leastLongestCommute(commutes);
}

export interface Span {
  readonly min: number;
  readonly max: number;
}

/** Each is undefined if no room has that fact. */
export interface Spans {
  readonly rent: Span | undefined;
  readonly area: Span | undefined;
  readonly walk: Span | undefined;
  /** In the order of the workplaces. */
  readonly minutes: readonly (Span | undefined)[];
}

/** From the least to the most that the rooms have, for the ends of sliders. */
export function spansOf({ rooms, workplaces }: RefinableRooms): Spans {
  const spanOf = (measure: (room: BrowsedRoom) => number | null | undefined): Span | undefined => {
    const values = rooms.map(measure).filter((value) => typeof value === 'number');
    return values.length > 0 ? { min: Math.min(...values), max: Math.max(...values) } : undefined;
  };
  return {
    rent: spanOf(monthlyRentOf),
    area: spanOf(({ area }) => area),
    walk: spanOf(({ metro }) => metro?.distance_m),
    minutes: workplaces.map((_, index) => spanOf(({ commutes }) => commutes?.[index]?.minutes)),
  };
}
