import { toAppraisalSubject } from '@ziroom/analysis';
import { resolveSearchStart } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Inventory } from '../../inventory/inventory.ts';
import { getListingByLink } from '../../inventory/listings.ts';
import type { Visit, VisitTerms } from '../../inventory/visit.ts';
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import type { WatchTarget } from '../../store/user/stored-schemas.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { todayInChina } from '../../support/today.ts';
import { readWatchedRooms } from './read-watched-rooms.ts';
import { confirmedRent, descriptionOf } from './sightings.ts';
import type { EarlierState, Passes, ReadingContext, WatchReading } from './watch-reading.ts';

/** A room's page has no status icon before the room is released, and after it is taken. */
const NO_STATUS = '未标状态';

async function readListing(
  target: WatchTarget,
  earlier: EarlierState | undefined,
  { visit }: ReadingContext,
): Promise<Result<WatchReading, Failure>> {
  const reading = {
    target,
    searches: {},
    provesAbsence: true,
    gaps: [],
    isComplete: true,
    notes: [],
  };
  const listing = await getListingByLink(visit, target.url, {
    confirmsGone: earlier !== undefined,
  });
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
    description: descriptionOf(
      toAppraisalSubject(listing.value),
      listing.value,
      todayInChina(visit.settings.now()),
    ),
  };
  // A rent that we had no time to read is not an unreadable one.
  return checkNotAborted(visit.signal).map(() => ({ ...reading, sightings: [sighting] }));
}

async function readTarget(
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
  const { settings, signal } = context.visit;
  const { city } = start.value;
  const commute = await loadCommuteCheck(settings, city, target.commute, signal);
  if (commute.isErr()) {
    return err(commute.error);
  }
  return readWatchedRooms(city, target, earlier, { ...context, commute: commute.value });
}

export interface TargetRead {
  /** It is an error only if nothing that can be trusted was read. */
  readonly reading: Result<WatchReading, Failure>;
  /** Whether the end of the call cut it short, and not the site. */
  readonly wasInterrupted: boolean;
  /** What a later call needs to go on with it. */
  readonly visit: Visit;
  readonly passes: Passes;
}

/** Reads all that a watch covers. `request` is how far an earlier call had got. */
export function readWatchTarget(
  inventory: Inventory,
  terms: VisitTerms & { readonly request?: Passes; readonly secondPasses?: number[] },
  target: WatchTarget,
  earlier: EarlierState | undefined,
): Promise<TargetRead> {
  const passes = { ...terms.request };
  const { secondPasses = [] } = terms;
  return inventory.visit(terms, async (visit) => {
    const reading = await readTarget(target, earlier, { inventory, visit, passes, secondPasses });
    const failure = reading.isOk() ? reading.value.failure : reading.error;
    const wasInterrupted =
      terms.signal.aborted && failure !== undefined && failure.code !== 'access_blocked';
    return { reading, wasInterrupted, visit, passes };
  });
}
