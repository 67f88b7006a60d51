import { type Compared, comparisonReport } from '@ziroom/analysis';
import { coverPhotoOf } from '@ziroom/detail-parser';
import { uniq } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import type { z } from 'zod';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import { type CompareRequest, type Comparison, compareRequestSchema } from '../../api/compare.ts';
import { toComparedRows } from '../../inventory/compared-rows.ts';
import { getListing } from '../../inventory/listings.ts';
import { findNearPlace } from '../../inventory/near-place.ts';
import { failuresOf, parseLinks, readLinks } from '../../inventory/read-links.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Note } from '../../messages/index.ts';
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { reportProgressTo } from '../../support/progress.ts';
import { fitComparison } from './fit-comparison.ts';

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
  const near = await findNearPlace(visit, city, request);
  if (near.isErr()) {
    return err(near.error);
  }
  const results = await readLinks(links, (address) => getListing(visit, address), visit.onProgress);
  const listings = results.flatMap((result) => result.unwrapOr([]));
  const failures = failuresOf(links, results, runtime.say);
  const rowRequest = { ...request, near: near.value.point, commute: commute.value, city };
  const { rows, appraisals, warnings } = await toComparedRows(visit, listings, rowRequest);
  const photos = listings.map(coverPhotoOf);
  const replyOf = (shown: Compared[], notes: readonly Note[]): Comparison => ({
    listings: shown,
    failures,
    report_markdown: runtime.reportWithFakeNotice(
      comparisonReport(shown, failures, { appraisals, photos, allPlans: request.all_plans }),
    ),
    warnings: uniq([...repeats, ...near.value.notes, ...warnings, ...notes].map(runtime.say)),
    fetched_at: visit.fetchedAt,
  });
  return checkNotCancelled(signal).map(() =>
    settings.fitsReplies ? fitComparison(rows, replyOf) : replyOf(rows, []),
  );
}

export function compareListings(
  runtime: Runtime,
  input: CompareRequest,
  { signal: cancel, unhurried, ...options }: UnhurriedOptions = {},
): Reply<Comparison> {
  const { inventory, say } = runtime;
  const onProgress = reportProgressTo(options.onProgress, say);
  const call = { schema: compareRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, (request, signal) => {
    const terms = { ...inventory.freshFor(request.max_age_minutes), signal, onProgress };
    return inventory.visit(terms, (visit) => compare(runtime, visit, request));
  });
}
