// The metro behind a page's diagram and commutes. A page is made without it if need be.
import {
  type CommuteDestination,
  type MetroNetwork,
  type Point,
  publicLabels,
  publicWorkplace,
} from '@ziroom/analysis';
import type { City } from '@ziroom/list-parser';
import type { Workplace } from '@ziroom/view';
import { ok, type Result } from 'neverthrow';
import type { Note } from '../../messages/index.ts';
import { type CommuteCheck, checkCommutes } from '../../reading/metro/commute-check.ts';
import { loadMetroNetwork } from '../../reading/metro/metro-network.ts';
import { withDeadline } from '../../support/deadlines.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';

/** For the lines of the diagram alone, which are not worth a long wait. */
const LINES_LIMIT_MS = 8000;

export interface PageMetro {
  /** That of the diagram and the workplaces. */
  readonly city?: City;
  readonly network?: MetroNetwork;
  readonly commute?: CommuteCheck;
  readonly workplaces: readonly Workplace[];
  readonly warnings: readonly Note[];
}

async function loadMetroOf(
  settings: Settings,
  city: City | undefined,
  destinations: readonly CommuteDestination[],
  signal: AbortSignal,
): Promise<Result<PageMetro, Failure>> {
  const labelled = publicLabels(destinations).map((label, index) => ({
    label,
    name: destinations[index]?.name === label ? label : undefined,
  }));
  if (!city) {
    return ok({ workplaces: labelled, warnings: [] });
  }
  const limitMs = destinations.length > 0 ? Infinity : LINES_LIMIT_MS;
  const network = await withDeadline(limitMs, [signal], (at) =>
    loadMetroNetwork(settings, city, at),
  );
  if (network.isErr()) {
    return ok({
      city,
      workplaces: labelled,
      warnings: [{ code: 'share_page_lacks_metro', reason: network.error.note }],
    });
  }
  const checked = await checkCommutes(settings, network.value, destinations, signal);
  return checked.map((commute) => ({
    city,
    network: network.value,
    commute: destinations.length > 0 ? commute : undefined,
    workplaces: commute.planner.destinations.map((destination, index) =>
      publicWorkplace(network.value, destination, commute.planner.points[index] as Point),
    ),
    warnings: [],
  }));
}

/** Lower is better: the workplaces as typed, then as guessed, then a city with no metro data. */
function doubtOf({ commute }: PageMetro): number {
  if (!commute) {
    return 2;
  }
  return commute.placeNotes.length > 0 ? 1 : 0;
}

/**
 * The metro of the first of `cities` that has the workplaces. Fails only if they are in none of
 * them.
 */
export async function loadPageMetro(
  settings: Settings,
  [firstCity, ...otherCities]: readonly City[],
  destinations: readonly CommuteDestination[],
  signal: AbortSignal,
): Promise<Result<PageMetro, Failure>> {
  let best = await loadMetroOf(settings, firstCity, destinations, signal);
  for (const city of destinations.length > 0 ? otherCities : []) {
    const doubt = best.map(doubtOf).unwrapOr(Infinity);
    if (doubt === 0) {
      break;
    }
    const other = await loadMetroOf(settings, city, destinations, signal);
    if (other.isOk() && doubtOf(other.value) < doubt) {
      best = other;
    }
  }
  return best;
}
