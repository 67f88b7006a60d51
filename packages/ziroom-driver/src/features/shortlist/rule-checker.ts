import { judge, type Rules, type Verdict } from '@ziroom/analysis';
import type { Item } from '@ziroom/detail-parser';
import { parseListingLink } from '@ziroom/list-parser';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import { endsTheCall } from '../../reading/run-searches.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Failure } from '../../support/failures.ts';
import { fetchListing } from '../listing/get-listing.ts';

type Undecided = Exclude<Verdict, { is: 'pass' }>;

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

  /** What is known so far. `ask` is a listing whose detail page has not been opened. */
  verdictOf(item: Item): Verdict {
    const verdict = this.byDetailPage.get(item.url) ?? judge(this.rules, item);
    const hasNoDetailPage = verdict.is === 'ask' && item.kind !== 'room';
    return hasNoDetailPage ? { ...verdict, is: 'unknown' } : verdict;
  }

  /** Opens detail pages in the order given, until `enough` listings have passed. */
  async openDetailPages(ranked: readonly Item[], enough: number, signal: AbortSignal): Promise<void> {
    let passed = 0;
    for (const item of ranked) {
      if (passed >= enough || this.failures.some((failure) => endsTheCall(failure, signal))) {
        return;
      }
      const byCard = this.verdictOf(item);
      if (byCard.is === 'ask') {
        this.byDetailPage.set(item.url, await this.judgeByDetailPage(item, byCard, signal));
      }
      if (this.verdictOf(item).is === 'pass') {
        passed += 1;
      }
    }
  }

  private async judgeByDetailPage(item: Item, byCard: Undecided, signal: AbortSignal): Promise<Verdict> {
    this.onDetailPage(item);
    const listing = await parseListingLink(item.url).asyncAndThen((address) =>
      fetchListing(this.runtime, address, QUICK_RETRY, signal),
    );
    if (listing.isOk()) {
      return judge(this.rules, item, listing.value);
    }
    this.failures.push(listing.error);
    return endsTheCall(listing.error, signal) ? byCard : { ...byCard, is: 'unknown' };
  }
}
