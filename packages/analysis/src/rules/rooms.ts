// The rules `roommate_gender`, `max_bedrooms` and `facing`.
import { bedroomsIn } from '@ziroom/list-parser';
import { type Evidence, passIf, type RuleOutcome, undecided } from './evidence.ts';

const GENDERS = { 男: '男', male: '男', 女: '女', female: '女' } as const;

/** Every roommate must be of that gender. A whole flat has none, and neither has a vacant room. */
export function checkRoommates(wanted: keyof typeof GENDERS, { detail }: Evidence): RuleOutcome {
  if (!detail) {
    return 'needs_detail';
  }
  if (!detail.roommates) {
    return detail.rental_mode === '整租' ? 'pass' : 'unknown';
  }
  const genders = detail.roommates.filter((room) => room.occupied).map((room) => room.gender);
  if (genders.some((gender) => gender && gender !== GENDERS[wanted])) {
    return 'fail';
  }
  return genders.includes(undefined) ? 'unknown' : 'pass';
}

export function bedroomsOf({ card, detail }: Evidence): number | undefined {
  return bedroomsIn(card.name) ?? bedroomsIn(detail?.layout ?? '');
}

export function checkBedrooms(most: number, evidence: Evidence): RuleOutcome {
  const bedrooms = bedroomsOf(evidence);
  return bedrooms === undefined ? undecided(evidence) : passIf(bedrooms <= most);
}

/** A room faces 南 if it faces 南, 东南, 西南 or 南北. */
export function checkFacing(wanted: readonly string[], evidence: Evidence): RuleOutcome {
  const facing = evidence.card.orientation ?? evidence.detail?.orientation;
  if (!facing) {
    return undecided(evidence);
  }
  return passIf(wanted.some((sides) => [...sides].every((side) => facing.includes(side))));
}
