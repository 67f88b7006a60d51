import {
  drawbackEntriesOf,
  fairRentSection,
  reportWithMark,
  toAppraisalSubject,
} from '@ziroom/analysis';
import { joinPresent, listingReport } from '@ziroom/detail-parser';
import { parseListingLink } from '@ziroom/list-parser';
import { uniq } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import type { Reply } from '../../api/calls.ts';
import {
  type ListingDetail,
  type ListingOptions,
  listingOptionsSchema,
} from '../../api/listing.ts';
import { appraiseListings, fairRentField } from '../../inventory/appraise.ts';
import { getWholeListing } from '../../inventory/listings.ts';
import type { Visit } from '../../inventory/visit.ts';
import { ageNotes } from '../../inventory/visit-notes.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readMarks } from '../../store/user/mark-lookup.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { todayInChina } from '../../support/today.ts';

const requestSchema = listingOptionsSchema.extend({ url: z.string() });
type ListingRequest = z.output<typeof requestSchema>;

function limitMs({ timeoutSeconds }: ListingRequest): number {
  return timeoutSeconds * 1000;
}

async function readDetail(
  runtime: Runtime,
  request: ListingRequest,
  visit: Visit,
): Promise<Result<ListingDetail, Failure>> {
  const address = parseListingLink(request.url, request.city);
  if (address.isErr()) {
    return err(address.error);
  }
  const { id, url } = address.value;
  const retries = { retries: request.retries, attemptMs: (limitMs(request) * 2) / 3 };
  const read = await getWholeListing(visit, address.value, retries);
  if (read.isErr()) {
    return err(read.error);
  }
  // The listing itself is always read live. Only its comparables may be remembered.
  const { fetchedAt } = visit;
  const marks = await readMarks(runtime.settings);
  const appraised = await appraiseListings(visit, request.appraise ? [read.value] : []);
  const wanted = checkNotCancelled(visit.signal);
  if (wanted.isErr()) {
    return err(wanted.error);
  }
  const [appraisal] = appraised.appraisals;
  const today = todayInChina(runtime.settings.now());
  const drawbacks = drawbackEntriesOf(toAppraisalSubject(read.value), read.value, today);
  const listing = { ...read.value, ...marks.of(read.value), ...fairRentField(appraisal) };
  const sections = [
    listingReport(listing, { drawbacks, today }),
    appraisal && fairRentSection(appraisal),
  ];
  const report = reportWithMark(joinPresent(sections, '\n\n'), listing);
  const warnings = [
    ...marks.warnings,
    ...appraised.warnings,
    ...ageNotes(visit, 'comparables_from_memory'),
  ];
  return ok({
    listing_id: id,
    url,
    fetched_at: fetchedAt,
    listing,
    drawbacks,
    ...(request.includeReport && { report_markdown: runtime.reportWithFakeNotice(report) }),
    ...(warnings.length > 0 && { warnings: uniq(warnings.map(runtime.say)) }),
  });
}

export function getListing(
  runtime: Runtime,
  url: string,
  { signal, ...options }: ListingOptions = {},
): Reply<ListingDetail> {
  const call = { schema: requestSchema, input: { ...options, url }, signals: [signal], limitMs };
  const { inventory } = runtime;
  return runtime.answer(call, (request, deadline) =>
    inventory.visit({ ...inventory.freshFor(undefined), signal: deadline }, (visit) =>
      readDetail(runtime, request, visit),
    ),
  );
}
