// What browsing a search would load, worked out from memory.
import { err, ok, type Result } from 'neverthrow';
import {
  type BrowseRequest,
  browseRequestSchema,
  type ReadingEstimate,
} from '../../../api/browse.ts';
import type { CallOptions, Reply } from '../../../api/calls.ts';
import type { ValidSearchRequest } from '../../../api/shortlist.ts';
import type { Visit } from '../../../inventory/visit.ts';
import type { Note } from '../../../messages/index.ts';
import type { Runtime } from '../../../runtime/runtime.ts';
import { checkNotAborted } from '../../../support/cancellation.ts';
import type { Failure } from '../../../support/failures.ts';
import { prepareSearch } from '../prepare-search.ts';
import {
  conditionsOf,
  countLists,
  loadsLeftIn,
  planBrowsing,
  recallFindings,
  secondsFor,
} from './browse-plan.ts';

interface Loads {
  readonly loads: number;
  readonly atLeast: boolean;
}

/** For a list that the city's known ids cannot spell: one load to learn them, and its first page. */
const LOADS_OF_UNOPENED_LIST = 2;

async function countLoads(
  visit: Visit,
  request: ValidSearchRequest,
): Promise<Result<Loads, Failure>> {
  const call = await prepareSearch(visit, request);
  if (call.isErr()) {
    return err(call.error);
  }
  const plan = await planBrowsing(call.value);
  if (visit.signal.aborted) {
    return ok({ loads: LOADS_OF_UNOPENED_LIST * countLists(call.value), atLeast: true });
  }
  return plan.map(recallFindings).map((findings) => {
    const { site_total, not_checked } = findings.coverage;
    const loads = loadsLeftIn(findings);
    const isCounted = site_total !== null && not_checked === 0;
    return { loads, atLeast: loads > 0 && !isCounted };
  });
}

export function estimateReading(
  runtime: Runtime,
  input: BrowseRequest,
  { signal: cancel }: CallOptions = {},
): Reply<ReadingEstimate> {
  const { inventory, settings, say } = runtime;
  const call = { schema: browseRequestSchema, input, signals: [cancel] };
  return runtime.run(call, async (request, signal) => {
    const terms = { ...inventory.freshFor(request.max_age_minutes), signal, loadsNoPage: true };
    const counted = await inventory.visit(terms, (visit) =>
      countLoads(visit, conditionsOf(request)),
    );
    return checkNotAborted(signal)
      .andThen(() => counted)
      .map(({ loads, atLeast }) => {
        const seconds = Math.max(Math.sign(loads), secondsFor(loads, settings));
        const note: Note =
          loads > 0
            ? { code: 'reading_would_take', loads, seconds, atLeast }
            : { code: 'nothing_to_read' };
        return { loads, seconds, at_least: atLeast, summary: say(note) };
      });
  });
}
