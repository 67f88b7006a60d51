// The rule `min_vacant_rooms`, for friends who take several rooms of one flat.
import type { Item, Listing, Roommate } from '@ziroom/core';
import { monthlyTotalOf } from '@ziroom/detail-parser';
import { isWholeFlatTitle } from '@ziroom/list-parser';
import { sortBy, sumBy } from 'es-toolkit';
import { type Evidence, type RuleOutcome, undecided } from './evidence.ts';
import { bedroomsOf } from './rooms.ts';
import type { Rules } from './rules-schema.ts';

export function isWholeFlat(card: Item, detail?: Listing): boolean {
  return detail?.rental_mode ? detail.rental_mode === '整租' : isWholeFlatTitle(card.name);
}

/** The highest rent that another room may have. Its fee is taken to be the same share as this room's. */
function highestRent({ detail, rent }: Evidence, { max_monthly_total = Infinity }: Rules): number {
  const total = detail && monthlyTotalOf(detail);
  const shareOfRent = total && detail.rent ? detail.rent / total : 1;
  return Math.min(rent?.max ?? Infinity, max_monthly_total * shareOfRent);
}

/** The flat's other free rooms that are not known to be over the budget, the cheapest first. */
export function otherFreeRooms(evidence: Evidence, rules: Rules): Roommate[] {
  const most = highestRent(evidence, rules);
  const free = evidence.detail?.roommates?.filter(
    ({ occupied, rent }) => !occupied && (rent ?? 0) <= most,
  );
  return sortBy(free ?? [], [({ rent }) => rent ?? Infinity]);
}

/** The list rents of this room and of as many of the others as are wanted, if all are known. */
export function rentTogether(evidence: Evidence, rules: Rules): number | undefined {
  const wanted = (rules.min_vacant_rooms ?? 1) - 1;
  const rooms = [evidence.card, ...otherFreeRooms(evidence, rules).slice(0, wanted)];
  const isKnown = rooms.length > wanted && rooms.every(({ rent }) => typeof rent === 'number');
  return isKnown ? sumBy(rooms, ({ rent }) => rent ?? 0) : undefined;
}

/** Every bedroom of a whole flat is free. In a shared flat, only its page has the other rooms' rents. */
export function checkVacantRooms(least: number, evidence: Evidence, rules: Rules): RuleOutcome {
  const { card, detail } = evidence;
  const bedrooms = bedroomsOf(evidence);
  if (least <= 1) {
    return 'pass';
  }
  const hasBudget = highestRent(evidence, rules) < Infinity;
  if (detail?.roommates) {
    const free = otherFreeRooms(evidence, rules);
    const withinBudget = free.filter(({ rent }) => !hasBudget || typeof rent === 'number');
    if (withinBudget.length >= least - 1) {
      return 'pass';
    }
    return free.length >= least - 1 ? 'unknown' : 'fail';
  }
  if (bedrooms === undefined) {
    return undecided(evidence);
  }
  if (bedrooms < least) {
    return 'fail';
  }
  const isAllVacant = detail !== undefined && [...card.tags, ...detail.tags].includes('全部空置');
  return isWholeFlat(card, detail) || (isAllVacant && !hasBudget) ? 'pass' : undecided(evidence);
}
