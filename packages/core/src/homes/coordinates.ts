import gcoord from 'gcoord';
import type { Coordinates } from './schemas.ts';

const SYSTEMS = { 'WGS-84': gcoord.WGS84, 'GCJ-02': gcoord.GCJ02, 'BD-09': gcoord.BD09 };

/** The system that Amap and Tencent Maps take. */
export function toGcj02({ lng, lat, system }: Coordinates): Coordinates {
  const [x, y] = gcoord.transform<[number, number]>([lng, lat], SYSTEMS[system], gcoord.GCJ02);
  return { lng: Number(x.toFixed(6)), lat: Number(y.toFixed(6)), system: 'GCJ-02' };
}

export function isInChina({ lng, lat }: Pick<Coordinates, 'lng' | 'lat'>): boolean {
  return lng >= 73 && lng <= 136 && lat >= 17 && lat <= 54;
}
