import { z } from 'zod';

const factsSchema = z.object({
  rent: z.number().optional(),
  rent_unit: z.enum(['month', 'day']).optional(),
  status: z.string().optional(),
});
const historySchema = z.array(z.object({ at: z.string(), rent: z.number(), rent_unit: factsSchema.shape.rent_unit }));

/** A listing as a watch remembers it. This is a stored format: see the driver's migrations before changing it. */
export const trackedSchema = z.object({
  url: z.string(),
  name: z.string(),
  /** `out` has never matched. `unsure` was there from the start, but could not be judged, so it is never new. */
  standing: z.enum(['in', 'gone', 'out', 'unsure']),
  ...factsSchema.shape,
  history: historySchema,
  judged_at: z.string().optional(),
});
export type Tracked = z.infer<typeof trackedSchema>;
type Facts = z.infer<typeof factsSchema>;

export const changeSchema = z.object({
  kind: z.enum(['new', 'gone', 'returned', 'rent_changed', 'status_changed']),
  url: z.string(),
  listing_id: z.string().optional(),
  name: z.string(),
  old: factsSchema.optional(),
  new: factsSchema.optional(),
  rent_history: historySchema,
  detected_at: z.string(),
  /** A new listing that the previous reading could have overlooked, so it may be older. */
  possibly_missed: z.literal(true).optional(),
});
export type Change = z.infer<typeof changeSchema>;

/** A listing that a whole scan showed. A fact that is in any doubt is left out. */
export interface Sighting extends Facts {
  readonly url: string;
  readonly name: string;
  /** Whether it meets the watch's rules; undefined if that could not be told. */
  readonly matches?: boolean;
}

function factsOf({ rent, rent_unit, status }: Facts): Facts {
  return { ...(rent !== undefined && { rent, rent_unit }), ...(status !== undefined && { status }) };
}

function standingOf(before: Tracked | undefined, seen: Sighting | undefined, isFirst: boolean): Tracked['standing'] {
  if (seen?.matches) return 'in';
  if (seen && seen.matches === undefined) return before?.standing ?? (isFirst ? 'unsure' : 'out');
  if (before?.standing === 'unsure') return seen ? 'out' : 'gone';
  return before && before.standing !== 'out' ? 'gone' : 'out';
}

function kindsOf(before: Tracked | undefined, after: Tracked): Change['kind'][] {
  const was = before?.standing ?? 'out';
  if (after.standing !== 'in') return was === 'in' ? ['gone'] : [];
  if (was !== 'in') return was === 'unsure' ? [] : [was === 'gone' ? 'returned' : 'new'];
  const moved = (fact: keyof Facts): boolean => before?.[fact] !== undefined && before[fact] !== after[fact];
  return [
    ...(moved('rent') || moved('rent_unit') ? ['rent_changed' as const] : []),
    ...(moved('status') ? ['status_changed' as const] : []),
  ];
}

/** The snapshot after a whole scan, and what changed. With no snapshot yet, nothing counts as a change. */
export function reconcile(
  snapshot: readonly Tracked[] | undefined,
  sightings: readonly Sighting[],
  at: string,
): { snapshot: Tracked[]; changes: Change[] } {
  const known = new Map(snapshot?.map((listing) => [listing.url, listing]));
  const seenNow = new Map(sightings.map((sighting) => [sighting.url, sighting]));
  const next: Tracked[] = [];
  const changes: Change[] = [];
  for (const url of new Set([...seenNow.keys(), ...known.keys()])) {
    const [before, seen] = [known.get(url), seenNow.get(url)];
    const now = factsOf(seen ?? {});
    const history = before?.history ?? [];
    const repriced = now.rent !== undefined && (now.rent !== before?.rent || now.rent_unit !== before.rent_unit);
    const after: Tracked = {
      ...before,
      url,
      name: seen?.name ?? before?.name ?? '',
      standing: standingOf(before, seen, !snapshot),
      ...now,
      history:
        repriced && now.rent !== undefined ? [...history, { at, rent: now.rent, rent_unit: now.rent_unit }] : history,
      ...(seen?.matches !== undefined && { judged_at: at }),
    };
    if (seen || after.standing !== 'out') next.push(after);
    for (const kind of snapshot ? kindsOf(before, after) : []) {
      changes.push({
        kind,
        url,
        listing_id: /\/x\/(\d+)\./.exec(url)?.[1],
        name: after.name,
        ...(before && kind !== 'new' && { old: factsOf(before) }),
        ...(seen && { new: now }),
        rent_history: after.history,
        detected_at: at,
      });
    }
  }
  return { snapshot: next, changes };
}
