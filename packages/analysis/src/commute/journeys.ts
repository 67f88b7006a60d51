// The quickest way from one place to a destination: by metro, or on foot.

import type { JourneyProblem } from '../messages/commutes.ts';
import { kmBetween, type Station } from './network.ts';
import type { MetroPlace } from './places.ts';
import type { Ride } from './rides.ts';
import {
  bikeMinutes,
  type CommuteMode,
  FIRST_WAIT_MINUTES,
  IN_AND_OUT_MINUTES,
  LONGEST_WALK_KM,
  straightWalkMinutes,
} from './time-model.ts';

export type StreetLeg =
  | { readonly kind: 'walk'; readonly minutes: number }
  | { readonly kind: 'bike'; readonly minutes: number };

export type JourneyLeg =
  | StreetLeg
  | {
      readonly kind: 'ride';
      readonly line: string;
      readonly colour: string;
      readonly from: string;
      readonly to: string;
    };

/** Its minutes are whole, and it is these that are held against a limit. */
export interface Journey {
  readonly kind: 'journey';
  /** Door to door. */
  readonly minutes: number;
  /** From the first platform to alighting; 0 on foot. */
  readonly rideMinutes: number;
  readonly changes: number;
  /** The station that the start was given by, if it was. */
  readonly startStation?: string;
  readonly legs: readonly JourneyLeg[];
  /** Set if the start is known only to be near a station. `minutes` is then an estimate. */
  readonly bounds?: { readonly least: number; readonly most: number };
}

export type JourneyResult =
  Journey | { readonly kind: 'no_journey'; readonly problem: JourneyProblem };

/** A place, and the best ride to it from each station. */
export interface JourneyEnd {
  readonly place: MetroPlace;
  readonly mode?: CommuteMode;
  readonly rides: ReadonlyMap<Station, Ride>;
}

/** A way to go: along the street, and then perhaps a ride. */
interface Way {
  readonly minutes: number;
  readonly street: StreetLeg;
  readonly ride?: Ride;
}

/** A way that is too short to be worth a bicycle is walked. */
export function streetLeg(walkMinutes: number, mayCycle: boolean): StreetLeg {
  const cycling = bikeMinutes(walkMinutes);
  return mayCycle && cycling < walkMinutes
    ? { kind: 'bike', minutes: cycling }
    : { kind: 'walk', minutes: walkMinutes };
}

function waysFrom(start: MetroPlace, leadMinutes: number, end: JourneyEnd): Way[] {
  const streetFor = (km: number): StreetLeg =>
    streetLeg(leadMinutes + straightWalkMinutes(km), end.mode === 'bike_metro');
  const ways: Way[] = [];
  const directKm = kmBetween(start.point, end.place.point);
  if (directKm <= LONGEST_WALK_KM) {
    const street = streetFor(directKm);
    ways.push({ minutes: street.minutes, street });
  }
  for (const { station, km } of start.entrances) {
    const ride = end.rides.get(station);
    if (ride) {
      const street = streetFor(km);
      const minutes = street.minutes + IN_AND_OUT_MINUTES + FIRST_WAIT_MINUTES + ride.minutes;
      ways.push({ minutes, street, ride });
    }
  }
  return ways;
}

export function inWholeMinutes({ kind, minutes }: StreetLeg): JourneyLeg[] {
  const whole = Math.round(minutes);
  return whole > 0 ? [{ kind, minutes: whole }] : [];
}

function rideLegs({ route, from, to, onward }: Ride): JourneyLeg[] {
  const { line, colour } = route;
  return [
    { kind: 'ride', line, colour, from: from.name, to: to.name },
    ...inWholeMinutes({ kind: 'walk', minutes: onward.walkMinutes }),
  ];
}

/** `leadMinutes` is a walk that comes before `start`, as from a room to its station. */
export function findJourney(
  start: MetroPlace,
  leadMinutes: number,
  end: JourneyEnd,
): JourneyResult {
  const [way] = waysFrom(start, leadMinutes, end).sort((a, b) => a.minutes - b.minutes);
  if (!way) {
    return { kind: 'no_journey', problem: { code: 'places_not_connected' } };
  }
  const rides: Ride[] = [];
  for (let ride = way.ride; ride; ride = ride.onward.next) {
    rides.push(ride);
  }
  const lastWalkMinutes = rides.at(-1)?.onward.walkMinutes ?? 0;
  const rideMinutes = way.ride ? FIRST_WAIT_MINUTES + way.ride.minutes - lastWalkMinutes : 0;
  return {
    kind: 'journey',
    minutes: Math.round(way.minutes),
    rideMinutes: Math.round(rideMinutes),
    changes: Math.max(0, rides.length - 1),
    startStation: start.station?.name,
    legs: [...inWholeMinutes(way.street), ...rides.flatMap(rideLegs)],
  };
}
