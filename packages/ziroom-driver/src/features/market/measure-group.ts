// Works out the figures of one group: from all its cards if it is small, and else from a few pages.
import { figuresOf, type MarketFigures, QUANTILES, quantileIndex } from '@ziroom/analysis';
import { type Filters, rentOf } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { ListTab } from '../../reading/list-tab.ts';
import { ResultsReading } from '../../reading/paging/results-reading.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { SortedList } from './sorted-list.ts';

const MOST_PAGES_READ_WHOLE = 4;
/** A gap takes one load as a rule, and this leaves room for a few. */
const LAST_LOAD_TO_START_A_GAP = 7;

export interface GroupQuery {
  readonly tab: ListTab;
  readonly filters: Filters;
  readonly budget?: number;
  readonly signal: AbortSignal;
}

type Found<T> = Promise<Result<T, Failure>>;

async function readWhole(
  { tab, budget, signal }: GroupQuery,
  list: SortedList,
): Found<MarketFigures> {
  const reading = new ResultsReading(tab, list.first, { trustCount: true });
  const failure = await reading.readPages(signal);
  if (failure) {
    return err(failure);
  }
  for (let [gap] = reading.untriedGaps; gap; [gap] = reading.untriedGaps) {
    if (reading.loads > LAST_LOAD_TO_START_A_GAP) {
      break;
    }
    await reading.recover(gap, signal);
  }
  const { recoveryFailure, cards, shortfalls } = reading;
  if (recoveryFailure && endsTheCall(recoveryFailure, signal)) {
    return err(recoveryFailure);
  }
  return ok(figuresOf(cards, { isWhole: shortfalls.length === 0, budget }));
}

/** `start` daily lets lie before the monthly rents, in the narrower search as in the whole. */
async function countWithinBudget(
  { tab, filters, signal }: GroupQuery,
  list: SortedList,
  { budget, start }: { readonly budget: number; readonly start: number },
): Found<number | null> {
  const { min = 0, max = budget } = rentOf(list.first.view.conditions);
  if (budget < min) {
    return ok(0);
  }
  const rent = { min, max: Math.min(max, budget) };
  const within = await SortedList.open(tab, { ...filters, rent }, signal);
  const length = within.isOk() ? await within.value.length() : err(within.error);
  return length.map((count) => (count === null ? null : Math.max(0, count - start)));
}

async function sample(query: GroupQuery, list: SortedList): Found<MarketFigures> {
  const start = await list.startOfMonthlyRents();
  if (start.isErr()) {
    return err(start.error);
  }
  const length = await list.length();
  if (length.isErr()) {
    return err(length.error);
  }
  const listings = length.value === null ? null : length.value - start.value;
  const figures: MarketFigures = {
    listings,
    min: null,
    p25: null,
    median: null,
    p75: null,
    exact: false,
  };
  const shares = listings === null ? { min: 0 } : { min: 0, ...QUANTILES };
  for (const [name, share] of Object.entries(shares)) {
    const rent = await list.rentAt(start.value + quantileIndex(share, listings ?? 0));
    if (rent.isErr()) {
      return err(rent.error);
    }
    Object.assign(figures, { [name]: rent.value });
  }
  const { budget } = query;
  if (!budget) {
    return ok(figures);
  }
  const within = await countWithinBudget(query, list, { budget, start: start.value });
  return within.map((within_budget) => ({ ...figures, within_budget }));
}

export async function measureGroup(query: GroupQuery): Found<MarketFigures> {
  const list = await SortedList.open(query.tab, query.filters, query.signal);
  if (list.isErr()) {
    return err(list.error);
  }
  const measure = list.value.first.totalPages <= MOST_PAGES_READ_WHOLE ? readWhole : sample;
  const figures = await measure(query, list.value);
  // A price that there was no time to read is not an unreadable one.
  return figures.andThrough(() => checkNotAborted(query.signal));
}
