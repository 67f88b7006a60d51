import { comparisonReport } from '@ziroom/analysis';
import { coverPhotoOf } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import type { LongCallOptions, Reply } from '../../api/calls.ts';
import { type CompareRequest, type Comparison, compareRequestSchema } from '../../api/compare.ts';
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import { toComparedRows } from '../../runtime/compared-rows.ts';
import { failuresOf, parseLinks, readLinks } from '../../runtime/read-links.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';

export function compareListings(
  runtime: Runtime,
  input: CompareRequest,
  options: LongCallOptions = {},
): Reply<Comparison> {
  const call = { schema: compareRequestSchema, input, signals: [options.signal] };
  return runtime.answer(call, async (request, signal): Promise<Result<Comparison, Failure>> => {
    const { links, city, warnings: repeats } = parseLinks(request.urls, request.city);
    const commute = city
      ? await loadCommuteCheck(runtime.settings, city, request.commute, signal)
      : ok(undefined);
    if (commute.isErr()) {
      return err(commute.error);
    }
    const results = await readLinks(
      links,
      ({ url }) => runtime.readListing(url, QUICK_RETRY, signal),
      options.onProgress,
    );
    const listings = results.flatMap((result) => result.unwrapOr([]));
    const failures = failuresOf(links, results);
    const rowRequest = { ...request, commute: commute.value, city };
    const { rows, appraisals, warnings } = await toComparedRows(
      runtime,
      listings,
      rowRequest,
      signal,
    );
    const report = comparisonReport(rows, failures, appraisals, listings.map(coverPhotoOf));
    return checkNotCancelled(signal).map(() => ({
      listings: rows,
      failures,
      report_markdown: runtime.reportWithFakeNotice(report),
      warnings: [...repeats, ...warnings],
      fetched_at: new Date().toISOString(),
    }));
  });
}
