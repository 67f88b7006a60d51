// Finds the stations in reach in the site's menu, under as few of its lines as hold them all.
import {
  findStation,
  type MetroNetwork,
  menuLabelsOfStation,
  type PlannedStation,
  planCommuteSearches,
  type StationInReach,
} from '@ziroom/analysis';
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { ListTab } from '../list-tab.ts';
import { childrenOf, parentsOf, rememberedRow } from './place-options.ts';

export interface LineToSearch {
  readonly line: string;
  /** The labels of its stations that are in reach. */
  readonly inReach: string[];
  /** Those that the metro data lacks, which may be in reach or not. */
  readonly notInNetwork: readonly string[];
}

export interface StationsOnSite {
  /** The line with the quickest station comes first. */
  readonly lines: readonly LineToSearch[];
  /** The stations in reach that the site lists under no line. */
  readonly notOffered: readonly StationInReach[];
}

interface Menu {
  readonly tab: ListTab;
  readonly network: MetroNetwork;
  readonly lineLabels: readonly string[];
  readonly signal: AbortSignal;
}

interface MenuLine {
  readonly line: string;
  readonly labels: readonly string[];
  readonly allLabels: readonly string[];
}

/** The first of `lines` whose menu lists the station. */
async function findListed(
  { tab, network, signal }: Menu,
  { station }: PlannedStation,
  lines: readonly string[],
): Promise<Result<MenuLine | undefined, Failure>> {
  for (const line of lines) {
    const children = await childrenOf(tab, 'metro', line, signal);
    if (children.isErr()) {
      return err(children.error);
    }
    const labels = menuLabelsOfStation(network, station, children.value);
    if (labels.length > 0) {
      return ok({ line, labels, allLabels: children.value });
    }
  }
  return ok(undefined);
}

async function coverStations(
  menu: Menu,
  stations: readonly StationInReach[],
): Promise<Result<StationsOnSite, Failure>> {
  const plan = planCommuteSearches(stations, menu.lineLabels);
  const lines = new Map<string, LineToSearch>();
  const notOffered = [...plan.unsearchable];
  const quickestFirst = plan.searches
    .flatMap(({ line, stations: planned }) => planned.map((station) => ({ line, station })))
    .sort((a, b) => a.station.longest - b.station.longest);
  for (const { line: planned, station } of quickestFirst) {
    const listed = await findListed(menu, station, [planned, ...station.otherLines]);
    if (listed.isErr()) {
      return err(listed.error);
    }
    if (!listed.value) {
      notOffered.push(station);
      continue;
    }
    const { line, labels, allLabels } = listed.value;
    const search = lines.get(line) ?? {
      line,
      inReach: [],
      notInNetwork: allLabels.filter((label) => !findStation(menu.network, label)),
    };
    search.inReach.push(...labels);
    lines.set(line, search);
  }
  return ok({ lines: [...lines.values()], notOffered });
}

function knownLines(tab: ListTab): string[] {
  const options = rememberedRow(tab, 'metro')?.options ?? [];
  return options.filter(({ children }) => children).map(({ label }) => label);
}

/**
 * The same plan over only the lines whose menus are known, if those list every station that the
 * site does. A narrower commute then needs no load to learn another line.
 */
async function coverByKnownLines(
  menu: Menu,
  stations: readonly StationInReach[],
): Promise<StationsOnSite | undefined> {
  const known = knownLines(menu.tab);
  const areLinesKnown = (some: readonly StationInReach[], triesOthers: boolean): boolean =>
    planCommuteSearches(some, menu.lineLabels)
      .searches.flatMap(({ line, stations: planned }) => [
        line,
        ...(triesOthers ? planned.flatMap(({ otherLines }) => otherLines) : []),
      ])
      .every((line) => known.includes(line));
  if (areLinesKnown(stations, false)) {
    return undefined;
  }
  const covered = await coverStations({ ...menu, lineLabels: known }, stations);
  return covered.isOk() && areLinesKnown(covered.value.notOffered, true)
    ? covered.value
    : undefined;
}

async function readMenu(
  tab: ListTab,
  network: MetroNetwork,
  signal: AbortSignal,
): Promise<Result<Menu, Failure>> {
  const lineLabels = await parentsOf(tab, 'metro', signal);
  if (lineLabels.isErr()) {
    return err(lineLabels.error);
  }
  if (lineLabels.value.length === 0) {
    return err(createFailure('site_unavailable', { code: 'menu_has_no_lines' }));
  }
  return ok({ tab, network, lineLabels: lineLabels.value, signal });
}

/** The lines whose pages `findStationsOnSite` is sure to load. That with the quickest station is first. */
export async function findLinesToOpen(
  tab: ListTab,
  network: MetroNetwork,
  stations: readonly StationInReach[],
  signal: AbortSignal,
): Promise<Result<string[], Failure>> {
  return await (await readMenu(tab, network, signal)).asyncMap(async (menu) => {
    if (await coverByKnownLines(menu, stations)) {
      return [];
    }
    const { searches } = planCommuteSearches(stations, menu.lineLabels);
    const known = knownLines(tab);
    return searches.map(({ line }) => line).filter((line) => !known.includes(line));
  });
}

export async function findStationsOnSite(
  tab: ListTab,
  network: MetroNetwork,
  stations: readonly StationInReach[],
  signal: AbortSignal,
): Promise<Result<StationsOnSite, Failure>> {
  const read = await readMenu(tab, network, signal);
  if (read.isErr()) {
    return err(read.error);
  }
  const menu = read.value;
  const byKnownLines = await coverByKnownLines(menu, stations);
  if (byKnownLines) {
    return ok(byKnownLines);
  }
  const first = await coverStations(menu, stations);
  if (first.isErr()) {
    return first;
  }
  // Fewer lines may do, now that it is known which stations the site does not list.
  const { notOffered } = first.value;
  const missing = new Set(notOffered.map(({ station }) => station));
  const offered = stations.filter(({ station }) => !missing.has(station));
  const second = await coverStations(menu, offered);
  return second.map(({ lines }) => ({ lines, notOffered }));
}
