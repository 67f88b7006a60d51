// Works out the figures of one group: from all its cards if it is small or remembered, and else from
// a few pages.
import { figuresOf, type MarketFigures, needOfAll } from '@ziroom/analysis';
import type { Filters, Item } from '@ziroom/core';
import { createFailure } from '@ziroom/core';
import { type City, cityUrl } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { samplePage } from '../../inventory/list-pages.ts';
import { type RoomsRequest, readRooms, recallRooms } from '../../inventory/rooms.ts';
import { findScopes, toQuery } from '../../inventory/scopes.ts';
import type { Visit } from '../../inventory/visit.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { Failure } from '../../support/failures.ts';
import { filterNotSet, refusal } from './refusals.ts';
import { sampleGroup } from './sample-group.ts';

const MOST_PAGES_READ_WHOLE = 4;

export interface Group {
  readonly city: City;
  readonly filters: Filters;
  readonly budget?: number;
}

async function findRooms(
  visit: Visit,
  { city, filters }: Group,
): Promise<Result<RoomsRequest, Failure>> {
  const request = { city, url: cityUrl(city), filters, sort: 'price_asc' as const };
  return (await findScopes(visit, request)).andThen((found) => {
    const [search, another] = found.searches;
    if (!search || another || found.stoppedBy) {
      return err(found.stoppedBy ?? refusal({ code: 'market_several_searches' }));
    }
    const [unset] = search.unsetValues;
    const query = toQuery(request, found, ['room']);
    const need = needOfAll({ trustsCount: true });
    return unset ? err(filterNotSet(unset)) : ok({ city, query, need, mostLoads: Infinity });
  });
}

/** A hidden listing that cannot be had only makes the figures inexact. */
async function readWhole(
  visit: Visit,
  rooms: RoomsRequest,
  budget: number | undefined,
): Promise<Result<MarketFigures, Failure>> {
  const { cards, coverage, failures } = await readRooms(visit, rooms);
  const fatal = failures.find(
    ({ of, failure }) => of === 'page' || endsTheCall(failure, visit.signal),
  );
  return fatal ? err(fatal.failure) : ok(figuresOf(cards, { isWhole: coverage.isWhole, budget }));
}

/** The cards of the page that `measureGroup` starts with, so it costs no further load. */
export async function firstCardsOf(
  visit: Visit,
  group: Group,
): Promise<Result<readonly Item[], Failure>> {
  const rooms = await findRooms(visit, group);
  if (rooms.isErr()) {
    return err(rooms.error);
  }
  const { scopes, rents } = rooms.value.query;
  const [scope] = scopes;
  const remembered = recallRooms(visit, rooms.value);
  if (!scope || remembered.coverage.loadsLeft === 0) {
    return ok(remembered.cards);
  }
  const first = await samplePage(visit, group.city, { scope, rents, sort: 'price_asc', number: 1 });
  return first.map(({ cards }) => cards);
}

export async function measureGroup(
  visit: Visit,
  group: Group,
): Promise<Result<MarketFigures, Failure>> {
  const { city, budget } = group;
  const rooms = await findRooms(visit, group);
  if (rooms.isErr()) {
    return err(rooms.error);
  }
  const { scopes, rents } = rooms.value.query;
  const [scope] = scopes;
  if (!scope || recallRooms(visit, rooms.value).coverage.loadsLeft === 0) {
    return readWhole(visit, rooms.value, budget);
  }
  const list = { scope, rents, sort: 'price_asc' as const };
  const first = await samplePage(visit, city, { ...list, number: 1 });
  if (first.isErr()) {
    return err(first.error);
  }
  const { totalPages, sort } = first.value;
  if (totalPages > 1 && sort !== list.sort) {
    return err(createFailure('site_unavailable', { code: 'market_not_sorted' }));
  }
  return totalPages <= MOST_PAGES_READ_WHOLE
    ? readWhole(visit, rooms.value, budget)
    : sampleGroup({ visit, city, list }, budget);
}
