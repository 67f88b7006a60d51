// Opens a search again with a narrower rent range or another order, in one load.

import type { SearchVariant } from '@ziroom/analysis';
import {
  bilingual,
  type Conditions,
  createFailure,
  findField,
  rentValues,
  sameConditions,
  withValues,
} from '@ziroom/core';
import { withPage, withRent } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { Failure } from '../../support/failures.ts';
import type { ListTab, LoadedListPage } from '../list-tab.ts';

const MOST_FAILURES = 3;

/** Undefined if the page has no link for the order. */
export function variantAddress(
  first: LoadedListPage,
  { rent, sort }: SearchVariant,
): string | undefined {
  let address = first.url;
  if (sort) {
    const link = findField(first.view, 'sort')?.options.find(({ label }) => label === sort)?.link;
    if (!link || !('url' in link)) {
      return undefined;
    }
    address = link.url;
  }
  return rent ? withRent(address, rent) : address;
}

function variantConditions(first: LoadedListPage, { rent, sort }: SearchVariant): Conditions {
  const sorted = sort ? withValues(first.view.conditions, 'sort', [sort]) : first.view.conditions;
  return rent ? withValues(sorted, 'rent', rentValues(rent)) : sorted;
}

function strayLabels(page: LoadedListPage): string {
  return page.view.strays.map(({ label }) => label).join();
}

export interface VariantPage {
  readonly variant: SearchVariant;
  /** From `variantAddress`. */
  readonly address: string;
  readonly number: number;
}

/** Fails unless the page that comes is that page of that search, with every filter in force. */
export async function openVariant(
  tab: ListTab,
  first: LoadedListPage,
  { variant, address, number }: VariantPage,
  signal: AbortSignal,
): Promise<Result<LoadedListPage, Failure>> {
  const loaded = await tab.open(withPage(address, number), signal);
  if (loaded.isErr()) {
    return loaded;
  }
  const page = loaded.value;
  const holdsFilters =
    sameConditions(page.view.conditions, variantConditions(first, variant)) &&
    strayLabels(page) === strayLabels(first);
  const isThatPage = page.empty || number === 1 || page.pageNumbers.includes(number);
  if (!holdsFilters || !isThatPage) {
    return err(
      createFailure(
        'site_unavailable',
        bilingual(
          `${page.url} did not hold the search's filters.`,
          `${page.url} 没有保留搜索条件。`,
        ),
      ),
    );
  }
  return ok(page);
}

/** The extra loads of one reading: how many there may be, and what has gone wrong with them. */
export class ExtraLoads {
  used = 0;
  lastFailure?: Failure;
  private failures = 0;
  private isCallOver = false;

  constructor(private readonly limit: number) {}

  recordFailure(failure: Failure, signal: AbortSignal): void {
    this.lastFailure = failure;
    this.failures += 1;
    // A load that hangs takes most of a call's time, so a second is not risked.
    this.isCallOver ||= endsTheCall(failure, signal) || failure.code === 'timeout';
  }

  get areSpent(): boolean {
    return this.used >= this.limit || this.failures >= MOST_FAILURES || this.isCallOver;
  }
}
