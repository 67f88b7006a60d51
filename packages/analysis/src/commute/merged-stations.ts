// The data gives some neighbouring stations one point. Here they are parted again.
import { offsetEast, type Point } from './network.ts';

/**
 * How far east of the shared point each one is. The data keeps no position of theirs, so these are
 * estimates: 珞雄路 is halfway to the next stop, and the others are the sides of a railway station.
 */
const KM_EAST: ReadonlyMap<string, number> = new Map([
  ['珞雄路', 0.7],
  ['武昌火车站', -0.15],
  ['武昌站东广场', 0.2],
  ['武汉站东广场', 0.2],
  ['武汉站西广场', -0.2],
]);

export interface MergedName {
  readonly station_name: string;
  readonly lines: readonly string[];
}

export interface StationPart extends Point {
  readonly name: string;
  /** The refs of the lines that stop here. */
  readonly lines: readonly string[];
}

/** Nothing if the names are only spellings of one station. */
export function partStations(point: Point, names: readonly MergedName[]): StationPart[] {
  if (!names.some(({ station_name }) => KM_EAST.has(station_name))) {
    return [];
  }
  return names.map(({ station_name: name, lines }) => ({
    name,
    lines,
    ...offsetEast(point, KM_EAST.get(name) ?? 0),
  }));
}
