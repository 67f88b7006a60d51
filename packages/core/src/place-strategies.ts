// Splits a request into the site searches that it needs: the site holds one district at a time.
import { err, ok, type Result } from 'neverthrow';
import {
  type Conditions,
  describeValue,
  labelsOf,
  NO_CONDITIONS,
  sameValue,
  type Value,
  withoutFields,
  withValues,
} from './conditions.ts';
import { createFailure, type Failure } from './errors.ts';
import { type Field, type FilterPanel, findField } from './filter-panel.ts';
import { PLACE_FIELDS } from './filters.ts';
import { isChildOf, labelKey, tidy } from './labels.ts';
import type { FilterNote } from './messages/filters.ts';
import { resolveLabel, respellValue } from './resolve-label.ts';

const MOST_SITE_SEARCHES = 12;

/** One way to answer a request: by its location, its area or its metro, or with no place. */
export interface PlaceStrategy {
  readonly placeField?: string;
  /** The conditions of each site search. */
  readonly searches: readonly Conditions[];
  /** Names that the page does not show under the field, and that are searched as keywords. */
  readonly keywordFallbacks: readonly string[];
}

/** What a typed place stands for: values of `area` or `metro`, or a keyword for `location`. */
export interface Place {
  readonly fieldId: string;
  readonly values: readonly string[];
}

/** By the name as it was typed. */
export type LocatedPlaces = ReadonlyMap<string, Place>;

function groupByParent(labels: readonly string[]): string[][] {
  const widest = labels.filter((label) => !labels.some((parent) => isChildOf(label, parent)));
  const parentKey = (label: string): string => labelKey(label).split('/')[0] ?? '';
  const parents = [...new Set(widest.map(parentKey))];
  return parents.map((parent) => widest.filter((label) => parentKey(label) === parent));
}

/** The values of one field, in the groups that the site can hold at once. */
function groupsOf(id: string, field: Field | undefined, typed: readonly Value[]): Value[][] {
  const values = typed
    .map((value) => respellValue(field, value))
    .filter((value, index, all) => all.findIndex((first) => sameValue(first, value)) === index);
  if (field?.control === 'single') {
    return values.map((value) => [value]);
  }
  // 装修风格 may show only once a rental type is set.
  const isNested = field?.nested ?? id === 'style';
  return isNested ? groupByParent(values.map(describeValue)) : [values];
}

/** Every combination of the fields' groups, cut off just past the limit. */
function searchesWithoutPlace(page: FilterPanel, wanted: Conditions): Conditions[] {
  let searches = [NO_CONDITIONS];
  for (const [id, values] of withoutFields(wanted, PLACE_FIELDS)) {
    const groups = groupsOf(id, findField(page, id), values);
    searches = searches
      .flatMap((search) => groups.map((group) => withValues(search, id, group)))
      .slice(0, MOST_SITE_SEARCHES + 1);
  }
  return searches;
}

/** A name with no parent, which is no line and which the page does not show. */
function isBareName(field: Field | undefined, label: string): boolean {
  if (/\/|线$/.test(labelKey(label))) {
    return false;
  }
  return field === undefined || resolveLabel(field, label).kind === 'absent';
}

function placeOf(page: FilterPanel, placeField: string, label: string): Place {
  const isKeyword = placeField !== 'location' && isBareName(findField(page, placeField), label);
  return { fieldId: isKeyword ? 'location' : placeField, values: [label] };
}

function strategyFor(
  placeField: string,
  page: FilterPanel,
  wanted: Conditions,
  located: LocatedPlaces,
): PlaceStrategy {
  const all = labelsOf(wanted, placeField).map(
    (label) => located.get(label) ?? placeOf(page, placeField, label),
  );
  const valuesIn = (id: string): string[] =>
    all.filter(({ fieldId }) => fieldId === id).flatMap(({ values }) => values);
  const keywords = valuesIn('location').map(tidy);
  const places = [
    ...['area', 'metro'].flatMap((id) => {
      const groups = valuesIn(id).length > 0 ? groupsOf(id, findField(page, id), valuesIn(id)) : [];
      return groups.map((group) => withValues(NO_CONDITIONS, id, group));
    }),
    ...keywords.map((keyword) => withValues(NO_CONDITIONS, 'location', [keyword])),
  ];
  const others = searchesWithoutPlace(page, wanted);
  const searches = places.flatMap((place) => others.map((other) => new Map([...other, ...place])));
  return { placeField, searches, keywordFallbacks: placeField === 'location' ? [] : keywords };
}

/** The strategies to try, in the order location, area, metro. `page` is where the search starts. */
export function planPlaceStrategies(
  page: FilterPanel,
  wanted: Conditions,
  located: LocatedPlaces = new Map(),
): Result<PlaceStrategy[], Failure<FilterNote>> {
  const placeFields = PLACE_FIELDS.filter((id) => wanted.has(id));
  const strategies =
    placeFields.length > 0
      ? placeFields.map((id) => strategyFor(id, page, wanted, located))
      : [{ searches: searchesWithoutPlace(page, wanted), keywordFallbacks: [] }];
  if (strategies.every(({ searches }) => searches.length <= MOST_SITE_SEARCHES)) {
    return ok(strategies);
  }
  const note: FilterNote = { code: 'too_many_site_searches', most: MOST_SITE_SEARCHES };
  return err(createFailure('invalid_argument', note));
}
