import {
  type CommutePlanner,
  type MarketGroup,
  type Point,
  publicWorkplace,
} from '@ziroom/analysis';
import { createFailure, sentences } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import {
  type Market,
  type MarketRequest,
  type MarketWorkplace,
  marketRequestSchema,
  type ValidMarketRequest,
} from '../../api/market.ts';
import {
  type CursorRules,
  findBookmark,
  saveBookmark,
  saveCursor,
  startOrResume,
} from '../../inventory/bookmarks.ts';
import { keepPace } from '../../inventory/keep-pace.ts';
import { MOST_LOADS, type Visit } from '../../inventory/visit.ts';
import { tooManyLoads } from '../../inventory/visit-notes.ts';
import { type CommuteCheck, loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { reportProgressTo } from '../../support/progress.ts';
import { type GroupPlace, listPlaces, listStationsInReach } from './list-groups.ts';
import { type Measured, marketReply } from './market-reply.ts';
import { measureGroup } from './measure-group.ts';
import { readFee } from './read-fee.ts';
import { refusal } from './refusals.ts';
import { filtersAt, type Survey, toSurvey } from './survey.ts';

const CURSOR_RULES: CursorRules<ValidMarketRequest> = {
  tool: 'market',
  defaults: {},
  fixed: ['city', 'filters', 'commute', 'group_by', 'budget', 'budget_includes_fee'],
};

const NO_GROUPS: Failure = createFailure('site_unavailable', { code: 'market_without_places' });

const GROUPS_KEPT_MS = 60 * 60_000;

/** The groups of a survey that one reply could not hold, so that the next need not measure them. */
interface KeptGroups extends Pick<Measured, 'groups' | 'fee' | 'commuteNotes' | 'workplaces'> {
  readonly fetchedAt: string;
}

function keptName({ city, groupBy, request }: Survey): string {
  const { filters, commute, budget, budget_includes_fee } = request;
  const terms = [city.name, groupBy, filters, commute, budget, Boolean(budget_includes_fee)];
  return `market groups ${JSON.stringify(terms)}`;
}

async function listGroups(
  visit: Visit,
  { city, groupBy, places }: Survey,
  commute: CommuteCheck | undefined,
): Promise<Result<GroupPlace[], Failure>> {
  const listed = commute
    ? await listStationsInReach(visit, city, commute.planner)
    : await listPlaces(visit, city, groupBy, places);
  return listed.andThen((groups) => (groups.length > 0 ? ok(groups) : err(NO_GROUPS)));
}

/** The groups of earlier calls are measured again, from memory. */
async function measureGroups(
  visit: Visit,
  survey: Survey,
  places: readonly GroupPlace[],
): Promise<Measured> {
  const fee = await readFee(visit, survey, places);
  if (fee.isErr()) {
    return { groups: [], unread: places.length, failure: fee.error };
  }
  const { city, request } = survey;
  const budget = fee.value?.max_rent ?? request.budget;
  const measured = new Map<GroupPlace, MarketGroup>();
  const waiting = [...places];
  let failure: Failure | undefined;
  const stop = (cause: Failure): void => {
    failure ??= cause;
    visit.stop(cause);
  };
  const measure = async (place: GroupPlace): Promise<void> => {
    const { value, ...named } = place;
    const progress = { done: measured.size, total: places.length };
    visit.onProgress?.({ code: 'market_reading_place', name: place.name }, progress);
    const filters = filtersAt(survey, place);
    const loadsBefore = visit.loads;
    const figures = await measureGroup(visit, { city, filters, budget });
    figures.match((own) => measured.set(place, { ...named, ...own }), stop);
    // Each group that follows one which was not remembered takes a load too.
    const leastLoads = visit.loads + waiting.length;
    if (visit.loads > loadsBefore && waiting.length > 0 && leastLoads > MOST_LOADS) {
      stop(refusal(sentences([tooManyLoads(leastLoads), { code: 'market_needs_narrowing' }])));
    }
  };
  await keepPace(visit.settings.minIntervalMs, () => {
    const place = failure ? undefined : waiting.shift();
    return place && measure(place);
  });
  const groups = places.flatMap((place) => measured.get(place) ?? []);
  return { groups, fee: fee.value, unread: places.length - groups.length, failure };
}

function workplacesOf({ network, destinations, points }: CommutePlanner): MarketWorkplace[] {
  return destinations.map((destination, index) => {
    const { label, name } = publicWorkplace(network, destination, points[index] as Point);
    const { max_minutes } = destination;
    return { label, ...(name && { name }), ...(max_minutes && { max_minutes }) };
  });
}

async function measureSurvey(visit: Visit, survey: Survey): Promise<Measured> {
  const { city, request } = survey;
  const commute = await loadCommuteCheck(visit.settings, city, request.commute, visit.signal);
  if (commute.isErr()) {
    return { groups: [], unread: 1, failure: commute.error };
  }
  const places = await listGroups(visit, survey, commute.value);
  const measured = places.isOk()
    ? await measureGroups(visit, survey, places.value)
    : { groups: [], unread: 1, failure: places.error };
  return {
    ...measured,
    commuteNotes: commute.value?.warningsFor([]),
    workplaces: commute.value && workplacesOf(commute.value.planner),
  };
}

/** The next part of an earlier survey's groups, if the request has an offset into them. */
async function replyFromKept(
  runtime: Runtime,
  visit: Visit,
  asked: Survey,
): Promise<Market | undefined> {
  if (!asked.request.offset) {
    return undefined;
  }
  const since = visit.startedAt - GROUPS_KEPT_MS;
  const kept = await findBookmark<KeptGroups>(runtime.inventory, keptName(asked), since);
  if (!kept) {
    return undefined;
  }
  const { fetchedAt, ...measured } = kept.request;
  return {
    ...marketReply(runtime, visit, asked, { ...measured, unread: 0 }),
    fetched_at: fetchedAt,
  };
}

async function survey(
  runtime: Runtime,
  visit: Visit,
  asked: Survey,
  signal: AbortSignal,
): Promise<Result<Market, Failure>> {
  const measured = await measureSurvey(visit, asked);
  const wanted = checkNotCancelled(signal);
  if (wanted.isErr()) {
    return err(wanted.error);
  }
  const { groups, fee, commuteNotes, workplaces, failure } = measured;
  const ranOutOfTime = signal.aborted && failure?.code === 'timeout';
  // A cursor that brought nothing new would be followed for ever.
  const isStuck = asked.request.cursor !== undefined && !visit.hasAdvanced;
  const hasNothingToShow = groups.length === 0 && !(ranOutOfTime && visit.hasAdvanced);
  if (failure && (isStuck || hasNothingToShow)) {
    return err(failure);
  }
  const canGoOn = failure !== undefined && failure.code !== 'invalid_argument';
  const cursor = canGoOn ? await saveCursor(visit, CURSOR_RULES.tool, asked.request) : undefined;
  const reply = marketReply(runtime, visit, asked, { ...measured, cursor });
  if (reply.next_offset) {
    await saveBookmark<KeptGroups>(visit, keptName(asked), {
      groups,
      fee,
      commuteNotes,
      workplaces,
      fetchedAt: reply.fetched_at,
    });
  }
  return ok(reply);
}

export function getMarket(
  runtime: Runtime,
  input: MarketRequest,
  { signal: cancel, unhurried, ...options }: UnhurriedOptions = {},
): Reply<Market> {
  const { inventory, say } = runtime;
  const onProgress = reportProgressTo(options.onProgress, say);
  const call = { schema: marketRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, async (given, signal): Promise<Result<Market, Failure>> => {
    const started = await startOrResume(inventory, given, CURSOR_RULES);
    if (started.isErr()) {
      return err(started.error);
    }
    const { request, ...terms } = started.value;
    const asked = toSurvey(request);
    if (asked.isErr()) {
      return err(asked.error);
    }
    return inventory.visit({ ...terms, signal, onProgress }, async (visit) => {
      const kept = await replyFromKept(runtime, visit, asked.value);
      return kept ? ok(kept) : survey(runtime, visit, asked.value, signal);
    });
  });
}
