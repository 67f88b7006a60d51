// Every match of a search as a need, read so that the cheapest are decided first.
import type { Contest } from '../contest.ts';
import type { Need, Rooms, Wish } from '../coverage/need.ts';

/** So many undecided rooms are opened before any dearer list page is read. */
const OPENED_AT_A_TIME = 4;

function wishFor(contest: Contest, rooms: Rooms): Wish {
  const wish = contest.wishFor(rooms);
  const toOpen = wish.toOpen.slice(0, OPENED_AT_A_TIME);
  const [cheapestUndecided] = toOpen;
  if (!cheapestUndecided) {
    return wish;
  }
  // Until there is a room to show, deciding one comes before reading the other lists.
  const hasMatch = wish.leaders.length > wish.toOpen.length;
  const bar = hasMatch ? Math.min(wish.bar, cheapestUndecided.score) : -Infinity;
  return { ...wish, bar, toOpen };
}

/** `contest` is by rent. On its own it would read every list to its end before it opened a room. */
export function needOfBrowsing(contest: Contest): Need {
  return {
    sort: contest.sort,
    trustsCount: contest.trustsCount,
    needsFilterPrices: true,
    bestScoreIn: (stretch, habits) => contest.bestScoreIn(stretch, habits),
    wishFor: (rooms) => wishFor(contest, rooms),
  };
}
