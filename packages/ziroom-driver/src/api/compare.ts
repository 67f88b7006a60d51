import { comparedSchema } from '@ziroom/analysis';
import { coordinatesSchema, isInChina, refusedAs } from '@ziroom/core';
import { z } from 'zod';
import type { CallNote } from '../messages/calls.ts';
import { failureSchema, maxAgeSchema, noticeSchema } from './calls.ts';
import { commuteSchema } from './commute.ts';
import { appraiseSchema } from './listing.ts';
import { cityOfLinkSchema } from './marks.ts';

export const compareRequestSchema = z.strictObject({
  urls: z.array(z.string()).min(2).max(10).describe('Listing links'),
  city: cityOfLinkSchema,
  commute: commuteSchema.describe('Workplaces, as in search_listings: adds times and routes'),
  appraise: appraiseSchema,
  all_plans: z.boolean().optional().describe('Report every payment plan'),
  max_age_minutes: maxAgeSchema,
  near: coordinatesSchema
    .strict()
    .refine(isInChina, refusedAs<CallNote>({ code: 'not_in_china' }))
    .optional()
    .describe(
      'A workplace. system: GCJ-02 from Amap or Tencent Maps, BD-09 from Baidu, WGS-84 from GPS',
    ),
  near_place: z
    .string()
    .max(2000)
    .optional()
    .describe('In place of near: a station, name or map link'),
});
export type CompareRequest = z.input<typeof compareRequestSchema>;

export const comparisonSchema = z.object({
  listings: z.array(comparedSchema),
  failures: z.array(failureSchema.extend({ url: z.string() })),
  report_markdown: z.string(),
  warnings: z.array(z.string()),
  fetched_at: z.string(),
  notice: noticeSchema,
});
export type Comparison = z.infer<typeof comparisonSchema>;
