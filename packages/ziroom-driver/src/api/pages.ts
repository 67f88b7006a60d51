// Listings as a page to look at, and to send.
import type { Item } from '@ziroom/core';
import { z } from 'zod';
import {
  type CallOptions,
  failureSchema,
  noticeSchema,
  type Reply,
  type UnhurriedOptions,
} from './calls.ts';
import { compareRequestSchema } from './compare.ts';
import type { Market } from './market.ts';

export const MOST_SHOWN = 30;

export const pageRequestSchema = compareRequestSchema.omit({ all_plans: true }).extend({
  urls: z.array(z.string()).max(MOST_SHOWN).optional().describe('Up to 30 listing links'),
  marked: z
    .enum(['saved', 'rejected', 'all'])
    .optional()
    .describe('Add marked listings. Default without urls: saved'),
  include_notes: z
    .boolean()
    .default(false)
    .describe("Print the user's private notes. Only if they ask"),
});
export type PageRequest = z.input<typeof pageRequestSchema>;

const pageSummarySchema = z.object({
  summary: z.string(),
  /** The listings' links, in the order of their numbers on the page. */
  urls: z.array(z.string()),
  failures: z.array(failureSchema.extend({ url: z.string() })),
  warnings: z.array(z.string()),
  fetched_at: z.string(),
  notice: noticeSchema,
});
export type ListingsPage = z.infer<typeof pageSummarySchema> & { readonly html: string };

export const shownPageSchema = pageSummarySchema.extend({
  page_id: z.string(),
  file: z.string(),
  /** The first of `images`. Both are absent if no browser could draw. `warnings` then says why. */
  image: z.string().optional(),
  images: z.array(z.string()).optional(),
});
export type ShownPage = z.infer<typeof shownPageSchema>;

export interface PageOptions extends UnhurriedOptions {
  /** A search's items. One whose own page cannot be read is shown by its card's facts. */
  readonly cards?: readonly Item[];
  /** In Chinese, for the top of the page. */
  readonly notes?: readonly string[];
}

export interface PageMethods {
  /** Reads the listings, and gives one self-contained HTML page. It writes no file. */
  makePage(request?: PageRequest, options?: PageOptions): Reply<ListingsPage>;
  makeMarketPage(market: Market): string;
  /** A page as PNGs of one column, each legible on a phone. It needs a browser, but no window. */
  drawPages(html: string, options?: CallOptions): Reply<Uint8Array[]>;
  /** The whole page as one PNG, whose text is small if there are many listings. */
  drawPage(html: string, options?: CallOptions): Reply<Uint8Array>;
  /** Makes the page and its pictures, and keeps them in the data folder for a week. */
  showListings(request?: PageRequest, options?: PageOptions): Reply<ShownPage>;
  /** Keeps a page in the data folder for a week. */
  savePage(html: string): Reply<Pick<ShownPage, 'page_id' | 'file'>>;
  readSavedPage(pageId: string): Reply<string>;
}
