import { type Coordinates, createFailure, type Failure, type Item } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { CommuteNote, JourneyProblem } from '../messages/commutes.ts';
import { findJourney, type JourneyEnd, type JourneyResult } from './journeys.ts';
import type { MetroNetwork, Point, Station } from './network.ts';
import { type MetroPlace, placeAtCoordinates, placeAtStation, readMetroPlace } from './places.ts';
import type { CommuteReach, StationInReach } from './reach.ts';
import { findRidesTo } from './rides.ts';
import { findStation } from './station-names.ts';
import { type CommuteMode, streetWalkMinutes } from './time-model.ts';

export interface CommuteDestination {
  /** A station or coordinates, as typed. */
  readonly to: string;
  readonly max_minutes?: number;
  readonly name?: string;
  /** Left out, it is `metro`. */
  readonly mode?: CommuteMode;
}

/** A card or a listing. */
export interface CommuteHome {
  readonly metro?: Item['metro'];
  readonly coordinates?: Coordinates;
}

export type CommuteVerdict =
  | { readonly kind: 'within' }
  | { readonly kind: 'too_long' }
  | { readonly kind: 'unknown'; readonly problem: JourneyProblem };

/** Journeys to a few destinations. Every list that it gives is in the order of `destinations`. */
export class CommutePlanner {
  constructor(
    readonly network: MetroNetwork,
    readonly destinations: readonly CommuteDestination[],
    private readonly ends: readonly JourneyEnd[],
  ) {}

  /** Where the destinations are. */
  get points(): Point[] {
    return this.ends.map(({ place }) => place.point);
  }

  /**
   * Goes by the station and the walk to it wherever they are given, so that a listing's card and
   * its page agree.
   */
  fromHome({ metro, coordinates }: CommuteHome): JourneyResult[] {
    if (!metro) {
      return coordinates
        ? this.fromResult(placeAtCoordinates(this.network, coordinates))
        : this.fromResult(err({ code: 'home_names_no_station' }));
    }
    const station = findStation(this.network, metro.station);
    if (!station) {
      return this.fromResult(err({ code: 'home_station_unknown', station: metro.station }));
    }
    return this.fromStation(station, streetWalkMinutes(metro.distance_m));
  }

  /** From a station or coordinates, as typed. */
  fromPlace(typed: string): JourneyResult[] {
    return this.fromResult(readMetroPlace(this.network, typed));
  }

  /** Holds journeys against the limits. One that is too long decides, whatever is unknown. */
  judge(journeys: readonly JourneyResult[]): CommuteVerdict {
    let verdict: CommuteVerdict = { kind: 'within' };
    for (const [index, journey] of journeys.entries()) {
      const limit = this.destinations[index]?.max_minutes;
      if (limit === undefined) {
        continue;
      }
      if (journey.kind !== 'journey') {
        verdict = { kind: 'unknown', problem: journey.problem };
      } else if (journey.minutes > limit) {
        return { kind: 'too_long' };
      }
    }
    return verdict;
  }

  /** The stations at whose door a room would be within every limit. */
  reach(): CommuteReach {
    const connected = this.network.stations
      .flatMap((station) => this.timeStation(station) ?? [])
      .sort((a, b) => a.longest - b.longest);
    const stations = connected.filter(({ minutes }) =>
      minutes.every((time, index) => time <= (this.destinations[index]?.max_minutes ?? Infinity)),
    );
    if (stations.length > 0) {
      return { kind: 'stations', stations };
    }
    const [easiest] = connected
      .map((best) => ({ best, limit: this.longestLimited(best) }))
      .sort((a, b) => a.limit - b.limit);
    if (!easiest) {
      return { kind: 'none', note: { code: 'destinations_not_connected' } };
    }
    const {
      limit,
      best: { station, minutes },
    } = easiest;
    return {
      kind: 'none',
      note: { code: 'commute_limits_too_low', limit, station: station.name, minutes },
    };
  }

  private longestLimited({ minutes }: StationInReach): number {
    const limited = minutes.filter(
      (_, index) => this.destinations[index]?.max_minutes !== undefined,
    );
    return Math.max(0, ...limited);
  }

  private timeStation(station: Station): StationInReach | undefined {
    const minutes = this.fromStation(station, 0)
      .filter((journey) => journey.kind === 'journey')
      .map((journey) => journey.minutes);
    if (minutes.length < this.ends.length) {
      return undefined;
    }
    return { station, minutes, longest: Math.max(0, ...minutes) };
  }

  private fromStation(station: Station, walkMinutes: number): JourneyResult[] {
    const start = placeAtStation(this.network, station);
    return this.ends.map((end) => findJourney(start, walkMinutes, end));
  }

  private fromResult(start: Result<MetroPlace, JourneyProblem>): JourneyResult[] {
    return this.ends.map((end) =>
      start.isOk()
        ? findJourney(start.value, 0, end)
        : { kind: 'no_journey', problem: start.error },
    );
  }
}

/** Searches the network once for each destination. One that is no place is `invalid_argument`. */
export function createCommutePlanner(
  network: MetroNetwork,
  destinations: readonly CommuteDestination[],
): Result<CommutePlanner, Failure<CommuteNote>> {
  const ends: JourneyEnd[] = [];
  for (const { to } of destinations) {
    const place = readMetroPlace(network, to);
    if (place.isErr()) {
      const problem = place.error;
      const quotesWhatWasTyped = problem.code === 'not_a_station';
      const note: CommuteNote = quotesWhatWasTyped
        ? problem
        : { code: 'destination_refused', typed: to, problem };
      return err(createFailure('invalid_argument', note));
    }
    ends.push({ place: place.value, rides: findRidesTo(network, place.value) });
  }
  return ok(new CommutePlanner(network, destinations, ends));
}
