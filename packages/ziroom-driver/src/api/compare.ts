import { comparedSchema } from '@ziroom/analysis';
import { bilingual, coordinatesSchema, isInChina } from '@ziroom/core';
import { z } from 'zod';
import { failureSchema, maxAgeSchema, noticeSchema } from './calls.ts';
import { commuteSchema } from './commute.ts';
import { appraiseSchema } from './listing.ts';
import { cityOfLinkSchema } from './marks.ts';

export const compareRequestSchema = z.strictObject({
  urls: z.array(z.string()).min(2).max(10).describe('Listing links'),
  city: cityOfLinkSchema,
  commute: commuteSchema.describe('Workplaces, as in search_listings: adds times and routes'),
  appraise: appraiseSchema,
  max_age_minutes: maxAgeSchema,
  near: coordinatesSchema
    .strict()
    .refine(
      isInChina,
      bilingual(
        'these coordinates are not in China; check that lng and lat are not swapped',
        '这个坐标不在中国，请检查经度和纬度是否写反了',
      ),
    )
    .optional()
    .describe(
      'A workplace. system: GCJ-02 from Amap or Tencent Maps, BD-09 from Baidu, WGS-84 from GPS',
    ),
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
