// The network laid flat once, and the views of it that zooming chooses between.
import type { MapStation, MetroMap } from '@ziroom/analysis';
import { type Projection, projectionFor, type Size, type Spot } from '@ziroom/view';
import { type ZoomTransform, zoomIdentity } from 'd3-zoom';
import { medianBy, sortBy } from 'es-toolkit';
import type { ZoomLimits } from './use-zoom.ts';

/** Large, so that rounded coordinates stay true at the closest zoom. */
const NETWORK_SIZE: Size = { width: 20_000, height: 20_000 };
/** The network lies in the middle, so that its ends too can be brought to the middle of the view. */
const WORLD_SIZE: Size = { width: 40_000, height: 40_000 };
const MOST_PIXELS_PER_KM = 240;
const MOST_FITTED_PIXELS_PER_KM = 60;
const FITTED_MARGIN = 40;
const CORE_SHARE = 0.7;
const LEAST_IN_CORE = 100;

export interface WorldStation extends MapStation, Spot {}

export interface MapWorld extends Projection {
  readonly stations: readonly WorldStation[];
}

export function worldOf(map: MetroMap): MapWorld {
  const projection = projectionFor(map.stations, NETWORK_SIZE);
  const spotOf: Projection['spotOf'] = (point) => {
    const { x, y } = projection.spotOf(point);
    return {
      x: x + (WORLD_SIZE.width - NETWORK_SIZE.width) / 2,
      y: y + (WORLD_SIZE.height - NETWORK_SIZE.height) / 2,
    };
  };
  return {
    unitsPerKm: projection.unitsPerKm,
    spotOf,
    stations: map.stations.map((station) => ({ ...station, ...spotOf(station) })),
  };
}

/** The stations nearest the network's middle. Its far ends would make the rest too small to read. */
function coreOf({ stations }: MapWorld): Spot[] {
  const [x, y] = [medianBy(stations, ({ x }) => x), medianBy(stations, ({ y }) => y)];
  const byDistance = sortBy(stations, [(station) => Math.hypot(station.x - x, station.y - y)]);
  return byDistance.slice(0, Math.max(LEAST_IN_CORE, stations.length * CORE_SHARE));
}

/** The view that holds all of `spots`, or the middle of the city if there is none. */
export function viewOf(world: MapWorld, spots: readonly Spot[], size: Size): ZoomTransform {
  const held = spots.length > 0 ? spots : coreOf(world);
  const [xs, ys] = [held.map(({ x }) => x), held.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const scale = Math.min(
    Math.max(1, size.width - 2 * FITTED_MARGIN) / (right - left),
    Math.max(1, size.height - 2 * FITTED_MARGIN) / (bottom - top),
    MOST_FITTED_PIXELS_PER_KM / world.unitsPerKm,
  );
  return zoomIdentity
    .translate(size.width / 2, size.height / 2)
    .scale(scale)
    .translate(-(left + right) / 2, -(top + bottom) / 2);
}

export function limitsOf(world: MapWorld, size: Size): ZoomLimits {
  return {
    size,
    world: WORLD_SIZE,
    leastScale: viewOf(world, world.stations, size).k,
    mostScale: MOST_PIXELS_PER_KM / world.unitsPerKm,
  };
}

export function onScreen<T extends Spot>(spot: T, transform: ZoomTransform): T {
  return { ...spot, x: transform.applyX(spot.x), y: transform.applyY(spot.y) };
}
