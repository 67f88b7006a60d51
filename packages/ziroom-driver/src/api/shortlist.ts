import {
  drawbacksSchema,
  fairRentSchema,
  PICK_LABELS,
  rankBySchema,
  rulesSchema,
} from '@ziroom/analysis';
import { filtersSchema, itemSchema, kindSchema, roommateSchema } from '@ziroom/core';
import { z } from 'zod';
import { failureSchema, maxAgeSchema, noticeSchema } from './calls.ts';
import { commuteSchema, itemCommutesSchema } from './commute.ts';
import { markFields } from './marks.ts';
import { startSchema } from './session.ts';

export const DEFAULT_LIMIT = 20;

export const searchRequestSchema = startSchema.extend({
  filters: filtersSchema
    .optional()
    .describe(
      'The site\'s filters, by its labels. location: a keyword. area: "海淀" or "海淀/西二旗". metro: "13号线" or "13号线/上地". rental_type: 合租, 整租. layout (整租): 1居, 2居, 3居+. orientation: 南, 北, 东, 西. features: 有电梯, 独立阳台… rent: yuan a month. Several labels in a field mean any of them',
    ),
  rules: rulesSchema
    .optional()
    .describe(
      'What the site cannot filter. Areas in ㎡. required_tags is "all of" (有电梯, 独立卫生间, 可养宠物…). Tags, roommate_gender (of every roommate), total, lease and vacancies may need detail pages, which is slower',
    ),
  commute: commuteSchema.describe(
    'Workplaces. to: a station or "lng,lat". With no place in filters, stations in reach are searched',
  ),
  picks: z.boolean().optional().describe('Also 3 to 5 rooms to recommend, each with why'),
  rank_by: rankBySchema
    .optional()
    .describe(
      'Lowest first; largest for area; value is furthest below fair_rent (slower). Default: by rent',
    ),
  kinds: z
    .array(kindSchema)
    .min(1)
    .default(['room'])
    .describe('apartment is 自如寓, with a "from" price'),
  // The default is only shown, and not filled in: a reply is fitted unless a limit was given.
  limit: z
    .number()
    .int()
    .min(1)
    .max(300)
    .optional()
    .meta({ default: DEFAULT_LIMIT })
    .describe('Items to return'),
  max_pages: z
    .number()
    .int()
    .min(1)
    .max(50)
    .optional()
    .describe('A cap for each site search. Default: read until the items are proven the best'),
  max_age_minutes: maxAgeSchema,
  include_rejected: z.boolean().optional().describe('Also listings marked rejected'),
  cursor: z.string().max(100).optional().describe('From a reply that was cut short, to go on'),
});
export type SearchRequest = z.input<typeof searchRequestSchema>;
export type ValidSearchRequest = z.output<typeof searchRequestSchema>;

const counts = z.record(z.string(), z.number());

const unappliedSchema = z.object({
  field_id: z.string(),
  value: z.string(),
  reason: z.enum(['option_not_available', 'page_did_not_retain_option']),
  message: z.string(),
  options: z.array(z.string()),
});
export type Unapplied = z.infer<typeof unappliedSchema>;

const shortlistItemSchema = itemSchema.extend({
  ...markFields,
  fair_rent: fairRentSchema.optional(),
  commutes: itemCommutesSchema.optional(),
  drawbacks: drawbacksSchema,
  /** With `min_vacant_rooms`: the flat's other free rooms within the budget, the cheapest first. */
  other_rooms: z
    .array(
      roommateSchema
        .pick({ url: true, room: true, rent: true, area: true })
        .extend({ listing_id: z.string().optional() }),
    )
    .optional(),
  /** The list rents of this room and of as many of `other_rooms` as were asked for. */
  rent_together: z.number().optional(),
});
export type ShortlistItem = z.infer<typeof shortlistItemSchema>;

const pickSchema = shortlistItemSchema.extend({
  listing_id: z.string(),
  labels: z.array(z.enum(PICK_LABELS)),
  /** In Chinese: why it was picked, and what it gives up. */
  why: z.string(),
});
export type ShortlistPick = z.infer<typeof pickSchema>;

const relaxationSchema = z.object({
  /** In Chinese, such as 预算加 300 元，有 4 套. */
  summary: z.string(),
  /** The filters and rules that it changes. */
  changed: z.array(z.string()),
  matches: z.number(),
  /** The whole request to send. */
  arguments: z.record(z.string(), z.unknown()),
});
export type Relaxation = z.infer<typeof relaxationSchema>;

export const shortlistSchema = z.object({
  summary: z.string(),
  picks: z.array(pickSchema).optional(),
  /** Given with fewer than three matches. None of them has been applied. */
  relaxations: z.array(relaxationSchema).optional(),
  items: z.array(shortlistItemSchema),
  /**
   * In place of `items` when a condition could not be set at all: the listings that meet the
   * others.
   */
  partial_matches: z.array(shortlistItemSchema).optional(),
  ranking: z.string(),
  filters_verified: z.boolean(),
  /** Which of location, area and metro the items come from. */
  served_by: z.string().optional(),
  unapplied: z.array(unappliedSchema),
  emptied_by: z.object({ field_id: z.string(), values: z.array(z.string()) }).optional(),
  coverage: z.object({
    cards_read: z.number(),
    /** Summed over the site searches, which may overlap. */
    site_total: z.number().nullable(),
    removed: counts,
    /** Left out because the listing lacks the fact that the rule needs. */
    unknown: counts,
    /** Candidates whose detail page was not opened: `limit` was reached first, or time ran out. */
    not_checked: z.number(),
    matched: z.number(),
    complete: z.boolean(),
    /** Whether no listing of the whole search can beat the items. */
    proven: z.boolean(),
    /** About how many page loads it would take to prove them. */
    loads_left: z.number(),
  }),
  /** Set when time ran out or a page failed. Passing it back goes on, and ranks over all that was read. */
  cursor: z.string().optional(),
  search_urls: z.array(z.string()),
  /** What went wrong on the way, without ending the search. */
  failures: z.array(failureSchema),
  warnings: z.array(z.string()),
  fetched_at: z.string(),
  notice: noticeSchema,
});
export type Shortlist = z.infer<typeof shortlistSchema>;
