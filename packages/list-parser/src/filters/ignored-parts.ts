// The parts of an address that the site did not obey, spelt as the address has them.
import type { FilterPanel } from '@ziroom/core';
import {
  fieldIdOf,
  hasParam,
  isDefaultSort,
  isForeign,
  isToken,
  paramsNotIn,
  readUrlParams,
  spellParam,
  type UrlParam,
  type UrlParams,
} from '../urls/url-params.ts';

/** The part of a list page that tells which search it shows. */
export interface ShownSearch {
  readonly url: string;
  readonly echo: UrlParams;
  readonly view: FilterPanel;
}

/** A custom price that excludes nothing, such as `cp=0TO99999`. */
const ANY_RENT = /^0?TO(99999)?$/;

/** The foreign parameters of a page's address that it repeats in its links, and so may obey. */
export function keptForeignParams({ url, echo }: ShownSearch): UrlParams {
  return readUrlParams(url).filter((param) => isForeign(param) && hasParam(echo, param));
}

function countShownFilters({ fields, strays }: FilterPanel): number {
  const selected = fields
    .filter((field) => field.id !== 'sort')
    .flatMap((field) => field.options)
    .flatMap((parent) => [parent, ...parent.children])
    .filter((option) => option.selected);
  return selected.length + strays.length;
}

/** If the page shows fewer filters than there are tokens: those it does not repeat, or else all. */
function findIgnoredTokens(tokens: UrlParams, { echo, view }: ShownSearch): UrlParams {
  if (countShownFilters(view) >= tokens.length) {
    return [];
  }
  const notRepeated = paramsNotIn(tokens, echo);
  return notRepeated.length > 0 ? notRepeated : tokens;
}

/** Whether `param` asks for a keyword, a rent or a sort, and the page has none. */
function isIgnoredField(param: UrlParam, view: FilterPanel): boolean {
  const fieldId = fieldIdOf(param);
  if (fieldId === undefined || view.conditions.has(fieldId)) {
    return false;
  }
  const isAnyRent = fieldId === 'rent' && ANY_RENT.test(param.value);
  return !isAnyRent && !isDefaultSort(param);
}

/** The parts of `address` of which the page that it led to shows no sign. */
export function ignoredParts(address: string, page: ShownSearch): string[] {
  const asked = readUrlParams(address);
  const tokens = findIgnoredTokens(asked.filter(isToken), page);
  const fields = asked.filter((param) => isIgnoredField(param, page.view));
  const foreign = paramsNotIn(asked.filter(isForeign), page.echo);
  return [...tokens, ...fields, ...foreign].map(spellParam);
}

/** Whether an entry of `ignoredParts` is only the sort, whose loss does not widen the search. */
export function isSortPart(part: string): boolean {
  return part.startsWith('sort=');
}

/** The foreign parameters that `startPage` kept, and that `laterPage` no longer repeats. */
export function droppedParameters(startPage: ShownSearch, laterPage: ShownSearch): string[] {
  return paramsNotIn(keptForeignParams(startPage), laterPage.echo).map(spellParam);
}
