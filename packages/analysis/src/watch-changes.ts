// Compares a reading of what a watch covers with what the watch remembers.

import { itemSchema } from '@ziroom/core';
import { listingIdOf } from '@ziroom/detail-parser';
import { pick } from 'es-toolkit';
import { z } from 'zod';
import { type Drawback, RESERVED } from './advice/drawbacks.ts';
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

export interface RoomDescription extends z.infer<typeof descriptionSchema> {
  drawbacks?: Drawback[];
  fair_rent?: number;
}

/** What took page loads to learn of a listing. Null was looked for, and is not to be had. */
export interface Learnt {
  fair_rent?: number | null;
  /** Set if the rules need its detail page. */
  needs_detail?: true;
}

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
 * not be judged, or is now too dear to be read, so it is never new.
 */
type Standing = 'in' | 'gone' | 'out' | 'unsure';

/** A listing as a watch remembers it. */
export interface Tracked extends RentAndStatus, Learnt {
  url: string;
  name: string;
  standing: Standing;
  history: Change['rent_history'];
  judged_at?: string;
  gone_at?: string;
  /** When it first matched and could be taken. It is empty if it did so from the start. */
  offered_at?: string;
  possibly_missed?: true;
  /** The last rent that was reported, while the changes since are too small to be. */
  reported_rent?: number;
  /** Kept while it matches. */
  description?: RoomDescription;
}

/** A listing that a reading showed. A fact that is in any doubt is left out. */
export interface Sighting extends RentAndStatus {
  readonly url: string;
  readonly name: string;
  /** Whether it meets the watch's rules; undefined if that could not be told. */
  readonly matches?: boolean;
  /** Whether the previous reading could have overlooked it. */
  readonly inEarlierGap?: boolean;
  readonly description?: RoomDescription;
  readonly learnt?: Learnt;
}

/** `absent` is proven not to be there. `unseen` did not show, which proves nothing. `beyond` is
 * dearer than what was read. */
type Presence = 'matches' | 'fails' | 'unjudged' | 'absent' | 'unseen' | 'beyond';

interface Transition {
  readonly to: Standing;
  readonly change?: Change['kind'];
}

/** A presence that is not listed leaves the standing as it is. */
const TRANSITIONS: Record<Standing, Partial<Record<Presence, Transition>>> = {
  in: {
    fails: { to: 'gone', change: 'gone' },
    absent: { to: 'gone', change: 'gone' },
    beyond: { to: 'unsure' },
  },
  gone: { matches: { to: 'in', change: 'returned' } },
  out: { matches: { to: 'in', change: 'new' } },
  unsure: { matches: { to: 'in' }, fails: { to: 'out' }, absent: { to: 'gone' } },
};

export interface ReconcileOptions {
  /** Without this, a listing that the reading did not show stays as it was. */
  readonly provesAbsence?: boolean;
  /** An ISO time. A listing that has been gone since before it is forgotten. */
  readonly forgetBefore?: string;
  /** Set if only the listings up to this rent were read. */
  readonly readUpTo?: number;
  /** In yuan. Smaller changes of rent are reported once they add up to it. */
  readonly minRentChange?: number;
}

