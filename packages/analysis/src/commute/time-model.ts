// How long each part of a journey takes, in minutes. docs/estimates.md says where the figures
// are from.
import { kmBetween, type Route, type Station } from './network.ts';

/** `metro` walks to the station, and `bike_metro` cycles to it. The others go all the way. */
export const COMMUTE_MODES = ['metro', 'bike_metro', 'bike', 'walk'] as const;
export type CommuteMode = (typeof COMMUTE_MODES)[number];

export const FIRST_WAIT_MINUTES = 2;
export const CHANGE_MINUTES = 3.5;
/** From the street to the platform, and from the train to the street, together. */
export const IN_AND_OUT_MINUTES = 6;

/** Straight kilometres. Beyond them a walk is no part of a commute. */
export const LONGEST_WALK_KM = 5;
/** Straight kilometres between two stations that can serve as one. */
export const NEIGHBOUR_KM = 0.6;

const STOP_MINUTES = 1.36;
const ORDINARY = { kmBetweenStops: 3, minutesPerKm: 0.87 };
const EXPRESS = { kmBetweenStops: 7, minutesPerKm: 0.49 };

const WALK_MINUTES_PER_STRAIGHT_KM = 17;
const WALK_METRES_PER_MINUTE = 75;

/** An assumption, which no data has checked. */
export const BIKE = { kmPerHour: 12, fetchAndParkMinutes: 2 } as const;

/** A stop, and the minutes from the stop before it. */
export interface TimedStop {
  readonly station: Station;
  readonly minutes: number;
}

export function straightWalkMinutes(km: number): number {
  return km * WALK_MINUTES_PER_STRAIGHT_KM;
}

/** For the distance on a card, which is measured along the street. */
export function streetWalkMinutes(metres: number): number {
  return metres / WALK_METRES_PER_MINUTE;
}

/** How long it takes to cycle what would take `walkMinutes` on foot. */
export function bikeMinutes(walkMinutes: number): number {
  const km = (walkMinutes * WALK_METRES_PER_MINUTE) / 1000;
  return BIKE.fetchAndParkMinutes + (km / BIKE.kmPerHour) * 60;
}

export function goesAllTheWay(mode: CommuteMode | undefined): mode is 'bike' | 'walk' {
  return mode === 'bike' || mode === 'walk';
}

/** The usual length of a walk between two points that are `km` apart. */
export function streetMetres(km: number): number {
  return Math.round(straightWalkMinutes(km) * WALK_METRES_PER_MINUTE);
}

/** Lines whose stops are far apart are built for faster trains. */
function minutesPerKm(kmBetweenStops: number): number {
  const range = EXPRESS.kmBetweenStops - ORDINARY.kmBetweenStops;
  const share = Math.min(1, Math.max(0, (kmBetweenStops - ORDINARY.kmBetweenStops) / range));
  return ORDINARY.minutesPerKm + share * (EXPRESS.minutesPerKm - ORDINARY.minutesPerKm);
}

/** The route's stops in each direction. A loop goes round twice, to hold every ride on it. */
export function timeRoute({ stops }: Route): TimedStop[][] {
  const isLoop = stops[0] === stops.at(-1);
  const forward = isLoop ? [...stops, ...stops.slice(1)] : stops;
  return [forward, [...forward].reverse()].map((run) => {
    const hops = run.map((station, index) => ({
      station,
      km: kmBetween(run[index - 1] ?? station, station),
    }));
    const totalKm = hops.reduce((sum, { km }) => sum + km, 0);
    const pace = minutesPerKm(totalKm / (run.length - 1));
    return hops.map(({ station, km }) => ({ station, minutes: STOP_MINUTES + km * pace }));
  });
}
