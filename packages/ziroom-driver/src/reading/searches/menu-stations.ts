// Finds the stations that cards name in the site's menu, under few lines.
import { maxBy } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { ListTab } from '../list-tab.ts';
import { PlaceLocator } from './place-locator.ts';
import { matchingChildren, matchingParents } from './place-matches.ts';
import { childrenOf, parentsOf, rememberedRow } from './place-options.ts';

export interface NamedStation {
  readonly name: string;
  /** The lines that it is said to be on. */
  readonly lines: readonly string[];
}

/** Each label of the station, as `line/station`, in the menus that are known. */
function knownLabels(tab: ListTab, { name }: NamedStation): readonly string[] {
  const lines = rememberedRow(tab, 'metro')?.options ?? [];
  const exact = lines.filter(({ children }) => children?.some(({ label }) => label === name));
  return exact.length > 0
    ? exact.map(({ label }) => `${label}/${name}`)
    : matchingChildren('metro', lines, name);
}

async function findLabels(
  tab: ListTab,
  station: NamedStation,
  locator: PlaceLocator,
  signal: AbortSignal,
): Promise<Result<readonly string[], Failure>> {
  const known = knownLabels(tab, station);
  if (known.length > 0) {
    return ok(known);
  }
  const options = rememberedRow(tab, 'metro')?.options ?? [];
  for (const line of station.lines.flatMap((name) => matchingParents('metro', options, name))) {
    const children = await childrenOf(tab, 'metro', line, signal);
    if (children.isErr() || knownLabels(tab, station).length > 0) {
      return children.map(() => knownLabels(tab, station));
    }
  }
  const located = await locator.locateIn('metro', station.name);
  return located.map(() => knownLabels(tab, station));
}

function lineOf(label: string): string {
  return label.slice(0, label.indexOf('/'));
}

/** The label of each station that the menu has, by its name. */
export async function findMenuStations(
  tab: ListTab,
  stations: readonly NamedStation[],
  signal: AbortSignal,
): Promise<Result<Map<string, string>, Failure>> {
  const lines = await parentsOf(tab, 'metro', signal);
  if (lines.isErr()) {
    return err(lines.error);
  }
  const locator = new PlaceLocator(tab, signal);
  const choices = new Map<string, readonly string[]>();
  for (const station of stations) {
    const labels = await findLabels(tab, station, locator, signal);
    if (labels.isErr()) {
      return err(labels.error);
    }
    choices.set(station.name, labels.value);
  }
  const allLines = [...choices.values()].flat().map(lineOf);
  const stationsOnItsLine = (label: string): number =>
    allLines.filter((line) => line === lineOf(label)).length;
  const chosen = [...choices].flatMap(([name, labels]): [string, string][] => {
    const label = maxBy(labels, stationsOnItsLine);
    return label ? [[name, label]] : [];
  });
  return ok(new Map(chosen));
}
