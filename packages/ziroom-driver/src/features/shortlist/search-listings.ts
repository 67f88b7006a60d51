import { rankingFor } from '@ziroom/analysis';
import { parseArguments, type Sort, toFilters } from '@ziroom/core';
import { resolveSearchStart } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { type SearchRequest, type Shortlist, searchRequestSchema, type ValidRequest } from '../../api/shortlist.ts';
import type { ListTab, LoadedListPage } from '../../reading/list-tab.ts';
import { ResultsReading } from '../../reading/results-reading.ts';
import { endsTheCall, type Leg, survey } from '../../reading/run-searches.ts';
import type { LongCallOptions, Reply, Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import { type Failure } from '../../support/failures.ts';
import { type Findings, findingsOf, type SearchRun } from './findings.ts';
import { readPages, settleBest } from './read-candidates.ts';
import { RuleChecker } from './rule-checker.ts';
import { Selection } from './selection.ts';
import { shortlistFrom } from './shortlist-reply.ts';

interface SearchCall {
  readonly runtime: Runtime;
  readonly request: ValidRequest;
  readonly signal: AbortSignal;
  progress(message: string): void;
}

/** The sort asked for, in the filters or by a pasted URL. */
function sortAsked({ filters }: ValidRequest, page?: LoadedListPage): Sort | undefined {
  const sort = filters?.sort ?? (page && toFilters(page.view.conditions).sort);
  return sort === 'default' ? undefined : sort;
}

/** The default order repeats and skips listings, so a search that can be read whole is sorted. */
function sortToSet(request: ValidRequest, page: LoadedListPage): Sort | undefined {
  const wanted = rankingFor(request.rank_by, undefined)?.sort ?? sortAsked(request);
  if (wanted || page.view.conditions.has('sort')) {
    return wanted;
  }
  return page.totalPages > 1 && page.totalPages <= request.max_pages ? 'price_asc' : undefined;
}

function selectionFor({ runtime, request, progress }: SearchCall, tab: ListTab, legs: readonly Leg[]): Selection {
  const first = legs[0]?.page;
  return new Selection(
    request,
    rankingFor(request.rank_by, sortAsked(request, first)),
    (first && toFilters(first.view.conditions).rent) ?? {},
    legs.map((leg) => new ResultsReading(tab, leg.page, { trustCount: true })),
    new RuleChecker(runtime, request.rules ?? {}, (item) => progress(`Checking ${item.name}`)),
  );
}

async function runSearch(call: SearchCall, tab: ListTab, url: string): Promise<Result<SearchRun, Failure>> {
  const { request, signal, progress } = call;
  progress(`Opening the list for ${tab.city.name}`);
  const plan = {
    url,
    filters: request.filters ?? {},
    sortFor: (page: LoadedListPage) => sortToSet(request, page),
    // Each first page is priced at once, so that it can still be answered with if time runs out.
    onLeg: async ({ page }: Leg) => {
      progress(`Filters set: ${page.total ?? 'many'} results`);
      await tab.cards(page, signal);
    },
  };
  const found = await survey(tab, plan, signal);
  if (found.isErr()) {
    return err(found.error);
  }
  const { stopped } = found.value;
  const exact = found.value.legs.filter((leg) => leg.unset.length === 0);
  const legs = exact.length > 0 ? exact : found.value.legs.slice(0, 1);
  const selection = selectionFor(call, tab, legs);
  const readingProgress = {
    onPage: (number: number, totalPages: number) => progress(`Read page ${number} of ${totalPages}`),
    onRecovery: () => progress('Looking for a listing that the pages hide'),
  };
  const failures = await readPages(selection, stopped ? [stopped] : [], readingProgress, signal);
  if (!failures.some((failure) => endsTheCall(failure, signal))) {
    await settleBest(selection, readingProgress, signal);
  }
  return ok({ survey: found.value, legs, selection, failures });
}

/** An empty list that a block is to blame for must not look like an answer. */
function blockBehindEmptyList({ coverage, allFailures, selection }: Findings): Failure | undefined {
  const recoveryFailures = selection.readings.flatMap((reading) => reading.recoveryFailure ?? []);
  const detailsWereSkipped = coverage.not_checked > 0;
  const failures = detailsWereSkipped ? [...allFailures, ...recoveryFailures] : allFailures;
  return coverage.matched === 0 ? failures.find(({ code }) => code === 'access_blocked') : undefined;
}

async function answer(call: SearchCall): Promise<Result<Shortlist, Failure>> {
  const { runtime, request, signal } = call;
  const start = resolveSearchStart(request);
  if (start.isErr()) {
    return err(start.error);
  }
  const { city, url } = start.value;
  const run = await runtime.withListTab(city, signal, (tab) => runSearch(call, tab, url));
  if (run.isErr()) {
    return err(run.error);
  }
  const findings = findingsOf(run.value);
  const block = blockBehindEmptyList(findings);
  return block ? err(block) : checkNotCancelled(signal).map(() => shortlistFrom(findings));
}

export function searchListings(
  runtime: Runtime,
  input: SearchRequest,
  { signal: cancel, onProgress }: LongCallOptions = {},
): Reply<Shortlist> {
  const progress = (message: string): void => onProgress?.(message);
  return parseArguments(searchRequestSchema, input)
    .asyncAndThen((request) =>
      runtime.call<Shortlist>([cancel], (signal) => answer({ runtime, request, signal, progress })),
    )
    .map(runtime.withFakeNotice);
}
