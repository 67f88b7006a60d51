import { comparisonReport } from '@ziroom/analysis';
import { coverPhotoOf } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import type { z } from 'zod';
import type { LongCallOptions, Reply } from '../../api/calls.ts';
import { type CompareRequest, type Comparison, compareRequestSchema } from '../../api/compare.ts';
import { toComparedRows } from '../../inventory/compared-rows.ts';
import { getListing } from '../../inventory/listings.ts';
import { failuresOf, parseLinks, readLinks } from '../../inventory/read-links.ts';
import type { Visit } from '../../inventory/visit.ts';
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';

async function compare(
  runtime: Runtime,
  visit: Visit,
  request: z.output<typeof compareRequestSchema>,
): Promise<Result<Comparison, Failure>> {
  const { settings, signal } = visit;
  const { links, city, warnings: repeats } = parseLinks(request.urls, request.city);
  const commute = city
    ? await loadCommuteCheck(settings, city, request.commute, signal)
    : ok(undefined);
  if (commute.isErr()) {
    return err(commute.error);
  }
  const results = await readLinks(links, (address) => getListing(visit, address), visit.onProgress);
  const listings = results.flatMap((result) => result.unwrapOr([]));
  const failures = failuresOf(links, results);
  const rowRequest = { ...request, commute: commute.value, city };
  const { rows, appraisals, warnings } = await toComparedRows(visit, listings, rowRequest);
  const report = comparisonReport(rows, failures, appraisals, listings.map(coverPhotoOf));
  return checkNotCancelled(signal).map(() => ({
    listings: rows,
    failures,
    report_markdown: runtime.reportWithFakeNotice(report),
    warnings: [...repeats, ...warnings],
    fetched_at: visit.fetchedAt,
  }));
}

export function compareListings(
  runtime: Runtime,
  input: CompareRequest,
  { signal: cancel, onProgress }: LongCallOptions = {},
): Reply<Comparison> {
  const { inventory } = runtime;
  const call = { schema: compareRequestSchema, input, signals: [cancel] };
  return runtime.answer(call, (request, signal) => {
    const terms = { ...inventory.freshFor(request.max_age_minutes), signal, onProgress };
    return inventory.visit(terms, (visit) => compare(runtime, visit, request));
  });
}
