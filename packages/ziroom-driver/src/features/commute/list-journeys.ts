import {
  type CommuteDestination,
  type CommutePlanner,
  describeRoute,
  type JourneyResult,
  spellCoordinates,
} from '@ziroom/analysis';
import type { Result } from 'neverthrow';
import type { JourneyReply } from '../../api/commute.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Say } from '../../messages/index.ts';
import type { Failure } from '../../support/failures.ts';
import {
  type Destination,
  type EndReader,
  isMeantAsListing,
  type JourneyStart,
} from './journey-ends.ts';

const LONGEST_TEXT_SHOWN = 300;
const NO_JOURNEY = { minutes: null, ride_minutes: null, changes: null, route: null };
/** A name that is no station has only a reason, like coordinates that are refused. */
const NO_STATION: readonly string[] = ['not_a_station', 'place_needs_key', 'place_not_on_amap'];

/** One journey to each destination, or why the start could not be read. */
type Journeys = Result<JourneyResult[], Failure>;

/** The planner, and its destinations as they were asked for. */
export interface Plan {
  readonly planner: CommutePlanner;
  readonly destinations: readonly Destination[];
}

/** Between two listings the way is from door to door: next door is not by way of the station. */
function journeysFrom({ planner, destinations }: Plan, start: JourneyStart): JourneyResult[] {
  if ('place' in start) {
    return planner.fromPlace(start.place);
  }
  const { coordinates } = start.home;
  const fromDoor = coordinates ? planner.fromPlace(spellCoordinates(coordinates)) : [];
  return planner.fromHome(start.home).map((journey, index) => {
    const direct = destinations[index]?.isListing ? fromDoor[index] : undefined;
    return direct?.kind === 'journey' ? direct : journey;
  });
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

function toReplies(plan: Plan, start: string, journeys: Journeys, say: Say): JourneyReply[] {
  const from = start.slice(0, LONGEST_TEXT_SHOWN);
  return plan.destinations.flatMap(({ typed, name }, index) => {
    const ends = { from, to: typed.slice(0, LONGEST_TEXT_SHOWN), ...(name && { name }) };
    if (journeys.isErr()) {
      const { code, note } = journeys.error;
      return {
        ...ends,
        ...NO_JOURNEY,
        reason: say(note),
        ...(!NO_STATION.includes(note.code) && { code }),
      };
    }
    const journey = journeys.value[index];
    const limit = plan.planner.destinations[index]?.max_minutes;
    return journey ? { ...ends, ...describeJourney(journey, limit, say) } : [];
  });
}

/** For each start, its journey to each destination. A start that fails costs only itself. */
export async function listJourneys(
  { onProgress }: Visit,
  reader: EndReader,
  plan: Plan,
  starts: readonly string[],
  say: Say,
): Promise<JourneyReply[][]> {
  const replies: JourneyReply[][] = [];
  const total = starts.length;
  for (const [done, typed] of starts.entries()) {
    if (isMeantAsListing(typed)) {
      onProgress?.({ code: 'reading_journey_start', number: done + 1, total }, { done, total });
    }
    const journeys = (await reader.readStart(typed)).map((start) => journeysFrom(plan, start));
    replies.push(toReplies(plan, typed, journeys, say));
  }
  return replies;
}