function presenceOf(
  before: Tracked,
  seen: Sighting | undefined,
  { provesAbsence = true, readUpTo = Infinity }: ReconcileOptions,
): Presence {
  if (!seen) {
    if ((before.rent ?? 0) > readUpTo) {
      return 'beyond';
    }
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
  const updated = { ...listing, name: seen.name, ...factsOf(seen), ...seen.learnt };
  const { rent, rent_unit } = seen;
  if (rent !== undefined && (rent !== listing.rent || rent_unit !== listing.rent_unit)) {
    updated.history = [...listing.history, { at, rent, rent_unit }];
  }
  if (seen.matches !== undefined) {
    updated.judged_at = at;
    updated.description = seen.description;
  }
  return updated;
}

function withStanding(tracked: Tracked, standing: Standing, at: string): Tracked {
  const { gone_at, description, ...listing } = tracked;
  const isFirstOffered =
    standing === 'in' && listing.status !== RESERVED && listing.offered_at === undefined;
  return {
    ...listing,
    standing,
    ...(standing === 'gone' && { gone_at: gone_at ?? at }),
    ...(standing === 'in' && description && { description }),
    ...(isFirstOffered && { offered_at: listing.standing === 'unsure' ? '' : at }),
  };
}

function asReported({ reported_rent, ...listing }: Tracked): Tracked {
  return reported_rent === undefined ? listing : { ...listing, rent: reported_rent };
}

/** What differs in a listing that matched and still does. A fact first read now is no change. */
function changedFacts(before: Tracked, after: Tracked, minRentChange: number): Change['kind'][] {
  const hadMatched = before.standing === 'in' || before.offered_at !== undefined;
  if (!hadMatched || after.standing !== 'in') {
    return [];
  }
  const differs = (fact: keyof RentAndStatus): boolean =>
    before[fact] !== undefined && before[fact] !== after[fact];
  const isLargeEnough = Math.abs((before.rent ?? 0) - (after.rent ?? 0)) >= minRentChange;
  const kinds: Change['kind'][] = [];
  if ((differs('rent') && isLargeEnough) || differs('rent_unit')) {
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
  const lostAt = listing.standing === 'unsure' && !wasSeen ? listing.judged_at : listing.gone_at;
  return lostAt === undefined || lostAt >= forgetBefore;
}

/** What one reading did to one listing. */
interface TrackedUpdate {
  /** With the rent that was last reported. */
  readonly before: Tracked;
  readonly after: Tracked;
  readonly seen?: Sighting;
  readonly at: string;
}

function changeOf(kind: Change['kind'], { before, after, seen, at }: TrackedUpdate): Change {
  return {
    kind,
    url: after.url,
    listing_id: listingIdOf(after.url),
    name: after.name,
    ...(kind !== 'new' && { old: factsOf(before) }),
    ...(seen && { new: factsOf(seen) }),
    ...pick(seen?.description ?? {}, ['area', 'metro', 'commutes']),
    rent_history: after.history,
    detected_at: at,
    ...(kind === 'new' && after.possibly_missed && { possibly_missed: true }),
  };
}

function follow(
  listing: Tracked,
  seen: Sighting | undefined,
  at: string,
  options: ReconcileOptions,
): { after: Tracked; changes: Change[] } {
  const transition = TRANSITIONS[listing.standing][presenceOf(listing, seen, options)];
  const updated = seen ? withSighting(listing, seen, at) : listing;
  const { reported_rent: _, ...after } = withStanding(
    updated,
    transition?.to ?? listing.standing,
    at,
  );
  const before = asReported(listing);
  const kinds = transition?.change
    ? [transition.change]
    : changedFacts(before, after, options.minRentChange ?? 0);
  const isRentWithheld =
    before.standing === 'in' &&
    after.standing === 'in' &&
    before.rent !== after.rent &&
    !kinds.includes('rent_changed');
  return {
    after: isRentWithheld && before.rent ? { ...after, reported_rent: before.rent } : after,
    changes: kinds.map((kind) => changeOf(kind, { before, after, seen, at })),
  };
}

/** The snapshot after a reading, and what changed. With no snapshot yet, nothing is a change. */
export function reconcile(
  snapshot: readonly Tracked[] | undefined,
  sightings: readonly Sighting[],
  at: string,
  options: ReconcileOptions = {},
): { snapshot: Tracked[]; changes: Change[] } {
  const known = new Map(snapshot?.map((listing) => [listing.url, listing]));
  const seenNow = new Map(sightings.map((sighting) => [sighting.url, sighting]));
  const next: Tracked[] = [];
  const changes: Change[] = [];
  for (const url of new Set([...seenNow.keys(), ...known.keys()])) {
    const seen = seenNow.get(url);
    const listing = known.get(url) ?? {
      url,
      name: '',
      standing: snapshot ? 'out' : 'unsure',
      history: [],
      ...(seen?.inEarlierGap && seen.matches && { possibly_missed: true }),
    };
    const followed = follow(listing, seen, at, options);
    if (isWorthKeeping(followed.after, seen !== undefined, options.forgetBefore ?? '')) {
      next.push(followed.after);
    }
    changes.push(...followed.changes);
  }
  return { snapshot: next, changes };
}
