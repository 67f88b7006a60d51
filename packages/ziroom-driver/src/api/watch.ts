import { changeSchema } from '@ziroom/analysis';
import { tidy } from '@ziroom/core';
import { z } from 'zod';
import type { UnhurriedOptions } from './calls.ts';
import { failureSchema, noticeSchema } from './calls.ts';
import { markFields } from './marks.ts';
import { searchRequestSchema } from './shortlist.ts';
import type { TimetableRequest } from './timetable.ts';

export const MOST_WATCHES = 100;

export const nameSchema = z.string().max(100).overwrite(tidy).min(1);

const newsFields = {
  below_fair_rent: z.boolean().optional().describe('Only rooms under their fair rent'),
  min_rent_change: z.number().min(0).max(100_000).optional().describe('Ignore smaller changes'),
};

export const watchRequestSchema = z.strictObject({
  name: nameSchema.describe('A new name'),
  ...searchRequestSchema.omit({ cursor: true }).shape,
  ...newsFields,
});
export type WatchRequest = z.input<typeof watchRequestSchema>;

/** What a watch looks at. */
const targetSchema = searchRequestSchema
  .pick({ filters: true, rules: true, commute: true, include_rejected: true })
  .extend({
    kind: z.enum(['search', 'listing']),
    city: z.string(),
    url: z.string(),
    kinds: searchRequestSchema.shape.kinds.unwrap().optional(),
    ...newsFields,
  });

export const checkRequestSchema = z.strictObject({
  name: nameSchema.optional().describe('Default: all'),
  since: z
    .string()
    .optional()
    .describe('An ISO time: also repeat the changes recorded since then, as after a lost reply'),
  cursor: z.string().max(1000).optional().describe('From a reply, for the rest of its changes'),
});
export type CheckRequest = z.input<typeof checkRequestSchema>;

/** Why a watch may be blind to a change, though its check did not fail. */
const problemSchema = z.enum([
  'unreadable_rents',
  'unjudged_listings',
  'incomplete_reading',
  'no_matches',
  'damaged_records',
  'outgrown',
]);

export const watchSchema = z.object({
  name: z.string(),
  /** Given when the watch is created. */
  summary: z.string().optional(),
  /** Given when the watch is created: how often timed runs will check it. */
  checks_a_day: z.number().optional(),
  /** Set while the first reading is unfinished. A check finishes it. */
  pending: z.literal(true).optional(),
  problems: z.array(problemSchema).optional(),
  ...targetSchema.shape,
  search_urls: z.array(z.string()),
  /** How many match now. */
  listings: z.number(),
  created_at: z.string(),
  /** When the snapshot was taken. */
  checked_at: z.string(),
  /** Set if the latest check failed. */
  failure: failureSchema.optional(),
  warnings: z.array(z.string()).optional(),
  notice: noticeSchema,
});
export type Watch = z.infer<typeof watchSchema>;

export const watchListSchema = z.object({ watches: z.array(watchSchema), notice: noticeSchema });
export type WatchList = z.infer<typeof watchListSchema>;

export const checkReportSchema = z.object({
  watches: z.array(
    z.object({
      name: z.string(),
      status: z.enum(['checked', 'failed', 'not_reached']),
      summary: z.string(),
      changes: z.array(changeSchema.extend({ summary: z.string(), ...markFields })),
      failure: failureSchema.optional(),
      problems: z.array(problemSchema).optional(),
      warnings: z.array(z.string()),
    }),
  ),
  not_reached: z.array(z.string()),
  /** As `since`, this gives the same changes again. */
  started_at: z.string(),
  /** Set if there are more changes than one reply holds. Passing it back gives the next of them. */
  cursor: z.string().optional(),
  warnings: z.array(z.string()).optional(),
  notice: noticeSchema,
});
export type CheckReport = z.infer<typeof checkReportSchema>;
export type CheckedWatch = CheckReport['watches'][number];

export interface WatchOptions extends UnhurriedOptions {
  /** Of the timed runs, for `checks_a_day`. Left out, it is the default one. */
  readonly timetable?: TimetableRequest;
}

export interface CheckOptions extends UnhurriedOptions {
  /** The changes are reported again until the report is given to `acknowledgeChanges`. */
  readonly acknowledgeLater?: boolean;
}
