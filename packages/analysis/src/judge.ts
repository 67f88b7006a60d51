// The one judge: whether a listing meets a request. Searches and watches both ask it.
import type { Item, Listing, Range } from '@ziroom/core';
import type { CommuteVerdict } from './commute/planner.ts';
import type { Detail } from './coverage/need.ts';
import { dailyRentFits } from './rent-bound.ts';
import { checkRules, type Verdict } from './rules/check-rules.ts';
import type { Rules } from './rules/rules-schema.ts';

/** What the asker leaves out before any rule is tried. */
export type LeftOut = 'rejected' | 'reserved' | 'short_lease';
type Exclusion = LeftOut | 'kinds' | 'daily_rent' | 'gone' | 'same_flat';

/** A listing that does not pass is put down to the first thing that stops it. */
export type Judgement =
  | Verdict
  | { readonly kind: 'fail' | 'unknown'; readonly rule: Exclusion | 'commute' }
  | { readonly kind: 'needs_detail'; readonly rule: 'rent' | 'commute' };

export interface Criteria {
  readonly kinds: readonly Item['kind'][];
  /** The range in force, which a daily let meets by 30 days of its rent. */
  readonly rent: Range;
  readonly rules: Rules;
  /** An ISO date in China's time. */
  readonly today: string;
  /** Its answer may change once a detail page has given the position of the card's community. */
  commuteOf?(card: Item): CommuteVerdict;
  excludes?(card: Item): LeftOut | undefined;
}

export class Judge {
  private readonly byCard = new WeakMap<Item, Judgement>();
  private readonly byDetail = new WeakMap<Listing, { card: Item; judgement: Judgement }>();

  constructor(readonly criteria: Criteria) {}

  /** A detail page counts only where the card cannot decide, so it is the same if one is at hand. */
  judge(card: Item, detail?: Detail): Judgement {
    const judgement = this.judgeCard(card);
    if (detail === 'gone' && judgement.kind !== 'fail') {
      return { kind: 'fail', rule: 'gone' };
    }
    if (judgement.kind !== 'needs_detail' || judgement.rule === 'rent') {
      return judgement;
    }
    if (card.kind !== 'room' || typeof detail === 'string') {
      return { kind: 'unknown', rule: judgement.rule };
    }
    if (!detail) {
      return judgement;
    }
    const byRules = this.judgeWithDetail(card, detail);
    const lacksPosition = judgement.rule === 'commute' && byRules.kind !== 'fail';
    return lacksPosition ? { kind: 'unknown', rule: 'commute' } : byRules;
  }

  /** The detail page, if the card alone could not decide. */
  detailThatDecided(card: Item, detail: Detail): Listing | undefined {
    return typeof detail === 'object' && this.judge(card).kind === 'needs_detail'
      ? detail
      : undefined;
  }

  private judgeWithDetail(card: Item, detail: Listing): Judgement {
    const known = this.byDetail.get(detail);
    if (known?.card === card) {
      return known.judgement;
    }
    const verdict = checkRules(this.criteria.rules, card, detail, this.criteria);
    const judgement: Judgement =
      verdict.kind === 'needs_detail' ? { ...verdict, kind: 'unknown' } : verdict;
    this.byDetail.set(detail, { card, judgement });
    return judgement;
  }

  private judgeCard(card: Item): Judgement {
    const judgement = this.byCard.get(card) ?? this.judgeCardAnew(card);
    const awaitsPosition = judgement.kind === 'needs_detail' && judgement.rule === 'commute';
    if (!awaitsPosition) {
      this.byCard.set(card, judgement);
    }
    return judgement;
  }

  private judgeCardAnew(card: Item): Judgement {
    const { kinds, rent, rules, excludes } = this.criteria;
    const exclusion = kinds.includes(card.kind) ? excludes?.(card) : 'kinds';
    if (exclusion || !dailyRentFits(card, rent)) {
      return { kind: 'fail', rule: exclusion ?? 'daily_rent' };
    }
    const byRules = checkRules(rules, card, undefined, this.criteria);
    return byRules.kind === 'fail' ? byRules : this.judgeCommuteAndRent(card, byRules);
  }

  private judgeCommuteAndRent(card: Item, byRules: Judgement): Judgement {
    const { rent, commuteOf } = this.criteria;
    const byCommute = commuteOf?.(card).kind ?? 'within';
    if (byCommute === 'too_long' || byCommute === 'unknown') {
      return { kind: byCommute === 'too_long' ? 'fail' : 'unknown', rule: 'commute' };
    }
    const isBounded = rent.min !== undefined || rent.max !== undefined;
    if (isBounded && card.rent_unit === 'day' && !card.rent) {
      return { kind: 'unknown', rule: 'daily_rent' };
    }
    const needsPosition = byCommute === 'needs_position' && byRules.kind !== 'unknown';
    return needsPosition ? { kind: 'needs_detail', rule: 'commute' } : byRules;
  }
}
