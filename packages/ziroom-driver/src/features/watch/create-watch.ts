import {
  type Budget,
  checksWithin,
  demandOfSavedRooms,
  demandOfWatch,
  resolveRules,
} from '@ziroom/analysis';
import { createFailure, readArguments } from '@ziroom/core';
import { holdsSearchLink, parseListingLink, resolveSearchStart } from '@ziroom/list-parser';
import { round } from 'es-toolkit';
import { err, ok, type Result, ResultAsync } from 'neverthrow';
import type { z } from 'zod';
import type { Reply } from '../../api/calls.ts';
import { slotsOf, type Timetable, timetableSchema } from '../../api/timetable.ts';
import {
  MOST_WATCHES,
  type Watch,
  type WatchOptions,
  type WatchRequest,
  watchRequestSchema,
} from '../../api/watch.ts';
import type { VisitTerms } from '../../inventory/visit.ts';
import type { Note, Say } from '../../messages/index.ts';
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { type Store, withStore } from '../../store/user/store.ts';
import type { StoredWatch, WatchTarget } from '../../store/user/stored-schemas.ts';
import type { WatchState } from '../../store/user/watch-table.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { reportProgressTo } from '../../support/progress.ts';
import type { Settings } from '../../support/settings.ts';
import { todayInChina } from '../../support/today.ts';
import { pauseReading } from './paused-readings.ts';
import { readWatchTarget } from './read-target.ts';
import { summaryOf, watchStarted } from './summary-phrases.ts';
import { stateAfter } from './watch-reading.ts';
import { describeWatch } from './watches.ts';

type ValidWatchRequest = z.output<typeof watchRequestSchema>;

function targetOf(request: ValidWatchRequest): Result<WatchTarget, Failure> {
  const { city, url, filters, rules, commute, kinds, include_rejected } = request;
  const { below_fair_rent, min_rent_change } = request;
  if (!url?.trim() || holdsSearchLink(url)) {
    return resolveSearchStart({ city, url }).map((start) => ({
      kind: 'search',
      city: start.city.name,
      url: start.url,
      filters,
      rules,
      ...(commute?.length && { commute }),
      kinds,
      ...(include_rejected && { include_rejected }),
      ...(below_fair_rent && { below_fair_rent }),
      ...(min_rent_change && { min_rent_change }),
    }));
  }
  if (Object.keys({ ...filters, ...rules }).length > 0 || commute?.length || below_fair_rent) {
    return err(createFailure('invalid_argument', { code: 'listing_watch_with_conditions' }));
  }
  return parseListingLink(url, city).map((address) => ({
    kind: 'listing',
    city: address.city.name,
    url: address.url,
    ...(min_rent_change && { min_rent_change }),
  }));
}

interface PlacedTarget {
  readonly target: WatchTarget;
  readonly notes: readonly Note[];
}

/** A watch keeps the point that a map link or a building's name stands for, so it needs no look-up again. */
async function withWorkplacesFound(
  settings: Settings,
  target: WatchTarget,
  signal: AbortSignal,
): Promise<Result<PlacedTarget, Failure>> {
  if (!target.commute) {
    return ok({ target, notes: [] });
  }
  const check = await resolveSearchStart({ url: target.url }).asyncAndThen(
    ({ city }) => new ResultAsync(loadCommuteCheck(settings, city, target.commute, signal)),
  );
  return check.map((found) => ({
    target: { ...target, commute: found && [...found.planner.destinations] },
    notes: found?.placeNotes ?? [],
  }));
}

function checkRoomFor(store: Store, name: string): Result<void, Failure> {
  const names = store.watches.names();
  if (names.includes(name)) {
    return err(createFailure('invalid_argument', { code: 'watch_name_taken', name }));
  }
  if (names.length >= MOST_WATCHES) {
    return err(createFailure('invalid_argument', { code: 'too_many_watches', most: MOST_WATCHES }));
  }
  return ok();
}

/** A check finishes the first reading of a watch that is `pending`. */
function addWatch(
  store: Store,
  name: string,
  state: WatchState,
  { pending, now }: { readonly pending: boolean; readonly now: number },
): Result<StoredWatch, Failure> {
  const add = (): StoredWatch =>
    store.watches.add(name, state, pending, new Date(now).toISOString());
  // Another process may have taken the name while the site was read.
  return store.write(() => checkRoomFor(store, name).map(add)).andThen((added) => added);
}

