// Opens one site search with its sort, by the cheapest way that works.
import {
  type Conditions,
  conditionsKey,
  type Sort,
  sortOf,
  toFilters,
  withoutFields,
} from '@ziroom/core';
import { cityUrl, composeAddress } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { ListTab, LoadedListPage } from '../list-tab.ts';
import {
  type AppliedConditions,
  applyAtOnce,
  applyStepByStep,
  applyValue,
  type UnsetValue,
} from './apply-conditions.ts';
import { goDirect } from './direct-search.ts';
import { SearchStart } from './search-start.ts';
import { keyOf, type StoredSearches } from './stored-searches.ts';

/** Why the sort that was wanted is not set. */
export type SortProblem = UnsetValue | { readonly kind: 'load_failed'; readonly failure: Failure };

export interface SiteSearch extends AppliedConditions {
  /** Names this site search among those of its request. */
  readonly key: string;
  readonly sortProblem?: SortProblem;
}

export interface SearchContext {
  readonly tab: ListTab;
  readonly start: SearchStart;
  readonly signal: AbortSignal;
  readonly sort?: Sort;
  readonly sortsUpToPages?: number;
  readonly shortcuts?: StoredSearches;
}

type Applied = Promise<Result<AppliedConditions, Failure>>;

export async function stepFromStart(context: SearchContext, wanted: Conditions): Applied {
  const start = await context.start.open();
  if (start.isErr()) {
    return err(start.error);
  }
  return applyStepByStep(context.tab, start.value.page, wanted, context.signal);
}

/** From a page that is nearly there if that works, and else from the start. */
async function stepFrom(context: SearchContext, near: LoadedListPage, wanted: Conditions): Applied {
  const all = await context.start.conditionsWith(wanted);
  if (all.isErr()) {
    return err(all.error);
  }
  const atOnce = await applyAtOnce(context.tab, near, all.value, context.signal);
  if (atOnce.isErr() || atOnce.value.held) {
    return atOnce.map(({ page }) => ({ page, unsetValues: [], unsetFields: [] }));
  }
  return stepFromStart(context, wanted);
}

async function applyConditions(
  context: SearchContext,
  wanted: Conditions,
  previous: LoadedListPage | undefined,
): Applied {
  const { tab, start, shortcuts, signal } = context;
  const target = start.directTarget(wanted);
  const isAllKnown = target && composeAddress(tab.city, tab.ids, target.wanted).rest.size === 0;
  const shortcut = shortcuts?.[conditionsKey(wanted)];
  if (shortcut && wanted.size > 0 && !isAllKnown) {
    const near = await tab.open(shortcut, signal);
    return near.isOk() ? stepFrom(context, near.value, wanted) : err(near.error);
  }
  if (!target) {
    return previous ? stepFrom(context, previous, wanted) : stepFromStart(context, wanted);
  }
  const direct = await goDirect(tab, target, signal);
  if (direct.isErr()) {
    return err(direct.error);
  }
  if (direct.value.kind === 'not_held') {
    return stepFromStart(context, wanted);
  }
  // What is left works by script, is new on the site, or is not offered: the page tells which.
  const { page, rest, placed } = direct.value;
  return applyStepByStep(tab, page, rest, signal, placed);
}

/** Reading a few pages whole takes fewer loads by price than in the site's unsteady order. */
function sortToSet(context: SearchContext, page: LoadedListPage): Sort | undefined {
  const { sort, sortsUpToPages = 0 } = context;
  if (sort || page.view.conditions.has('sort')) {
    return sort;
  }
  return page.totalPages > 1 && page.totalPages <= sortsUpToPages ? 'price_asc' : undefined;
}

/** A search that cannot be sorted is still worth reading. */
async function withSort(context: SearchContext, search: SiteSearch): Promise<SiteSearch> {
  const { tab, signal } = context;
  const sort = sortToSet(context, search.page);
  if (!sort || search.page.empty || sortOf(search.page.view.conditions) === sort) {
    return search;
  }
  const value = { fieldId: 'sort', value: sort, kept: [] };
  const outcome = await applyValue(tab, search.page, value, signal);
  if (outcome.isErr()) {
    return { ...search, sortProblem: { kind: 'load_failed', failure: outcome.error } };
  }
  if (outcome.value.kind !== 'applied') {
    return { ...search, sortProblem: outcome.value };
  }
  return { ...search, page: outcome.value.page };
}

/** One site search of a request. `previous` is the first page of the one before it. */
export async function openPlannedSearch(
  context: SearchContext,
  wanted: Conditions,
  previous?: LoadedListPage,
): Promise<Result<SiteSearch, Failure>> {
  const applied = await applyConditions(context, wanted, previous);
  if (applied.isErr()) {
    return err(applied.error);
  }
  const key = keyOf(wanted, applied.value.page.view, context.shortcuts);
  return ok(await withSort(context, { ...applied.value, key }));
}

/** A later page in one load. Undefined if the ids do not lead to that page of that search. */
async function jumpToPage(
  { tab, start, sort, signal }: SearchContext,
  pageNumber: number,
): Promise<Result<SiteSearch | undefined, Failure>> {
  const { wanted } = start;
  if (composeAddress(tab.city, tab.ids, wanted).rest.size > 0) {
    return ok(undefined);
  }
  const direct = await goDirect(tab, { wanted, sort, pageNumber }, signal);
  return direct.map((outcome) => {
    if (outcome.kind === 'not_held' || outcome.rest.size > 0) {
      return undefined;
    }
    const { page } = outcome;
    const isThatPage =
      page.empty ||
      (page.pageNumbers.includes(pageNumber) && sortOf(page.view.conditions) === sort);
    const key = keyOf(wanted, page.view);
    return isThatPage ? { page, key, unsetValues: [], unsetFields: [] } : undefined;
  });
}

/**
 * One search of the tab's city, which the site can hold at once. `conditions` may have a sort. As
 * with any site search, `unsetValues` and `sortProblem` say what the page does not hold.
 */
export async function openSiteSearch(
  tab: ListTab,
  conditions: Conditions,
  signal: AbortSignal,
  pageNumber = 1,
): Promise<Result<SiteSearch, Failure>> {
  const sort = sortOf(conditions);
  const filters = toFilters(withoutFields(conditions, ['sort']));
  const start = new SearchStart(tab, { url: cityUrl(tab.city), filters, sort }, signal);
  const context = { tab, start, sort, signal };
  const jumped = pageNumber > 1 ? await jumpToPage(context, pageNumber) : ok(undefined);
  if (jumped.isErr()) {
    return err(jumped.error);
  }
  if (jumped.value) {
    return ok(jumped.value);
  }
  const first = await openPlannedSearch(context, start.wanted);
  if (first.isErr() || pageNumber === 1 || first.value.page.empty) {
    return first;
  }
  const later = await tab.turnTo(first.value.page, pageNumber, signal);
  return later.map((page) => ({ ...first.value, page }));
}
