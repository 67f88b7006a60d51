import { type Coordinates, toGcj02 } from '@ziroom/core';

const EARTH_RADIUS_M = 6_371_009;

function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

function haversine(degrees: number): number {
  return Math.sin(toRadians(degrees) / 2) ** 2;
}

/** Metres in a straight line, by the haversine formula. */
export function distanceBetween(from: Coordinates, to: Coordinates): number {
  const start = toGcj02(from);
  const end = toGcj02(to);
  const northSouth = haversine(end.lat - start.lat);
  const narrowing = Math.cos(toRadians(start.lat)) * Math.cos(toRadians(end.lat));
  const eastWest = narrowing * haversine(end.lng - start.lng);
  return Math.round(2 * EARTH_RADIUS_M * Math.asin(Math.sqrt(northSouth + eastWest)));
}
