// What a form needs to take a workplace: the metro to choose from, and the meaning of a typed place.
import { type MetroMap, toMetroMap } from '@ziroom/analysis';
import { createFailure } from '@ziroom/core';
import { findCityByName } from '@ziroom/list-parser';
import { err, ok, safeTry } from 'neverthrow';
import {
  type FoundWorkplace,
  type MetroMapRequest,
  metroMapRequestSchema,
  type WorkplaceRequest,
  workplaceRequestSchema,
} from '../../api/browse.ts';
import type { CallOptions, Reply } from '../../api/calls.ts';
import { checkCommutes } from '../../reading/metro/commute-check.ts';
import { loadMetroNetwork } from '../../reading/metro/metro-network.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Failure } from '../../support/failures.ts';

export function getMetroMap(
  runtime: Runtime,
  input: MetroMapRequest,
  { signal: cancel }: CallOptions = {},
): Reply<MetroMap> {
  const call = { schema: metroMapRequestSchema, input, signals: [cancel] };
  return runtime.run(call, (request, signal) =>
    findCityByName(request.city)
      .asyncAndThen((city) => loadMetroNetwork(runtime.settings, city, signal))
      .map(toMetroMap),
  );
}

export function findWorkplace(
  runtime: Runtime,
  input: WorkplaceRequest,
  { signal: cancel }: CallOptions = {},
): Reply<FoundWorkplace> {
  const { settings, say } = runtime;
  const call = { schema: workplaceRequestSchema, input, signals: [cancel] };
  return runtime.run(call, (request, signal) =>
    safeTry<FoundWorkplace, Failure>(async function* () {
      const city = yield* findCityByName(request.city);
      const network = yield* loadMetroNetwork(settings, city, signal);
      const check = yield* await checkCommutes(settings, network, [{ to: request.place }], signal);
      const [workplace, another] = check.workplaces;
      if (!workplace || another) {
        return err(createFailure('invalid_argument', { code: 'one_workplace_at_a_time' }));
      }
      return ok({ ...workplace, warnings: check.placeNotes.map(say) });
    }),
  );
}
