// Between conditions and addresses, by a city's ids. Only the page that comes can prove one right.
import {
  type Conditions,
  findOption,
  inApplyOrder,
  labelsOf,
  NO_CONDITIONS,
  rentOf,
  rentValues,
  resolveLabel,
  type Sort,
  sameLabel,
  valuesOf,
  withoutFields,
  withValues,
} from '@ziroom/core';
import type { City } from '../urls/cities.ts';
import { listUrl, withKeyword, withRent, withSortCode } from '../urls/list-url.ts';
import {
  fieldIdOf,
  paramsNotIn,
  queryValue,
  readUrlParams,
  type UrlParam,
  type UrlParams,
} from '../urls/url-params.ts';
import { type CityIds, type KnownRow, knownField, rowsFor, rowsOfType } from './city-ids.ts';
import { initialSortCodes } from './sort-bar.ts';

const FIELDS_WITHOUT_IDS = ['location', 'rent'];

export interface ComposedAddress {
  readonly url: string;
  /** What the page at `url` must show, in the page's spelling. */
  readonly placed: Conditions;
  /** The values that `url` lacks, as they were given. */
  readonly rest: Conditions;
  /** Whether the page at `url` will show options that are not known, and that `rest` may name. */
  readonly showsMore: boolean;
  readonly usesIds: boolean;
}

type Placement =
  | { readonly kind: 'whole' | 'parent_only'; readonly value: string; readonly params: UrlParams }
  | { readonly kind: 'none' };

function placeLabel(row: KnownRow | undefined, label: string): Placement {
  if (!row) {
    return { kind: 'none' };
  }
  const field = knownField(row);
  const resolved = resolveLabel(field, label);
  if (resolved.kind !== 'found') {
    return { kind: 'none' };
  }
  const found = findOption(field, resolved.value);
  const parent = row.options.find((option) => option.label === found?.parent.label);
  if (!found || !parent || parent.params.length === 0) {
    return { kind: 'none' };
  }
  if (!found.wantsChild) {
    return { kind: 'whole', value: parent.label, params: parent.params };
  }
  if (!parent.children) {
    return { kind: 'parent_only', value: parent.label, params: parent.params };
  }
  const child = parent.children.find((option) => option.label === found.child?.label);
  if (!child || child.params.length === 0) {
    return { kind: 'none' };
  }
  return { kind: 'whole', value: resolved.value, params: [...parent.params, ...child.params] };
}

function findRow(rows: readonly KnownRow[], name: string): KnownRow | undefined {
  return rows.find(({ id }) => id === name) ?? rows.find(({ label }) => sameLabel(label, name));
}

function typeIn(ids: CityIds, conditions: Conditions): string {
  const [label = ''] = labelsOf(conditions, 'rental_type');
  const placement = placeLabel(findRow(ids.commonRows, 'rental_type'), label);
  return placement.kind === 'none' ? '' : placement.value;
}

function withLabel(conditions: Conditions, id: string, label: string): Conditions {
  return withValues(conditions, id, [...new Set([...valuesOf(conditions, id), label])]);
}

function withKeywordAndRent(address: string, conditions: Conditions): string {
  const [keyword = ''] = labelsOf(conditions, 'location');
  const priced = conditions.has('rent') ? withRent(address, rentOf(conditions)) : address;
  return withKeyword(priced, keyword);
}

/** The address of as much of one site search as the ids can spell, without its sort. */
export function composeAddress(city: City, ids: CityIds, wanted: Conditions): ComposedAddress {
  const type = typeIn(ids, wanted);
  const rows = rowsFor(ids, type);
  const inRows = withoutFields(wanted, FIELDS_WITHOUT_IDS);
  const labels = inApplyOrder(inRows.keys()).flatMap((id) =>
    labelsOf(inRows, id).map((label) => ({ id, label })),
  );
  const params: UrlParam[] = [];
  let placed = withoutFields(wanted, [...inRows.keys()]);
  let rest = NO_CONDITIONS;
  let opensParent = false;
  for (const { id, label } of labels) {
    const row = findRow(rows, id);
    const placement = placeLabel(row, label);
    if (row && placement.kind !== 'none') {
      params.push(...placement.params);
      placed = withLabel(placed, row.id, placement.value);
    }
    if (placement.kind !== 'whole') {
      rest = withLabel(rest, id, label);
    }
    opensParent ||= placement.kind === 'parent_only';
  }
  return {
    url: withKeywordAndRent(listUrl(city, params), placed),
    placed,
    rest,
    showsMore: opensParent || (rest.size > 0 && !rowsOfType(ids, type)),
    usesIds: params.length > 0,
  };
}

function sortCodeOf(ids: CityIds, sort: Sort): string | undefined {
  return ids.sortCodes[sort] ?? [...initialSortCodes()].find(([, known]) => known === sort)?.[0];
}

/** The address as it is, if there is no sort or its code is not known. */
export function withKnownSort(address: string, ids: CityIds, sort: Sort | undefined): string {
  const code = sort && sortCodeOf(ids, sort);
  return code ? withSortCode(address, code) : address;
}

/** Like `withKnownSort`, but else in the other direction, whose page links to the one wanted. */
export function withNearestSort(address: string, ids: CityIds, sort: Sort | undefined): string {
  if (!sort || sortCodeOf(ids, sort)) {
    return withKnownSort(address, ids, sort);
  }
  return withKnownSort(address, ids, sort.startsWith('price') ? 'price_asc' : 'area_desc');
}

function labelsIn(row: KnownRow, params: UrlParams): string[] {
  const isOn = (option: { params: UrlParams }): boolean =>
    option.params.length > 0 && paramsNotIn(option.params, params).length === 0;
  return row.options.filter(isOn).flatMap(({ label, children = [] }) => {
    const values = children.filter(isOn).map((child) => `${label}/${child.label}`);
    return values.length > 0 ? values : [label];
  });
}

/** What an address means if the ids still hold, without its sort and the parts that they lack. */
export function guessConditions(ids: CityIds, address: string): Conditions {
  const params = readUrlParams(address);
  const typeRow = findRow(ids.commonRows, 'rental_type');
  const [type = ''] = typeRow ? labelsIn(typeRow, params) : [];
  let conditions = NO_CONDITIONS;
  for (const row of rowsFor(ids, type)) {
    conditions = withValues(conditions, row.id, labelsIn(row, params));
  }
  const keyword = queryValue(params, 'qwd');
  conditions = withValues(conditions, 'location', keyword ? [keyword] : []);
  const [, min, max] = /^(\d+)TO(\d+)$/.exec(queryValue(params, 'cp') ?? '') ?? [];
  const rent = max ? rentValues({ min: Number(min), max: Number(max) }) : [];
  return withValues(conditions, 'rent', rent);
}

/** Whether `address` holds every filter of `pasted`, spelt the same. The sort is not judged. */
export function keepsFiltersOf(pasted: string, address: string): boolean {
  const lost = paramsNotIn(readUrlParams(pasted), readUrlParams(address));
  return lost.every((param) => fieldIdOf(param) === 'sort');
}
