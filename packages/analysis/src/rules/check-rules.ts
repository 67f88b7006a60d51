import type { Item, Listing, Range } from '@ziroom/core';
import { checkCommunity, checkExcludedCommunities } from './communities.ts';
import { checkLease, checkMoveIn } from './dates.ts';
import { type Evidence, passIf, type RuleOutcome } from './evidence.ts';
import { checkMonthlyTotal } from './monthly-total.ts';
import { checkBedrooms, checkFacing, checkRoommates } from './rooms.ts';
import type { RuleName, Rules } from './rules-schema.ts';
import { checkExcludedTags, checkRequiredTags } from './tags.ts';
import { checkVacantRooms } from './vacant-rooms.ts';

/** A listing that does not pass is put down to the first rule that stops it. */
export type Verdict =
  | { readonly kind: 'pass' }
  | { readonly kind: Exclude<RuleOutcome, 'pass'>; readonly rule: RuleName };

export interface RuleContext {
  /** An ISO date in China's time. */
  readonly today: string;
  readonly rent?: Range;
}

type RuleCheck<Wanted> = (wanted: Wanted, evidence: Evidence, rules: Rules) => RuleOutcome;
type RuleChecks = { readonly [Name in RuleName]-?: RuleCheck<NonNullable<Rules[Name]>> };

function checkNumber(
  fact: number | null | undefined,
  passes: (fact: number) => boolean,
): RuleOutcome {
  return typeof fact === 'number' ? passIf(passes(fact)) : 'unknown';
}

const CHECKS: RuleChecks = {
  min_area: (least, { card }) => checkNumber(card.area, (area) => area >= least),
  max_rent_per_sqm: (most, { card }) => checkNumber(card.rent_per_sqm, (rent) => rent <= most),
  max_metro_distance_m: (most, { card }) =>
    checkNumber(card.metro?.distance_m, (walk) => walk <= most),
  exclude_top_floor: (_, { card }) =>
    checkNumber(card.floor, (floor) => floor < (card.total_floors ?? 0)),
  exclude_ground_floor: (_, { card }) => checkNumber(card.floor, (floor) => floor > 1),
  max_bedrooms: checkBedrooms,
  facing: checkFacing,
  community: checkCommunity,
  excluded_communities: checkExcludedCommunities,
  required_tags: checkRequiredTags,
  excluded_tags: checkExcludedTags,
  roommate_gender: checkRoommates,
  max_monthly_total: checkMonthlyTotal,
  move_in_by: checkMoveIn,
  lease_months: checkLease,
  min_vacant_rooms: checkVacantRooms,
};

/** One of the rules, on its own. */
export function checkRule(name: RuleName, rules: Rules, evidence: Evidence): RuleOutcome {
  const wanted = rules[name];
  if (wanted === undefined || wanted === false || (Array.isArray(wanted) && wanted.length === 0)) {
    return 'pass';
  }
  const check = CHECKS[name] as RuleCheck<typeof wanted>;
  return check(wanted, evidence, rules);
}

/**
 * Judges a listing by rules that `resolveRules` has read. A failure outweighs a missing fact, and
 * either makes the detail page needless.
 */
export function checkRules(
  rules: Rules,
  card: Item,
  detail?: Listing,
  context?: RuleContext,
): Verdict {
  const evidence = { card, detail, today: context?.today, rent: context?.rent };
  const names = Object.keys(CHECKS) as RuleName[];
  const outcomes = names.map((rule) => ({ rule, kind: checkRule(rule, rules, evidence) }));
  for (const kind of ['fail', 'unknown', 'needs_detail'] as const) {
    const stopped = outcomes.find((outcome) => outcome.kind === kind);
    if (stopped) {
      return { kind, rule: stopped.rule };
    }
  }
  return { kind: 'pass' };
}
