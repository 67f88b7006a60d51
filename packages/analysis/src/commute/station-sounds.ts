// The stations that a text may stand for: as their pinyin, or as a slip of the keyboard.
import { labelKey } from '@ziroom/core';
import { distance } from 'fastest-levenshtein';
import type { MetroNetwork } from './network.ts';

const MOST_OFFERED = 5;
const LATIN = /^[a-z\d]+$/;
/** From this length on, a name with any one wrong character is still plainly that name. */
const LONG_NAME = 5;
const LETTERS_FOR_EACH_SLIP = 6;
/** Readings that only place names have. */
const LOCAL_READINGS: Readonly<Record<string, string>> = { 堡: 'pu', 莘: 'xin', 涌: 'chong' };

/** Every reading of a character, the usual one first. */
type Readings = (character: string) => readonly string[];

export interface StationGuesses {
  /** The names whose pinyin the text is. */
  readonly spelt: readonly string[];
  /** The names that it is plausibly a slip for. */
  readonly slips: readonly string[];
}

/** The dictionary is large, and most calls never need it. */
async function loadReadings(): Promise<Readings> {
  const { pinyin } = await import('pinyin-pro');
  const known = new Map<string, string[]>();
  return (character) => {
    const readings = known.get(character) ?? [
      ...pinyin(character, { multiple: true, toneType: 'none', type: 'array' }).map(toLetters),
      ...(LOCAL_READINGS[character] ? [LOCAL_READINGS[character]] : []),
    ];
    known.set(character, readings);
    return readings;
  };
}

/** Without tones or separators. ü is typed as u or v. */
function toLetters(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}'’·-]/gu, '')
    .replaceAll('v', 'u');
}

/** Whether `text` is the name, with any of its characters in pinyin. */
function spells(text: string, name: readonly string[], readings: Readings): boolean {
  const [character, ...rest] = name;
  if (character === undefined) {
    return text === '';
  }
  return [character, ...readings(character)].some(
    (sound) => text.startsWith(sound) && spells(text.slice(sound.length), rest, readings),
  );
}

/** Many speakers do not tell zh from z, in from ing, or n from l. */
function blurred(sound: string): string {
  return sound
    .replace(/^([zcs])h/, '$1')
    .replace(/ng$/, 'n')
    .replace(/^n/, 'l');
}

function isMistyped(
  typed: readonly string[],
  name: readonly string[],
  readings: Readings,
): boolean {
  const gaps = typed.flatMap((character, index) => {
    const meant = name[index] ?? '';
    const each = readings(character).flatMap((sound) =>
      readings(meant).map((other) => distance(blurred(sound), blurred(other))),
    );
    return character === meant ? [] : [Math.min(...each)];
  });
  if (gaps.every((gap) => gap === 0)) {
    return true;
  }
  if (gaps.length === 1) {
    return name.length >= LONG_NAME || (name.length > 2 && gaps[0] === 1);
  }
  const isReordered = [...typed].sort().join('') === [...name].sort().join('');
  return gaps.length === 2 && isReordered;
}

function isSlip(text: string, name: string, readings: Readings): boolean {
  const [typed, meant] = [[...text], [...name]];
  if (LATIN.test(text)) {
    const letters = meant.map((character) => readings(character)[0]).join('');
    return distance(text, letters) <= Math.floor(letters.length / LETTERS_FOR_EACH_SLIP);
  }
  if (typed.length === meant.length) {
    return isMistyped(typed, meant, readings);
  }
  // A character too few or too many.
  return typed.length > 1 && meant.length > 2 && distance(text, name) === 1;
}

/** Gives the pinyin of a name, which reads each character by the word that it is in. */
export async function loadSyllables(): Promise<(name: string) => string[]> {
  const { pinyin } = await import('pinyin-pro');
  return (name) =>
    pinyin(name, { toneType: 'none', type: 'array' }).map((sound) =>
      toLetters(sound).toLowerCase(),
    );
}

export async function guessStations(network: MetroNetwork, typed: string): Promise<StationGuesses> {
  const readings = await loadReadings();
  const whole = toLetters(labelKey(typed));
  const bare = whole.replace(/(?:地铁|ditie|subway|metro)?(?:站|zhan|station)$|附近$/, '');
  const names = network.stations.flatMap(({ name }) => name.split('/'));
  const spelling = (text: string): string[] =>
    names.filter((name) => spells(text, [...labelKey(name)], readings));
  const isMeant = (name: string): boolean =>
    [whole, bare].some((text) => isSlip(text, labelKey(name), readings));
  return {
    spelt: [whole, bare].map(spelling).find((found) => found.length > 0) ?? [],
    slips: names.filter(isMeant).slice(0, MOST_OFFERED),
  };
}
