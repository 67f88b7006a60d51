import { rankingFor } from '@ziroom/analysis';
import { rentOf, type Sort, sortOf } from '@ziroom/core';
import { resolveSearchStart } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { LongCallOptions, Reply } from '../../api/calls.ts';
import {
  type SearchRequest,
  type Shortlist,
  searchRequestSchema,
  type ValidRequest,
} from '../../api/shortlist.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { ListTab, LoadedListPage } from '../../reading/list-tab.ts';
import type { SiteSearch } from '../../reading/place-strategy.ts';
import { ResultsReading } from '../../reading/results-reading.ts';
import { runSearches } from '../../reading/run-searches.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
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
  if (filters?.sort) {
    return filters.sort === 'default' ? undefined : filters.sort;
  }
  return page && sortOf(page.view.conditions);
}

/** The default order repeats and skips listings, so a search that can be read whole is sorted. */
function sortToSet(request: ValidRequest, page: LoadedListPage): Sort | undefined {
  const wanted = rankingFor(request.rank_by, undefined)?.sort ?? sortAsked(request);
  if (wanted || page.view.conditions.has('sort')) {
    return wanted;
  }
  return page.totalPages > 1 && page.totalPages <= request.max_pages ? 'price_asc' : undefined;
}

function selectionFor(
  { runtime, request, progress }: SearchCall,
  tab: ListTab,
  searches: readonly SiteSearch[],
): Selection {
  const first = searches[0]?.page;
  return new Selection(
    request,
    rankingFor(request.rank_by, sortAsked(request, first)),
    first ? rentOf(first.view.conditions) : {},
    searches.map((search) => new ResultsReading(tab, search.page, { trustCount: true })),
    new RuleChecker(runtime, request.rules ?? {}, (item) => progress(`Checking ${item.name}`)),
  );
}

async function runSearch(
  call: SearchCall,
  tab: ListTab,
  url: string,
): Promise<Result<SearchRun, Failure>> {
  const { request, signal, progress } = call;
  progress(`Opening the list for ${tab.city.name}`);
  const plan = {
    url,
    filters: request.filters ?? {},
    sortFor: (page: LoadedListPage) => sortToSet(request, page),
    // Each first page is priced at once, so that it can still be answered with if time runs out.
    onSearch: async ({ page }: SiteSearch) => {
      progress(`Filters set: ${page.total ?? 'many'} results`);
      await tab.cards(page, signal);
    },
  };
  const found = await runSearches(tab, plan, signal);
  if (found.isErr()) {
    return err(found.error);
  }
  const { stoppedBy } = found.value;
  const exact = found.value.searches.filter((search) => search.unsetFields.length === 0);
  const searches = exact.length > 0 ? exact : found.value.searches.slice(0, 1);
  const selection = selectionFor(call, tab, searches);
  const readingProgress = {
    onPage: (number: number, totalPages: number) =>
      progress(`Read page ${number} of ${totalPages}`),
    onRecovery: () => progress('Looking for a listing that the pages hide'),
  };
  const failures = await readPages(
    selection,
    stoppedBy ? [stoppedBy] : [],
    readingProgress,
    signal,
  );
  if (!failures.some((failure) => endsTheCall(failure, signal))) {
    await settleBest(selection, readingProgress, signal);
  }
  return ok({ opened: found.value, searches, selection, failures });
}

/** An empty list that a block is to blame for must not look like an answer. */
function blockBehindEmptyList({ coverage, allFailures, selection }: Findings): Failure | undefined {
  const recoveryFailures = selection.readings.flatMap((reading) => reading.recoveryFailure ?? []);
  const detailsWereSkipped = coverage.not_checked > 0;
  const failures = detailsWereSkipped ? [...allFailures, ...recoveryFailures] : allFailures;
  return coverage.matched === 0
    ? failures.find(({ code }) => code === 'access_blocked')
    : undefined;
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
  return runtime.answer(
    { schema: searchRequestSchema, input, signals: [cancel] },
    (request, signal) => answer({ runtime, request, signal, progress }),
  );
}
