import { COMMUTE_NOTE, cheapestFirst, marketReport } from '@ziroom/analysis';
import { bilingual } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { LongCallOptions, Reply, UnhurriedOptions } from '../../api/calls.ts';
import { type Market, type MarketRequest, marketRequestSchema } from '../../api/market.ts';
import type { ListTab } from '../../reading/list-tab.ts';
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { saveContinuation } from '../../store/continuations.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { type GroupPlace, listPlaces, listStationsInReach, placeFieldOf } from './list-groups.ts';
import { GROUPS_UNREAD, NO_GROUPS, SHARED_BY_DEFAULT, SOME_ESTIMATED } from './market-sentences.ts';
import { measureGroup } from './measure-group.ts';
import { type Survey, startOrResumeSurvey } from './survey.ts';

interface MarketCall extends LongCallOptions {
  readonly runtime: Runtime;
  readonly survey: Survey;
  readonly signal: AbortSignal;
}

async function listGroups(
  { runtime, survey, signal }: MarketCall,
  tab: ListTab,
): Promise<Result<GroupPlace[], Failure>> {
  const { city, groupBy, places, progress } = survey;
  const commute = await loadCommuteCheck(runtime.settings, city, progress.request.commute, signal);
  if (commute.isErr()) {
    return err(commute.error);
  }
  const listed = commute.value
    ? await listStationsInReach(tab, commute.value.planner, signal)
    : await listPlaces(tab, groupBy, places, signal);
  return listed.andThen((groups) => (groups.length > 0 ? ok(groups) : err(NO_GROUPS)));
}

/** Moves each group from unread to measured, and stops at the first failure. */
async function measureGroups(call: MarketCall, tab: ListTab): Promise<Result<void, Failure>> {
  const { survey, signal, onProgress } = call;
  const { progress, groupBy, rentalType } = survey;
  const listed = progress.unread ? ok(progress.unread) : await listGroups(call, tab);
  if (listed.isErr()) {
    return err(listed.error);
  }
  const { filters, budget } = progress.request;
  const total = progress.groups.length + listed.value.length;
  progress.unread = [...listed.value];
  for (const { value, ...place } of listed.value) {
    onProgress?.(bilingual(`Reading ${place.name}`, `正在读取${place.name}`), {
      done: progress.groups.length,
      total,
    });
    const own = { ...filters, rental_type: [rentalType], [placeFieldOf(groupBy)]: [value] };
    const figures = await measureGroup({ tab, filters: own, budget, signal });
    if (figures.isErr()) {
      return err(figures.error);
    }
    progress.groups.push({ ...place, ...figures.value });
    progress.unread.shift();
  }
  return ok();
}

function warningsOf({ request, groups }: Survey['progress'], isCutShort: boolean): string[] {
  const warnings = [
    !request.filters?.rental_type && SHARED_BY_DEFAULT,
    groups.some((group) => !group.exact) && SOME_ESTIMATED,
    request.commute?.length && COMMUTE_NOTE.en,
    isCutShort && GROUPS_UNREAD,
  ];
  return warnings.filter((warning) => typeof warning === 'string');
}

async function marketOf({ runtime, survey }: MarketCall, failure?: Failure): Promise<Market> {
  const { progress, groupBy, rentalType } = survey;
  const { budget } = progress.request;
  const city = survey.city.name;
  const groups = cheapestFirst(progress.groups);
  const groupsUnread = progress.unread?.length ?? 0;
  const report = marketReport({ city, rentalType, budget, groups, groupsUnread });
  return {
    city,
    rental_type: rentalType,
    group_by: groupBy,
    ...(budget && { budget }),
    groups,
    ...(failure && { cursor: await saveContinuation(runtime.settings, progress) }),
    report_markdown: runtime.reportWithFakeNotice(report),
    failures: failure ? [{ code: failure.code, message: failure.message }] : [],
    warnings: warningsOf(progress, failure !== undefined),
    fetched_at: new Date().toISOString(),
  };
}

export function getMarket(
  runtime: Runtime,
  input: MarketRequest,
  { signal: cancel, onProgress, unhurried }: UnhurriedOptions = {},
): Reply<Market> {
  const call = { schema: marketRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, async (request, signal): Promise<Result<Market, Failure>> => {
    const started = await startOrResumeSurvey(runtime.settings, request);
    if (started.isErr()) {
      return err(started.error);
    }
    const survey = started.value;
    const ready = { runtime, survey, signal, onProgress };
    const before = survey.progress.groups.length;
    const run = await runtime.withListTab(survey.city, signal, (tab) => measureGroups(ready, tab));
    const wanted = checkNotCancelled(signal);
    if (wanted.isErr()) {
      return err(wanted.error);
    }
    if (run.isOk()) {
      return ok(await marketOf(ready));
    }
    // Listing a large city's stations may take all of a first call.
    const isFirstTimeout = signal.aborted && run.error.code === 'timeout' && !request.cursor;
    const hasAdvanced = survey.progress.groups.length > before;
    return hasAdvanced || isFirstTimeout ? ok(await marketOf(ready, run.error)) : err(run.error);
  });
}
