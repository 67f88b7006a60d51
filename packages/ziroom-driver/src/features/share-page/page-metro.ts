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
  readonly network?: MetroNetwork;
  readonly commute?: CommuteCheck;
  readonly workplaces: readonly Workplace[];
  readonly warnings: readonly Note[];
}

/** Fails only for a workplace that is no place. */
export async function loadPageMetro(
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
      workplaces: labelled,
      warnings: [{ code: 'share_page_lacks_metro', reason: network.error.note }],
    });
  }
  const checked = await checkCommutes(settings, network.value, destinations, signal);
  return checked.map((commute) => ({
    network: network.value,
    commute: destinations.length > 0 ? commute : undefined,
    workplaces: commute.planner.destinations.map((destination, index) =>
      publicWorkplace(network.value, destination, commute.planner.points[index] as Point),
    ),
    warnings: [],
  }));
}
