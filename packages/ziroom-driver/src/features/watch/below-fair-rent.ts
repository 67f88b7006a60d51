// For a watch that wants only the rooms that cost less than their fair rent.
import type { Appraisal, Sighting } from '@ziroom/analysis';
import type { Item } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { MOST_MEMORY_MINUTES } from '../../api/calls.ts';
import { appraise } from '../../inventory/appraise.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { EarlierState, ReadingContext, WatchReading } from './watch-reading.ts';

/** Null if there can be none, and undefined if its comparables could not be read. */
type FairRent = number | null | undefined;

function fairRentIn(appraisal: Appraisal | undefined): FairRent {
  if (!appraisal || appraisal.kind === 'not_read') {
    return undefined;
  }
  return appraisal.kind === 'estimate' ? appraisal.fair_rent.estimate : null;
}

function heldAgainst(sighting: Sighting, fair_rent: FairRent): Sighting {
  const { rent, description, learnt } = sighting;
  const isUndecided = fair_rent === undefined || rent === undefined;
  return {
    ...sighting,
    matches: isUndecided ? undefined : fair_rent !== null && rent < fair_rent,
    description: { ...description, fair_rent: fair_rent ?? undefined },
    learnt: { ...learnt, fair_rent },
  };
}

/**
 * A room is appraised when it is first seen and when its rent changes. Otherwise an estimate that
 * drifts would take it in and out of the watch, and every check would read the comparables.
 */
export async function keepBelowFairRent(
  city: City,
  reading: WatchReading,
  cards: readonly Item[],
  earlier: EarlierState | undefined,
  { inventory, visit }: ReadingContext,
): Promise<WatchReading> {
  const { sightings } = reading;
  const tracked = new Map(earlier?.snapshot.map((listing) => [listing.url, listing]));
  const fairRents = new Map<string, FairRent>();
  for (const { url, rent } of sightings.filter(({ matches }) => matches)) {
    const known = tracked.get(url);
    fairRents.set(url, rent === undefined || rent === known?.rent ? known?.fair_rent : undefined);
  }
  const { signal, onProgress } = visit;
  const isTurnedAway = reading.failure && endsTheCall(reading.failure, signal);
  const subjects = cards.filter(
    ({ url }) => !isTurnedAway && fairRents.has(url) && fairRents.get(url) === undefined,
  );
  const terms = { ...inventory.freshFor(MOST_MEMORY_MINUTES), signal, onProgress };
  const { appraisals, failures } = await inventory.visit(terms, async (own) => {
    const appraised = await appraise(own, city, subjects, 'sample');
    visit.hasAdvanced ||= own.hasAdvanced;
    return appraised;
  });
  for (const subject of subjects) {
    fairRents.set(subject.url, fairRentIn(appraisals.get(subject)));
  }
  const lacksSome = !earlier && [...fairRents.values()].includes(null);
  return {
    ...reading,
    notes: lacksSome ? [...reading.notes, { code: 'some_have_no_fair_rent' }] : reading.notes,
    sightings: sightings.map((each) =>
      each.matches ? heldAgainst(each, fairRents.get(each.url)) : each,
    ),
    failure: reading.failure ?? failures.find((failure) => endsTheCall(failure, signal)),
  };
}
