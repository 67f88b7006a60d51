// Holds listings against a request's commutes. Search, watches and comparisons share it.
import {
  COMMUTE_NOTE,
  type CommuteDestination,
  type CommuteEntry,
  type CommuteHome,
  type CommutePlanner,
  type CommuteVerdict,
  type JourneyResult,
  longestCommute,
  toCommuteEntries,
} from '@ziroom/analysis';
import type { City } from '@ziroom/list-parser';
import { ok, type Result } from 'neverthrow';
import type { Note } from '../../messages/index.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { loadCommutePlanner } from './metro-network.ts';

export class CommuteCheck {
  private readonly journeys = new WeakMap<CommuteHome, JourneyResult[]>();

  constructor(readonly planner: CommutePlanner) {}

  get hasLimits(): boolean {
    return this.planner.destinations.some(({ max_minutes }) => max_minutes !== undefined);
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

  /** The smallest limit, for every destination that has one, which one of `homes` would meet. */
  smallestLimitFor(homes: readonly CommuteHome[]): number | undefined {
    const isLimited = (_: CommuteEntry, index: number): boolean =>
      this.planner.destinations[index]?.max_minutes !== undefined;
    const limits = homes.flatMap(
      (home) => longestCommute(this.entriesOf(home).filter(isLimited)) ?? [],
    );
    return limits.length > 0 ? Math.min(...limits) : undefined;
  }

  /** What the times are, and which of `homes` have none. */
  warningsFor(homes: readonly CommuteHome[]): Note[] {
    const unknown = homes.filter((home) => this.longestOf(home) === undefined);
    const stations = new Set(unknown.flatMap(({ metro }) => metro?.station ?? []));
    const placeless = unknown.filter(({ metro }) => !metro).length;
    const warnings: Note[] = [COMMUTE_NOTE];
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
  const planner = await loadCommutePlanner(settings, city, destinations, signal);
  return planner.map((loaded) => new CommuteCheck(loaded));
}
