// The one judge: whether a listing meets a request. Searches and watches both ask it.
import type { Item, Listing, Range } from '@ziroom/core';
import type { CommuteVerdict } from './commute/planner.ts';
import type { Detail } from './coverage/need.ts';
import { dailyRentFits } from './rent-bound.ts';
import { checkRules, type Verdict } from './rules/check-rules.ts';
import type { Rules } from './rules/rules-schema.ts';

type Exclusion = 'kinds' | 'rejected' | 'reserved' | 'daily_rent' | 'gone';

/** A listing that does not pass is put down to the first thing that stops it. */
export type Judgement =
  | Verdict
  | { readonly kind: 'fail' | 'unknown'; readonly rule: Exclusion | 'commute' }
  | { readonly kind: 'needs_detail'; readonly rule: 'rent' };

export interface Criteria {
  readonly kinds: readonly Item['kind'][];
  /** The range in force, which a daily let meets by 30 days of its rent. */
  readonly rent: Range;
  readonly rules: Rules;
  /** An ISO date in China's time. */
  readonly today: string;
  commuteOf?(card: Item): CommuteVerdict;
  /** What the asker leaves out before any rule is tried. */
  excludes?(card: Item): 'rejected' | 'reserved' | undefined;
}

export class Judge {
  private readonly byCard = new WeakMap<Item, Judgement>();
  private readonly byDetail = new WeakMap<Listing, { card: Item; judgement: Judgement }>();

  constructor(readonly criteria: Criteria) {}

  /** A detail page counts only where the card cannot decide, so it is the same if one is at hand. */
  judge(card: Item, detail?: Detail): Judgement {
    const judgement = this.byCard.get(card) ?? this.judgeCard(card);
    this.byCard.set(card, judgement);
    if (detail === 'gone' && judgement.kind !== 'fail') {
      return { kind: 'fail', rule: 'gone' };
    }
    if (judgement.kind !== 'needs_detail' || judgement.rule === 'rent') {
      return judgement;
    }
    if (card.kind !== 'room' || typeof detail === 'string') {
      return { kind: 'unknown', rule: judgement.rule };
    }
    return detail ? this.judgeWithDetail(card, detail) : judgement;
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
    const { kinds, rent, rules, excludes, commuteOf } = this.criteria;
    const exclusion = kinds.includes(card.kind) ? excludes?.(card) : 'kinds';
    if (exclusion || !dailyRentFits(card, rent)) {
      return { kind: 'fail', rule: exclusion ?? 'daily_rent' };
    }
    const byRules = checkRules(rules, card, undefined, this.criteria);
    if (byRules.kind === 'fail') {
      return byRules;
    }
    const byCommute = commuteOf?.(card).kind ?? 'within';
    if (byCommute !== 'within') {
      return { kind: byCommute === 'too_long' ? 'fail' : 'unknown', rule: 'commute' };
    }
    const isBounded = rent.min !== undefined || rent.max !== undefined;
    return isBounded && card.rent_unit === 'day' && !card.rent
      ? { kind: 'unknown', rule: 'daily_rent' }
      : byRules;
  }
}
