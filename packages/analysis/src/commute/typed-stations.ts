// A station among the words that people put around it. Cards and menus need only `findStation`.
import { tidy } from '@ziroom/core';
import type { MetroNetwork, Station } from './network.ts';
import { findStation } from './station-names.ts';

const QUOTES = /^["'“‘「]+|["'”’」。.!?]+$/g;
const EXIT = String.raw`(?:[a-z]\d{0,2}|\d{1,2}号?)?(?:[东南西北]{1,2})?(?:出入口|出口|入口)`;
/** A bare 口 or 南口 ends many a street's name, so it needs a letter, a number or 站 before it. */
const SHORT_EXIT = String.raw`(?:[a-z]\d{0,2}|\d{1,2}号?)(?:[东南西北]{1,2})?口|(?<=站)[东南西北]{0,2}口`;

const WORDS_AROUND: readonly RegExp[] = [
  /(?:附近|周边|周围|旁边|边上|一带|那边|这边|那里|那儿|那块|上班|工作)$/,
  new RegExp(` ?[(-]?(?:${EXIT}|${SHORT_EXIT})\\)?$`, 'i'),
  /\((?:地铁站?|[^()]*线)\)$/,
  /^(?:我?的?(?:公司|单位)?在|靠近|到|去)/,
  /^(?:地铁)?(?:[一二三四五六七八九十]{1,3}号线|\p{sc=Han}{2,4}线) ?[/-]?/u,
  /^\p{sc=Han}{2,3}区/u,
];
const CONJUNCTION = /以及|还有|[和与及跟&+]/g;

/** Takes off one word at a time, so that the longest name wins: 北京西站 before 西站. */
export function findTypedStation(network: MetroNetwork, typed: string): Station | undefined {
  const words = [...WORDS_AROUND, new RegExp(`^${network.city}市?(?:的|[ ,/·-])?`)];
  const spellings = new Set([tidy(typed).replace(QUOTES, '')]);
  for (const spelling of spellings) {
    const station = findStation(network, spelling);
    if (station) {
      return station;
    }
    for (const word of words) {
      spellings.add(spelling.replace(word, '').trim());
    }
  }
  return undefined;
}

/** `西二旗和国贸` as its stations. Nothing unless every part is one: 雍和宫 has a 和 of its own. */
export function splitStations(network: MetroNetwork, typed: string): string[] | undefined {
  if (findTypedStation(network, typed)) {
    return [typed];
  }
  for (const { 0: word, index } of typed.matchAll(CONJUNCTION)) {
    const first = typed.slice(0, index).trim();
    const others =
      findTypedStation(network, first) &&
      splitStations(network, typed.slice(index + word.length).trim());
    if (others) {
      return [first, ...others];
    }
  }
  return undefined;
}
