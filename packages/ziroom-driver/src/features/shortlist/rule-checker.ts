import {
  caveatsOf,
  checkRules,
  type Rules,
  rulesSchema,
  tagsShownBy,
  type Verdict,
} from '@ziroom/analysis';
import { type Item, type Listing, monthlyTotalOf } from '@ziroom/detail-parser';
import { z } from 'zod';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { CommuteCheck } from '../../reading/metro/commute-check.ts';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { todayInChina } from '../../support/today.ts';

/** All that a search keeps of a detail page. A cursor stores it, so it names no roommate. */
export const detailFindingSchema = z.object({
  verdict: z.union([
    z.object({ kind: z.literal('pass') }),
    z.object({ kind: z.enum(['fail', 'unknown', 'needs_detail']), rule: rulesSchema.keyof() }),
  ]),
  monthlyTotal: z.number().optional(),
  tags: z.array(z.string()),
  noRoommatesYet: z.boolean(),
  leaseEndsBy: z.string().optional(),
});
export type DetailFinding = z.infer<typeof detailFindingSchema>;

/** A commute counts as one more rule. */
export type SearchVerdict =
  Verdict | { readonly kind: 'fail' | 'unknown'; readonly rule: 'commute' };

export interface RuleCheckerOptions {
  readonly rules: Rules;
  readonly commute?: CommuteCheck;
  /** By the listing's address. It holds those of earlier calls, and is added to. */
  readonly details: Map<string, DetailFinding>;
  onDetailPage(item: Item, passed: number): void;
}

/** Judges listings by a request's rules. A detail page is opened at most once. */
export class RuleChecker {
  /** The detail pages that were needed and could not be read. */
  readonly failures: Failure[] = [];
  private readonly unreadable = new Set<string>();
  private readonly context = { today: todayInChina() };
  private readonly byCard = new WeakMap<Item, SearchVerdict>();

  constructor(
    private readonly runtime: Runtime,
    private readonly options: RuleCheckerOptions,
  ) {}

  /** What is known so far. `needs_detail` is a listing whose detail page has not been opened. */
  verdictOf(item: Item): SearchVerdict {
    const verdict = this.options.details.get(item.url)?.verdict ?? this.verdictByCard(item);
    const hasNoDetailPage = item.kind !== 'room' || this.unreadable.has(item.url);
    return verdict.kind === 'needs_detail' && hasNoDetailPage
      ? { ...verdict, kind: 'unknown' }
      : verdict;
  }

  /** From the detail page if it was opened, and else from the card alone. */
  findingOf(item: Item): DetailFinding {
    return this.options.details.get(item.url) ?? this.judge(item, undefined);
  }

  /** Opens detail pages in the order given, until `enough` listings have passed. */
  async openDetailPages(
    candidates: readonly Item[],
    enough: number,
    signal: AbortSignal,
  ): Promise<void> {
    let passed = 0;
    for (const item of candidates) {
      if (passed >= enough || this.failures.some((failure) => endsTheCall(failure, signal))) {
        return;
      }
      if (this.verdictOf(item).kind === 'needs_detail') {
        this.options.onDetailPage(item, passed);
        await this.openDetailPage(item, signal);
      }
      if (this.verdictOf(item).kind === 'pass') {
        passed += 1;
      }
    }
  }

  private verdictByCard(item: Item): SearchVerdict {
    const verdict = this.byCard.get(item) ?? this.judgeCard(item);
    this.byCard.set(item, verdict);
    return verdict;
  }

  private judgeCard(item: Item): SearchVerdict {
    const byRules = checkRules(this.options.rules, item, undefined, this.context);
    const byCommute = this.options.commute?.verdictOf(item).kind ?? 'within';
    if (byRules.kind === 'fail' || byCommute === 'within') {
      return byRules;
    }
    return { kind: byCommute === 'too_long' ? 'fail' : 'unknown', rule: 'commute' };
  }

  private async openDetailPage(item: Item, signal: AbortSignal): Promise<void> {
    const read = await this.runtime.readListing(item.url, QUICK_RETRY, signal);
    // A price that there was no time to read is not an unreadable one.
    const listing = read.andThrough(() => checkNotAborted(signal));
    if (listing.isOk()) {
      this.options.details.set(item.url, this.judge(item, listing.value));
      return;
    }
    this.failures.push(listing.error);
    if (!endsTheCall(listing.error, signal)) {
      this.unreadable.add(item.url);
    }
  }

  private judge(item: Item, listing: Listing | undefined): DetailFinding {
    const { rules } = this.options;
    return {
      verdict: checkRules(rules, item, listing, this.context),
      monthlyTotal: listing && monthlyTotalOf(listing),
      tags: [...tagsShownBy(item), ...(listing ? tagsShownBy(listing) : [])],
      ...caveatsOf(rules, item, listing, this.context),
    };
  }
}
