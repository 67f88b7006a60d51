// For a list that is too long to read whole.
import { needOfCheapest, type Rooms, rentOfCheapest } from '@ziroom/analysis';
import type { Item } from '@ziroom/core';
import { type RoomsRead, type RoomsRequest, readRooms } from './rooms.ts';
import type { Visit } from './visit.ts';

export interface CheapestPart {
  /** The request for just that part. */
  readonly part: RoomsRequest;
  /** Its highest rent. Absent if the whole list has no more than the rooms that were asked for. */
  readonly upTo?: number;
  readonly read: RoomsRead;
}

/** Reads from the cheapest room up, until it has `count` of those that are `counted`. */
export async function findCheapestPart(
  visit: Visit,
  whole: RoomsRequest,
  count: number,
  counted: (rooms: Rooms) => readonly Item[] = ({ cards }) => cards,
): Promise<CheapestPart> {
  const unlimited = { ...whole, mostCards: Infinity };
  const read = await readRooms(visit, {
    ...unlimited,
    need: needOfCheapest(whole.need, count, counted),
  });
  const dearest = rentOfCheapest(counted(read), count);
  if (dearest === undefined) {
    return { part: unlimited, read };
  }
  // More rooms may share the rent of the dearest, so the part ends just under it.
  const { min, max } = whole.query.rents;
  const upTo = Math.min(max, Math.max(min, Math.ceil(dearest) - 1));
  return {
    part: { ...unlimited, query: { ...whole.query, rents: { min, max: upTo } } },
    upTo,
    read,
  };
}
