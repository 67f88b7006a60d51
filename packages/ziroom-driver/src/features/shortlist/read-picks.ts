// Reads as much of a search as its picks need.
import {
  acceptedDrawbacks,
  Contest,
  Picker,
  type RoomPick,
  type Rooms,
  rankingFor,
} from '@ziroom/analysis';
import type { Item } from '@ziroom/core';
import { findCheapestPart } from '../../inventory/cheapest-part.ts';
import { type RoomsRead, type RoomsRequest, readRooms } from '../../inventory/rooms.ts';
import {
  judgeFor,
  leastMinutesOf,
  type SearchCall,
  type SiteQuery,
  withRoomsTogether,
} from './search-contest.ts';

/** A longer list takes minutes to read. No dearer room can beat a pick, so its cheapest part will do. */
const MOST_CARDS = 2000;
const MATCHES_OF_CHEAPEST_PART = 300;

export interface PicksRead {
  readonly picks: readonly RoomPick[];
  readonly read: RoomsRead;
  /** Set if they are from the rooms up to this rent. */
  readonly upTo?: number;
}

export async function readPicks(
  call: SearchCall,
  site: SiteQuery,
  rooms: Omit<RoomsRequest, 'need'>,
): Promise<PicksRead> {
  const { visit, request, commute } = call;
  const judge = judgeFor(call, site);
  const ranking = withRoomsTogether(rankingFor('rent', undefined), judge, site.query);
  const contest = new Contest({ judge, ranking, limit: 1 });
  const picker = new Picker({
    contest,
    minutesOf: commute && ((card) => leastMinutesOf(call, card)),
    accepted: acceptedDrawbacks({ ...request, scopes: site.query.scopes }),
  });
  const whole = { ...rooms, need: picker, mostCards: MOST_CARDS };
  const ofWhole = await readRooms(visit, whole);
  if (ofWhole.excess?.kind !== 'cards') {
    return { picks: picker.picksOf(ofWhole), read: ofWhole };
  }
  const hopefuls = (known: Rooms): Item[] =>
    contest.hopefuls(known).flatMap(({ card }) => (card.rent_unit === 'day' ? [] : card));
  const cheapest = await findCheapestPart(visit, whole, MATCHES_OF_CHEAPEST_PART, hopefuls);
  const isCutShort = cheapest.read.excess || cheapest.read.failures.length > 0;
  const read = isCutShort ? cheapest.read : await readRooms(visit, cheapest.part);
  return { picks: picker.picksOf(read), read, upTo: cheapest.upTo };
}
