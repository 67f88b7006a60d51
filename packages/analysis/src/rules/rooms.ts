// The rules about a flat's other rooms: `roommate_gender` and `min_vacant_rooms`.
import { bedroomsIn, isWholeFlatTitle } from '@ziroom/list-parser';
import { type Evidence, passIf, type RuleOutcome, tagsOf, undecided } from './evidence.ts';

const GENDERS = { 男: '男', male: '男', 女: '女', female: '女' } as const;
const ALL_VACANT = '全部空置';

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

/** Every bedroom of a whole flat is free. */
export function checkVacantRooms(least: number, evidence: Evidence): RuleOutcome {
  const { card, detail } = evidence;
  if (least <= 1) {
    return 'pass';
  }
  if (detail?.roommates) {
    return passIf(1 + detail.roommates.filter((room) => !room.occupied).length >= least);
  }
  const bedrooms = bedroomsIn(card.name) ?? bedroomsIn(detail?.layout ?? '');
  if (bedrooms === undefined) {
    return undecided(evidence);
  }
  if (bedrooms < least) {
    return 'fail';
  }
  const isWhole = detail ? detail.rental_mode === '整租' : isWholeFlatTitle(card.name);
  return isWhole || tagsOf(evidence).includes(ALL_VACANT) ? 'pass' : undecided(evidence);
}
