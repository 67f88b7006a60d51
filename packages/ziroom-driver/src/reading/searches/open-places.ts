// Turns a request into the site searches that it needs.

import { type Filters, PLACE_FIELDS, type PlaceStrategy, planPlaceStrategies } from '@ziroom/core';
import { droppedParameters, isSortPart } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { PlaceNote, Spelling, UnsetValue } from '../../messages/searches.ts';
import type { Failure } from '../../support/failures.ts';
import type { ListTab } from '../list-tab.ts';
import { asPlanned, type LocatedStrategy, locatePlaces, type Planning } from './locate-places.ts';
import type { SearchContext, SiteSearch } from './open-with-sort.ts';
import { PlaceLocator } from './place-locator.ts';
import { runPlaceStrategy, type StrategyRun } from './place-strategy.ts';
import { SearchOpener, type StartRequest } from './search-opener.ts';
import { findSpellings, respellFilters } from './spellings.ts';
import type { StartPage } from './start-page.ts';
import type { StoredSearches } from './stored-searches.ts';

export interface SearchPlan extends StartRequest {
  /** The searches of a watch, as it has stored them. */
  readonly shortcuts?: StoredSearches;
}

type Run = StrategyRun & LocatedStrategy;

export interface SiteSearches {
  /** Which of location, area and metro the searches are by. */
  readonly placeField?: string;
  /** Whether the stations in reach of a commute chose them. */
  readonly isByCommute?: boolean;
  readonly searches: readonly SiteSearch[];
  /** The request's filters, with each label that is in force in the page's spelling. */
  readonly filters: Filters;
  readonly notes: readonly PlaceNote[];
  /** What kept the remaining site searches from being made. */
  readonly stoppedBy?: Failure;
}

function searchesInPlace({ searches }: StrategyRun): SiteSearch[] {
  return searches.filter(({ unsetFields }) => !unsetFields.some((id) => PLACE_FIELDS.includes(id)));
}

function hasResults(run: StrategyRun): boolean {
  return searchesInPlace(run).some(({ page }) => !page?.empty);
}

function whyNoResults(run: StrategyRun): PlaceNote {
  const { placeField: field = '' } = run.strategy;
  if (run.stoppedBy) {
    return { code: 'place_failed', field, errorCode: run.stoppedBy.code };
  }
  if (searchesInPlace(run).length > 0) {
    return { code: 'place_had_no_results', field };
  }
  return { code: 'place_not_set', field, unset: run.searches[0]?.unsetValues[0] };
}

async function runUntilResults(
  context: SearchContext,
  planning: Planning,
  strategies: readonly PlaceStrategy[],
): Promise<Run[]> {
  const runs: Run[] = [];
  for (const strategy of strategies) {
    const located = await locatePlaces(planning, strategy);
    const run: Run = located.isOk()
      ? { ...located.value, ...(await runPlaceStrategy(context, located.value.strategy)) }
      : { ...asPlanned(strategy), searches: [], stoppedBy: located.error };
    runs.push(run);
    if (hasResults(run) || (run.stoppedBy && endsTheCall(run.stoppedBy, context.signal))) {
      break;
    }
  }
  return runs;
}

/** The run with results; else an empty one whose conditions all held; else the first. */
function chooseRun(runs: readonly Run[]): Result<Run, Failure> {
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
  return ok(exact ?? (runs[0] as Run));
}

function notesOn(
  chosen: StrategyRun,
  runs: readonly StrategyRun[],
  unused: readonly PlaceStrategy[],
): PlaceNote[] {
  const { placeField: servedBy = '', keywordFallbacks } = chosen.strategy;
  return [
    ...runs.filter((run) => run !== chosen).map(whyNoResults),
    ...unused.map(
      ({ placeField: field = '' }): PlaceNote => ({ code: 'place_not_used', field, servedBy }),
    ),
    ...keywordFallbacks.map(
      (name): PlaceNote => ({ code: 'place_taken_as_keyword', field: servedBy, name }),
    ),
  ];
}

/**
 * A filter of the pasted URL that the site ignored or lost leaves every search wider than was
 * asked.
 */
function withIgnoredParts(search: SiteSearch, start: StartPage | undefined): SiteSearch {
  if (!start) {
    return search;
  }
  const dropped = search.page ? droppedParameters(start.opened, search.page) : [];
  const parts = [...start.ignoredParts, ...dropped];
  const ignored = parts.map(
    (value): UnsetValue => ({ code: 'url_part_not_shown', fieldId: 'url', value, options: [] }),
  );
  const isWider = parts.some((part) => !isSortPart(part));
  return {
    ...search,
    unsetValues: [...ignored, ...search.unsetValues],
    unsetFields: isWider ? ['url', ...search.unsetFields] : search.unsetFields,
  };
}

function spellingNotes({ perhapsPartial }: Run, spellings: Spelling[]): PlaceNote[] {
  return [
    ...spellings.map((spelling): PlaceNote => ({ code: 'label_respelt', ...spelling })),
    ...perhapsPartial.map((name): PlaceNote => ({ code: 'place_perhaps_partial', name })),
  ];
}

/** Tries location, area and metro in turn, and keeps the first that has results. */
export async function openPlaces(
  tab: ListTab,
  plan: SearchPlan,
  signal: AbortSignal,
): Promise<Result<SiteSearches, Failure>> {
  const { sort, shortcuts } = plan;
  const start = new SearchOpener(tab, plan, signal);
  const { wanted } = start;
  const view = await start.view();
  if (view.isErr()) {
    return err(view.error);
  }
  const strategies = planPlaceStrategies(view.value, wanted);
  if (strategies.isErr()) {
    return err(strategies.error);
  }
  const context = { tab, start, signal, sort, shortcuts };
  const planning = { view: view.value, wanted, shortcuts, locator: new PlaceLocator(tab, signal) };
  const runs = await runUntilResults(context, planning, strategies.value);
  const chosen = chooseRun(runs);
  if (chosen.isErr()) {
    return err(chosen.error);
  }
  const run = chosen.value;
  const { searches } = run;
  const views = searches.map(({ view }) => view);
  const spellings = findSpellings(wanted, run.located, views);
  return ok({
    placeField: run.strategy.placeField,
    searches: searches.map((search) => withIgnoredParts(search, start.page)),
    filters: respellFilters(plan.filters, spellings),
    notes: [
      ...notesOn(run, runs, strategies.value.slice(runs.length)),
      // A watch says how its labels were read when it is made, and not at every check.
      ...(shortcuts ? [] : spellingNotes(run, spellings)),
    ],
    stoppedBy: run.stoppedBy,
  });
}
