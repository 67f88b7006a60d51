// Decides which pages, hidden listings and detail pages a one-call search needs, and reads them.
import type { Gap } from '@ziroom/analysis';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { ResultsReading } from '../../reading/paging/results-reading.ts';
import type { Failure } from '../../support/failures.ts';
import type { Selection } from './selection.ts';

export interface ReadingProgress {
  onPage(number: number, totalPages: number): void;
  onRecovery(): void;
}

/**
 * A search that fits in `max_pages` is read whole. Any other stops once `limit` matches are sure.
 */
function hasEnoughPages(selection: Selection, reading: ResultsReading): boolean {
  const { request, ranking } = selection;
  if (reading.pagesRead >= request.max_pages) {
    return true;
  }
  if (reading.first.totalPages <= request.max_pages) {
    return false;
  }
  const matches = selection.withVerdict(['pass'], reading.cards);
  if (!ranking || matches.length < request.limit) {
    return matches.length >= request.limit;
  }
  return selection.scoreToBeat(matches) <= reading.bestScoreOnLaterPages(ranking);
}

/** A listing that ties with the last item counts too, since ties go by URL. */
function couldChangeAnswer(selection: Selection, reading: ResultsReading, gap: Gap): boolean {
  const { rank_by, filters } = selection.request;
  // With no order asked for, the answer to a search that is read whole is all of its matches.
  const wantsAll = !rank_by && !filters?.sort && reading.pagesRead === reading.first.totalPages;
  if (wantsAll || !selection.orderCanRuleOut) {
    return true;
  }
  const hopefuls = selection.withVerdict(['pass', 'needs_detail']);
  return reading.bestScoreIn(gap, selection.ranking) <= selection.scoreToBeat(hopefuls);
}

function nextGap(selection: Selection): { reading: ResultsReading; gap: Gap } | undefined {
  const gaps = selection.readings.flatMap((reading) =>
    reading.untriedGaps.map((gap) => ({ reading, gap })),
  );
  return gaps.find(({ reading, gap }) => couldChangeAnswer(selection, reading, gap));
}

/** Gives the failures that cut the reading of pages short, after those met before it. */
export async function readPages(
  selection: Selection,
  earlierFailures: readonly Failure[],
  progress: ReadingProgress,
  signal: AbortSignal,
): Promise<Failure[]> {
  const failures = [...earlierFailures];
  for (const reading of selection.readings) {
    const failure = await reading.readPages(signal, {
      onPage: progress.onPage,
      isEnough: () =>
        failures.some((earlier) => endsTheCall(earlier, signal)) ||
        hasEnoughPages(selection, reading),
    });
    if (failure) {
      failures.push(failure);
    }
  }
  return failures;
}

/**
 * Recovers the hidden listings that could be among the best, and opens the best ones' detail pages.
 * A listing that fails there lowers the bar, and may make a further gap worth a load.
 */
export async function settleBest(
  selection: Selection,
  progress: ReadingProgress,
  signal: AbortSignal,
): Promise<void> {
  const { checker, readings, request } = selection;
  const isTurnedAway = (): boolean =>
    [...checker.failures, ...readings.flatMap((reading) => reading.recoveryFailure ?? [])].some(
      (failure) => endsTheCall(failure, signal),
    );
  let areDetailsRead = false;
  while (!isTurnedAway()) {
    const next = nextGap(selection);
    if (next) {
      progress.onRecovery();
      await next.reading.recover(next.gap, signal);
      areDetailsRead = false;
    } else if (areDetailsRead) {
      return;
    } else {
      await checker.openDetailPages(selection.candidates(), request.limit, signal);
      areDetailsRead = true;
    }
  }
}
