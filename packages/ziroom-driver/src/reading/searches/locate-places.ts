// Plans the site searches of one place field, with its bare names made real filters.
import {
  type Conditions,
  type FilterPanel,
  type LocatedPlaces,
  labelsOf,
  PLACE_FIELDS,
  type Place,
  type PlaceStrategy,
  planPlaceStrategies,
  tidy,
  withoutFields,
} from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import { type Location, otherPlaceField, type PlaceLocator } from './place-locator.ts';
import { isStoredKeyword, storedPlace } from './place-matches.ts';
import type { PlaceField } from './place-options.ts';
import { conditionsInKey, type StoredSearches } from './stored-searches.ts';

export interface LocatedStrategy {
  readonly strategy: PlaceStrategy;
  readonly located: LocatedPlaces;
  /** The business areas that may also lie in a district whose page has not been seen. */
  readonly perhapsPartial: readonly string[];
}

export interface Planning {
  readonly view: FilterPanel;
  readonly wanted: Conditions;
  readonly locator: PlaceLocator;
  readonly shortcuts?: StoredSearches;
}

export function asPlanned(strategy: PlaceStrategy): LocatedStrategy {
  return { strategy, located: new Map(), perhapsPartial: [] };
}

/** A watch keeps the meaning that a name had when it was made, or all its listings would change. */
async function locateName(
  { locator, shortcuts = {} }: Planning,
  placeField: PlaceField,
  name: string,
  isBare: boolean,
): Promise<Result<Location, Failure>> {
  const stored = Object.keys(shortcuts).map(conditionsInKey);
  if (isStoredKeyword(stored, name)) {
    const place = { fieldId: 'location', values: [name] };
    return ok({ kind: 'found', place, unopenedDistricts: 0 });
  }
  if (!isBare) {
    return ok({ kind: 'not_found' });
  }
  const place = storedPlace([placeField, otherPlaceField(placeField)], stored, name);
  if (place) {
    return ok({ kind: 'found', place, unopenedDistricts: 0 });
  }
  return locator.locate(placeField, name);
}

/** Plans a strategy again, once its bare names have been looked for. */
export async function locatePlaces(
  planning: Planning,
  strategy: PlaceStrategy,
): Promise<Result<LocatedStrategy, Failure>> {
  const { view, wanted } = planning;
  const { placeField, keywordFallbacks } = strategy;
  if (placeField !== 'area' && placeField !== 'metro') {
    return ok(asPlanned(strategy));
  }
  const located = new Map<string, Place>();
  const perhapsPartial: string[] = [];
  for (const name of labelsOf(wanted, placeField)) {
    const isBare = keywordFallbacks.includes(tidy(name));
    const location = await locateName(planning, placeField, tidy(name), isBare);
    if (location.isErr()) {
      return err(location.error);
    }
    if (location.value.kind === 'found') {
      located.set(name, location.value.place);
      perhapsPartial.push(...(location.value.unopenedDistricts > 0 ? [name] : []));
    }
  }
  if (located.size === 0) {
    return ok(asPlanned(strategy));
  }
  const rivals = PLACE_FIELDS.filter((id) => id !== placeField);
  const planned = planPlaceStrategies(view, withoutFields(wanted, rivals), located);
  return planned.map(([replanned = strategy]) => ({
    strategy: replanned,
    located,
    perhapsPartial,
  }));
}
