import { judge, type Rules, type Verdict } from '@ziroom/analysis';
import type { Item } from '@ziroom/detail-parser';
import { parseListingLink } from '@ziroom/list-parser';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import { endsTheCall } from '../../reading/run-searches.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Failure } from '../../support/failures.ts';
import { fetchListing } from '../listing/get-listing.ts';

export interface Sifted {
  /** In the order given. A verdict of `ask` is a candidate whose detail page was not opened. */
  readonly verdicts: readonly { readonly item: Item; readonly verdict: Verdict }[];
  /** The detail pages that were needed and could not be read. */
  readonly failures: readonly Failure[];
}

export interface Sieve {
  readonly rules: Rules;
  /** Detail pages are opened until so many candidates have passed. */
  readonly enough: number;
  onDetail?(item: Item): void;
}

/** Judges candidates in the order given, opening a detail page where the card cannot decide. */
export async function sift(
  runtime: Runtime,
  candidates: readonly Item[],
  sieve: Sieve,
  signal: AbortSignal,
): Promise<Sifted> {
  const verdicts: { item: Item; verdict: Verdict }[] = [];
  const failures: Failure[] = [];
  let passed = 0;
  const ask = async (item: Item, open: Exclude<Verdict, { is: 'pass' }>): Promise<Verdict> => {
    if (item.kind !== 'room') return { ...open, is: 'unknown' };
    if (passed >= sieve.enough || failures.some((failure) => endsTheCall(failure, signal))) return open;
    sieve.onDetail?.(item);
    const listing = await parseListingLink(item.url).asyncAndThen((address) =>
      fetchListing(runtime, address, QUICK_RETRY, signal),
    );
    if (listing.isOk()) return judge(sieve.rules, item, listing.value);
    failures.push(listing.error);
    return endsTheCall(listing.error, signal) ? open : { ...open, is: 'unknown' };
  };
  for (const item of candidates) {
    const byCard = judge(sieve.rules, item);
    const verdict = byCard.is === 'ask' ? await ask(item, byCard) : byCard;
    if (verdict.is === 'pass') passed += 1;
    verdicts.push({ item, verdict });
  }
  return { verdicts, failures };
}
