// A journey by bicycle or on foot alone, which goes by where the home is and not by its station.
import { inWholeMinutes, type Journey, type JourneyEnd, streetLeg } from './journeys.ts';
import { kmBetween, type Point } from './network.ts';
import { straightWalkMinutes, streetMetres } from './time-model.ts';

/** A card's walk ends at an entrance, which may be this far from the station's point. */
const ENTRANCE_KM = 0.2;
/** Cards name a station up to about this far away. */
export const LONGEST_CARD_WALK_M = 3100;

function legOver(km: number, { mode }: JourneyEnd): ReturnType<typeof streetLeg> {
  return streetLeg(straightWalkMinutes(Math.max(0, km)), mode === 'bike');
}

function journeyOver(km: number, end: JourneyEnd): Journey {
  const leg = legOver(km, end);
  return {
    kind: 'journey',
    minutes: Math.round(leg.minutes),
    rideMinutes: 0,
    changes: 0,
    legs: inWholeMinutes(leg),
  };
}

export function journeyFromPoint(start: Point, end: JourneyEnd): Journey {
  return journeyOver(kmBetween(start, end.place.point), end);
}

/** From a home that is a walk of `metres` from the station, in a direction that is not known. */
export function journeyFromNear(station: Point, metres: number, end: JourneyEnd): Journey {
  const km = kmBetween(station, end.place.point);
  // No street is shorter than the straight line, so the home is within this of the station.
  const radiusKm = metres / 1000 + ENTRANCE_KM;
  const bounds = {
    least: Math.round(legOver(km - radiusKm, end).minutes),
    most: Math.round(legOver(km + radiusKm, end).minutes),
  };
  return { ...journeyOver(Math.hypot(km, metres / streetMetres(1)), end), bounds };
}
