// The commutes of an item or a compared listing, as replies carry them.

import { z } from 'zod';
import type { JourneyResult } from './journeys.ts';
import type { CommuteDestination } from './planner.ts';
import { describeRoute } from './route-phrases.ts';
import { COMMUTE_MODES } from './time-model.ts';

export const commuteEntrySchema = z.object({
  to: z.string(),
  name: z.string().optional(),
  /** Absent for the default, `metro`. */
  mode: z.enum(COMMUTE_MODES).optional(),
  /** Null, like `changes`, if the journey cannot be worked out. */
  minutes: z.number().nullable(),
  changes: z.number().nullable(),
  /** Set if `minutes` is only an estimate, since the home's position was not needed. */
  minutes_range: z.object({ least: z.number(), most: z.number() }).optional(),
  route: z.string().optional(),
});
export type CommuteEntry = z.infer<typeof commuteEntrySchema>;

export function toCommuteEntries(
  destinations: readonly CommuteDestination[],
  journeys: readonly JourneyResult[],
  { withRoutes }: { readonly withRoutes: boolean },
): CommuteEntry[] {
  return destinations.map(({ to, name, mode }, index) => {
    const journey = journeys[index];
    const destination = { to, ...(name && { name }), ...(mode && mode !== 'metro' && { mode }) };
    if (journey?.kind !== 'journey') {
      return { ...destination, minutes: null, changes: null };
    }
    const { minutes, changes, bounds } = journey;
    return {
      ...destination,
      minutes,
      changes,
      ...(bounds && { minutes_range: bounds }),
      ...(withRoutes && { route: describeRoute(journey) }),
    };
  });
}

/** What `rank_by: "commute"` goes by. It is unknown if any one of them is. */
export function longestCommute(entries: readonly CommuteEntry[]): number | undefined {
  const known = entries.flatMap(({ minutes }) => minutes ?? []);
  if (known.length === 0 || known.length < entries.length) {
    return undefined;
  }
  return Math.max(...known);
}

/** The least that `longestCommute` can be, once the home's position is known. */
export function leastLongestCommute(entries: readonly CommuteEntry[]): number | undefined {
  let longest: number | undefined;
  for (const { minutes, minutes_range } of entries) {
    if (minutes === null) {
      return undefined;
    }
    longest = Math.max(longest ?? 0, minutes_range?.least ?? minutes);
  }
  return longest;
}
