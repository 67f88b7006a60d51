import gcoord from 'gcoord';
import type { Coordinates } from './schemas.ts';

const SYSTEMS = { 'WGS-84': gcoord.WGS84, 'GCJ-02': gcoord.GCJ02, 'BD-09': gcoord.BD09 };
const EARTH_RADIUS_M = 6_371_009;

/** The system that Amap and Tencent Maps take. */
export function toGcj02({ lng, lat, system }: Coordinates): Coordinates {
  const [x, y] = gcoord.transform<[number, number]>([lng, lat], SYSTEMS[system], gcoord.GCJ02);
  return { lng: Number(x.toFixed(6)), lat: Number(y.toFixed(6)), system: 'GCJ-02' };
}

/** Metres in a straight line. */
export function distanceBetween(from: Coordinates, to: Coordinates): number {
  const [a, b] = [toGcj02(from), toGcj02(to)];
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const h = haversine(b.lat - a.lat) + Math.cos(radians(a.lat)) * Math.cos(radians(b.lat)) * haversine(b.lng - a.lng);
  return Math.round(2 * EARTH_RADIUS_M * Math.asin(Math.sqrt(h)));
}

export function isInChina({ lng, lat }: Pick<Coordinates, 'lng' | 'lat'>): boolean {
  return lng >= 73 && lng <= 136 && lat >= 17 && lat <= 54;
}
