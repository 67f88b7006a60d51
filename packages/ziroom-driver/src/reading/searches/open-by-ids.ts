// Goes straight to a site search by the city's remembered ids, and reads its filters back.
import { type Conditions, type Sort, sameConditions, withoutFields } from '@ziroom/core';
import {
  type ComposedAddress,
  composeAddress,
  withKnownSort,
  withNearestSort,
} from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { ListTab, LoadedListPage } from '../list-tab.ts';

/** One to learn the rows and parents, and one to learn a parent's children or a type's rows. */
const MOST_LEARNING_LOADS = 2;

export interface DirectTarget {
  readonly wanted: Conditions;
  readonly sort?: Sort;
  /** Whether an address may stand for the search. Left out, any may. */
  accepts?(address: string): boolean;
}

/** On arrival the page holds `placed` and no other filter. Its sort is not checked. */
export type DirectOutcome =
  | ({ readonly kind: 'arrived'; readonly page: LoadedListPage } & ComposedAddress)
  | { readonly kind: 'not_held' };

const NOT_HELD: DirectOutcome = { kind: 'not_held' };

function showsExactly({ view }: LoadedListPage, placed: Conditions): boolean {
  const filters = withoutFields(view.conditions, ['sort']);
  return sameConditions(filters, placed) && view.strays.length === 0;
}

/** The site may answer an id that it no longer has with a 404, a redirect or a page of no kind. */
export function mayBeDueToIds({ code, retryable }: Failure, signal: AbortSignal): boolean {
  return ['site_unavailable', 'parse_error'].includes(code) && !retryable && !signal.aborted;
}

async function loadAndCheck(
  tab: ListTab,
  composed: ComposedAddress,
  address: string,
  signal: AbortSignal,
): Promise<Result<DirectOutcome, Failure>> {
  const page = await tab.open(address, signal);
  if (page.isOk() && showsExactly(page.value, composed.placed)) {
    return ok({ kind: 'arrived', page: page.value, ...composed });
  }
  if (page.isErr() && !(composed.usesIds && mayBeDueToIds(page.error, signal))) {
    return err(page.error);
  }
  if (composed.usesIds) {
    tab.forgetIds();
  }
  return ok(NOT_HELD);
}

/** A page that was loaded for its ids may turn out to be the search itself. */
function arrivalAt(page: LoadedListPage, composed: ComposedAddress): DirectOutcome {
  const isThere = !composed.showsMore && showsExactly(page, composed.placed);
  return isThere ? { kind: 'arrived', page, ...composed } : NOT_HELD;
}

function addressFor(
  tab: ListTab,
  { url, showsMore }: ComposedAddress,
  { sort }: DirectTarget,
): string {
  return showsMore ? withNearestSort(url, tab.ids, sort) : withKnownSort(url, tab.ids, sort);
}

/** Opens as much of a search as ids can spell, after the pages that show the ids which it lacks. */
export async function openByIds(
  tab: ListTab,
  target: DirectTarget,
  signal: AbortSignal,
): Promise<Result<DirectOutcome, Failure>> {
  let last: { address: string; page: LoadedListPage } | undefined;
  for (let loads = 0; loads <= MOST_LEARNING_LOADS; loads++) {
    const composed = composeAddress(tab.city, tab.ids, target.wanted);
    if (target.accepts?.(composed.url) === false) {
      break;
    }
    const address = addressFor(tab, composed, target);
    if (last?.address === address) {
      return ok(arrivalAt(last.page, composed));
    }
    const outcome = await loadAndCheck(tab, composed, address, signal);
    if (outcome.isErr() || outcome.value.kind === 'not_held' || !composed.showsMore) {
      return outcome;
    }
    last = { address, page: outcome.value.page };
  }
  return ok(NOT_HELD);
}
