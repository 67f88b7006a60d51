import { dailyRentFits, type Ranking, rankCards, type Verdict } from '@ziroom/analysis';
import type { Range } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import type { ValidRequest } from '../../api/shortlist.ts';
import type { CommuteCheck } from '../../reading/metro/commute-check.ts';
import { mergeCards, type ResultsReading } from '../../reading/paging/results-reading.ts';
import type { MarkLookup } from '../../store/mark-lookup.ts';
import type { FairRents } from './fair-rents.ts';
import type { RuleChecker } from './rule-checker.ts';

/** Why a card is left out before any rule is tried. These are keys of `coverage.removed`. */
export type Exclusion = 'kinds' | 'rejected' | 'reserved' | 'daily_rent';

export interface SelectionParts {
  readonly request: ValidRequest;
  readonly ranking: Ranking | undefined;
  /** The rent range in force, from the filters or a pasted link. */
  readonly rent: Range;
  readonly readings: readonly ResultsReading[];
  readonly checker: RuleChecker;
  readonly marks: MarkLookup;
  readonly commute: CommuteCheck | undefined;
  readonly fairRents: FairRents | undefined;
}

/** What a one-call search makes of the cards that its readings hold at this moment. */
export class Selection implements SelectionParts {
  readonly request: ValidRequest;
  readonly ranking: Ranking | undefined;
  readonly rent: Range;
  readonly readings: readonly ResultsReading[];
  readonly checker: RuleChecker;
  readonly marks: MarkLookup;
  readonly commute: CommuteCheck | undefined;
  readonly fairRents: FairRents | undefined;

  constructor(parts: SelectionParts) {
    this.request = parts.request;
    this.ranking = parts.ranking;
    this.rent = parts.rent;
    this.readings = parts.readings;
    this.checker = parts.checker;
    this.marks = parts.marks;
    this.commute = parts.commute;
    this.fairRents = parts.fairRents;
  }

  get cards(): Item[] {
    return mergeCards(this.readings);
  }

  exclusionOf(card: Item): Exclusion | undefined {
    if (!this.request.kinds.includes(card.kind)) {
      return 'kinds';
    }
    if (this.marks.of(card).mark === 'rejected' && !this.request.include_rejected) {
      return 'rejected';
    }
    if (card.status === '已预订') {
      return 'reserved';
    }
    return dailyRentFits(card, this.rent) ? undefined : 'daily_rent';
  }

  /** The cards that the rules apply to, best first. */
  candidates(cards: readonly Item[] = this.cards): Item[] {
    return rankCards(
      cards.filter((card) => !this.exclusionOf(card)),
      this.ranking,
    );
  }

  withVerdict(outcomes: readonly Verdict['kind'][], cards?: readonly Item[]): Item[] {
    return this.candidates(cards).filter((card) =>
      outcomes.includes(this.checker.verdictOf(card).kind),
    );
  }

  /** The score that a listing must beat to be among the `limit` best of `best`. */
  scoreToBeat(best: readonly Item[]): number {
    const last = best[this.request.limit - 1];
    return (last && this.ranking?.score(last)) ?? Infinity;
  }

  /** The site may place 自如寓 anywhere in its order, so that order rules none of them out. */
  get orderCanRuleOut(): boolean {
    return !this.request.kinds.includes('apartment');
  }
}
