// A flat map that holds some points, which is exact enough within a city.
import type { Point } from '@ziroom/analysis';
import { scaleLinear } from 'd3-scale';
import type { Size, Spot } from './geometry.ts';

const KM_PER_DEGREE = 111.195;
const LEAST_SPAN_KM = 4;
const MARGIN = 38;

export interface Projection {
  readonly unitsPerKm: number;
  spotOf(point: Point): Spot;
}

function extentOf(values: readonly number[]): { middle: number; span: number } {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, span: high - low };
}

/** There must be a point. */
export function projectionFor(points: readonly Point[], { width, height }: Size): Projection {
  const east = extentOf(points.map(({ lng }) => lng));
  const north = extentOf(points.map(({ lat }) => lat));
  const kmPerDegreeEast = KM_PER_DEGREE * Math.cos((north.middle * Math.PI) / 180);
  const unitsPerKm = Math.min(
    (width - 2 * MARGIN) / Math.max(LEAST_SPAN_KM, east.span * kmPerDegreeEast),
    (height - 2 * MARGIN) / Math.max(LEAST_SPAN_KM, north.span * KM_PER_DEGREE),
  );
  const x = scaleLinear(
    [east.middle, east.middle + 1],
    [width / 2, width / 2 + kmPerDegreeEast * unitsPerKm],
  );
  const y = scaleLinear(
    [north.middle, north.middle + 1],
    [height / 2, height / 2 - KM_PER_DEGREE * unitsPerKm],
  );
  return { unitsPerKm, spotOf: ({ lng, lat }) => ({ x: x(lng), y: y(lat) }) };
}
