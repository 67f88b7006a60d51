import { type Coordinates, createFailure, type Failure, type Item, toGcj02 } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { CommuteNote, JourneyProblem } from '../messages/commutes.ts';
import type { RuleNote } from '../messages/rules.ts';
import { journeyFromNear, journeyFromPoint, LONGEST_CARD_WALK_M } from './all-the-way.ts';
import { findJourney, type JourneyEnd, type JourneyResult } from './journeys.ts';
import type { MetroNetwork, Point, Station } from './network.ts';
import { type MetroPlace, placeAtCoordinates, placeAtStation, readMetroPlace } from './places.ts';
import type { CommuteReach, StationInReach } from './reach.ts';
import { findRidesTo } from './rides.ts';
import { findStation } from './station-names.ts';
import { BIKE, type CommuteMode, goesAllTheWay, streetWalkMinutes } from './time-model.ts';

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
  /** Only the home's position can decide. */
  | { readonly kind: 'needs_position' }
  | { readonly kind: 'unknown'; readonly problem: JourneyProblem };

type JourneyFromStation = (station: Station, end: JourneyEnd) => JourneyResult;

function noJourney(problem: JourneyProblem): JourneyResult {
  return { kind: 'no_journey', problem };
}

/** `bounds` are given where `minutes` is only an estimate. */
export function holdToLimit(
  minutes: number,
  bounds: { readonly least: number; readonly most: number } | undefined,
  limit: number,
): Exclude<CommuteVerdict['kind'], 'unknown'> {
  if ((bounds?.least ?? minutes) > limit) {
    return 'too_long';
  }
  return (bounds?.most ?? 0) > limit ? 'needs_position' : 'within';
}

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

  fromHome(home: CommuteHome): JourneyResult[] {
    return this.ends.map((end) => this.journeyFromHome(home, end));
  }

  /** From a station or coordinates, as typed. */
  fromPlace(typed: string): JourneyResult[] {
    const place = readMetroPlace(this.network, typed);
    return this.ends.map((end) =>
      place.match((start) => this.journeyFromPlace(start, end), noJourney),
    );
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
        continue;
      }
      const kind = holdToLimit(journey.minutes, journey.bounds, limit);
      if (kind === 'too_long') {
        return { kind };
      }
      if (verdict.kind === 'within') {
        verdict = { kind };
      }
    }
    return verdict;
  }

  /** The stations at whose door a room would be within every limit. */
  reach(): CommuteReach {
    return this.stationsWithinLimits((station, end) =>
      this.journeyFromPlace(placeAtStation(this.network, station), end),
    );
  }

  /**
   * The stations that the card of a room within every limit can name, each with the least time of such
   * a room. By bicycle a room can be nearer to work than its station is.
   */
  reachOfRooms(): CommuteReach {
    return this.stationsWithinLimits((station, end) => {
      if (!goesAllTheWay(end.mode)) {
        return findJourney(placeAtStation(this.network, station), 0, end);
      }
      const journey = journeyFromNear(station, LONGEST_CARD_WALK_M, end);
      return { ...journey, minutes: journey.bounds?.least ?? journey.minutes };
    });
  }

  private stationsWithinLimits(journeyFrom: JourneyFromStation): CommuteReach {
    const connected = this.network.stations
      .flatMap((station) => this.timeStation(station, journeyFrom) ?? [])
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

  private timeStation(
    station: Station,
    journeyFrom: JourneyFromStation,
  ): StationInReach | undefined {
    const minutes = this.ends
      .map((end) => journeyFrom(station, end))
      .filter((journey) => journey.kind === 'journey')
      .map((journey) => journey.minutes);
    if (minutes.length < this.ends.length) {
      return undefined;
    }
    return { station, minutes, longest: Math.max(0, ...minutes) };
  }

  /**
   * The metro goes by the station and the walk to it wherever they are given, so that a listing's
   * card and its page agree.
   */
  private journeyFromHome({ metro, coordinates }: CommuteHome, end: JourneyEnd): JourneyResult {
    const station = metro && findStation(this.network, metro.station);
    if (coordinates && goesAllTheWay(end.mode)) {
      return journeyFromPoint(toGcj02(coordinates), end);
    }
    if (!metro) {
      return coordinates
        ? placeAtCoordinates(this.network, coordinates).match(
            (start) => findJourney(start, 0, end),
            noJourney,
          )
        : noJourney({ code: 'home_names_no_station' });
    }
    if (!station) {
      return noJourney({ code: 'home_station_unknown', station: metro.station });
    }
    return goesAllTheWay(end.mode)
      ? journeyFromNear(station, metro.distance_m, end)
      : findJourney(
          placeAtStation(this.network, station),
          streetWalkMinutes(metro.distance_m),
          end,
        );
  }

  private journeyFromPlace(start: MetroPlace, end: JourneyEnd): JourneyResult {
    return goesAllTheWay(end.mode)
      ? journeyFromPoint(start.point, end)
      : findJourney(start, 0, end);
  }
}

/** Searches the network once for each destination. One that is no place is `invalid_argument`. */
export function createCommutePlanner(
  network: MetroNetwork,
  destinations: readonly CommuteDestination[],
): Result<CommutePlanner, Failure<CommuteNote>> {
  const ends: JourneyEnd[] = [];
  for (const { to, mode } of destinations) {
    const place = readMetroPlace(network, to);
    if (place.isErr()) {
      const problem = place.error;
      const quotesWhatWasTyped = problem.code === 'not_a_station';
      const note: CommuteNote = quotesWhatWasTyped
        ? problem
        : { code: 'destination_refused', typed: to, problem };
      return err(createFailure('invalid_argument', note));
    }
    ends.push({ place: place.value, mode, rides: findRidesTo(network, place.value) });
  }
  return ok(new CommutePlanner(network, destinations, ends));
}

/** The assumption that a time by bicycle rests on. */
export function modeNotes(destinations: readonly CommuteDestination[]): RuleNote[] {
  const cycles = destinations.some(({ mode }) => mode === 'bike' || mode === 'bike_metro');
  return cycles ? [{ code: 'cycling_speed_assumed', ...BIKE }] : [];
}
