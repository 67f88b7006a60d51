// Runs the site searches of one place strategy.
import type { PlaceStrategy } from '@ziroom/core';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { Failure } from '../../support/failures.ts';
import { openPlannedSearch, type SearchContext, type SiteSearch } from './open-with-sort.ts';

export interface StrategyRun {
  readonly strategy: PlaceStrategy;
  readonly searches: readonly SiteSearch[];
  /** What kept the remaining site searches from being made. */
  readonly stoppedBy?: Failure;
}

export async function runPlaceStrategy(
  context: SearchContext,
  strategy: PlaceStrategy,
): Promise<StrategyRun> {
  const searches: SiteSearch[] = [];
  for (const wanted of strategy.searches) {
    const search = await openPlannedSearch(context, wanted, searches.at(-1)?.page);
    if (search.isErr()) {
      return { strategy, searches, stoppedBy: search.error };
    }
    searches.push(search.value);
    const { sortFailure } = search.value;
    if (sortFailure && endsTheCall(sortFailure, context.signal)) {
      return { strategy, searches, stoppedBy: sortFailure };
    }
  }
  return { strategy, searches };
}
