// Compares a reading of what a watch covers with what the watch remembers.
import { itemSchema } from '@ziroom/core';
import { listingIdOf } from '@ziroom/detail-parser';
import { z } from 'zod';
import { commuteEntrySchema } from './commute/commute-entries.ts';

const factsSchema = z.object({
  rent: z.number().optional(),
  rent_unit: z.enum(['month', 'day']).optional(),
  status: z.string().optional(),
});
type RentAndStatus = z.infer<typeof factsSchema>;

/** What a message about a change tells of the listing. These are never compared. */
const descriptionSchema = itemSchema
  .pick({ area: true, metro: true })
  .extend({ commutes: z.array(commuteEntrySchema).optional() });

export const changeSchema = z.object({
  kind: z.enum(['new', 'gone', 'returned', 'rent_changed', 'status_changed']),
  url: z.string(),
  listing_id: z.string().optional(),
  name: z.string(),
  old: factsSchema.optional(),
  new: factsSchema.optional(),
  rent_history: z.array(
    z.object({ at: z.string(), rent: z.number(), rent_unit: factsSchema.shape.rent_unit }),
  ),
  detected_at: z.string(),
  /** A new listing that the previous reading could have overlooked, so it may be older. */
  possibly_missed: z.literal(true).optional(),
  ...descriptionSchema.shape,
});
export type Change = z.infer<typeof changeSchema>;

/**
 * `in` matches, `gone` once did, and `out` never has. `unsure` was there from the start but could
 * not be judged, so it is never new.
 */
type Standing = 'in' | 'gone' | 'out' | 'unsure';

/** A listing as a watch remembers it. */
export interface Tracked extends RentAndStatus {
  url: string;
  name: string;
  standing: Standing;
  history: Change['rent_history'];
  judged_at?: string;
  gone_at?: string;
}

/** A listing that a reading showed. A fact that is in any doubt is left out. */
export interface Sighting extends RentAndStatus {
  readonly url: string;
  readonly name: string;
  /** Whether it meets the watch's rules; undefined if that could not be told. */
  readonly matches?: boolean;
  /** Whether the previous reading could have overlooked it. */
  readonly inEarlierGap?: boolean;
  readonly description?: z.infer<typeof descriptionSchema>;
}

/** `absent` is proven not to be there. `unseen` did not show, which proves nothing. */
type Presence = 'matches' | 'fails' | 'unjudged' | 'absent' | 'unseen';

interface Transition {
  readonly to: Standing;
  readonly change?: Change['kind'];
}

/** An observation that is not listed leaves the standing as it is. */
const TRANSITIONS: Record<Standing, Partial<Record<Presence, Transition>>> = {
  in: { fails: { to: 'gone', change: 'gone' }, absent: { to: 'gone', change: 'gone' } },
  gone: { matches: { to: 'in', change: 'returned' } },
  out: { matches: { to: 'in', change: 'new' } },
  unsure: { matches: { to: 'in' }, fails: { to: 'out' }, absent: { to: 'gone' } },
};

export interface ReconcileOptions {
  /** Without this, a listing that the reading did not show stays as it was. */
  readonly provesAbsence?: boolean;
  /** An ISO time. A listing that has been gone since before it is forgotten. */
  readonly forgetBefore?: string;
}

function observe(seen: Sighting | undefined, provesAbsence: boolean): Presence {
  if (!seen) {
    return provesAbsence ? 'absent' : 'unseen';
  }
  if (seen.matches === undefined) {
    return 'unjudged';
  }
  return seen.matches ? 'matches' : 'fails';
}

function factsOf({ rent, rent_unit, status }: RentAndStatus): RentAndStatus {
  return {
    ...(rent !== undefined && { rent, rent_unit }),
    ...(status !== undefined && { status }),
  };
}

function withSighting(listing: Tracked, seen: Sighting, at: string): Tracked {
  const updated = { ...listing, name: seen.name, ...factsOf(seen) };
  const { rent, rent_unit } = seen;
  if (rent !== undefined && (rent !== listing.rent || rent_unit !== listing.rent_unit)) {
    updated.history = [...listing.history, { at, rent, rent_unit }];
  }
  if (seen.matches !== undefined) {
    updated.judged_at = at;
  }
  return updated;
}

function withStanding({ gone_at, ...listing }: Tracked, standing: Standing, at: string): Tracked {
  return { ...listing, standing, ...(standing === 'gone' && { gone_at: gone_at ?? at }) };
}

/** What differs in a listing that matched and still does. A fact first read now is no change. */
function changedFacts(before: Tracked, after: Tracked): Change['kind'][] {
  if (before.standing !== 'in' || after.standing !== 'in') {
    return [];
  }
  const differs = (fact: keyof RentAndStatus): boolean =>
    before[fact] !== undefined && before[fact] !== after[fact];
  const kinds: Change['kind'][] = [];
  if (differs('rent') || differs('rent_unit')) {
    kinds.push('rent_changed');
  }
  if (differs('status')) {
    kinds.push('status_changed');
  }
  return kinds;
}

function isWorthKeeping(listing: Tracked, wasSeen: boolean, forgetBefore: string): boolean {
  if (listing.standing === 'out') {
    return wasSeen;
  }
  return listing.gone_at === undefined || listing.gone_at >= forgetBefore;
}

/** What one reading did to one listing. */
interface TrackedUpdate {
  readonly before: Tracked;
  readonly after: Tracked;
  readonly seen?: Sighting;
  readonly wasKnown: boolean;
  readonly at: string;
}

function changeOf(
  kind: Change['kind'],
  { before, after, seen, wasKnown, at }: TrackedUpdate,
): Change {
  return {
    kind,
    url: after.url,
    listing_id: listingIdOf(after.url),
    name: after.name,
    ...(kind !== 'new' && { old: factsOf(before) }),
    ...(seen && { new: factsOf(seen) }),
    ...seen?.description,
    rent_history: after.history,
    detected_at: at,
    ...(seen?.inEarlierGap && !wasKnown && { possibly_missed: true }),
  };
}

/** The snapshot after a reading, and what changed. With no snapshot yet, nothing is a change. */
export function reconcile(
  snapshot: readonly Tracked[] | undefined,
  sightings: readonly Sighting[],
  at: string,
  { provesAbsence = true, forgetBefore = '' }: ReconcileOptions = {},
): { snapshot: Tracked[]; changes: Change[] } {
  const known = new Map(snapshot?.map((listing) => [listing.url, listing]));
  const seenNow = new Map(sightings.map((sighting) => [sighting.url, sighting]));
  const standingOfStrangers = snapshot ? 'out' : 'unsure';
  const next: Tracked[] = [];
  const changes: Change[] = [];
  for (const url of new Set([...seenNow.keys(), ...known.keys()])) {
    const seen = seenNow.get(url);
    const before = known.get(url) ?? { url, name: '', standing: standingOfStrangers, history: [] };
    const transition = TRANSITIONS[before.standing][observe(seen, provesAbsence)];
    const updated = seen ? withSighting(before, seen, at) : before;
    const after = withStanding(updated, transition?.to ?? before.standing, at);
    if (isWorthKeeping(after, seen !== undefined, forgetBefore)) {
      next.push(after);
    }
    const kinds = transition?.change ? [transition.change] : changedFacts(before, after);
    const step = { before, after, seen, wasKnown: known.has(url), at };
    changes.push(...kinds.map((kind) => changeOf(kind, step)));
  }
  return { snapshot: next, changes };
}
