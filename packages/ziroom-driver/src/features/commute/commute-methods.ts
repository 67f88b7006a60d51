import { COMMUTE_NOTE } from '@ziroom/analysis';
import { findCityByName } from '@ziroom/list-parser';
import { compact } from 'es-toolkit';
import { ok, safeTry } from 'neverthrow';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import {
  type CommuteMethods,
  type CommuteRequest,
  type Commutes,
  commuteRequestSchema,
  DEFAULT_MAX_MINUTES,
  type JourneyReply,
} from '../../api/commute.ts';
import type { Note, Say } from '../../messages/index.ts';
import { loadCommutePlanner } from '../../reading/metro/metro-network.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import { reportProgressTo } from '../../support/progress.ts';
import { countThatFits } from '../../support/reply-size.ts';
import { listJourneys } from './list-journeys.ts';
import { listStations, type StationList } from './list-stations.ts';

/** What there is to list from the offset on, and the part of a reply that holds `count` of it. */
interface Listable {
  readonly length: number;
  take(count: number): Omit<Commutes, 'city' | 'note'>;
}

function listableStations(list: StationList, offset: number, say: Say): Listable {
  const total = list.stations.length;
  return {
    length: total - offset,
    take(count) {
      const next = offset + count;
      return {
        ...list,
        stations: list.stations.slice(offset, next),
        ...(next < total && {
          next_offset: next,
          warnings: [say({ code: 'stations_left_out', next, total })],
        }),
      };
    },
  };
}

/** `byStart` begins at the offset. The journeys of one start stay together. */
function listableJourneys(byStart: JourneyReply[][], offset: number, say: Say): Listable {
  const total = offset + byStart.length;
  return {
    length: byStart.length,
    take(count) {
      const next = offset + count;
      const journeys = byStart.slice(0, count).flat();
      const unknown = journeys.filter(({ minutes }) => minutes === null).length;
      const notes = compact<Note | false>([
        next < total && { code: 'journeys_left_out', next, total },
        unknown > 0 && { code: 'journeys_unknown', unknown, total: journeys.length },
      ]);
      return { journeys, ...(next < total && { next_offset: next }), warnings: notes.map(say) };
    },
  };
}

function getCommute(
  runtime: Runtime,
  input: CommuteRequest,
  { signal: cancel, unhurried, ...options }: UnhurriedOptions = {},
): Reply<Commutes> {
  const { inventory, settings, say } = runtime;
  const onProgress = reportProgressTo(options.onProgress, say);
  const call = { schema: commuteRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, ({ from = [], offset = 0, ...request }, signal) =>
    safeTry(async function* () {
      const city = yield* findCityByName(request.city);
      const wantsStations = from.length === 0;
      const max_minutes = request.max_minutes ?? (wantsStations ? DEFAULT_MAX_MINUTES : undefined);
      const destinations = request.to.map((to) => ({ to, max_minutes }));
      const planner = yield* await loadCommutePlanner(settings, city, destinations, signal);
      const terms = { ...inventory.freshFor(undefined), signal, onProgress };
      const found = wantsStations
        ? listableStations(listStations(planner, say), offset, say)
        : await inventory.visit(terms, async (visit) =>
            listableJourneys(
              await listJourneys(visit, planner, from.slice(offset), say),
              offset,
              say,
            ),
          );
      yield* checkNotCancelled(signal);
      const replyOf = (count: number): Commutes => ({
        city: city.name,
        ...(max_minutes && { max_minutes }),
        ...found.take(count),
        note: say(COMMUTE_NOTE),
      });
      return ok(
        replyOf(settings.fitsReplies ? countThatFits(found.length, replyOf) : found.length),
      );
    }),
  );
}

export function createCommuteMethods(runtime: Runtime): CommuteMethods {
  return { getCommute: (request, options) => getCommute(runtime, request, options) };
}
