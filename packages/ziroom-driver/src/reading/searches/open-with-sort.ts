// Opens one site search with its sort, by the cheapest way that works.
import {
  type Conditions,
  conditionsKey,
  type FilterPanel,
  type Sort,
  sortOf,
  toFilters,
  withoutFields,
} from '@ziroom/core';
import { cityUrl, composeAddress, viewByIds } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { ListTab, LoadedListPage } from '../list-tab.ts';
import {
  type AppliedConditions,
  applyAtOnce,
  applySort,
  applyStepByStep,
} from './apply-conditions.ts';
import { openByIds } from './open-by-ids.ts';
import { SearchOpener } from './search-opener.ts';
import { keyOf, type StoredSearches } from './stored-searches.ts';

export interface SiteSearch extends Omit<AppliedConditions, 'page' | 'emptiedBy'> {
  /** Names this site search among those of its request. */
  readonly key: string;
  /** What was to be added to the request's start page. */
  readonly wanted: Conditions;
  readonly url: string;
  readonly view: FilterPanel;
  /** Its first page. Absent if the ids spelt all of it, and no page has borne that out yet. */
  readonly page?: LoadedListPage;
  /** Set if the load that was to sort it failed. It is still worth reading. */
  readonly sortFailure?: Failure;
}

export interface SearchContext {
  readonly tab: ListTab;
  readonly start: SearchOpener;
  readonly signal: AbortSignal;
  readonly sort?: Sort;
  readonly shortcuts?: StoredSearches;
}

type Applied = Promise<Result<AppliedConditions, Failure>>;

async function stepFromStart(context: SearchContext, wanted: Conditions): Applied {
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
  const direct = await openByIds(tab, target, signal);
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

/** The search as the ids spell it, with no load. */
function spellSearch(
  { tab, start, shortcuts }: SearchContext,
  wanted: Conditions,
): SiteSearch | undefined {
  const target = start.trustsIds ? start.directTarget(wanted) : undefined;
  const composed = target && composeAddress(tab.city, tab.ids, target.wanted);
  if (!composed || composed.rest.size > 0 || target.accepts?.(composed.url) === false) {
    return undefined;
  }
  const view = viewByIds(tab.ids, composed.placed);
  const key = keyOf(wanted, view, shortcuts);
  return { key, wanted, url: composed.url, view, unsetValues: [], unsetFields: [] };
}

/** One site search of a request. `previous` is the first page of the one before it. */
export async function openPlannedSearch(
  context: SearchContext,
  wanted: Conditions,
  previous?: LoadedListPage,
): Promise<Result<SiteSearch, Failure>> {
  const spelt = spellSearch(context, wanted);
  if (spelt) {
    return ok(spelt);
  }
  const applied = await applyConditions(context, wanted, previous);
  if (applied.isErr()) {
    return err(applied.error);
  }
  const { unsetValues, unsetFields } = applied.value;
  const sorted = await applySort(context.tab, applied.value.page, context.sort, context.signal);
  const page = sorted.unwrapOr(applied.value.page);
  const sortFailure = sorted.isErr() ? sorted.error : undefined;
  const { url, view } = page;
  const key = keyOf(wanted, view, context.shortcuts);
  return ok({ key, wanted, url, view, page, unsetValues, unsetFields, sortFailure });
}

/**
 * Loads one search of the tab's city, which the site can hold at once. `conditions` may have a sort.
 * As with any site search, `unsetValues` says which filters the page does not hold.
 */
export function openSiteSearch(
  tab: ListTab,
  conditions: Conditions,
  signal: AbortSignal,
): Promise<Result<SiteSearch, Failure>> {
  const sort = sortOf(conditions);
  const filters = toFilters(withoutFields(conditions, ['sort']));
  const start = new SearchOpener(tab, { url: cityUrl(tab.city), filters, sort }, signal);
  return openPlannedSearch({ tab, start, sort, signal }, start.wanted);
}
