// Rooms as points of the plot.
import type { BrowsedRoom } from '@ziroom/analysis';
import type { Across, PlotScales, Spot } from '@ziroom/view';

/** Dots closer than this many pixels look like one, so only one is drawn. */
const GRAIN = 3;

export interface PlotPoint<Room> {
  readonly room: Room;
  readonly cost: number;
  readonly figure: number;
}

export interface PlacedPoint<Room> extends PlotPoint<Room>, Spot {}

/** A rent by the day cannot share an axis with rents by the month. */
export function pointsOf<Room extends BrowsedRoom>(
  rooms: readonly Room[],
  across: Across,
): PlotPoint<Room>[] {
  const points: PlotPoint<Room>[] = [];
  for (const room of rooms) {
    const figure = across.figureOf(room);
    if (room.rent && room.rent_unit !== 'day' && typeof figure === 'number') {
      points.push({ room, cost: room.rent, figure });
    }
  }
  return points;
}

/** Those within the axes. */
export function placePoints<Room>(
  points: readonly PlotPoint<Room>[],
  { x, y }: PlotScales,
): PlacedPoint<Room>[] {
  const [leastFigure = 0, mostFigure = 0] = x.domain();
  const [leastCost = 0, mostCost = 0] = y.domain();
  return points
    .filter(({ figure }) => figure >= leastFigure && figure <= mostFigure)
    .filter(({ cost }) => cost >= leastCost && cost <= mostCost)
    .map(({ room, cost, figure }) => ({ room, cost, figure, x: x(figure), y: y(cost) }));
}

/** One spot, in whole pixels, for each cell of a fine grid that holds any. */
export function thinned(spots: readonly Spot[]): Spot[] {
  const byCell = new Map<number, Spot>();
  for (const spot of spots) {
    byCell.set(Math.round(spot.x / GRAIN) * 10_000 + Math.round(spot.y / GRAIN), spot);
  }
  return [...byCell.values()].map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

/** The next point along one axis. It takes in every room, even those that share a spot. */
export function stepFrom<Room>(
  points: readonly PlotPoint<Room>[],
  from: PlotPoint<Room> | undefined,
  axis: 'cost' | 'figure',
  step: 1 | -1,
): PlotPoint<Room> | undefined {
  const other = axis === 'cost' ? 'figure' : 'cost';
  const ordered = points.toSorted((a, b) => a[axis] - b[axis] || a[other] - b[other]);
  return from ? (ordered[ordered.indexOf(from) + step] ?? from) : ordered[0];
}
