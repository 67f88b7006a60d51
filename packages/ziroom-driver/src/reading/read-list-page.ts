// One page of one list, as cards. It is an error unless the page shows every filter asked for.
import {
  ANY_RENT,
  type ListPageRequest,
  type PricedListPage,
  type RoomList,
  type Scope,
  toRents,
} from '@ziroom/analysis';
import {
  type Conditions,
  createFailure,
  type FilterPanel,
  findField,
  labelsOf,
  rentOf,
  rentValues,
  SORTS,
  sameConditions,
  sortOf,
  withoutFields,
  withValues,
} from '@ziroom/core';
import {
  type CityIds,
  type ListCaveat,
  pageUrl,
  withKnownSort,
  withNearestSort,
  withoutRentOrSort,
  withPage,
  withRent,
} from '@ziroom/list-parser';
import { range } from 'es-toolkit';
import { err, type Result } from 'neverthrow';
import { checkNotAborted } from '../support/cancellation.ts';
import type { Failure } from '../support/failures.ts';
import { newId } from '../support/new-id.ts';
import type { PricedCards } from './card-pricer.ts';
import { type ListTab, type LoadedListPage, otherPageFailure } from './list-tab.ts';
import { applySort } from './searches/apply-conditions.ts';

/** As many of the pager's links are kept as pages may be loaded at once. */
const LINKS_KEPT = 4;

function extrasIn(caveats: readonly ListCaveat[]): string[] {
  return caveats.flatMap((caveat) => {
    if ('label' in caveat) {
      return caveat.label;
    }
    return 'parameter' in caveat ? caveat.parameter : [];
  });
}

/** The stations that the page offers under a line that is chosen whole. */
function stationsOfLine(view: FilterPanel): string[] | undefined {
  const [line] = labelsOf(view.conditions, 'metro');
  const option = findField(view, 'metro')?.options.find(({ label }) => label === line);
  return option?.children.map(({ label }) => label);
}

export function toScope(
  url: string,
  view: FilterPanel,
  caveats: readonly ListCaveat[] = [],
): Scope {
  const ids = [...withoutFields(view.conditions, ['rent', 'sort']).keys()];
  return {
    url: withoutRentOrSort(url),
    fields: Object.fromEntries(ids.map((id) => [id, labelsOf(view.conditions, id)])),
    extras: extrasIn(caveats),
    stations: stationsOfLine(view),
  };
}

export function conditionsOf({ fields }: Scope): Conditions {
  return new Map(Object.entries(fields));
}

function unsortedAddressOf({ scope, rents }: RoomList): string {
  const isBounded = rents.min > ANY_RENT.min || rents.max < ANY_RENT.max;
  return isBounded ? withRent(scope.url, rents) : scope.url;
}

export function addressOfList(list: RoomList, ids: CityIds): string {
  return withKnownSort(unsortedAddressOf(list), ids, list.sort);
}

function holdsFilters(page: LoadedListPage, { scope, rents }: RoomList): boolean {
  const wanted = withValues(conditionsOf(scope), 'rent', rentValues(rents));
  return (
    sameConditions(withoutFields(page.view.conditions, ['sort']), wanted) &&
    extrasIn(page.caveats).join() === scope.extras.join()
  );
}

/** A page with its prices. If the call ends first it is an error, and not a page without them. */
export function toReadPage(
  page: LoadedListPage,
  { items, photos, broken, problems, hadEverySprite }: PricedCards,
  number: number,
  signal: AbortSignal,
): Result<PricedListPage, Failure> {
  const { url, view, caveats, total, totalPages, capped, at } = page;
  const later = range(number + 1, number + 1 + LINKS_KEPT).filter((n) => page.pageLinks.has(n));
  const sorts = findField(view, 'sort')?.options.filter(({ link }) => link) ?? [];
  return checkNotAborted(signal).map(() => ({
    id: newId(),
    scope: toScope(url, view, caveats),
    rents: toRents(rentOf(view.conditions)),
    sort: sortOf(view.conditions),
    number,
    at,
    isProvisional: !hadEverySprite,
    cards: items,
    photos,
    broken,
    total,
    totalPages,
    capped,
    pageLinks: Object.fromEntries(later.map((n) => [n, pageUrl(page, n)])),
    offeredSorts: SORTS.filter((sort) => sorts.some(({ label }) => label === sort)),
    caveats,
    problems,
  }));
}

export async function readPage(
  tab: ListTab,
  request: ListPageRequest,
  signal: AbortSignal,
): Promise<Result<PricedListPage, Failure>> {
  const { scope, sort, number, link } = request;
  const address =
    number === 1
      ? withNearestSort(unsortedAddressOf(request), tab.ids, sort)
      : (link ?? withPage(addressOfList(request, tab.ids), number));
  const opened = await tab.open(address, signal);
  // The order of a list of one page does not matter.
  const isWorthSorting =
    opened.isOk() &&
    number === 1 &&
    opened.value.totalPages > 1 &&
    holdsFilters(opened.value, request);
  const loaded = isWorthSorting ? await applySort(tab, opened.value, sort, signal) : opened;
  if (loaded.isErr()) {
    return err(loaded.error);
  }
  const page = loaded.value;
  if (!holdsFilters(page, request)) {
    return err(createFailure('site_unavailable', { code: 'filters_not_held', url: page.url }));
  }
  const [shown = number] = page.pageNumbers;
  if (!page.empty && shown !== number && !page.pageNumbers.includes(number)) {
    return err(otherPageFailure(number, shown));
  }
  const read = toReadPage(page, await tab.cards(page, signal), number, signal);
  // The order of a page with no cards cannot be seen, and does not matter.
  return read.map((own) => ({
    ...own,
    scope: { ...own.scope, url: scope.url, fields: scope.fields },
    sort: page.empty ? sort : own.sort,
  }));
}
