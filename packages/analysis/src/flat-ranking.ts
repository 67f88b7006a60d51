// The ranking by rent of a search for several rooms of one flat, which goes by their sum.
import type { Item, Listing } from '@ziroom/core';
import type { Criteria } from './judge.ts';
import type { Ranking } from './ranking.ts';
import { isWholeFlat, otherFreeRooms, rentTogether } from './rules/vacant-rooms.ts';

/** Until a room's page is read, each other room is taken to cost at least this share of its rent. */
const LEAST_SHARE = 0.5;

/** `isAllShared` says that the search lists no whole flat, which would cost only its own rent. */
export function rankingOfFlats(
  byRent: Ranking,
  { rules, rent }: Criteria,
  isAllShared: boolean,
): Ranking {
  const others = (rules.min_vacant_rooms ?? 1) - 1;
  const leastSum = (own: number): number => own * (1 + others * LEAST_SHARE);
  const score = (card: Item, detail?: Listing): number | undefined => {
    const own = byRent.score(card);
    if (own === undefined || isWholeFlat(card, detail)) {
      return own;
    }
    return detail ? rentTogether({ card, detail, rent }, rules) : leastSum(own);
  };
  return { ...byRent, score, ...(isAllShared && { leastScoreAt: leastSum }) };
}

/** The addresses of the other rooms that are taken together with this one. */
export function roomsTakenWith(card: Item, detail: Listing, { rules, rent }: Criteria): string[] {
  const wanted = (rules.min_vacant_rooms ?? 1) - 1;
  return wanted > 0
    ? otherFreeRooms({ card, detail, rent }, rules).flatMap(({ url }) => url ?? [])
    : [];
}
