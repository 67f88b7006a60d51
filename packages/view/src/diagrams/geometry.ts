// Places and sizes in a drawing, whose origin is its top left corner.

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** By its centre. */
export interface Box extends Spot, Size {}

/** A drawing on the page that is sent. On a phone, one unit is about one pixel. */
export const PAGE_DRAWING: Size = { width: 340, height: 300 };

/** How far from its target a finger may land, in pixels. */
export const FINGER_REACH = 22;

/** Coordinates in a drawing need no more than one decimal. */
export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

export function isInside({ x, y }: Spot, { width, height }: Size): boolean {
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

export function isInBox({ x, y }: Spot, box: Box): boolean {
  return Math.abs(x - box.x) * 2 <= box.width && Math.abs(y - box.y) * 2 <= box.height;
}

export function distanceBetween(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Of several that are equally near, the first. Nothing if none is within `reach`. */
export function nearestTo<T extends Spot>(
  target: Spot,
  spots: readonly T[],
  reach: number,
): T | undefined {
  let nearest: T | undefined;
  let least = reach;
  for (const spot of spots) {
    const distance = distanceBetween(spot, target);
    if (distance < least) {
      nearest = spot;
      least = distance;
    }
  }
  return nearest;
}

/** A path that shows as a dot at each spot, if its stroke has round caps. */
export function dotsPath(spots: readonly Spot[]): string {
  const dots = new Set(spots.map(({ x, y }) => `M${rounded(x)} ${rounded(y)}h0`));
  return [...dots].join('');
}
