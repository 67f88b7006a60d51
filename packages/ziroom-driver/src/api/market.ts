// What homes cost, place by place.
import { COMMUTE_MODES, feeEstimateSchema, marketGroupSchema } from '@ziroom/analysis';
import { filtersSchema } from '@ziroom/core';
import { z } from 'zod';
import {
  failureSchema,
  maxAgeSchema,
  noticeSchema,
  type Reply,
  type UnhurriedOptions,
} from './calls.ts';
import { commuteSchema } from './commute.ts';
import { offsetSchema } from './marks.ts';

const groupBySchema = z.enum(['district', 'area', 'line', 'station']);
export type GroupBy = z.infer<typeof groupBySchema>;

export const marketRequestSchema = z.strictObject({
  city: z.string().max(100).optional().describe('Such as 北京. Needed unless there is a cursor'),
  filters: filtersSchema
    .optional()
    .describe('As in search_listings; area or metro limits the groups. Default rental_type: 合租'),
  commute: commuteSchema.describe('As in search_listings: the groups are the stations in reach'),
  group_by: groupBySchema
    .optional()
    .describe('area is a business area. Default: district, or station with commute or metro'),
  budget: z.number().positive().optional().describe('Yuan a month: counts the rents within it'),
  budget_includes_fee: z.boolean().optional().describe('Count an estimated service fee too'),
  max_age_minutes: maxAgeSchema,
  cursor: z.string().max(100).optional().describe('From a reply that was cut short, to go on'),
  offset: offsetSchema,
});
export type MarketRequest = z.input<typeof marketRequestSchema>;
export type ValidMarketRequest = z.output<typeof marketRequestSchema>;

const marketWorkplaceSchema = z.object({
  label: z.string(),
  /** Set if `label` is the name that the renter gave it. */
  name: z.string().optional(),
  max_minutes: z.number().optional(),
});
export type MarketWorkplace = z.infer<typeof marketWorkplaceSchema>;

export const marketSchema = z.object({
  city: z.string(),
  rental_type: z.string(),
  group_by: groupBySchema,
  /** As they were asked for. */
  filters: filtersSchema.optional(),
  budget: z.number().optional(),
  /** With `budget_includes_fee`. Null if no page gave a fee: the budget then goes by rent alone. */
  service_fee: feeEstimateSchema.nullable().optional(),
  /** With `commute`: one for each destination. */
  commute_modes: z.array(z.enum(COMMUTE_MODES)).optional(),
  /** With `commute`: each destination as other people may see it, so never by its coordinates. */
  workplaces: z.array(marketWorkplaceSchema).optional(),
  /** Cheapest median first. */
  groups: z.array(marketGroupSchema),
  /** How many places have no listing, and so are not among `groups`. */
  empty_places: z.number().optional(),
  /** Set while groups are unread. Passing it back goes on, and gives all the groups. */
  cursor: z.string().optional(),
  /** Set if dearer groups were read but are left out: the `offset` that goes on with them. */
  next_offset: z.number().optional(),
  report_markdown: z.string(),
  failures: z.array(failureSchema),
  warnings: z.array(z.string()),
  fetched_at: z.string(),
  notice: noticeSchema,
});
export type Market = z.infer<typeof marketSchema>;

export interface MarketMethods {
  getMarket(request: MarketRequest, options?: UnhurriedOptions): Reply<Market>;
}
