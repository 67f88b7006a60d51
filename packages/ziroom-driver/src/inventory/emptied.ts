// Which filter left a search with nothing at all.
import { ANY_RENT, needOfAll, type RoomQuery } from '@ziroom/analysis';
import { describeValue, PLACE_FIELDS, toConditions } from '@ziroom/core';
import { omit } from 'es-toolkit';
import { err } from 'neverthrow';
import { type AppliedConditions, applyStepByStep } from '../reading/searches/apply-conditions.ts';
import { SearchOpener } from '../reading/searches/search-opener.ts';
import { recallRooms } from './rooms.ts';
import { type FoundScope, nameOf, type ScopeRequest } from './scopes.ts';
import { withListTab } from './tabs.ts';
import type { Visit } from './visit.ts';

export type EmptiedBy = AppliedConditions['emptiedBy'];

/** A filter without which some remembered room would be found. */
function findInMemory(visit: Visit, { city }: ScopeRequest, query: RoomQuery): EmptiedBy {
  const findsAny = (wider: RoomQuery): boolean =>
    recallRooms(visit, { city, query: wider, need: needOfAll({ trustsCount: true }) }).cards
      .length > 0;
  if (findsAny({ ...query, rents: ANY_RENT })) {
    return { field_id: 'rent', values: [describeValue(query.rents)] };
  }
  const without = (id: string): RoomQuery => ({
    ...query,
    scopes: query.scopes.map((scope) => ({ ...scope, fields: omit(scope.fields, [id]) })),
  });
  const fields = Object.entries(query.scopes[0]?.fields ?? {});
  const found = fields.findLast(([id]) => !PLACE_FIELDS.includes(id) && findsAny(without(id)));
  return found && { field_id: found[0], values: [...found[1]] };
}

/** Unless memory tells, it sets the filters of the first search one at a time. */
export async function findWhatEmptied(
  visit: Visit,
  request: ScopeRequest,
  query: RoomQuery,
  { wanted }: FoundScope,
): Promise<EmptiedBy> {
  const { memory, settings } = visit.shared;
  const name = nameOf('emptied', request);
  const [remembered] = memory.recall<{ emptiedBy: EmptiedBy }>(name, visit.notBefore);
  const known = remembered?.emptiedBy ?? findInMemory(visit, request, query);
  const conditions = toConditions(wanted);
  if (remembered || known || conditions.size === 0) {
    return known;
  }
  const stepped = await withListTab(visit, request.city, async (tab) => {
    const start = await new SearchOpener(tab, request, visit.signal).open();
    return start.isErr()
      ? err(start.error)
      : applyStepByStep(tab, start.value.page, conditions, visit.signal);
  });
  // The empty list was read back with all its filters, so it stands even if this fails.
  if (stepped.isErr()) {
    return undefined;
  }
  const { emptiedBy } = stepped.value;
  memory.remember({ name, subject: name, at: settings.now(), value: { emptiedBy } });
  return emptiedBy;
}
