// Turns the stations in reach into site searches. A search is one line with some of its stations.
import type { MetroNetwork, Station } from './network.ts';
import type { StationInReach } from './reach.ts';
import { matchSiteLines, type StationLines } from './site-lines.ts';
import { findStation } from './station-names.ts';

export interface PlannedStation extends StationInReach {
  /** The site's other lines to try, likeliest first, if the planned line does not list it. */
  readonly otherLines: readonly string[];
}

export interface PlannedSearch {
  /** A label of the site's menu. */
  readonly line: string;
  /** Quickest first. */
  readonly stations: readonly PlannedStation[];
}

export interface CommuteSearchPlan {
  /** The search that holds the quickest station comes first. */
  readonly searches: readonly PlannedSearch[];
  /** Stations on lines that the site's menu does not offer. */
  readonly unsearchable: readonly StationInReach[];
}

type ReachableStation = StationLines & { readonly inReach: StationInReach };

/**
 * The fewest lines that include one of each list in `choices`, if that is under `limit`. Trying
 * every way is quick, since most stations are on one line and leave no choice.
 */
function fewestLines(choices: readonly (readonly string[])[], limit: number): string[] | undefined {
  const [narrowest] = choices;
  if (limit <= 0) {
    return undefined;
  }
  if (!narrowest) {
    return [];
  }
  let best: string[] | undefined;
  for (const line of narrowest) {
    const uncovered = choices.filter((lines) => !lines.includes(line));
    const rest = fewestLines(uncovered, (best?.length ?? limit) - 1);
    if (rest) {
      best = [line, ...rest];
    }
  }
  return best;
}

/** Takes the quickest station left, and searches the chosen line through it that holds the most. */
function assignStations(
  candidates: readonly ReachableStation[],
  lines: readonly string[],
): PlannedSearch[] {
  const [quickest] = candidates;
  const [fullest] = lines
    .filter((line) => quickest?.likely.includes(line))
    .map((line) => ({ line, served: candidates.filter(({ likely }) => likely.includes(line)) }))
    .sort((a, b) => b.served.length - a.served.length);
  if (!fullest) {
    return [];
  }
  const { line, served } = fullest;
  const stations = served.map(({ inReach, possible }) => ({
    ...inReach,
    otherLines: possible.filter((other) => other !== line),
  }));
  const left = candidates.filter(({ likely }) => !likely.includes(line));
  return [{ line, stations }, ...assignStations(left, lines)];
}

/** Each station is in one search, and there are as few searches as cover them all. */
export function planCommuteSearches(
  stationsInReach: readonly StationInReach[],
  siteLineLabels: readonly string[],
): CommuteSearchPlan {
  const linesOf = matchSiteLines(siteLineLabels);
  const candidates = [...stationsInReach]
    .sort((a, b) => a.longest - b.longest)
    .map((inReach) => ({ inReach, ...linesOf(inReach.station) }));
  const searchable = candidates.filter(({ likely }) => likely.length > 0);
  const choices = searchable.map(({ likely }) => likely).sort((a, b) => a.length - b.length);
  return {
    searches: assignStations(searchable, fewestLines(choices, Infinity) ?? []),
    unsearchable: candidates
      .filter(({ likely }) => likely.length === 0)
      .map(({ inReach }) => inReach),
  };
}

/** The labels in a line's menu that mean the station: two, where the data merges two stations. */
export function menuLabelsOfStation(
  network: MetroNetwork,
  station: Station,
  menuLabels: readonly string[],
): string[] {
  return menuLabels.filter((label) => findStation(network, label) === station);
}
