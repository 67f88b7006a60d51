import {
  type CommuteDestination,
  commuteBasisOf,
  createCommutePlanner,
  type MetroNetwork,
  modeNotes,
} from '@ziroom/analysis';
import { createFailure } from '@ziroom/core';
import { findCityByName } from '@ziroom/list-parser';
import { compact } from 'es-toolkit';
import { err, ok, type Result, safeTry } from 'neverthrow';
import type { z } from 'zod';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import {
  type CommuteMethods,
  type CommuteRequest,
  type Commutes,
  commuteRequestSchema,
  DEFAULT_MAX_MINUTES,
  type JourneyReply,
  MOST_DESTINATIONS,
} from '../../api/commute.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Note, Say } from '../../messages/index.ts';
import { loadMetroNetwork } from '../../reading/metro/metro-network.ts';
import { splitPlaces } from '../../reading/places/resolve-place.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { reportProgressTo } from '../../support/progress.ts';
import { countThatFits } from '../../support/reply-size.ts';
import { type Destination, EndReader } from './journey-ends.ts';
import { listJourneys, type Plan } from './list-journeys.ts';
import { listStations, type StationList } from './list-stations.ts';

const MOST_PLACE_NOTES = 20;

type ValidRequest = z.output<typeof commuteRequestSchema>;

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

async function planFor(
  reader: EndReader,
  network: MetroNetwork,
  places: readonly string[],
  terms: Pick<CommuteDestination, 'max_minutes' | 'mode'>,
): Promise<Result<Plan, Failure>> {
  if (places.length > MOST_DESTINATIONS) {
    return err(
      createFailure('invalid_argument', { code: 'places_too_many', most: MOST_DESTINATIONS }),
    );
  }
  const destinations: Destination[] = [];
  for (const typed of places) {
    const destination = await reader.readDestination(typed);
    if (destination.isErr()) {
      return err(destination.error);
    }
    destinations.push(destination.value);
  }
  const planned = destinations.map(({ to, name }) => ({ to, name, ...terms }));
  return createCommutePlanner(network, planned).map((planner) => ({ planner, destinations }));
}

function placeNotesOf(reader: EndReader): Note[] {
  const notes = [...reader.notes.values()];
  const count = notes.length - MOST_PLACE_NOTES;
  return count > 0
    ? [...notes.slice(0, MOST_PLACE_NOTES), { code: 'more_places_understood', count }]
    : notes;
}

async function findCommutes(
  visit: Visit,
  network: MetroNetwork,
  { to, from = [], offset = 0, mode, ...request }: ValidRequest,
  say: Say,
): Promise<Result<Commutes, Failure>> {
  const separate = (places: readonly string[]): string[] =>
    places.flatMap((typed) => splitPlaces(network, typed));
  const wantsStations = from.length === 0;
  const max_minutes = request.max_minutes ?? (wantsStations ? DEFAULT_MAX_MINUTES : undefined);
  const reader = new EndReader(visit, network);
  const plan = await planFor(reader, network, separate(to), { max_minutes, mode });
  if (plan.isErr()) {
    return err(plan.error);
  }
  const { planner } = plan.value;
  const starts = separate(from).slice(offset);
  const found = wantsStations
    ? listableStations(listStations(planner, say), offset, say)
    : listableJourneys(await listJourneys(visit, reader, plan.value, starts, say), offset, say);
  const remarks = [...placeNotesOf(reader), ...modeNotes(planner.destinations)].map(say);
  const replyOf = (count: number): Commutes => {
    const part = found.take(count);
    return {
      city: network.city,
      ...(max_minutes && { max_minutes }),
      ...part,
      warnings: [...part.warnings, ...remarks],
      note: say(commuteBasisOf(planner.destinations)),
    };
  };
  const count = visit.settings.fitsReplies ? countThatFits(found.length, replyOf) : found.length;
  return ok(replyOf(count));
}

function getCommute(
  runtime: Runtime,
  input: CommuteRequest,
  { signal: cancel, unhurried, ...options }: UnhurriedOptions = {},
): Reply<Commutes> {
  const { inventory, settings, say } = runtime;
  const onProgress = reportProgressTo(options.onProgress, say);
  const call = { schema: commuteRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, (request, signal) =>
    safeTry(async function* () {
      const city = yield* findCityByName(request.city);
      const network = yield* await loadMetroNetwork(settings, city, signal);
      const terms = { ...inventory.freshFor(undefined), signal, onProgress };
      const reply = yield* await inventory.visit(terms, (visit) =>
        findCommutes(visit, network, request, say),
      );
      yield* checkNotCancelled(signal);
      return ok(reply);
    }),
  );
}

export function createCommuteMethods(runtime: Runtime): CommuteMethods {
  return { getCommute: (request, options) => getCommute(runtime, request, options) };
}
