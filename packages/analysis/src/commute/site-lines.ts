// Which lines of the site's menu may list a station. The site names lines in its own way, and
// splits some: `1号线(萧山国际机场-湘湖)`, `1号线柯桥段`, `3号线支线`, `4号线大兴线`.
import { labelKey } from '@ziroom/core';
import type { Route, Station } from './network.ts';

/** A numbered line, such as `4号线` or `s1线`, or a named one, such as `大兴线`. */
const LINE = /(?<number>[a-z]?\d+)号?线?|(?<name>\p{sc=Han}+?)(?:线|$)/gu;
const TERMINI = /\((?<first>[^()]+)-(?<last>[^()]+)\)/;
/** Words that one side writes in a line's name and the other does not. */
const FILLERS = /北京|首都|国际|地铁|轨道交通|铁路/g;
const BRANCH = '支';

interface SiteLine {
  readonly label: string;
  readonly keys: readonly string[];
  readonly termini: readonly string[];
}

/** `4号线大兴线` gives 4 and 大兴, and `3号线支线` gives 3 and 支. */
function lineKeys(name: string): string[] {
  const text = labelKey(name).replace(TERMINI, '').replace(FILLERS, '');
  return [...text.matchAll(LINE)].flatMap(({ groups }) => groups?.number ?? groups?.name ?? []);
}

function readSiteLine(label: string): SiteLine {
  const { first, last } = TERMINI.exec(labelKey(label))?.groups ?? {};
  return { label, keys: lineKeys(label), termini: first && last ? [first, last] : [] };
}

function isBranchOnly(station: Station, route: Route): boolean {
  const isLongerSibling = (other: Route): boolean =>
    other.line === route.line && other.stops.length > route.stops.length;
  const hasTrunk = route.stops.some((stop) => stop.routes.some(isLongerSibling));
  return hasTrunk && !station.routes.some(isLongerSibling);
}

/** The higher, the likelier that `line` lists the station, which `route` stops at. */
function likelihood(line: SiteLine, station: Station, route: Route): number {
  if (line.termini.length > 0) {
    const runsBetween = line.termini.every((end) => route.stops.some(({ name }) => name === end));
    return runsBetween ? 4 : 0;
  }
  if (line.keys.includes(BRANCH) && isBranchOnly(station, route)) {
    return 4;
  }
  const ownKeys = lineKeys(route.line);
  if (line.keys.join() === ownKeys.join()) {
    return 3;
  }
  return line.keys.every((key) => ownKeys.includes(key)) ? 2 : 1;
}

function linesOfRoute(route: Route, lines: readonly SiteLine[]): SiteLine[] {
  const keys = [...lineKeys(route.line), route.ref.toLowerCase()].filter((key) => key !== BRANCH);
  return lines.filter((line) => line.keys.some((key) => keys.includes(key)));
}

export interface StationLines {
  /** The likeliest label for each route that stops there. */
  readonly likely: readonly string[];
  /** Every label that could list it, the likely ones first. */
  readonly possible: readonly string[];
}

/** Gives a function, so that each route is matched to the menu once. */
export function matchSiteLines(labels: readonly string[]): (station: Station) => StationLines {
  const lines = labels.map(readSiteLine);
  const linesByRoute = new Map<Route, SiteLine[]>();
  const rankLabels = (station: Station, route: Route): string[] => {
    const matching = linesByRoute.get(route) ?? linesOfRoute(route, lines);
    linesByRoute.set(route, matching);
    return [...matching]
      .sort((a, b) => likelihood(b, station, route) - likelihood(a, station, route))
      .map(({ label }) => label);
  };
  return (station) => {
    const ranked = station.routes.map((route) => rankLabels(station, route));
    const likely = new Set(ranked.flatMap((routeLabels) => routeLabels.slice(0, 1)));
    return { likely: [...likely], possible: [...new Set([...likely, ...ranked.flat()])] };
  };
}
