// The commutes of an item or a compared listing, as replies carry them.
import { z } from 'zod';
import type { JourneyResult } from './journeys.ts';
import type { CommuteDestination } from './planner.ts';
import { describeRoute } from './route-phrases.ts';

export const commuteEntrySchema = z.object({
  to: z.string(),
  name: z.string().optional(),
  /** Null, like `changes`, if the journey cannot be worked out. */
  minutes: z.number().nullable(),
  changes: z.number().nullable(),
  route: z.string().optional(),
});
export type CommuteEntry = z.infer<typeof commuteEntrySchema>;

export function toCommuteEntries(
  destinations: readonly CommuteDestination[],
  journeys: readonly JourneyResult[],
  { withRoutes }: { readonly withRoutes: boolean },
): CommuteEntry[] {
  return destinations.map(({ to, name }, index) => {
    const journey = journeys[index];
    const destination = { to, ...(name && { name }) };
    if (journey?.kind !== 'journey') {
      return { ...destination, minutes: null, changes: null };
    }
    const { minutes, changes } = journey;
    return {
      ...destination,
      minutes,
      changes,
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
