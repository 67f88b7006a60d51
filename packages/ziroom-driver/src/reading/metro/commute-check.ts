// Holds listings against a request's commutes. Search, watches and comparisons share it.
import {
  type CommuteDestination,
  type CommuteEntry,
  type CommuteHome,
  type CommutePlanner,
  type CommuteVerdict,
  commuteBasisOf,
  createCommutePlanner,
  type JourneyResult,
  longestCommute,
  type MetroNetwork,
  modeNotes,
  toCommuteEntries,
  type Workplace,
  workplacesOf,
} from '@ziroom/analysis';
import type { City } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Note } from '../../messages/index.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { resolveDestinations } from '../places/resolve-place.ts';
import { loadMetroNetwork } from './metro-network.ts';

export class CommuteCheck {
  private readonly journeys = new WeakMap<CommuteHome, JourneyResult[]>();

  constructor(
    readonly planner: CommutePlanner,
    /** How the places were understood. */
    readonly placeNotes: readonly Note[] = [],
  ) {}

  get hasLimits(): boolean {
    return this.planner.destinations.some(({ max_minutes }) => max_minutes !== undefined);
  }

  get workplaces(): Workplace[] {
    return workplacesOf(this.planner);
  }

  verdictOf(home: CommuteHome): CommuteVerdict {
    return this.planner.judge(this.journeysFrom(home));
  }

  entriesOf(home: CommuteHome, options = { withRoutes: false }): CommuteEntry[] {
    return toCommuteEntries(this.planner.destinations, this.journeysFrom(home), options);
  }

  longestOf(home: CommuteHome): number | undefined {
    return longestCommute(this.entriesOf(home));
  }

  /** What the times are, and which of `homes` have none. */
  warningsFor(homes: readonly CommuteHome[]): Note[] {
    const unknown = homes.filter((home) => this.longestOf(home) === undefined);
    const stations = new Set(unknown.flatMap(({ metro }) => metro?.station ?? []));
    const placeless = unknown.filter(({ metro }) => !metro).length;
    const { destinations } = this.planner;
    const warnings: Note[] = [
      ...this.placeNotes,
      commuteBasisOf(destinations),
      ...modeNotes(destinations),
    ];
    if (stations.size > 0) {
      warnings.push({ code: 'stations_without_journey', stations: [...stations] });
    }
    if (placeless > 0) {
      warnings.push({ code: 'listings_without_station', count: placeless });
    }
    return warnings;
  }

  private journeysFrom(home: CommuteHome): JourneyResult[] {
    const journeys = this.journeys.get(home) ?? this.planner.fromHome(home);
    this.journeys.set(home, journeys);
    return journeys;
  }
}

/** Takes places as they were typed. The planner's destinations are stations or plain coordinates. */
export async function checkCommutes(
  settings: Settings,
  network: MetroNetwork,
  typed: readonly CommuteDestination[],
  signal: AbortSignal,
): Promise<Result<CommuteCheck, Failure>> {
  const resolved = await resolveDestinations({ settings, network, signal }, typed);
  return resolved.andThen(({ destinations, notes }) =>
    createCommutePlanner(network, destinations).map((planner) => new CommuteCheck(planner, notes)),
  );
}

/** With no destination there is nothing to check, and no metro data is needed. */
export async function loadCommuteCheck(
  settings: Settings,
  city: City,
  destinations: readonly CommuteDestination[] | undefined,
  signal: AbortSignal,
): Promise<Result<CommuteCheck | undefined, Failure>> {
  if (!destinations?.length) {
    return ok(undefined);
  }
  const network = await loadMetroNetwork(settings, city, signal);
  return network.isOk()
    ? checkCommutes(settings, network.value, destinations, signal)
    : err(network.error);
}
