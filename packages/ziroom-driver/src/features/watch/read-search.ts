// Reads the search of a watch: all its pages, and all again if an absence needs proof.

import { featureWarnings, tagsShownBy, tagWarnings } from '@ziroom/analysis';
import { bilingual, PLACE_FIELDS } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { MOST_PAGES } from '../../api/watch.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { ListTab } from '../../reading/list-tab.ts';
import { mergeCards, ResultsReading } from '../../reading/paging/results-reading.ts';
import { runCommuteSearches } from '../../reading/searches/commute-searches.ts';
import { filtersForSite } from '../../reading/searches/rent-filter.ts';
import type { SiteSearches } from '../../reading/searches/run-searches.ts';
import { describePlaceNote, describeSortProblem } from '../../reading/searches/search-sentences.ts';
import type { WatchTarget } from '../../store/stored-schemas.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { judgeCards } from './sightings.ts';
import {
  conditionNotSet,
  notSorted,
  nowhereInReach,
  SEARCH_CHANGED,
  tooManyPages,
} from './watch-errors.ts';
import type { EarlierState, ReadingContext, WatchReading } from './watch-reading.ts';

type Searches = WatchReading['searches'];

/** One pass over every site search of a watch. */
interface Pass {
  readonly found: SiteSearches;
  readonly readings: readonly ResultsReading[];
  readonly failure?: Failure;
}

function checkEach(
  searches: SiteSearches['searches'],
  known: Searches | undefined,
): Result<void, Failure> {
  for (const { key, page, sortProblem } of searches) {
    if (sortProblem && page.totalPages > 1) {
      return err(notSorted(describeSortProblem(sortProblem)));
    }
    if (page.view.strays.length > 0 || (known && !(key in known))) {
      return err(SEARCH_CHANGED);
    }
  }
  return ok();
}

/** Refuses site searches that are not exactly the watched one, or that cannot be read whole. */
function checkSearches(
  found: SiteSearches,
  known: Searches | undefined,
): Result<SiteSearches, Failure> {
  const { searches, stoppedBy } = found;
  if (stoppedBy) {
    return err(stoppedBy);
  }
  if (searches.length === 0) {
    return err(nowhereInReach(found.notes, known !== undefined));
  }
  const [unset] = searches.flatMap((search) => search.unsetValues);
  if (unset) {
    return err(conditionNotSet(unset, known !== undefined));
  }
  const pages = searches.reduce((sum, { page }) => sum + (page.empty ? 0 : page.totalPages), 0);
  if (pages > MOST_PAGES) {
    return err(tooManyPages(pages));
  }
  // The stations in reach are chosen anew each time, since the site's menu may gain some.
  const mustBeKnown = found.isByCommute ? undefined : known;
  return checkEach(searches, mustBeKnown).map(() => found);
}

/** A recovery that fails only leaves a gap, unless it was blocked or the call is over. */
async function readToEnd(
  reading: ResultsReading,
  { signal, onProgress }: ReadingContext,
): Promise<Result<void, Failure>> {
  const onPage = (page: number, pages: number): void =>
    onProgress?.(bilingual(`Read page ${page} of ${pages}`, `已读取第 ${page} 页，共 ${pages} 页`));
  const failure = await reading.readPages(signal, { onPage });
  if (failure) {
    return err(failure);
  }
  await reading.recoverHidden(signal);
  const { recoveryFailure } = reading;
  return recoveryFailure && endsTheCall(recoveryFailure, signal)
    ? err(recoveryFailure)
    : checkNotAborted(signal);
}

async function makePass(
  tab: ListTab,
  { url, filters = {}, rules }: WatchTarget,
  known: Searches | undefined,
  context: ReadingContext,
): Promise<Result<Pass, Failure>> {
  const plan = {
    url,
    filters: filtersForSite({ filters, rules }, url),
    sort: 'price_asc' as const,
    shortcuts: known,
  };
  const { commute, signal } = context;
  const choice = commute?.hasLimits
    ? { planner: commute.planner, searchesUnknownStations: false }
    : undefined;
  const opened = await runCommuteSearches(tab, plan, choice, signal);
  const checked = opened.andThen((found) => checkSearches(found, known));
  if (checked.isErr()) {
    return err(checked.error);
  }
  const found = checked.value;
  const readings: ResultsReading[] = [];
  for (const { page } of found.searches) {
    const reading = new ResultsReading(tab, page, { trustCount: false });
    readings.push(reading);
    const read = await readToEnd(reading, context);
    if (read.isErr()) {
      return ok({ found, readings, failure: read.error });
    }
  }
  return ok({ found, readings });
}

