// Runs the site searches of one place strategy, and leaves each on its first page.
import {
  type Conditions,
  conditionsKey,
  type PlaceStrategy,
  type Sort,
  withoutFields,
} from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { endsTheCall } from '../loading/block-policy.ts';
import type { Failure } from '../support/failures.ts';
import {
  type AppliedConditions,
  applyAtOnce,
  applyStepByStep,
  applyValue,
  type UnsetValue,
} from './apply-conditions.ts';
import type { ListTab, LoadedListPage } from './list-tab.ts';

/** Why the sort that was wanted is not set. */
export type SortProblem = UnsetValue | { readonly kind: 'load_failed'; readonly failure: Failure };

export interface SiteSearch extends AppliedConditions {
  /** Names this site search among those of its request. */
  readonly key: string;
  readonly sortProblem?: SortProblem;
}

export interface SearchOptions {
  /** The sort to set, given the search's first page. */
  sortFor(page: LoadedListPage): Sort | undefined;
  /** Addresses that showed a site search before, by its key. */
  readonly shortcuts?: Readonly<Record<string, string>>;
  onSearch?(search: SiteSearch): Promise<void>;
}

export interface StrategyRun {
  readonly strategy: PlaceStrategy;
  readonly searches: readonly SiteSearch[];
  /** What kept the remaining site searches from being made. */
  readonly stoppedBy?: Failure;
}

export interface StrategyContext extends SearchOptions {
  readonly tab: ListTab;
  readonly start: LoadedListPage;
  readonly signal: AbortSignal;
}

/** From a remembered address or the previous search if that works, and else from the start. */
async function openSiteSearch(
  { tab, start, shortcuts, signal }: StrategyContext,
  wanted: Conditions,
  previous: LoadedListPage | undefined,
): Promise<Result<AppliedConditions, Failure>> {
  const shortcut = shortcuts?.[conditionsKey(wanted)];
  const near = shortcut ? await tab.open(shortcut, signal) : ok(previous);
  if (near.isErr()) {
    return err(near.error);
  }
  if (near.value) {
    const all = new Map([...withoutFields(start.view.conditions, ['sort']), ...wanted]);
    const atOnce = await applyAtOnce(tab, near.value, all, signal);
    if (atOnce.isErr() || atOnce.value.held) {
      return atOnce.map(({ page }) => ({ page, unsetValues: [], unsetFields: [] }));
    }
  }
  return applyStepByStep(tab, start, wanted, signal);
}

/** A search that cannot be sorted is still worth reading. */
async function sortSiteSearch(context: StrategyContext, search: SiteSearch): Promise<SiteSearch> {
  const { tab, signal } = context;
  const sort = search.page.empty ? undefined : context.sortFor(search.page);
  if (!sort) {
    return search;
  }
  const outcome = await applyValue(
    tab,
    search.page,
    { fieldId: 'sort', value: sort, kept: [] },
    signal,
  );
  if (outcome.isErr()) {
    return { ...search, sortProblem: { kind: 'load_failed', failure: outcome.error } };
  }
  if (outcome.value.kind !== 'applied') {
    return { ...search, sortProblem: outcome.value };
  }
  return { ...search, page: outcome.value.page };
}

export async function runPlaceStrategy(
  context: StrategyContext,
  strategy: PlaceStrategy,
): Promise<StrategyRun> {
  const searches: SiteSearch[] = [];
  for (const wanted of strategy.searches) {
    const opened = await openSiteSearch(context, wanted, searches.at(-1)?.page);
    if (opened.isErr()) {
      return { strategy, searches, stoppedBy: opened.error };
    }
    const search = await sortSiteSearch(context, { ...opened.value, key: conditionsKey(wanted) });
    searches.push(search);
    await context.onSearch?.(search);
    const { sortProblem } = search;
    if (sortProblem?.kind === 'load_failed' && endsTheCall(sortProblem.failure, context.signal)) {
      return { strategy, searches, stoppedBy: sortProblem.failure };
    }
  }
  return { strategy, searches };
}
