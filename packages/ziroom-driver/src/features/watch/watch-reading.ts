// What a reading of a watch is, and what it makes of the watch's state.

import { type Change, reconcile, type Sighting } from '@ziroom/analysis';
import type { Range } from '@ziroom/core';
import type { Inventory } from '../../inventory/inventory.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Note } from '../../messages/index.ts';
import type { WatchProblem } from '../../messages/watch.ts';
import type { CommuteCheck } from '../../reading/metro/commute-check.ts';
import type { StoredWatch, WatchTarget } from '../../store/user/stored-schemas.ts';
import type { WatchState } from '../../store/user/watch-table.ts';
import { timeAfter } from '../../support/clock.ts';
import type { Failure } from '../../support/failures.ts';

const GONE_KEPT_MS = 90 * 86_400_000;

/** What the previous reading left. A first reading has none. */
export type EarlierState = Pick<StoredWatch, 'snapshot' | 'searches' | 'gaps'>;

export interface Passes {
  /** Set once the lists have been read whole, and are being read again to prove an absence. */
  secondBeganAt?: number;
}

export interface ReadingContext {
  readonly inventory: Inventory;
  readonly visit: Visit;
  readonly passes: Passes;
  /** When the second passes of this run's earlier watches began, which later ones may share. */
  readonly secondPasses: number[];
  /** Set while a search with a commute is read. */
  readonly commute?: CommuteCheck;
}

export interface WatchReading {
  /** The target, with only the place that served. */
  readonly target: WatchTarget;
  readonly sightings: readonly Sighting[];
  /** The address of each site search, by its key. */
  readonly searches: Record<string, string>;
  /** Whether a listing that was not seen is proven not to be there. */
  readonly provesAbsence: boolean;
  /** The rents at which a listing may have been missed. */
  readonly gaps: Range[];
  readonly isComplete: boolean;
  /** Set if the search is past the limit, and only its cheapest part was read. */
  readonly outgrown?: WatchProblem;
  readonly notes: readonly Note[];
  /** What cut the reading short. What was seen before that still holds. */
  readonly failure?: Failure;
}

export function countMatching({ snapshot }: Pick<WatchState, 'snapshot'>): number {
  return snapshot.filter(({ standing }) => standing === 'in').length;
}

export function stateAfter(
  reading: WatchReading,
  earlier: EarlierState | undefined,
  now: number,
): { state: WatchState; changes: Change[] } {
  const { target, searches, gaps, sightings, provesAbsence, outgrown } = reading;
  const judgedAt = earlier?.snapshot.flatMap(({ judged_at }) => judged_at ?? []).sort();
  const { snapshot, changes } = reconcile(
    earlier?.snapshot,
    sightings,
    timeAfter(judgedAt?.at(-1), now),
    {
      provesAbsence,
      forgetBefore: new Date(now - GONE_KEPT_MS).toISOString(),
      readUpTo: outgrown?.up_to,
      minRentChange: target.min_rent_change,
    },
  );
  const problems = problemsOf(reading, earlier === undefined);
  return { state: { target, searches, gaps, snapshot, problems }, changes };
}

function problemsOf(
  { sightings, isComplete, outgrown }: WatchReading,
  isFirst: boolean,
): WatchProblem[] {
  const candidates = sightings.filter(({ matches }) => matches !== false);
  const unpriced = candidates.filter(({ rent }) => rent === undefined).length;
  const unjudged = candidates.filter(({ matches }) => matches === undefined).length;
  const problems: WatchProblem[] = [];
  if (unpriced > 0) {
    problems.push({ code: 'unreadable_rents', listings: unpriced });
  }
  if (unjudged > 0) {
    problems.push({ code: 'unjudged_listings', listings: unjudged });
  }
  if (!isComplete) {
    problems.push({ code: 'incomplete_reading' });
  }
  if (isFirst && candidates.length === 0) {
    problems.push({ code: 'no_matches' });
  }
  return outgrown ? [...problems, outgrown] : problems;
}
