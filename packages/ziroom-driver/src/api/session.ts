import { filtersSchema, mismatchSchema, skipReasonSchema } from '@ziroom/core';
import { itemSchema } from '@ziroom/detail-parser';
import { z } from 'zod';

/** Present when the data comes from the fake site. */
export const noticeSchema = z.string().optional();

/** An error that is part of a result. */
export const failureSchema = z.object({ code: z.string(), message: z.string() });

export const stateSchema = z.object({
  state_version: z.number(),
  current_filters: filtersSchema,
  current_url: z.string(),
  has_results: z.boolean(),
  total: z.number().nullable(),
  warnings: z.array(z.string()).optional(),
  notice: noticeSchema,
});

export const filterSchemaSchema = z.object({
  fields: z.array(
    z.object({
      field_id: z.string(),
      label: z.string(),
      control: z.enum(['search', 'single', 'multi', 'range', 'sort']),
      options: z.array(z.string()),
      selected: z.array(z.string()),
    }),
  ),
  ...stateSchema.shape,
});

export const outcomeSchema = z.object({
  applied: z.boolean(),
  skipped: z.boolean(),
  state_changed: z.boolean(),
  checkpoint: z.string().optional(),
  reason: skipReasonSchema.optional(),
  message: z.string().optional(),
  dropped_filters: filtersSchema,
  ...stateSchema.shape,
});

export const resultsSchema = z.object({
  items: z.array(itemSchema),
  more_on_page: z.number(),
  page: z.number(),
  total_pages: z.number(),
  capped: z.boolean(),
  filters_verified: z.boolean(),
  mismatches: z.array(mismatchSchema),
  fetched_at: z.string(),
  ...stateSchema.shape,
  warnings: z.array(z.string()),
});

export type State = z.infer<typeof stateSchema>;
export type FilterSchema = z.infer<typeof filterSchemaSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Results = z.infer<typeof resultsSchema>;

export const KEYWORD_WARNING = 'The site matches keywords fuzzily, so nearness to the keyword is not verified.';
