// What any program would have to see of the site to prove one of the sitting's answers.
import assert from 'node:assert/strict';
import type { SearchRequest, Shortlist } from '@ziroom/driver';
import { createZiroomOn, type FakeSite, type Room } from '@ziroom/driver/fake';
import { CITY, createCity } from './city.ts';
import { type Needs, roomsUpTo } from './fewest-loads.ts';

const MOST_ITEMS = 200;

/**
 * The rooms that pass every condition which a card can decide, best first. Only a listing's own page
 * gives its fee, and so its monthly total. They are read from a copy of the site, with no delay.
 */
async function findContenders(request: SearchRequest, copy: FakeSite): Promise<Shortlist> {
  const { max_monthly_total: max, ...rules } = request.rules ?? {};
  const filters = { ...request.filters, rent: { max } };
  const byCards = { ...request, filters, rules, limit: MOST_ITEMS };
  await using ziroom = createZiroomOn(copy);
  return (await ziroom.searchListings(byCards, { unhurried: true }))._unsafeUnwrap();
}

function withoutRent(address: string): string {
  const url = new URL(address);
  url.searchParams.delete('cp');
  return url.href;
}

export async function needsOfSearch(request: SearchRequest, found: Shortlist): Promise<Needs> {
  const site = createCity();
  const { items: contenders } = await findContenders(request, site);
  const ids = contenders.map(({ listing_id }) => listing_id);
  const last = found.items.at(-1);
  assert.ok(last && ids.includes(last.listing_id), 'the last item is among the contenders');
  const stations = new Set(contenders.map(({ metro }) => metro?.station));
  const roomsToSee = (url: string): Room[] => {
    const { all } = site.truth(url);
    switch (request.rank_by) {
      case 'area':
        return roomsUpTo(-Number(last.area), all, ({ area }) => -area);
      case 'value': {
        const atAnyRent = site.truth(withoutRent(url)).all;
        const comparables = atAnyRent.filter(({ spot }) => stations.has(spot.station));
        return [...new Set([...all, ...comparables])];
      }
      default:
        return roomsUpTo(Number(last.rent), all, ({ rent }) => rent);
    }
  };
  return {
    lists: found.search_urls.map(roomsToSee),
    listings: ids.slice(0, ids.indexOf(last.listing_id) + 1),
  };
}

/** Unlike a search, a watch keeps rooms whose lease ends soon, and places those with no station. */
export async function needsOfWatch(request: SearchRequest): Promise<Needs> {
  const site = createCity();
  for (const room of site.rooms(CITY)) {
    room.leaseEndsBy = undefined;
  }
  const { items, search_urls } = await findContenders(request, site);
  const lists = search_urls.map((url) => site.truth(url).all);
  const leastArea = Number(request.rules?.min_area ?? 0);
  const unplaced = lists
    .flat()
    .filter(({ walk, area, daily }) => walk === undefined && area >= leastArea && !daily);
  return {
    lists,
    listings: [...items.map(({ listing_id }) => listing_id), ...unplaced.map(({ id }) => id)],
  };
}
