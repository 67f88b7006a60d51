import { listingReport } from '@ziroom/detail-parser';
import { parseListingLink } from '@ziroom/list-parser';
import { err, type Result } from 'neverthrow';
import { z } from 'zod';
import type { Reply } from '../../api/calls.ts';
import {
  type ListingDetail,
  type ListingOptions,
  listingOptionsSchema,
} from '../../api/listing.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Failure } from '../../support/failures.ts';

const requestSchema = listingOptionsSchema.extend({ url: z.string() });
type ListingRequest = z.output<typeof requestSchema>;

function limitMs({ timeoutSeconds }: ListingRequest): number {
  return timeoutSeconds * 1000;
}

async function readDetail(
  runtime: Runtime,
  request: ListingRequest,
  signal: AbortSignal,
): Promise<Result<ListingDetail, Failure>> {
  const address = parseListingLink(request.url);
  if (address.isErr()) {
    return err(address.error);
  }
  const { id, url } = address.value;
  const retries = { retries: request.retries, attemptMs: (limitMs(request) * 2) / 3 };
  const read = await runtime.readListing(url, retries, signal);
  return read.map((listing) => ({
    listing_id: id,
    url,
    fetched_at: new Date().toISOString(),
    listing,
    ...(request.includeReport && {
      report_markdown: runtime.reportWithFakeNotice(listingReport(listing)),
    }),
  }));
}

export function getListing(
  runtime: Runtime,
  url: string,
  { signal, ...options }: ListingOptions = {},
): Reply<ListingDetail> {
  const call = { schema: requestSchema, input: { ...options, url }, signals: [signal], limitMs };
  return runtime.answer(call, (request, deadline) => readDetail(runtime, request, deadline));
}
