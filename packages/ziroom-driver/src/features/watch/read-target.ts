import { resolveSearchStart } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import type { WatchTarget } from '../../store/stored-schemas.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { readSearch } from './read-search.ts';
import { confirmedRent, descriptionOf } from './sightings.ts';
import type { EarlierState, ReadingContext, WatchReading } from './watch-reading.ts';

/** A room's page has no status icon before the room is released, and after it is taken. */
const NO_STATUS = '未标状态';

async function readListing(
  target: WatchTarget,
  earlier: EarlierState | undefined,
  { runtime, signal }: ReadingContext,
): Promise<Result<WatchReading, Failure>> {
  const reading = {
    target,
    searches: {},
    provesAbsence: true,
    gaps: [],
    isComplete: true,
    notes: [],
  };
  let listing = await runtime.readListing(target.url, QUICK_RETRY, signal);
  // A stray 404 is no proof, so an absence must show twice.
  if (earlier && listing.isErr() && listing.error.code === 'listing_not_found') {
    listing = await runtime.readListing(target.url, QUICK_RETRY, signal);
  }
  if (listing.isErr()) {
    const isGone = earlier && listing.error.code === 'listing_not_found';
    return isGone ? ok({ ...reading, sightings: [] }) : err(listing.error);
  }
  const { title: name, status = NO_STATUS } = listing.value;
  const sighting = {
    url: target.url,
    name,
    status,
    matches: true,
    ...confirmedRent(listing.value),
    description: descriptionOf(listing.value),
  };
  // A rent that we had no time to read is not an unreadable one.
  return checkNotAborted(signal).map(() => ({ ...reading, sightings: [sighting] }));
}

/** Reads all that a watch covers. It is an error only if nothing that can be trusted was read. */
export async function readWatchTarget(
  target: WatchTarget,
  earlier: EarlierState | undefined,
  context: ReadingContext,
): Promise<Result<WatchReading, Failure>> {
  if (target.kind === 'listing') {
    return readListing(target, earlier, context);
  }
  const start = resolveSearchStart({ url: target.url });
  if (start.isErr()) {
    return err(start.error);
  }
  const { runtime, signal } = context;
  const { city } = start.value;
  const commute = await loadCommuteCheck(runtime.settings, city, target.commute, signal);
  if (commute.isErr()) {
    return err(commute.error);
  }
  return runtime.withListTab(city, signal, (tab) => {
    tab.useJournal(context.progress.journal);
    return readSearch(tab, target, earlier, { ...context, commute: commute.value });
  });
}

/** Whether a reading was cut short by the end of the call, and not by the site. */
export function wasInterrupted(
  reading: Result<WatchReading, Failure>,
  signal: AbortSignal,
): boolean {
  const failure = reading.isOk() ? reading.value.failure : reading.error;
  return signal.aborted && failure !== undefined && failure.code !== 'access_blocked';
}
