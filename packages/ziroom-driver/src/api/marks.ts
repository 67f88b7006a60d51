// The listings that a renter has saved or rejected.

import { refusedAs } from '@ziroom/core';
import { z } from 'zod';
import type { CallNote } from '../messages/calls.ts';
import {
  type CallOptions,
  failureSchema,
  noticeSchema,
  type Reply,
  type UnhurriedOptions,
} from './calls.ts';

export const MOST_MARKS = 5000;
const MOST_LINKS = 100;
const LONGEST_NOTE = 2000;

const markSchema = z.enum(['saved', 'rejected']);

/** What a marked listing carries wherever it appears. */
export const markFields = { mark: markSchema.optional(), note: z.string().optional() };

export const cityOfLinkSchema = z
  .string()
  .max(100)
  .optional()
  .describe('Only for a link or id that names none');

/** For a reply that may be too long to give at once. */
export const offsetSchema = z.number().int().min(0).optional().describe('From next_offset');

export const markRequestSchema = z.strictObject({
  url: z.string().describe("The listing's link or id"),
  mark: z.enum([...markSchema.options, 'none']).describe('none removes the mark and its note'),
  note: z
    .string()
    .refine(
      (note) => [...note].length <= LONGEST_NOTE,
      refusedAs<CallNote>({ code: 'note_too_long', most: LONGEST_NOTE }),
    )
    .optional()
    .describe('Default: the earlier note stays'),
  city: cityOfLinkSchema,
});
export type MarkRequest = z.input<typeof markRequestSchema>;

const factsSchema = z.object({
  rent: z.number().nullable().optional(),
  rent_unit: z.enum(['month', 'day']).optional(),
  status: z.string().optional(),
});

const entrySchema = z.object({
  url: z.string(),
  listing_id: z.string().optional(),
  mark: markSchema,
  note: z.string().optional(),
  marked_at: z.string(),
  /** These four are as they were when it was marked. They are missing if it could not be read. */
  title: z.string().optional(),
  ...factsSchema.shape,
  /** From the latest refresh: when it was, what the listing said, and how that differs. */
  checked_at: z.string().optional(),
  now: factsSchema.optional(),
  changes: z.array(z.enum(['gone', 'rent_changed', 'status_changed'])).optional(),
  summary: z.string().optional(),
  /** Each rent that it has had since it was marked. Given once it has had two. */
  rent_history: z
    .array(z.object({ at: z.string(), rent: z.number(), rent_unit: factsSchema.shape.rent_unit }))
    .optional(),
  /** Why this call could not refresh it, which says nothing of the listing. */
  failure: failureSchema.optional(),
});
export type MarkEntry = z.infer<typeof entrySchema>;

export const markedListingSchema = entrySchema.extend({
  mark: markRequestSchema.shape.mark,
  marked_at: z.string().optional(),
  /** The note that this call deleted or replaced, with its mark. Marking with both undoes that. */
  removed: z.object({ mark: markSchema, note: z.string() }).optional(),
  warnings: z.array(z.string()),
  notice: noticeSchema,
});
export type MarkedListing = z.infer<typeof markedListingSchema>;

export const markedListRequestSchema = z.strictObject({
  mark: markSchema.optional().describe('Default: both'),
  urls: z.array(z.string()).max(MOST_LINKS).optional().describe('Only these listings'),
  refresh: z.boolean().default(false).describe('Read each again, to tell what has changed or gone'),
  limit: z
    .number()
    .int()
    .min(1)
    .max(MOST_MARKS)
    .optional()
    .describe('Changed ones first, then the newest'),
  offset: offsetSchema,
});
export type MarkedListRequest = z.input<typeof markedListRequestSchema>;

export const markedListSchema = z.object({
  listings: z.array(entrySchema),
  total: z.number(),
  /** Set if marks are left out: the `offset` that goes on with them. */
  next_offset: z.number().optional(),
  /** How many a refresh did not get to. The next refresh goes on with those. */
  not_reached: z.number(),
  warnings: z.array(z.string()),
  notice: noticeSchema,
});
export type MarkedList = z.infer<typeof markedListSchema>;

export interface MarkMethods {
  markListing(request: MarkRequest, options?: CallOptions): Reply<MarkedListing>;
  listMarkedListings(request?: MarkedListRequest, options?: UnhurriedOptions): Reply<MarkedList>;
}
