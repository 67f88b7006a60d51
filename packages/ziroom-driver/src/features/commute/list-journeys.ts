import {
  type CommuteDestination,
  type CommutePlanner,
  describeRoute,
  type JourneyResult,
} from '@ziroom/analysis';
import { createFailure, tidy } from '@ziroom/core';
import { type ListingAddress, parseListingLink } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { JourneyReply } from '../../api/commute.ts';
import { getListing } from '../../inventory/listings.ts';
import type { Visit } from '../../inventory/visit.ts';
import { BlockPolicy } from '../../loading/block-policy.ts';
import type { Say } from '../../messages/index.ts';
import type { Failure } from '../../support/failures.ts';

/** A link, or a listing's bare id. No station or pair of coordinates looks like either. */
const MEANT_AS_LISTING = /:\/\/|ziroom|\.html|^\d{6,}$/i;
const LONGEST_PLACE = 100;
const LONGEST_START_SHOWN = 300;
const NO_JOURNEY = { minutes: null, ride_minutes: null, changes: null, route: null };

/** One journey to each destination, or why the start could not be read. */
type Journeys = Result<JourneyResult[], Failure>;

/** Reads each listing once, however often it is given. */
class StartReader {
  private readonly blocks = new BlockPolicy({ blocksToTolerate: 1 });
  private readonly byUrl = new Map<string, Journeys>();

  constructor(
    private readonly visit: Visit,
    private readonly planner: CommutePlanner,
  ) {}

  fromPlace(place: string): Journeys {
    if (place.length > LONGEST_PLACE) {
      return err(
        createFailure('invalid_argument', { code: 'journey_start_too_long', most: LONGEST_PLACE }),
      );
    }
    return ok(this.planner.fromPlace(place));
  }

  async fromListing(link: string): Promise<Journeys> {
    const { city } = this.planner.network;
    const address = parseListingLink(link, city);
    if (address.isErr()) {
      return err(address.error);
    }
    const { url, city: listingCity } = address.value;
    if (listingCity.name !== city) {
      const found = listingCity.name;
      return err(
        createFailure('invalid_argument', { code: 'journey_start_in_other_city', found, city }),
      );
    }
    const journeys = this.byUrl.get(url) ?? (await this.readListing(address.value));
    this.byUrl.set(url, journeys);
    return journeys;
  }

  private async readListing(address: ListingAddress): Promise<Journeys> {
    const listing = await this.blocks.run(() => getListing(this.visit, address));
    return listing.map((home) => this.planner.fromHome(home));
  }
}

function describeJourney(
  journey: JourneyResult,
  limit: CommuteDestination['max_minutes'],
  say: Say,
): Omit<JourneyReply, 'from' | 'to'> {
  if (journey.kind !== 'journey') {
    return { ...NO_JOURNEY, reason: say(journey.problem) };
  }
  return {
    minutes: journey.minutes,
    ride_minutes: journey.rideMinutes,
    changes: journey.changes,
    route: describeRoute(journey),
    ...(limit !== undefined && { within_limit: journey.minutes <= limit }),
  };
}

function toReplies(
  planner: CommutePlanner,
  start: string,
  journeys: Journeys,
  say: Say,
): JourneyReply[] {
  const from = start.slice(0, LONGEST_START_SHOWN);
  return planner.destinations.flatMap(({ to, max_minutes }, index) => {
    if (journeys.isErr()) {
      const { code, note } = journeys.error;
      return { from, to, ...NO_JOURNEY, reason: say(note), code };
    }
    const journey = journeys.value[index];
    return journey ? { from, to, ...describeJourney(journey, max_minutes, say) } : [];
  });
}

/** For each start, its journey to each destination. A start that fails costs only itself. */
export async function listJourneys(
  visit: Visit,
  planner: CommutePlanner,
  starts: readonly string[],
  say: Say,
): Promise<JourneyReply[][]> {
  const reader = new StartReader(visit, planner);
  const journeys: JourneyReply[][] = [];
  const total = starts.length;
  for (const [done, start] of starts.entries()) {
    if (MEANT_AS_LISTING.test(tidy(start))) {
      visit.onProgress?.(
        { code: 'reading_journey_start', number: done + 1, total },
        { done, total },
      );
      journeys.push(toReplies(planner, start, await reader.fromListing(start), say));
    } else {
      journeys.push(toReplies(planner, start, reader.fromPlace(start), say));
    }
  }
  return journeys;
}
