// The conditions that the site cannot filter by. A new rule is a field of the schema and an entry
// of the table below it.
import { sameLabel } from '@ziroom/core';
import type { Item, Listing } from '@ziroom/detail-parser';
import { z } from 'zod';

const tags = z.array(z.string().min(1).max(100)).max(20).optional();

export const rulesSchema = z.strictObject({
  min_area: z.number().min(0).optional(),
  max_rent_per_sqm: z.number().min(0).optional(),
  max_metro_distance_m: z.number().min(0).optional(),
  exclude_top_floor: z.boolean().optional(),
  exclude_ground_floor: z.boolean().optional(),
  required_tags: tags,
  excluded_tags: tags,
  roommate_gender: z.enum(['男', '女', 'male', 'female']).optional(),
});
export type Rules = z.infer<typeof rulesSchema>;
type RuleName = keyof Rules;

/** What only a detail page tells. */
export type DetailFacts = Pick<Listing, 'tags' | 'rental_mode' | 'roommates'>;

/** `unknown` is a listing that lacks the fact. `needs_detail` is one whose own page must decide. */
type Outcome = 'pass' | 'fail' | 'unknown' | 'needs_detail';

/** A listing that does not pass is put down to the first rule that stops it. */
export type Verdict =
  { readonly kind: 'pass' } | { readonly kind: Exclude<Outcome, 'pass'>; readonly rule: RuleName };

interface Evidence {
  readonly card: Item;
  readonly detail?: DetailFacts;
}

type RuleChecks = {
  readonly [Name in RuleName]-?: (wanted: NonNullable<Rules[Name]>, evidence: Evidence) => Outcome;
};

const GENDERS = { 男: '男', male: '男', 女: '女', female: '女' } as const;

function checkNumber(fact: number | null | undefined, passes: (fact: number) => boolean): Outcome {
  if (typeof fact !== 'number') {
    return 'unknown';
  }
  return passes(fact) ? 'pass' : 'fail';
}

function hasTag(tag: string, { card, detail }: Evidence): boolean {
  return [...card.tags, ...(detail?.tags ?? [])].some((shown) => sameLabel(shown, tag));
}

/** A card shows only some tags, so only a detail page that has tags proves one to be absent. */
function ifTagIsAbsent(outcome: Outcome, { detail }: Evidence): Outcome {
  if (!detail) {
    return 'needs_detail';
  }
  return detail.tags.length > 0 ? outcome : 'unknown';
}

function checkRequiredTags(required: readonly string[], evidence: Evidence): Outcome {
  return required.every((tag) => hasTag(tag, evidence)) ? 'pass' : ifTagIsAbsent('fail', evidence);
}

function checkExcludedTags(excluded: readonly string[], evidence: Evidence): Outcome {
  if (excluded.length === 0) {
    return 'pass';
  }
  return excluded.some((tag) => hasTag(tag, evidence)) ? 'fail' : ifTagIsAbsent('pass', evidence);
}

/** Every roommate must be of that gender. A whole flat has none, and neither has a vacant room. */
function checkRoommates(wanted: keyof typeof GENDERS, { detail }: Evidence): Outcome {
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

const CHECKS: RuleChecks = {
  min_area: (least, { card }) => checkNumber(card.area, (area) => area >= least),
  max_rent_per_sqm: (most, { card }) => checkNumber(card.rent_per_sqm, (rent) => rent <= most),
  max_metro_distance_m: (most, { card }) =>
    checkNumber(card.metro?.distance_m, (walk) => walk <= most),
  exclude_top_floor: (_, { card }) =>
    checkNumber(card.floor, (floor) => floor < (card.total_floors ?? 0)),
  exclude_ground_floor: (_, { card }) => checkNumber(card.floor, (floor) => floor > 1),
  required_tags: checkRequiredTags,
  excluded_tags: checkExcludedTags,
  roommate_gender: checkRoommates,
};

function checkRule(name: RuleName, rules: Rules, evidence: Evidence): Outcome {
  const wanted = rules[name];
  if (wanted === undefined || wanted === false) {
    return 'pass';
  }
  const check = CHECKS[name] as (value: typeof wanted, evidence: Evidence) => Outcome;
  return check(wanted, evidence);
}

/** A failure outweighs a missing fact, and either makes the detail page needless. */
export function checkRules(rules: Rules, card: Item, detail?: DetailFacts): Verdict {
  const names = Object.keys(CHECKS) as RuleName[];
  const outcomes = names.map((rule) => ({ rule, kind: checkRule(rule, rules, { card, detail }) }));
  for (const kind of ['fail', 'unknown', 'needs_detail'] as const) {
    const stopped = outcomes.find((outcome) => outcome.kind === kind);
    if (stopped) {
      return { kind, rule: stopped.rule };
    }
  }
  return { kind: 'pass' };
}
