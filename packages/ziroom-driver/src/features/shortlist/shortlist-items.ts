// The rooms of a search's reply: its items, and its picks.
import {
  drawbackEntriesOf,
  otherFreeRooms,
  type PricedPick,
  type Rooms,
  rentTogether,
  whyPicked,
} from '@ziroom/analysis';
import { type Item, type Listing, omitBlanks } from '@ziroom/core';
import { listingIdOf, monthlyTotalOf, withDateFree } from '@ziroom/detail-parser';
import type { ShortlistItem, ShortlistPick } from '../../api/shortlist.ts';
import { fairRentField } from '../../inventory/appraise.ts';
import type { Findings } from './findings.ts';
import type { PicksRead } from './read-picks.ts';
import { homeOf } from './search-contest.ts';

function otherRoomsOf(
  card: Item,
  detail: Listing | undefined,
  { contest }: Findings,
): Pick<ShortlistItem, 'other_rooms' | 'rent_together'> {
  const { rules, rent } = contest.terms.judge.criteria;
  if (!detail?.roommates || (rules.min_vacant_rooms ?? 1) <= 1) {
    return {};
  }
  const evidence = { card, detail, rent };
  const other_rooms = otherFreeRooms(evidence, rules).map(({ url, room, rent: own, area }) =>
    omitBlanks({ url, listing_id: url && listingIdOf(url), room, rent: own, area }),
  );
  return omitBlanks({ other_rooms, rent_together: rentTogether(evidence, rules) });
}

function itemWith(card: Item, detail: Listing | undefined, findings: Findings): ShortlistItem {
  const { contest, marks, commute, fairRents } = findings;
  const { today } = contest.terms.judge.criteria;
  const monthlyTotal = detail && monthlyTotalOf(detail);
  return {
    // The card itself is the memory's, which a caller must not be able to change.
    ...withDateFree(structuredClone(card), today),
    ...(monthlyTotal !== undefined && { monthly_total: monthlyTotal }),
    ...otherRoomsOf(card, detail, findings),
    ...(commute && { commutes: commute.entriesOf(homeOf(findings, card)) }),
    ...fairRentField(fairRents?.byUrl.get(card.url)),
    drawbacks: drawbackEntriesOf(card, detail, today),
    ...marks.of(card),
  };
}

/** It has the facts of its detail page only where a rule needed them, so it is the same however much is remembered. */
export function toItem(card: Item, findings: Findings): ShortlistItem {
  const detail = findings.contest.terms.judge.detailThatDecided(card, findings.read.detailOf(card));
  return itemWith(card, detail, findings);
}

function listingOf(card: Item, rooms: Rooms): Listing | undefined {
  const detail = rooms.detailOf(card);
  return typeof detail === 'object' ? detail : undefined;
}

/** A room whose page is still to decide a rule is no pick yet. */
export function toPicks({ picks, read }: PicksRead, findings: Findings): ShortlistPick[] {
  const { judge } = findings.contest.terms;
  const passes = picks.filter(({ card }) => judge.judge(card, read.detailOf(card)).kind === 'pass');
  const priced = passes.map((pick): PricedPick & { item: ShortlistItem } => {
    const item = itemWith(pick.card, listingOf(pick.card, read), findings);
    // Of several rooms taken together, only this one's fee is known.
    const monthlyTotal = item.rent_together ? undefined : item.monthly_total;
    return { ...pick, item, monthlyTotal, drawbacks: item.drawbacks.map(({ text }) => text) };
  });
  return priced.map((pick) => ({
    why: whyPicked(pick, priced),
    labels: [...pick.labels],
    ...pick.item,
    listing_id: pick.item.listing_id ?? '',
  }));
}
