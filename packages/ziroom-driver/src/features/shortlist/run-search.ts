// Opens the site searches of a one-call search, and reads as much of them as its answer needs.

import { rankingFor } from '@ziroom/analysis';
import { bilingual, type Filters, rentOf, type Sort, sortOf, toConditions } from '@ziroom/core';
import { namesSort } from '@ziroom/list-parser';
import { sum } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import type { LongCallOptions } from '../../api/calls.ts';
import type { ValidRequest } from '../../api/shortlist.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { ListTab, LoadedListPage } from '../../reading/list-tab.ts';
import type { CommuteCheck } from '../../reading/metro/commute-check.ts';
import { ResultsReading } from '../../reading/paging/results-reading.ts';
import type { CommuteChoice } from '../../reading/searches/commute-searches.ts';
import { runCommuteSearches } from '../../reading/searches/commute-searches.ts';
import { filtersForSite } from '../../reading/searches/rent-filter.ts';
import type { SiteSearch } from '../../reading/searches/site-search.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { MarkLookup } from '../../store/mark-lookup.ts';
import type { Failure } from '../../support/failures.ts';
import { FairRents } from './fair-rents.ts';
import type { SearchRun } from './findings.ts';
import { type ReadingProgress, readPages, settleBest } from './read-candidates.ts';
import { RuleChecker } from './rule-checker.ts';
import type { SearchProgress } from './search-progress.ts';
import { Selection } from './selection.ts';

export interface SearchCall extends LongCallOptions {
  readonly runtime: Runtime;
  /** With its rules resolved. */
  readonly request: ValidRequest;
  readonly progress: SearchProgress;
  readonly marks: MarkLookup;
  readonly commute: CommuteCheck | undefined;
  readonly signal: AbortSignal;
}

/** The sort asked for, in the filters or by a pasted URL. */
function sortAsked({ filters }: ValidRequest, page?: LoadedListPage): Sort | undefined {
  if (filters?.sort) {
    return filters.sort === 'default' ? undefined : filters.sort;
  }
  return page && sortOf(page.view.conditions);
}

/** The default order repeats and skips listings, so any search that is narrowed is sorted. */
function sortToSet(request: ValidRequest, url: string, filters: Filters): Sort | undefined {
  const wanted = rankingFor(request.rank_by, undefined)?.sort ?? sortAsked(request);
  const keepsUrlSort = namesSort(url) && !filters.sort;
  if (wanted || keepsUrlSort) {
    return wanted;
  }
  const isNarrowed = toConditions(filters).size > 0 || Boolean(request.commute?.length);
  return isNarrowed ? 'price_asc' : undefined;
}

function selectionFor(call: SearchCall, tab: ListTab, searches: readonly SiteSearch[]): Selection {
  const { runtime, request, progress, marks, commute, onProgress } = call;
  const first = searches[0]?.page;
  const checker = new RuleChecker(runtime, {
    rules: request.rules ?? {},
    commute,
    details: progress.details,
    onDetailPage: (item, passed) =>
      onProgress?.(bilingual(`Checking ${item.name}`, `正在核对 ${item.name}`), {
        done: passed,
        total: request.limit,
      }),
  });
  const fairRents = request.rank_by === 'value' ? new FairRents(tab) : undefined;
  return new Selection({
    request,
    ranking: rankingFor(request.rank_by, sortAsked(request, first), (card) =>
      fairRents ? fairRents.scoreOf(card) : commute?.longestOf(card),
    ),
    rent: first ? rentOf(first.view.conditions) : {},
    readings: searches.map((search) => new ResultsReading(tab, search.page, { trustCount: true })),
    checker,
    marks,
    commute,
    fairRents,
  });
}

/** A commute with no limit is only measured, unless the ranking goes by it. */
function commuteChoice({ commute, request }: SearchCall): CommuteChoice | undefined {
  const choosesPlaces = commute && (commute.hasLimits || request.rank_by === 'commute');
  return choosesPlaces ? { planner: commute.planner, searchesUnknownStations: true } : undefined;
}

function progressOfPages(
  { request, onProgress }: SearchCall,
  { readings }: Selection,
): ReadingProgress {
  const total = sum(readings.map(({ first }) => Math.min(first.totalPages, request.max_pages)));
  return {
    onPage: (number, totalPages) => {
      const done = sum(readings.map((reading) => reading.pagesRead));
      onProgress?.(
        bilingual(
          `Read page ${number} of ${totalPages}`,
          `已读取第 ${number} 页，共 ${totalPages} 页`,
        ),
        { done, total },
      );
    },
    onRecovery: () =>
      onProgress?.(
        bilingual('Looking for a listing that the pages hide', '正在找回翻页时被藏起的房源'),
      ),
  };
}

export async function runSearch(
  call: SearchCall,
  tab: ListTab,
  url: string,
): Promise<Result<SearchRun, Failure>> {
  const { request, signal, onProgress } = call;
  tab.useJournal(call.progress.journal);
  onProgress?.(
    bilingual(`Opening the list for ${tab.city.name}`, `正在打开${tab.city.name}的房源列表`),
  );
  const filters = filtersForSite(request, url);
  const plan = {
    url,
    filters,
    sort: sortToSet(request, url, filters),
    sortsUpToPages: request.max_pages,
    explainsEmpty: true,
    onSearch: async ({ page }: SiteSearch) =>
      onProgress?.(
        bilingual(
          `Filters set: ${page.total ?? 'many'} results`,
          `筛选条件已设好，共 ${page.total ?? '很多'} 套`,
        ),
      ),
  };
  const found = await runCommuteSearches(tab, plan, commuteChoice(call), signal);
  if (found.isErr()) {
    return err(found.error);
  }
  const opened = found.value;
  const exact = opened.searches.filter((search) => search.unsetFields.length === 0);
  const searches = exact.length > 0 ? exact : opened.searches.slice(0, 1);
  const selection = selectionFor(call, tab, searches);
  const progress = progressOfPages(call, selection);
  const failures = await readPages(
    selection,
    opened.stoppedBy ? [opened.stoppedBy] : [],
    progress,
    signal,
  );
  const mayGoOn = (): boolean => !failures.some((failure) => endsTheCall(failure, signal));
  if (selection.fairRents && mayGoOn()) {
    onProgress?.(bilingual('Reading the listings to compare rents with', '正在读取用来比价的房源'));
    await selection.fairRents.readFor(selection.withVerdict(['pass', 'needs_detail']), signal);
    failures.push(...selection.fairRents.failures);
  }
  if (mayGoOn()) {
    await settleBest(selection, progress, signal);
  }
  return ok({ opened, searches, selection, failures });
}
