// The place that a comparison or a page measures straight lines to.
import type { Coordinates } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { ok, type Result } from 'neverthrow';
import type { Note } from '../messages/index.ts';
import { loadCommuteCheck } from '../reading/metro/commute-check.ts';
import type { Failure } from '../support/failures.ts';
import type { Visit } from './visit.ts';

export interface NearPlace {
  readonly point?: Coordinates;
  /** How the place was understood. */
  readonly notes: readonly Note[];
}

/** `near_place` is read as a commute's `to` is. Coordinates in `near` need no metro data. */
export async function findNearPlace(
  { settings, signal }: Visit,
  city: City | undefined,
  { near, near_place }: { readonly near?: Coordinates; readonly near_place?: string },
): Promise<Result<NearPlace, Failure>> {
  if (near || !near_place || !city) {
    return ok({ point: near, notes: [] });
  }
  // A destination that has a name is never taken for two places.
  const place = await loadCommuteCheck(settings, city, [{ to: near_place, name: 'near' }], signal);
  return place.map((found) => {
    const point = found?.planner.points[0];
    return {
      point: point && { lng: point.lng, lat: point.lat, system: 'GCJ-02' },
      notes: found?.placeNotes ?? [],
    };
  });
}
