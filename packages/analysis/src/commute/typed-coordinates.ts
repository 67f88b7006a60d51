// Coordinates as people type them: bare, in brackets, with labels, or with the name of a map.
import { type Coordinates, tidy } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { PlaceProblem } from '../messages/commutes.ts';

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const PAIR = new RegExp(`^(?<before>\\D*?)(?<lng>${NUMBER}) (?<lat>${NUMBER})(?<after>.*)$`);
const LONGITUDE = labelled('经度|东经|longitude|lng|lon', 'e');
const LATITUDE = labelled('纬度|北纬|latitude|lat', 'n');
const PUNCTUATION = /[[\](){}<>【】"'“”‘’「」,、;:=°/|\s]+/g;
const FILLERS = /经纬度|坐标系?|地图|位置|[\s_\p{Pd}]/gu;

const SYSTEM_NAMES: readonly (readonly [RegExp, Coordinates['system']])[] = [
  [/^(gcj(02)?|高德|腾讯|火星|amap|gaode)*$/, 'GCJ-02'],
  [/^(bd(09(ll)?)?|百度|baidu)+$/, 'BD-09'],
  [/^(wgs(84)?|gps)+$/, 'WGS-84'],
];

/** A number with one of `words` before it, or `letter` after it. */
function labelled(words: string, letter: string): RegExp {
  return new RegExp(`(?:${words}) ?(${NUMBER})|(\\d+\\.\\d+) ?${letter}(?![a-z])`, 'i');
}

/** The system that a word names. No word means GCJ-02. */
export function systemNamed(word: string): Coordinates['system'] | undefined {
  const key = word.toLowerCase().replace(FILLERS, '');
  return SYSTEM_NAMES.find(([name]) => name.test(key))?.[1];
}

function findPair(text: string): { lng: number; lat: number; rest: string } | undefined {
  const lng = LONGITUDE.exec(text);
  const lat = LATITUDE.exec(text);
  if (lng && lat) {
    const rest = text.replace(LONGITUDE, '').replace(LATITUDE, '');
    return { lng: Number(lng[1] ?? lng[2]), lat: Number(lat[1] ?? lat[2]), rest };
  }
  const { before = '', after = '', ...pair } = PAIR.exec(text)?.groups ?? {};
  // Other words before two numbers make an address, such as 软件园 8 12.
  if (!pair.lng || !systemNamed(before)) {
    return undefined;
  }
  return { lng: Number(pair.lng), lat: Number(pair.lat), rest: before + after };
}

/** Nothing if the text is not meant as coordinates. */
export function readCoordinates(typed: string): Result<Coordinates, PlaceProblem> | undefined {
  const pair = findPair(tidy(typed).replace(PUNCTUATION, ' ').trim());
  if (!pair) {
    return undefined;
  }
  const { lng, lat, rest } = pair;
  const system = systemNamed(rest);
  return system
    ? ok({ lng, lat, system })
    : err({ code: 'coordinate_system_unknown', system: rest.trim() });
}

/** The plain form, which `readCoordinates` reads back. */
export function spellCoordinates({ lng, lat, system }: Coordinates): string {
  return system === 'GCJ-02' ? `${lng},${lat}` : `${lng},${lat},${system}`;
}