/** How often timed runs will check it, beside all that is watched already. */
function frequencyOf(
  watch: StoredWatch,
  store: Store,
  day: Budget,
): { checksADay: number; isHeavy: boolean } {
  const own = demandOfWatch(watch);
  const others = store
    .read(() => [
      ...store.watches.all().flatMap((row) => (row.kind === 'sound' ? demandOfWatch(row) : [])),
      demandOfSavedRooms(store.marks.saved().length),
    ])
    .unwrapOr([]);
  const checks = checksWithin([own, ...others], day).get(own.key) ?? 0;
  const checksADay = checks >= 1 ? Math.floor(checks) : round(checks, 1);
  return { checksADay, isHeavy: checksADay < day.runs };
}

function describeStarted(
  stored: StoredWatch,
  notes: readonly Note[],
  frequency: ReturnType<typeof frequencyOf>,
  say: Say,
): Watch {
  const watch = describeWatch(stored, say);
  const often: Note = { code: 'checked_so_often', ...frequency };
  return {
    ...watch,
    summary: summaryOf(watch.name, [watchStarted(watch.listings), often, ...stored.problems]),
    checks_a_day: frequency.checksADay,
    warnings: [...notes, ...(frequency.isHeavy ? [often] : []), ...stored.problems].map(say),
  };
}

function describePending(stored: StoredWatch, loads: number, say: Say): Watch {
  const paused: Note = { code: 'reading_paused', loads, isFirst: true };
  return {
    ...describeWatch(stored, say),
    summary: summaryOf(stored.name, [paused]),
    warnings: [say(paused)],
  };
}

async function readAndAdd(
  { inventory, settings, say }: Runtime,
  store: Store,
  {
    name,
    target,
    timetable,
  }: { readonly name: string; readonly target: WatchTarget; readonly timetable: Timetable },
  terms: VisitTerms,
): Promise<Result<Watch, Failure>> {
  const room = store.read(() => checkRoomFor(store, name)).andThen((checked) => checked);
  if (room.isErr()) {
    return err(room.error);
  }
  const read = await readWatchTarget(inventory, terms, target, undefined);
  const { reading, visit } = read;
  const wanted = checkNotCancelled(terms.signal);
  if (wanted.isErr()) {
    return err(wanted.error);
  }
  const now = settings.now();
  if (read.wasInterrupted && visit.hasAdvanced) {
    const unread = { target, searches: {}, snapshot: [], gaps: [], problems: [] };
    return addWatch(store, name, unread, { pending: true, now }).asyncMap(async (watch) => {
      await pauseReading(watch, read);
      return describePending(watch, visit.loads, say);
    });
  }
  if (reading.isErr()) {
    return err(reading.error);
  }
  if (reading.value.failure) {
    return err(reading.value.failure);
  }
  const { state } = stateAfter(reading.value, undefined, now);
  const day = { loads: settings.dailyLoads, runs: slotsOf(timetable).length, partOfDay: 1 };
  return addWatch(store, name, state, { pending: false, now }).map((watch) =>
    describeStarted(watch, reading.value.notes, frequencyOf(watch, store, day), say),
  );
}

export function createWatch(
  runtime: Runtime,
  input: WatchRequest,
  { signal: cancel, unhurried, onProgress, timetable: typedTimetable = {} }: WatchOptions = {},
): Reply<Watch> {
  const call = {
    schema: watchRequestSchema,
    input,
    signals: [cancel],
    unhurried,
  };
  return runtime.answer(call, async (request, signal) => {
    const resolved = resolveRules(request.rules ?? {}, todayInChina(runtime.settings.now()));
    if (resolved.isErr()) {
      return err(resolved.error);
    }
    const { rules, notes } = resolved.value;
    const asked = targetOf({ ...request, rules: request.rules && rules });
    if (asked.isErr()) {
      return err(asked.error);
    }
    const placed = await withWorkplacesFound(runtime.settings, asked.value, signal);
    if (placed.isErr()) {
      return err(placed.error);
    }
    const timetable = readArguments(timetableSchema, typedTimetable);
    if (timetable.isErr()) {
      return err(timetable.error);
    }
    const { inventory, settings, say } = runtime;
    const terms = {
      ...inventory.freshFor(request.max_age_minutes),
      signal,
      onProgress: reportProgressTo(onProgress, say),
    };
    const { target, notes: placeNotes } = placed.value;
    const wanted = { name: request.name, target, timetable: timetable.value.value };
    const job = (store: Store) => readAndAdd(runtime, store, wanted, terms);
    const watch = await inventory.keepingTabs(() => withStore(settings, job, { create: true }));
    return watch.map((added) => ({
      ...added,
      warnings: [...[...notes, ...placeNotes].map(say), ...(added.warnings ?? [])],
    }));
  });
}
