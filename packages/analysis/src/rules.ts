import { sameLabel } from '@ziroom/core';
import type { Sortable } from '@ziroom/list-parser';
import { z } from 'zod';

const tags = z.array(z.string().min(1).max(100)).max(20).optional();

/** What the site cannot filter by. */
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

export interface Candidate extends Sortable {
  readonly url: string;
  readonly rent_per_sqm?: number | null;
  readonly floor?: number;
  readonly total_floors?: number;
  readonly metro?: { readonly distance_m: number };
  readonly tags: readonly string[];
}

/** What only a detail page tells. */
export interface Particulars {
  readonly tags: readonly string[];
  readonly rental_mode?: string;
  readonly roommates?: readonly { readonly occupied: boolean; readonly gender?: string }[];
}

/** `ask` means that the detail page must decide. A listing is put down to the first rule that stops it. */
export type Verdict = { readonly is: 'pass' } | { readonly is: 'fail' | 'unknown' | 'ask'; readonly rule: keyof Rules };

type Answer = boolean | 'unknown' | 'ask';

function holds(fact: number | null | undefined, test: (fact: number) => boolean): Answer {
  return typeof fact === 'number' ? test(fact) : 'unknown';
}

/** Every roommate must be of that gender. A whole flat has none, and neither has a vacant room. */
function allRoommates(wanted: string, { rental_mode, roommates }: Particulars): Answer {
  if (!roommates) return rental_mode === '整租' || 'unknown';
  const gender = wanted === 'male' ? '男' : wanted === 'female' ? '女' : wanted;
  const genders = roommates.filter((room) => room.occupied).map((room) => room.gender);
  if (genders.some((other) => other && other !== gender)) return false;
  return genders.includes(undefined) ? 'unknown' : true;
}

function answers(rules: Rules, card: Candidate, detail?: Particulars): Record<keyof Rules, Answer> {
  const {
    min_area,
    max_rent_per_sqm,
    max_metro_distance_m,
    required_tags = [],
    excluded_tags = [],
    roommate_gender,
  } = rules;
  const has = (tag: string): boolean => [...card.tags, ...(detail?.tags ?? [])].some((shown) => sameLabel(shown, tag));
  // A card shows only some tags, so a tag is known to be absent only from a detail page that has tags.
  const ifAbsent = (answer: boolean): Answer => (detail ? (detail.tags.length > 0 ? answer : 'unknown') : 'ask');
  return {
    min_area: min_area === undefined || holds(card.area, (area) => area >= min_area),
    max_rent_per_sqm: max_rent_per_sqm === undefined || holds(card.rent_per_sqm, (rent) => rent <= max_rent_per_sqm),
    max_metro_distance_m:
      max_metro_distance_m === undefined || holds(card.metro?.distance_m, (walk) => walk <= max_metro_distance_m),
    exclude_top_floor: !rules.exclude_top_floor || holds(card.floor, (floor) => floor < (card.total_floors ?? 0)),
    exclude_ground_floor: !rules.exclude_ground_floor || holds(card.floor, (floor) => floor > 1),
    required_tags: required_tags.every(has) || ifAbsent(false),
    excluded_tags: excluded_tags.length === 0 || (!excluded_tags.some(has) && ifAbsent(true)),
    roommate_gender: !roommate_gender || (detail ? allRoommates(roommate_gender, detail) : 'ask'),
  };
}

export function judge(rules: Rules, card: Candidate, detail?: Particulars): Verdict {
  const given = Object.entries(answers(rules, card, detail)) as [keyof Rules, Answer][];
  for (const outcome of [false, 'unknown', 'ask'] as const) {
    const [rule] = given.find(([, answer]) => answer === outcome) ?? [];
    if (rule) return { is: outcome || 'fail', rule };
  }
  return { is: 'pass' };
}
