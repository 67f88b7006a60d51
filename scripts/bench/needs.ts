// What any program would have to see of the site to prove one of the sitting's answers.
import assert from 'node:assert/strict';
import type { SearchRequest, Shortlist, Ziroom } from '@ziroom/driver';
import type { FakeSite, Room } from '@ziroom/driver/fake';
import { roomsUpTo } from './fewest-loads.ts';

const MOST_ITEMS = 200;

export interface Needs {
  /** For each site search, the rooms whose cards must be seen. */
  readonly lists: readonly (readonly Room[])[];
  /** The listings whose own pages must be opened. */
  readonly listings: readonly string[];
}

/**
 * The rooms that pass every condition which a card can decide, best first. Only a listing's own page
 * gives its fee, and so its monthly total. `oracle` has a site of its own, with the same rooms.
 */
export async function findContenders(oracle: Ziroom, request: SearchRequest): Promise<Shortlist> {
  const { max_monthly_total: max, ...rules } = request.rules ?? {};
  const filters = { ...request.filters, rent: { max } };
  const byCards = { ...request, filters, rules, limit: MOST_ITEMS };
  return (await oracle.searchListings(byCards, { unhurried: true }))._unsafeUnwrap();
}

function withoutRent(address: string): string {
  const url = new URL(address);
  url.searchParams.delete('cp');
  return url.href;
}

function roomsToSee(site: FakeSite, url: string, found: Shortlist, contenders: Shortlist): Room[] {
  const { all } = site.truth(url);
  const last = found.items.at(-1);
  if (found.ranking.startsWith('rent:')) {
    return roomsUpTo(Number(last?.rent), all, (room) => room.rent);
  }
  if (found.ranking.startsWith('area:')) {
    return roomsUpTo(-Number(last?.area), all, (room) => -room.area);
  }
  // By value: every candidate, and every room that one is compared with at its station.
  const stations = new Set(contenders.items.map(({ metro }) => metro?.station));
  const comparables = site
    .truth(withoutRent(url))
    .all.filter(({ spot }) => stations.has(spot.station));
  return [...new Set([...all, ...comparables])];
}

export function needsOf(site: FakeSite, found: Shortlist, contenders: Shortlist): Needs {
  const urls = contenders.items.map(({ url }) => url);
  const last = urls.indexOf(found.items.at(-1)?.url ?? '');
  assert.ok(last >= 0, 'the last item is among the contenders');
  return {
    lists: found.search_urls.map((url) => roomsToSee(site, url, found, contenders)),
    listings: urls.slice(0, last + 1),
  };
}
