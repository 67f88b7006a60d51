// The JSON in the columns of format 3. These schemas are frozen, and share nothing with those of
// requests and replies: storing anything that they do not accept takes a new format.
import { z } from 'zod';

function parseJson(text: string, context: z.RefinementCtx): unknown {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('not JSON');
    return z.NEVER;
  }
}

/** A column that holds `schema` as JSON. */
export function json<S extends z.ZodType>(schema: S): z.ZodType<z.output<S>> {
  return z.string().transform(parseJson).pipe(schema) as z.ZodType<z.output<S>>;
}

const text = z.string().optional();
const number = z.number().optional();
const flag = z.boolean().optional();
const labels = z.array(z.string()).optional();
const range = z.object({ min: number, max: number });

const mode = z.enum(['metro', 'bike_metro', 'bike', 'walk']).optional();

/** Filters and rules are strict, since one that was dropped would widen the watch in silence. */
export const storedTarget = z.object({
  kind: z.enum(['search', 'listing']),
  city: z.string(),
  url: z.string(),
  filters: z
    .strictObject({
      location: text,
      area: labels,
      metro: labels,
      rental_type: labels,
      rent: range.optional(),
      layout: labels,
      floor_area: labels,
      features: labels,
      orientation: labels,
      heating: labels,
      promotion: labels,
      style: labels,
      lease: labels,
      status: labels,
      sort: z.enum(['price_asc', 'price_desc', 'area_asc', 'area_desc', 'default']).optional(),
      other: z.array(z.object({ field_id: z.string(), values: z.array(z.string()) })).optional(),
    })
    .optional(),
  rules: z
    .strictObject({
      min_area: number,
      max_rent_per_sqm: number,
      max_metro_distance_m: number,
      exclude_top_floor: flag,
      exclude_ground_floor: flag,
      max_bedrooms: number,
      facing: z
        .array(z.enum(['东', '南', '西', '北', '东南', '东北', '西南', '西北', '南北', '东西']))
        .optional(),
      required_tags: labels,
      excluded_tags: labels,
      roommate_gender: z.enum(['男', '女', 'male', 'female']).optional(),
      max_monthly_total: number,
      move_in_by: text,
      lease_months: number,
      min_vacant_rooms: number,
      community: labels,
      excluded_communities: labels,
    })
    .optional(),
  commute: z
    .array(
      z.strictObject({
        to: z.string(),
        max_minutes: number,
        name: text,
        mode: mode,
      }),
    )
    .optional(),
  include_rejected: flag,
  below_fair_rent: flag,
  min_rent_change: number,
  kinds: z.array(z.enum(['room', 'apartment'])).optional(),
});
export type WatchTarget = z.output<typeof storedTarget>;

const rentUnit = z.enum(['month', 'day']).optional();
const facts = z.object({ rent: number, rent_unit: rentUnit, status: text });
const history = z.array(z.object({ at: z.string(), rent: z.number(), rent_unit: rentUnit }));

const description = z.object({
  area: number,
  metro: z.object({ line: text, station: z.string(), distance_m: z.number() }).optional(),
  commutes: z
    .array(
      z.object({
        to: z.string(),
        name: text,
        mode,
        minutes: z.number().nullable(),
        minutes_range: z.object({ least: z.number(), most: z.number() }).optional(),
        changes: z.number().nullable(),
      }),
    )
    .optional(),
});

const drawback = z.discriminatedUnion('code', [
  z.object({ code: z.literal('reserved') }),
  z.object({ code: z.literal('short_lease'), ends_by: z.string() }),
  z.object({ code: z.literal('free_late'), from: z.string() }),
  z.object({ code: z.literal('first_let'), air_tested_on: text, air_note: text }),
  z.object({ code: z.literal('high_without_lift'), floor: z.number() }),
  z.object({ code: z.literal('many_bedrooms'), bedrooms: z.number() }),
  z.object({ code: z.literal('very_small'), area: z.number() }),
  z.object({ code: z.literal('long_walk'), distance_m: z.number() }),
]);

const roomDescription = description
  .extend({ drawbacks: z.array(drawback).optional(), fair_rent: number })
  .optional();

const listing = facts.extend({
  url: z.string(),
  name: z.string(),
  standing: z.enum(['in', 'gone', 'out', 'unsure']),
  history,
  judged_at: text,
  gone_at: text,
  offered_at: text,
  possibly_missed: z.literal(true).optional(),
  reported_rent: number,
  description: roomDescription,
  fair_rent: number.nullable(),
  needs_detail: z.literal(true).optional(),
});

const problems = z.array(
  z.object({
    code: z.enum([
      'unreadable_rents',
      'unjudged_listings',
      'incomplete_reading',
      'no_matches',
      'damaged_records',
      'outgrown',
    ]),
    listings: number,
    up_to: number,
  }),
);

export const storedFailure = z.object({
  code: z.string(),
  message: z.string(),
  note: z.unknown().optional(),
});
export type StoredFailure = z.output<typeof storedFailure>;

export const storedWatch = z.object({
  id: z.number(),
  name: z.string(),
  target: json(storedTarget),
  /** The address of each site search, by its key. */
  searches: json(z.record(z.string(), z.string())),
  snapshot: json(z.array(listing)),
  /** The rents at which the latest reading may have missed a listing. */
  gaps: json(z.array(range)),
  /** Whether the first reading is unfinished. */
  pending: z.number().transform(Boolean),
  /** Counts the readings recorded. */
  revision: z.number(),
  created_at: z.string(),
  checked_at: z.string(),
  failure: json(storedFailure).nullable(),
  /** Those of the latest reading. */
  problems: json(problems),
});
export type StoredWatch = z.output<typeof storedWatch>;

export const storedChange = z.object({
  kind: z.enum(['new', 'gone', 'returned', 'rent_changed', 'status_changed']),
  url: z.string(),
  listing_id: text,
  name: z.string(),
  old: facts.optional(),
  new: facts.optional(),
  rent_history: history,
  detected_at: z.string(),
  possibly_missed: z.literal(true).optional(),
  ...description.shape,
});

/** How a watch's check in the open round ended. */
export const storedOutcome = z.object({ failure: storedFailure.optional(), problems });
export type StoredOutcome = z.output<typeof storedOutcome>;

const markFacts = z.object({
  title: z.string(),
  rent: number.nullable(),
  rent_unit: rentUnit,
  status: text,
});

export const storedMark = z.object({
  /** The listing's id or, for a 自如寓, its address. */
  key: z.string(),
  url: z.string(),
  mark: z.enum(['saved', 'rejected']),
  note: z.string().nullable(),
  marked_at: z.string(),
  /** When it was first read. */
  facts: json(markFacts).nullable(),
  /** The latest refresh. Without facts, the listing was gone. */
  latest: json(
    z.object({ at: z.string(), facts: markFacts.optional(), description: roomDescription }),
  ).nullable(),
  /** Each state that a refresh found it in. Empty until the first. */
  history: json(z.array(facts.extend({ at: z.string(), gone: z.literal(true).optional() }))),
});
export type StoredMark = z.output<typeof storedMark>;
