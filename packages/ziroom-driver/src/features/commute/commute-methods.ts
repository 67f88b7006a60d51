import { COMMUTE_NOTE } from '@ziroom/analysis';
import { findCityByName } from '@ziroom/list-parser';
import { err } from 'neverthrow';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import {
  type CommuteMethods,
  type CommuteRequest,
  type Commutes,
  commuteRequestSchema,
  DEFAULT_MAX_MINUTES,
} from '../../api/commute.ts';
import { loadCommutePlanner } from '../../reading/metro/metro-network.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import { listJourneys } from './list-journeys.ts';
import { listStations } from './list-stations.ts';

function getCommute(
  runtime: Runtime,
  input: CommuteRequest,
  options: UnhurriedOptions = {},
): Reply<Commutes> {
  const call = {
    schema: commuteRequestSchema,
    input,
    signals: [options.signal],
    unhurried: options.unhurried,
  };
  return runtime.answer(call, async ({ from = [], ...request }, signal) => {
    const city = findCityByName(request.city);
    if (city.isErr()) {
      return err(city.error);
    }
    const max_minutes = request.max_minutes ?? (from.length > 0 ? undefined : DEFAULT_MAX_MINUTES);
    const destinations = request.to.map((to) => ({ to, max_minutes }));
    const planner = await loadCommutePlanner(runtime.settings, city.value, destinations, signal);
    if (planner.isErr()) {
      return err(planner.error);
    }
    const { inventory } = runtime;
    const terms = { ...inventory.freshFor(undefined), signal, onProgress: options.onProgress };
    const found =
      from.length > 0
        ? await inventory.visit(terms, (visit) => listJourneys(visit, planner.value, from))
        : listStations(planner.value);
    return checkNotCancelled(signal).map(() => ({
      city: city.value.name,
      ...(max_minutes && { max_minutes }),
      ...found,
      note: COMMUTE_NOTE.en,
    }));
  });
}

export function createCommuteMethods(runtime: Runtime): CommuteMethods {
  return { getCommute: (request, options) => getCommute(runtime, request, options) };
}
