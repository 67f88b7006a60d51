import { along, CENTRE, distance, moved, type Point } from '../geography.ts';
import { seeded } from '../random.ts';

export interface Station {
  readonly name: string;
  readonly at: Point;
}

/** One way that trains run. A line with a branch has two; a loop ends at its first station. */
export interface Route {
  readonly line: string;
  readonly stations: readonly Station[];
  /** Those of `stations` at which its trains do not stop. */
  readonly passes?: readonly Station[];
}

const LONGEST_HOP_KM = 1.7;
/** Lines that cross always have a pair of stations this close, and so share one. */
const SHARING_KM = 1.2;

const FIRST_CHARACTERS = [...'杏枫桐榆荷芦棠槿鹤雁鹿麟霁晴澄漪砚笙绮瑾'];
const SECOND_CHARACTERS = [...'溪岭汀浦坞'];
const ENDINGS = ['路', '桥', '门', '庄', '公园', '大街'];

function stationNames(seed: string): string[] {
  const stems = FIRST_CHARACTERS.flatMap((a) => SECOND_CHARACTERS.map((b) => a + b));
  return seeded(seed).shuffle(stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending)));
}

/** Evenly spaced points between two others, which are left out. */
function pointsBetween(from: Point, to: Point): Point[] {
  const hops = Math.ceil(distance(from, to) / LONGEST_HOP_KM);
  return Array.from({ length: hops - 1 }, (_, index) => along(from, to, (index + 1) / hops));
}

/** Lays lines one after another, inventing stations, and sharing one where two lines meet. */
export class Tracks {
  private readonly invented: Station[] = [];
  private readonly names: string[];

  constructor(seed: string) {
    this.names = stationNames(seed);
  }

  /** The stations of a line through these stations and points, in order. */
  through(waypoints: readonly (Station | Point)[]): Station[] {
    const earlier = [...this.invented];
    const stations: Station[] = [];
    for (const waypoint of waypoints) {
      const from = stations.at(-1)?.at;
      const to = 'name' in waypoint ? waypoint.at : waypoint;
      for (const point of from ? pointsBetween(from, to) : []) {
        stations.push(this.stationAt(point, earlier));
      }
      stations.push('name' in waypoint ? waypoint : this.stationAt(to, earlier));
    }
    return [...new Set(stations)];
  }

  /** The stations of a loop round the centre, the first of them again at the end. */
  round(radiusKm: number): Station[] {
    const earlier = [...this.invented];
    const count = Math.ceil((2 * Math.PI * radiusKm) / LONGEST_HOP_KM);
    const stations = Array.from({ length: count }, (_, index) =>
      this.stationAt(moved(CENTRE, radiusKm, (360 * index) / count), earlier),
    );
    return [...new Set(stations), ...stations.slice(0, 1)];
  }

  private stationAt(at: Point, earlier: readonly Station[]): Station {
    const [nearest] = earlier
      .filter((station) => distance(station.at, at) <= SHARING_KM)
      .sort((a, b) => distance(a.at, at) - distance(b.at, at));
    if (nearest) {
      return nearest;
    }
    const name = this.names[this.invented.length];
    if (!name) {
      throw new Error('The fake network has more stations than there are names for.');
    }
    const station = { name, at };
    this.invented.push(station);
    return station;
  }
}
