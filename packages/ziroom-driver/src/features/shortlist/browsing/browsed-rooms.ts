import { type BrowsedRoom, findStation, graveDrawbacksOf, type KnownRoom } from '@ziroom/analysis';
import { type Item, omitBlanks } from '@ziroom/core';
import { bedroomsIn, filterPricesOf } from '@ziroom/list-parser';
import type { Findings } from '../findings.ts';
import { toItem } from '../shortlist-items.ts';

function stationOf({ metro }: Item, { commute }: Findings): string | undefined {
  const station = metro && commute && findStation(commute.planner.network, metro.station);
  return station?.name ?? metro?.station;
}

function toBrowsedRoom({ card, page }: KnownRoom, findings: Findings): BrowsedRoom {
  const { visit, city, contest, read } = findings;
  const { judge } = contest.terms;
  const detail = judge.detailThatDecided(card, read.detailOf(card));
  // Until the site has shown which of two prices it goes by, the list rent is the one to trust.
  const filterRent = filterPricesOf(card, visit.idsOf(city).priceHabits).at(-1);
  return {
    ...toItem(card, findings),
    ...omitBlanks({
      photo: page.photos?.[card.url],
      station: stationOf(card, findings),
      bedrooms: bedroomsIn(card.name),
      filter_rent: filterRent === card.rent ? undefined : filterRent,
      grave_drawbacks: graveDrawbacksOf(card, detail, judge.criteria.today),
    }),
    ...(detail && { detail: structuredClone(detail) }),
  };
}

/** The rooms that have passed every rule, the cheapest first, up to a rent. */
export function browsedRoomsOf(findings: Findings, upTo = Infinity): BrowsedRoom[] {
  const known = new Map(findings.read.rooms.map((room) => [room.card, room]));
  return findings.entrants
    .filter(({ judgement, score }) => judgement.kind === 'pass' && score <= upTo)
    .flatMap(({ card }) => known.get(card) ?? [])
    .map((room) => toBrowsedRoom(room, findings));
}
