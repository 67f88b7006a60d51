// Stay or move: a tenant's present home, which is described and has no link.
import { drawbacksSchema, fairRentSchema, presentHomeSchema } from '@ziroom/analysis';
import { itemSchema } from '@ziroom/core';
import { z } from 'zod';
import { failureSchema, maxAgeSchema, noticeSchema } from './calls.ts';
import { markFields } from './marks.ts';

export const homeRequestSchema = z.strictObject({
  city: z.string().min(1).max(100).describe('Such as 北京'),
  ...presentHomeSchema.shape,
  max_age_minutes: maxAgeSchema,
});
export type HomeRequest = z.input<typeof homeRequestSchema>;

const nearbyItemSchema = itemSchema.extend({
  ...markFields,
  drawbacks: drawbacksSchema,
  /** How it differs from the present home, in Chinese. */
  differences: z.string(),
});
export type NearbyItem = z.infer<typeof nearbyItemSchema>;

export const homeAppraisalSchema = z.object({
  /** Missing if there is no estimate. A warning says why. */
  fair_rent: fairRentSchema.optional(),
  /** Of `rent` in the fair rent's range. `unknown` without either. */
  position: z.enum(['below', 'within', 'above', 'unknown']),
  /** Which of the request's amounts the rooms are held to. */
  compared_by: z.enum(['rent', 'monthly_total']),
  /** Those whose rooms were searched, the home's own first. */
  stations: z.array(z.string()),
  /** The largest rooms for no more money. */
  largest: z.array(nearbyItemSchema),
  /** The cheapest rooms that cost less and are no smaller. */
  cheaper: z.array(nearbyItemSchema),
  /** Whether no other room at those stations can beat them. */
  proven: z.boolean(),
  report_markdown: z.string(),
  failures: z.array(failureSchema),
  warnings: z.array(z.string()),
  fetched_at: z.string(),
  notice: noticeSchema,
});
export type HomeAppraisal = z.infer<typeof homeAppraisalSchema>;
