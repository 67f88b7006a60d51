import { parseArguments } from '@ziroom/core';
import { type Listing, listingReport, listingSchema } from '@ziroom/detail-parser';
import { type ListingAddress, parseListingLink } from '@ziroom/list-parser';
import { errAsync } from 'neverthrow';
import { z } from 'zod';
import { noticeSchema } from '../../api/session.ts';
import { type RetryPolicy, readListing } from '../../reading/read-listing.ts';
import type { CallOptions, Reply, Runtime } from '../../runtime/runtime.ts';
import { runTask, type Task } from '../../support/tasks.ts';


export const listingOptionsSchema = z.strictObject({
  timeoutSeconds: z.number().positive().max(120).default(30),
  retries: z.number().int().min(0).max(20).default(4),
  includeReport: z.boolean().default(true),
});
export type ListingOptions = z.input<typeof listingOptionsSchema> & CallOptions;

const listingCallSchema = listingOptionsSchema.extend({ url: z.string() });

export const detailSchema = z.object({
  listing_id: z.string(),
  url: z.string(),
  fetched_at: z.string(),
  listing: listingSchema,
  report_markdown: z.string().optional(),
  notice: noticeSchema,
});
export type ListingDetail = z.infer<typeof detailSchema>;

/** Calls `readListing` with the runtime's loader and settings. */
export function fetchListing(
  runtime: Runtime,
  address: ListingAddress,
  policy: RetryPolicy,
  signal: AbortSignal,
): Task<Listing> {
  return runTask(async () => {
    const loader = await runtime.pageLoader();
    return readListing({ loader, settings: runtime.settings }, address, policy, signal);
  });
}

export function getListing(
  runtime: Runtime,
  pasted: string,
  { signal, ...options }: ListingOptions = {},
): Reply<ListingDetail> {
  const request = parseArguments(listingCallSchema, { ...options, url: pasted });
  if (request.isErr()) {
    return errAsync(request.error);
  }
  const address = parseListingLink(pasted);
  if (address.isErr()) {
    return errAsync(address.error);
  }
  const { timeoutSeconds, retries, includeReport } = request.value;
  const limitMs = timeoutSeconds * 1000;
  const policy = { retries, attemptMs: (limitMs * 2) / 3 };
  const read = (deadline: AbortSignal): Task<Listing> =>
    fetchListing(runtime, address.value, policy, deadline);
  return runtime.call([signal], read, limitMs).map((listing) =>
    runtime.withFakeNotice({
      listing_id: address.value.id,
      url: address.value.url,
      fetched_at: new Date().toISOString(),
      listing,
      ...(includeReport && { report_markdown: runtime.reportWithFakeNotice(listingReport(listing)) }),
    }),
  );
}
