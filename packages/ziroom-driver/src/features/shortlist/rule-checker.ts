import { checkRules, type Rules, type Verdict } from '@ziroom/analysis';
import type { Item } from '@ziroom/detail-parser';
import { endsTheCall } from '../../loading/block-policy.ts';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Failure } from '../../support/failures.ts';

type Undecided = Exclude<Verdict, { kind: 'pass' }>;

/** Judges listings by a request's rules. A detail page is opened at most once. */
export class RuleChecker {
  /** The detail pages that were needed and could not be read. */
  readonly failures: Failure[] = [];
  private readonly byDetailPage = new Map<string, Verdict>();

  constructor(
    private readonly runtime: Runtime,
    private readonly rules: Rules,
    private readonly onDetailPage: (item: Item) => void,
  ) {}

  /** What is known so far. `needs_detail` is a listing whose detail page has not been opened. */
  verdictOf(item: Item): Verdict {
    const verdict = this.byDetailPage.get(item.url) ?? checkRules(this.rules, item);
    const hasNoDetailPage = verdict.kind === 'needs_detail' && item.kind !== 'room';
    return hasNoDetailPage ? { ...verdict, kind: 'unknown' } : verdict;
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
      const byCard = this.verdictOf(item);
      if (byCard.kind === 'needs_detail') {
        this.byDetailPage.set(item.url, await this.judgeByDetailPage(item, byCard, signal));
      }
      if (this.verdictOf(item).kind === 'pass') {
        passed += 1;
      }
    }
  }

  private async judgeByDetailPage(
    item: Item,
    byCard: Undecided,
    signal: AbortSignal,
  ): Promise<Verdict> {
    this.onDetailPage(item);
    const listing = await this.runtime.readListing(item.url, QUICK_RETRY, signal);
    if (listing.isOk()) {
      return checkRules(this.rules, item, listing.value);
    }
    this.failures.push(listing.error);
    return endsTheCall(listing.error, signal) ? byCard : { ...byCard, kind: 'unknown' };
  }
}
