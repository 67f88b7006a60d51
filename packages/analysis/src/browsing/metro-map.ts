// A city's metro as plain data, for a diagram and for completing a station's name.
import type { Point } from '../commute/network.ts';

export interface MapStation extends Point {
  readonly name: string;
  readonly lines: readonly string[];
  /** Its pinyin in lower case, one syllable for each character. */
  readonly sounds: readonly string[];
}

export interface MapRoute {
  readonly line: string;
  /** `#rrggbb`. */
  readonly colour: string;
  /** Indexes into `stations`. A loop ends at its first station. */
  readonly stops: readonly number[];
}

export interface MetroMap {
  readonly city: string;
  readonly stations: readonly MapStation[];
  readonly routes: readonly MapRoute[];
}

const MOST_COMPLETIONS = 8;

function spellingsOf({ name, sounds }: MapStation): string[] {
  const initials = sounds.map((sound) => sound.slice(0, 1));
  return [...name.toLowerCase().split('/'), sounds.join(''), initials.join('')];
}

/** The stations that a part of a name, of its pinyin or of its initials may mean, the likeliest first. */
export function completeStation({ stations }: MetroMap, typed: string): MapStation[] {
  const whole = typed.normalize('NFKC').toLowerCase().replace(/[\s']/g, '').replaceAll('v', 'u');
  const bare = whole.replace(/(地铁)?站$/, '') || whole;
  if (!whole) {
    return [];
  }
  const closeness = [
    (spelling: string) => spelling === whole,
    (spelling: string) => spelling === bare,
    (spelling: string) => spelling.startsWith(bare),
    (spelling: string) => spelling.includes(bare),
  ];
  const found = closeness.flatMap((fits) =>
    stations.filter((station) => spellingsOf(station).some(fits)),
  );
  return [...new Set(found)].slice(0, MOST_COMPLETIONS);
}
