// Turns a request into the site searches that it needs, and leaves each on its first page.

import {
  type Filters,
  PLACE_FIELDS,
  type PlaceStrategy,
  planPlaceStrategies,
  toConditions,
  withoutFields,
} from '@ziroom/core';
import { droppedParameters, isSortPart } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { endsTheCall } from '../loading/block-policy.ts';
import type { Failure } from '../support/failures.ts';
import type { UnsetValue } from './apply-conditions.ts';
import type { ListTab } from './list-tab.ts';
import {
  runPlaceStrategy,
  type SearchOptions,
  type SiteSearch,
  type StrategyContext,
  type StrategyRun,
} from './place-strategy.ts';
import type { StartPage } from './start-page.ts';
import { openStartPage } from './start-page.ts';

export interface SearchPlan extends SearchOptions {
  /** A city's list, or a pasted search. */
  readonly url: string;
  readonly filters: Filters;
}

/** What a caller should know about how its place was taken. */
export type PlaceNote = { readonly placeField?: string } & (
  | { readonly kind: 'no_results' }
  | { readonly kind: 'failed'; readonly failure: Failure }
  | { readonly kind: 'not_set'; readonly unset?: UnsetValue }
  | { readonly kind: 'not_used'; readonly servedBy?: string }
  | { readonly kind: 'searched_as_keyword'; readonly name: string }
);

export interface SiteSearches {
  /** Which of location, area and metro the searches are by. */
  readonly placeField?: string;
  readonly searches: readonly SiteSearch[];
  readonly notes: readonly PlaceNote[];
  /** What kept the remaining site searches from being made. */
  readonly stoppedBy?: Failure;
}

function searchesInPlace({ searches }: StrategyRun): SiteSearch[] {
  return searches.filter(({ unsetFields }) => !unsetFields.some((id) => PLACE_FIELDS.includes(id)));
}

function hasResults(run: StrategyRun): boolean {
  return searchesInPlace(run).some(({ page }) => !page.empty);
}

function whyNoResults(run: StrategyRun): PlaceNote {
  const { placeField } = run.strategy;
  if (run.stoppedBy) {
    return { kind: 'failed', placeField, failure: run.stoppedBy };
  }
  if (searchesInPlace(run).length > 0) {
    return { kind: 'no_results', placeField };
  }
  return { kind: 'not_set', placeField, unset: run.searches[0]?.unsetValues[0] };
}

async function runUntilResults(
  context: StrategyContext,
  strategies: readonly PlaceStrategy[],
): Promise<StrategyRun[]> {
  const runs: StrategyRun[] = [];
  for (const strategy of strategies) {
    const run = await runPlaceStrategy(context, strategy);
    runs.push(run);
    if (hasResults(run) || (run.stoppedBy && endsTheCall(run.stoppedBy, context.signal))) {
      break;
    }
  }
  return runs;
}

/** The run with results; else an empty one whose conditions all held; else the first. */
function chooseRun(runs: readonly StrategyRun[]): Result<StrategyRun, Failure> {
  const withResults = runs.find(hasResults);
  if (withResults) {
    return ok(withResults);
  }
  // With nothing found and a run that failed, "no results" would be a guess.
  const failure = runs.findLast((run) => run.stoppedBy)?.stoppedBy;
  if (failure) {
    return err(failure);
  }
  const exact = runs.find((run) => run.searches.some((search) => search.unsetValues.length === 0));
  return ok(exact ?? (runs[0] as StrategyRun));
}

function notesOn(
  chosen: StrategyRun,
  runs: readonly StrategyRun[],
  unused: readonly PlaceStrategy[],
): PlaceNote[] {
  const { placeField: servedBy, keywordFallbacks } = chosen.strategy;
  return [
    ...runs.filter((run) => run !== chosen).map(whyNoResults),
    ...unused.map(({ placeField }): PlaceNote => ({ kind: 'not_used', placeField, servedBy })),
    ...keywordFallbacks.map(
      (name): PlaceNote => ({ kind: 'searched_as_keyword', placeField: servedBy, name }),
    ),
  ];
}

/**
 * A filter of the pasted URL that the site ignored or lost leaves every search wider than was
 * asked.
 */
function withIgnoredParts(search: SiteSearch, start: StartPage): SiteSearch {
  const parts = [...start.ignoredParts, ...droppedParameters(start.opened, search.page)];
  const ignored = parts.map(
    (value): UnsetValue => ({ kind: 'url_part_ignored', fieldId: 'url', value, options: [] }),
  );
  const isWider = parts.some((part) => !isSortPart(part));
  return {
    ...search,
    unsetValues: [...ignored, ...search.unsetValues],
    unsetFields: isWider ? ['url', ...search.unsetFields] : search.unsetFields,
  };
}

/** Tries location, area and metro in turn, and keeps the first that has results. */
export async function runSearches(
  tab: ListTab,
  { url, filters, ...options }: SearchPlan,
  signal: AbortSignal,
): Promise<Result<SiteSearches, Failure>> {
  const start = await openStartPage(tab, url, filters, signal);
  if (start.isErr()) {
    return err(start.error);
  }
  const { page } = start.value;
  const strategies = planPlaceStrategies(page.view, withoutFields(toConditions(filters), ['sort']));
  if (strategies.isErr()) {
    return err(strategies.error);
  }
  const runs = await runUntilResults({ ...options, tab, start: page, signal }, strategies.value);
  return chooseRun(runs).map((chosen) => ({
    placeField: chosen.strategy.placeField,
    searches: chosen.searches.map((search) => withIgnoredParts(search, start.value)),
    notes: notesOn(chosen, runs, strategies.value.slice(runs.length)),
    stoppedBy: chosen.stoppedBy,
  }));
}
