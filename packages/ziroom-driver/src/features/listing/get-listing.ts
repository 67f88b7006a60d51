import { fairRentSection, reportWithMark } from '@ziroom/analysis';
import { joinPresent, listingReport } from '@ziroom/detail-parser';
import { parseListingLink } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import type { Reply } from '../../api/calls.ts';
import {
  type ListingDetail,
  type ListingOptions,
  listingOptionsSchema,
} from '../../api/listing.ts';
import { appraiseListings, fairRentField } from '../../runtime/appraise.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readMarks } from '../../store/mark-lookup.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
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
  const address = parseListingLink(request.url, request.city);
  if (address.isErr()) {
    return err(address.error);
  }
  const { id, url } = address.value;
  const retries = { retries: request.retries, attemptMs: (limitMs(request) * 2) / 3 };
  const read = await runtime.readListing(url, retries, signal);
  if (read.isErr()) {
    return err(read.error);
  }
  const marks = await readMarks(runtime.settings);
  const appraised = await appraiseListings(runtime, request.appraise ? [read.value] : [], signal);
  const wanted = checkNotCancelled(signal);
  if (wanted.isErr()) {
    return err(wanted.error);
  }
  const [appraisal] = appraised.appraisals;
  const listing = { ...read.value, ...marks.of(read.value), ...fairRentField(appraisal) };
  const sections = [listingReport(listing), appraisal && fairRentSection(appraisal)];
  const report = reportWithMark(joinPresent(sections, '\n\n'), listing);
  const warnings = [...marks.warnings, ...appraised.warnings];
  return ok({
    listing_id: id,
    url,
    fetched_at: new Date().toISOString(),
    listing,
    ...(request.includeReport && { report_markdown: runtime.reportWithFakeNotice(report) }),
    ...(warnings.length > 0 && { warnings }),
  });
}

export function getListing(
  runtime: Runtime,
  url: string,
  { signal, ...options }: ListingOptions = {},
): Reply<ListingDetail> {
  const call = { schema: requestSchema, input: { ...options, url }, signals: [signal], limitMs };
  return runtime.answer(call, (request, deadline) => readDetail(runtime, request, deadline));
}
