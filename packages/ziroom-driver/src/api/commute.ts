import { COMMUTE_MODES, commuteEntrySchema } from '@ziroom/analysis';
import { z } from 'zod';
import { noticeSchema, type Reply, type UnhurriedOptions } from './calls.ts';
import { offsetSchema } from './marks.ts';

export const DEFAULT_MAX_MINUTES = 45;

export const MOST_DESTINATIONS = 3;

/** Share text from a map's app is long. */
const placeSchema = z.string().trim().min(1).max(2000);
const maxMinutesSchema = z.number().positive().max(300);

const modeSchema = z.enum(COMMUTE_MODES).optional();

/** The `commute` argument of a search, a watch or a comparison. */
export const commuteSchema = z
  .array(
    z.strictObject({
      to: placeSchema,
      max_minutes: maxMinutesSchema.optional(),
      name: z.string().trim().min(1).max(100).optional(),
      mode: modeSchema,
    }),
  )
  .max(MOST_DESTINATIONS)
  .optional();

/** The `commutes` of an item or a compared listing, in the order of `commute`. */
export const itemCommutesSchema = z.array(commuteEntrySchema);

export const commuteRequestSchema = z.strictObject({
  city: z.string().max(100).describe('Such as 北京'),
  to: z
    .array(placeSchema)
    .min(1)
    .max(MOST_DESTINATIONS)
    .describe(
      'Each a station, Amap/Baidu link, listing, building (needs a key) or "lng,lat" (GCJ-02; else add ",BD-09" or ",WGS-84")',
    ),
  from: z
    .array(z.string().trim().min(1).max(4000))
    .max(100)
    .optional()
    .describe('Places or listing links. Left out: the stations in reach of all of to'),
  max_minutes: maxMinutesSchema
    .optional()
    .describe(`Door to door. Left out: ${DEFAULT_MAX_MINUTES} for stations, none for journeys`),
  mode: modeSchema.describe('bike_metro cycles to the station; bike and walk go all the way'),
  offset: offsetSchema,
});
export type CommuteRequest = z.input<typeof commuteRequestSchema>;

const journeySchema = z.object({
  from: z.string(),
  /** As it was given, like `from`. */
  to: z.string(),
  /** What a link, a look-up or a listing calls `to`. */
  name: z.string().optional(),
  /** Null, like the next three, if the journey cannot be worked out: see `reason`. */
  minutes: z.number().nullable(),
  ride_minutes: z.number().nullable(),
  changes: z.number().nullable(),
  route: z.string().nullable(),
  /** Present if the request had `max_minutes`. */
  within_limit: z.boolean().optional(),
  reason: z.string().optional(),
  /** The error that kept a listing, a link or a name from being read. */
  code: z.string().optional(),
});
export type JourneyReply = z.infer<typeof journeySchema>;

const stationSchema = z.object({
  station: z.string(),
  lines: z.array(z.string()),
  /** The longest of `commutes`. */
  minutes: z.number(),
  commutes: itemCommutesSchema,
});

export const commutesSchema = z.object({
  city: z.string(),
  journeys: z.array(journeySchema).optional(),
  stations: z.array(stationSchema).optional(),
  max_minutes: z.number().optional(),
  /** If no station is in reach: the smallest `max_minutes` that would give one. */
  smallest_max_minutes: z.number().optional(),
  /** Set if stations, or places of `from`, are left out: the `offset` that goes on with them. */
  next_offset: z.number().optional(),
  warnings: z.array(z.string()),
  note: z.string(),
  notice: noticeSchema,
});
export type Commutes = z.infer<typeof commutesSchema>;

export interface CommuteMethods {
  /** Metro journeys from places or listings, or without `from`, the stations in reach. */
  getCommute(request: CommuteRequest, options?: UnhurriedOptions): Reply<Commutes>;
}
