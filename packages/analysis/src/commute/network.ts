// A city's metro, as the planner uses it.

/** In GCJ-02. */
export interface Point {
  readonly lng: number;
  readonly lat: number;
}

export interface Station extends Point {
  /** In simplified characters. Two spellings of its name are `a/b`. */
  readonly name: string;
  readonly routes: readonly Route[];
}

/** The stops of one train. A line with a branch has several routes. */
export interface Route {
  /** Such as 13号线. */
  readonly line: string;
  /** The line's number or code, which a named line has too: 阳逻线 is 21. */
  readonly ref: string;
  /** `#rrggbb`. */
  readonly colour: string;
  /** A loop ends at its first station. */
  readonly stops: readonly Station[];
}

export interface NearStation {
  readonly station: Station;
  /** In a straight line. */
  readonly km: number;
}

export interface MetroNetwork {
  readonly city: string;
  readonly stations: readonly Station[];
  /** Without those that only repeat a part of another, whose trains run through. */
  readonly routes: readonly Route[];
  /** By every name that means one station. Look names up with `findStation`. */
  readonly stationsByKey: ReadonlyMap<string, Station>;
  /** For each station, itself and the stations that are a short walk away. */
  readonly neighbours: ReadonlyMap<Station, readonly NearStation[]>;
}

const KM_PER_DEGREE = 111.195;

/** In a straight line on a flat map, which is exact enough within a city, and quick. */
export function kmBetween(from: Point, to: Point): number {
  const northSouth = to.lat - from.lat;
  const eastWest = (to.lng - from.lng) * Math.cos(((from.lat + to.lat) * Math.PI) / 360);
  return Math.sqrt(northSouth ** 2 + eastWest ** 2) * KM_PER_DEGREE;
}

export function offsetEast({ lng, lat }: Point, km: number): Point {
  return { lng: lng + km / KM_PER_DEGREE / Math.cos((lat * Math.PI) / 180), lat };
}

/** Nearest first. */
export function stationsWithin(
  stations: readonly Station[],
  point: Point,
  limitKm: number,
): NearStation[] {
  return stations
    .filter((station) => kmBetween(point, station) <= limitKm)
    .map((station) => ({ station, km: kmBetween(point, station) }))
    .sort((a, b) => a.km - b.km);
}
