// Turns a request into the site searches that it needs, and leaves each on its first page.
import {
  type Conditions,
  conditionsKey,
  createFailure,
  describeConditions,
  type Filters,
  namedFields,
  PLACE_FIELDS,
  planRoutes,
  type Route,
  type Sort,
  toConditions,
  valuesOf,
  without,
} from '@ziroom/core';
import { ignoredParts } from '@ziroom/list-parser';
import { err, ok, okAsync, safeTry } from 'neverthrow';
import type { Unapplied } from '../api/shortlist.ts';
import type { Failure } from '../support/failures.ts';
import type { Task } from '../support/tasks.ts';
import { type Applied, applyAtOnce, applyStepwise, applyValue } from './apply-conditions.ts';
import type { ListTab, LoadedListPage } from './list-tab.ts';

export interface Leg extends Applied {
  /** Names this site search among those of its request. */
  readonly key: string;
  /** Why the sort that was wanted is not set. */
  readonly unsorted?: string;
}

export interface Survey {
  readonly by?: string;
  readonly legs: readonly Leg[];
  readonly notes: readonly string[];
  /** What kept the remaining site searches from being made. */
  readonly stopped?: Failure;
}

export interface SurveyPlan {
  readonly url: string;
  readonly filters: Filters;
  sortFor(page: LoadedListPage): Sort | undefined;
  /** Addresses that showed a leg before, by its key. */
  readonly shortcuts?: Readonly<Record<string, string>>;
  onLeg?(leg: Leg): Promise<void>;
}

/** A failure after which asking the site for more is pointless or rude. */
export function endsTheCall(failure: Failure, signal: AbortSignal): boolean {
  return signal.aborted || failure.code === 'access_blocked' || failure.code === 'browser_unavailable';
}

/** The start page, without the conditions of a pasted URL that the filters overrule. */
function openStart(
  tab: ListTab,
  { url, filters }: SurveyPlan,
  signal: AbortSignal,
): Task<{ start: LoadedListPage; ignored: Unapplied[] }> {
  const named = namedFields(filters);
  const placed = PLACE_FIELDS.some((id) => valuesOf(named, id).length > 0);
  const lifted = [...named.keys()].filter((id) => valuesOf(named, id).length === 0);
  return tab.open(url, signal).andThen((first) => {
    const message = 'The page shows no sign of this part of the URL. State the condition in filters instead.';
    const ignored = ignoredParts(url, first).map(
      (value): Unapplied => ({ field_id: 'url', value, reason: 'page_did_not_retain_option', message, options: [] }),
    );
    const conditions = without(first.view.conditions, [...lifted, ...(placed ? PLACE_FIELDS : [])]);
    return tab
      .walk(first, { conditions, required: conditions }, signal)
      .andThen(({ page, arrival }) =>
        arrival.reached
          ? ok({ start: page, ignored })
          : err(
              createFailure(
                'site_unavailable',
                `The URL's search could not be changed at ${describeConditions(arrival.conditions)}. Give city and filters instead.`,
              ),
            ),
      );
  });
}

async function travel(
  tab: ListTab,
  start: LoadedListPage,
  route: Route,
  plan: SurveyPlan,
  signal: AbortSignal,
): Promise<Survey> {
  const base = without(start.view.conditions, ['sort']);
  const legs: Leg[] = [];
  const reach = (conditions: Conditions, key: string): Task<Applied> => {
    const shortcut = plan.shortcuts?.[key];
    const near: Task<LoadedListPage | undefined> = shortcut ? tab.open(shortcut, signal) : okAsync(legs.at(-1)?.page);
    return near
      .andThen((page) => (page ? applyAtOnce(tab, page, base, conditions, signal) : ok(undefined)))
      .andThen((applied) => (applied ? ok(applied) : applyStepwise(tab, start, conditions, signal)));
  };
  const found = (stopped?: Failure): Survey => ({ by: route.by, legs, notes: route.notes, stopped });

  for (const conditions of route.legs) {
    const key = conditionsKey(conditions);
    const reached = await reach(conditions, key);
    if (reached.isErr()) return found(reached.error);
    const { page } = reached.value;
    const sort = page.empty ? undefined : plan.sortFor(page);
    const sorted = sort ? await applyValue(tab, page, 'sort', [], sort, signal) : ok(page);
    const outcome = sorted.match(
      (value) => value,
      (failure) => failure,
    );
    const leg =
      'message' in outcome
        ? { ...reached.value, key, unsorted: outcome.message }
        : { ...reached.value, key, page: outcome };
    legs.push(leg);
    await plan.onLeg?.(leg);
    if (sorted.isErr() && endsTheCall(sorted.error, signal)) return found(sorted.error);
  }
  return found();
}

/** Why a route cannot serve; nothing if it can. */
function shortfall({ legs, stopped }: Survey): string | undefined {
  const placed = legs.filter((leg) => !leg.unset.some((id) => PLACE_FIELDS.includes(id)));
  if (placed.some((leg) => !leg.page.empty)) return undefined;
  if (stopped) return `it failed with ${stopped.code}`;
  return placed.length > 0 ? 'it gave no results' : `it could not be set (${legs[0]?.unapplied[0]?.message})`;
}

/** Tries location, area and metro in turn, and keeps the first that has results. */
export function survey(tab: ListTab, plan: SurveyPlan, signal: AbortSignal): Task<Survey> {
  return safeTry(async function* () {
    const { start, ignored } = yield* openStart(tab, plan, signal);
    const routes = yield* planRoutes(start.view, without(toConditions(plan.filters), ['sort']));
    const tried: Survey[] = [];
    for (const route of routes) {
      const found = await travel(tab, start, route, plan, signal);
      tried.push(found);
      if (!shortfall(found) || (found.stopped && endsTheCall(found.stopped, signal))) break;
    }
    const serving = tried.find((found) => !shortfall(found));
    // With nothing found and a route that failed, "no results" would be a guess.
    const failure = serving ? undefined : tried.findLast((found) => found.stopped)?.stopped;
    if (failure) return err(failure);
    const chosen =
      serving ?? tried.find((found) => found.legs.some((leg) => leg.unapplied.length === 0)) ?? (tried[0] as Survey);
    const passed = tried
      .filter((found) => found !== chosen)
      .map((found) => `${found.by} was tried too, but ${shortfall(found)}.`);
    const unused = routes
      .slice(tried.length)
      .map(
        ({ by }) =>
          `${by} was not used: location, area and metro exclude one another, and ${chosen.by} had results. Search for it in a call of its own.`,
      );
    const lostFilter = ignored.some(({ value }) => !value.startsWith('sort='));
    const legs = chosen.legs.map((leg) => ({
      ...leg,
      unapplied: [...ignored, ...leg.unapplied],
      unset: lostFilter ? ['url', ...leg.unset] : leg.unset,
    }));
    return ok({ ...chosen, legs, notes: [...passed, ...unused, ...chosen.notes] });
  });
}
