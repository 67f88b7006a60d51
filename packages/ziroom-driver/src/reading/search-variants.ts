// Opens a search again with a narrower rent range or another order, in one load.

import type { SearchVariant } from '@ziroom/analysis';
import { type Conditions, createFailure, findField, rangeValues, sameConditions, withValues } from '@ziroom/core';
import { withPage, withRent } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../support/failures.ts';
import type { ListTab, LoadedListPage } from './list-tab.ts';

const MOST_FAILURES = 3;
const FINAL_FAILURES: readonly string[] = ['access_blocked', 'timeout', 'browser_unavailable'];

/** Undefined if the page has no link for the order. */
export function variantAddress(first: LoadedListPage, { rent, sort }: SearchVariant): string | undefined {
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
  return rent ? withValues(sorted, 'rent', rangeValues(rent)) : sorted;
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
    sameConditions(page.view.conditions, variantConditions(first, variant)) && strayLabels(page) === strayLabels(first);
  const isThatPage = page.empty || number === 1 || page.pageNumbers.includes(number);
  if (!holdsFilters || !isThatPage) {
    return err(createFailure('site_unavailable', `${page.url} did not hold the search's filters.`));
  }
  return ok(page);
}

/** The extra loads of one reading: how many there may be, and what has gone wrong with them. */
export class ExtraLoads {
  used = 0;
  readonly failures: Failure[] = [];

  constructor(private readonly limit: number) {}

  /** After a block, a time-out or a lost browser, asking for more would be rude or pointless. */
  get areSpent(): boolean {
    const isTurnedAway = this.failures.some(({ code }) => FINAL_FAILURES.includes(code));
    return this.used >= this.limit || this.failures.length >= MOST_FAILURES || isTurnedAway;
  }
}