function isWhole({ readings, failure }: Pass): boolean {
  return !failure && readings.every((reading) => reading.shortfalls.length === 0);
}

function gapsOf({ found, readings }: Pass): WatchReading['gaps'] {
  const isAnyUnread = readings.length < found.searches.length;
  return isAnyUnread ? [{}] : readings.flatMap((reading) => reading.rentGaps);
}

function searchesOf({ found }: Pass): Searches {
  return Object.fromEntries(found.searches.map((search) => [search.key, search.page.url]));
}

function lacksKnownListing({ readings }: Pass, earlier: EarlierState | undefined): boolean {
  const shown = new Set(mergeCards(readings).map((card) => card.url));
  const expected = earlier?.snapshot.filter(({ standing }) => ['in', 'unsure'].includes(standing));
  return expected?.some(({ url }) => !shown.has(url)) ?? false;
}

type Evidence = Pick<WatchReading, 'provesAbsence' | 'isComplete' | 'failure'> &
  Pick<Pass, 'readings'>;

/**
 * A room that is let between two loads makes another slip from one page to the one before, unseen
 * and with no count to show it. So an absence from several loads must show in a second pass too.
 */
async function gatherEvidence(
  first: Pass,
  earlier: EarlierState | undefined,
  passAgain: () => Promise<Result<Pass, Failure>>,
): Promise<Evidence> {
  const { readings, failure } = first;
  if (!isWhole(first)) {
    return { readings, provesAbsence: false, isComplete: false, failure };
  }
  const isOneLoadEach = readings.every((reading) => reading.loads === 1);
  if (isOneLoadEach || !lacksKnownListing(first, earlier)) {
    return { readings, provesAbsence: isOneLoadEach, isComplete: true };
  }
  const second = await passAgain();
  if (second.isErr()) {
    return { readings, provesAbsence: false, isComplete: false, failure: second.error };
  }
  return {
    readings: [...readings, ...second.value.readings],
    provesAbsence: isWhole(second.value),
    isComplete: isWhole(second.value),
    failure: second.value.failure,
  };
}

/** Keeps only the place that served: falling back to another later would make everything new. */
function withPlace(target: WatchTarget, served: string | undefined): WatchTarget {
  if (!target.filters || !served) {
    return target;
  }
  const isKept = ([id]: [string, unknown]): boolean => id === served || !PLACE_FIELDS.includes(id);
  return { ...target, filters: Object.fromEntries(Object.entries(target.filters).filter(isKept)) };
}

/** Conditions that may not do what was meant. They are said once, with the first reading. */
function conditionWarnings(
  { filters, rules }: WatchTarget,
  readings: readonly ResultsReading[],
  { progress, commute }: ReadingContext,
): string[] {
  const tagsSeen = [...mergeCards(readings).flatMap(tagsShownBy), ...progress.tagsSeen];
  const ofCommute = commute?.warningsFor(mergeCards(readings)) ?? [];
  return [...featureWarnings(filters, rules), ...tagWarnings(rules, tagsSeen), ...ofCommute];
}

export async function readSearch(
  tab: ListTab,
  target: WatchTarget,
  earlier: EarlierState | undefined,
  context: ReadingContext,
): Promise<Result<WatchReading, Failure>> {
  const first = await makePass(tab, target, earlier?.searches, context);
  if (first.isErr()) {
    return err(first.error);
  }
  const searches = searchesOf(first.value);
  const passAgain = () => makePass(tab, target, searches, context);
  const { readings, failure, ...proof } = await gatherEvidence(first.value, earlier, passAgain);
  const placeNotes = first.value.found.notes.map(describePlaceNote);
  const laterNotes = first.value.found.isByCommute ? [] : placeNotes;
  const mayLoad = !failure || !endsTheCall(failure, context.signal);
  const judged = await judgeCards(readings, { target, earlier, mayLoad }, context);
  return ok({
    ...proof,
    target: withPlace(target, first.value.found.placeField),
    sightings: judged.sightings,
    searches,
    gaps: gapsOf(first.value),
    notes: earlier ? laterNotes : [...placeNotes, ...conditionWarnings(target, readings, context)],
    failure: judged.failure ?? failure,
  });
}
