// A building or an address by its name, with the user's own Amap key.
import { distinctPlaces, isInCity, type MetroNetwork, type PlaceMatch } from '@ziroom/analysis';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { readMatches } from './amap-replies.ts';
import { askAmap } from './amap-request.ts';

const SERVICE = 'https://restapi.amap.com/v3';
const STREET_NUMBER = /[路街道巷弄同里] ?[甲乙丙]? ?[\d一二三四五六七八九十百-]+ ?[号弄](?!线)/;

/** What every step from a text to a place needs. */
export interface PlaceContext {
  readonly settings: Settings;
  readonly network: MetroNetwork;
  readonly signal: AbortSignal;
}

export interface Found {
  readonly places: readonly PlaceMatch[];
  /** Whether there is just one, which may be used without asking. */
  readonly isClear: boolean;
}

function urlOf(path: string, query: Record<string, string>): URL {
  return new URL(`${SERVICE}/${path}?${new URLSearchParams(query)}`);
}

/** A street number is geocoded first. For any other name a geocode may be wrong, and is only offered. */
export async function lookUpPlace(
  { settings, network, signal }: PlaceContext,
  key: string,
  name: string,
): Promise<Result<Found, Failure>> {
  const { city } = network;
  const search = urlOf('place/text', { key, keywords: name, city, citylimit: 'true' });
  const geocode = urlOf('geocode/geo', { key, address: name, city });
  const isAddress = STREET_NUMBER.test(name);
  for (const url of isAddress ? [geocode, search] : [search, geocode]) {
    const matches = await askAmap(settings, url, signal, readMatches);
    if (matches.isErr()) {
      return err(matches.error);
    }
    const inCity = matches.value.filter((match) => isInCity(network, match));
    const places = distinctPlaces(name, inCity);
    if (places.length > 0) {
      return ok({ places, isClear: places.length === 1 && (isAddress || url === search) });
    }
  }
  return ok({ places: [], isClear: false });
}
