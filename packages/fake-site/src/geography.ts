import gcoord from 'gcoord';

/** Kilometres from a town's centre. */
export type Point = readonly [east: number, north: number];
export type LngLat = [lng: number, lat: number];

export const CENTRE: Point = [0, 0];
const KM_A_DEGREE = 111.2;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The point that is `share` of the way from `a` to `b`. Above 1, it lies beyond `b`. */
export function along(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** The point `km` away, at an angle measured anticlockwise from east. */
export function moved([east, north]: Point, km: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [east + km * Math.cos(angle), north + km * Math.sin(angle)];
}

export function toWgs84([lng, lat]: Readonly<LngLat>, [east, north]: Point): LngLat {
  const kmADegreeEast = KM_A_DEGREE * Math.cos((lat * Math.PI) / 180);
  return [lng + east / kmADegreeEast, lat + north / KM_A_DEGREE];
}

export function toBd09(centre: Readonly<LngLat>, point: Point): LngLat {
  return gcoord.transform<LngLat>(toWgs84(centre, point), gcoord.WGS84, gcoord.BD09);
}
