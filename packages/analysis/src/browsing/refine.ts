// Narrows the rooms of a search by a page's controls. It runs on every move of a slider.
import { RESERVED } from '../advice/drawbacks.ts';
import { byScore, rankingFor, UNRANKED } from '../ranking.ts';
import { picksAmong } from './browsed-picks.ts';
import { countControls } from './control-counts.ts';
import { type DetailOf, testsOf } from './control-tests.ts';
import { findLoosenings } from './loosenings.ts';
import type { LearntSince, Refined } from './refined.ts';
import type { Refinement, RoomOrder } from './refinement.ts';
import { minutesOf } from './room-facts.ts';
import type { BrowsedRoom, RefinableRooms } from './room-set.ts';
import { sift } from './sift.ts';

const ENOUGH_MATCHES = 3;

/** The rooms of a set are by rent already. */
function inOrder(rooms: readonly BrowsedRoom[], order: RoomOrder = 'rent'): readonly BrowsedRoom[] {
  if (order === 'rent') {
    return rooms;
  }
  const ranking = rankingFor(order, undefined, (card) => minutesOf(card as BrowsedRoom));
  return rooms
    .map((card) => ({ card, score: ranking.score(card) ?? UNRANKED }))
    .sort(byScore)
    .map(({ card }) => card);
}

export function refine(
  roomSet: RefinableRooms,
  refinement: Refinement,
  { details = new Map() }: LearntSince = {},
): Refined {
  const detailOf: DetailOf = (room) => {
    const learnt = details.get(room.url);
    return typeof learnt === 'object' ? learnt : room.detail;
  };
  const isStillOffered = ({ url }: BrowsedRoom): boolean => {
    const learnt = details.get(url);
    return learnt !== 'gone' && learnt?.status !== RESERVED;
  };
  const rooms = roomSet.rooms.filter(isStillOffered);
  const sifted = sift(rooms, testsOf(roomSet, refinement, detailOf));
  const { matches } = sifted;
  const picks = picksAmong(matches, roomSet, refinement, detailOf);
  return {
    matches: inOrder(matches, refinement.order),
    picks,
    toOpen: picks.filter((pick) => !detailOf(pick)).map(({ url }) => url),
    atAnyStation: matches.concat(sifted.keptOutBy('stations')),
    undecided: sifted.undecided,
    counts: countControls(sifted, roomSet.workplaces.length, detailOf),
    loosenings:
      matches.length < ENOUGH_MATCHES ? findLoosenings(roomSet, refinement, sifted, detailOf) : [],
  };
}
