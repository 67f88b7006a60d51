// Whether what a map found for a name is one place, or several to choose from.
import { labelKey } from '@ziroom/core';
import { kmBetween, type Point } from './network.ts';

/** Points this close are the gates and towers of one place. */
const ONE_PLACE_KM = 0.5;
const BRANCH = /\([^()]*\)$/;
const WAY_IN = /(?:门|口|公交站|地铁站|停车场)\)?$/;

export interface PlaceMatch extends Point {
  readonly name: string;
  readonly district?: string;
  readonly address?: string;
}

/** A company's branches bear its name too, as in `字节跳动(大钟寺)`. A park's gates do not count. */
function bearsName({ name }: PlaceMatch, wanted: string): boolean {
  const key = labelKey(name);
  return key === wanted || (key.replace(BRANCH, '') === wanted && !WAY_IN.test(key));
}

/** The different places that `typed` may mean, best first. Just one is a clear match. */
export function distinctPlaces(typed: string, matches: readonly PlaceMatch[]): PlaceMatch[] {
  const wanted = labelKey(typed);
  const exact = matches.filter(({ name }) => labelKey(name) === wanted);
  const named = [...exact, ...matches.filter((match) => bearsName(match, wanted))];
  const places: PlaceMatch[] = [];
  // One branch alone does not rule out the offices that go by other names.
  for (const match of exact.length > 0 ? named : [...named, ...matches]) {
    if (places.every((place) => kmBetween(place, match) > ONE_PLACE_KM)) {
      places.push(match);
    }
  }
  return places;
}
