import { type DrawbackEntry, drawbacksSchema, fairRentSchema } from '@ziroom/analysis';
import { type Listing, listingSchema } from '@ziroom/core';
import { z } from 'zod';
import { type CallOptions, noticeSchema } from './calls.ts';
import { cityOfLinkSchema, markFields } from './marks.ts';

export const appraiseSchema = z
  .boolean()
  .optional()
  .describe('Also estimate fair_rent from listings near the station. Slower');

export const listingOptionsSchema = z.strictObject({
  city: cityOfLinkSchema,
  appraise: appraiseSchema,
  timeoutSeconds: z.number().positive().max(120).default(30),
  retries: z.number().int().min(0).max(20).default(4),
  includeReport: z.boolean().default(true),
});
export type ListingOptions = z.input<typeof listingOptionsSchema> & CallOptions;

export const detailSchema = z.object({
  listing_id: z.string(),
  url: z.string(),
  fetched_at: z.string(),
  listing: listingSchema.extend({ ...markFields, fair_rent: fairRentSchema.optional() }),
  drawbacks: drawbacksSchema,
  report_markdown: z.string().optional(),
  /** About the call. Those about the listing are its own. */
  warnings: z.array(z.string()).optional(),
  notice: noticeSchema,
});
export type ListingDetail = z.infer<typeof detailSchema>;

export interface SavedListing {
  readonly listing_id?: string;
  readonly url?: string;
  readonly listing: Listing;
  readonly drawbacks: DrawbackEntry[];
  readonly report_markdown: string;
}

export interface SavedListingOptions extends CallOptions {
  /** A folder that holds the page's price images, at any depth. */
  readonly sprites?: string;
}
