// Reads what a tenant's money rents at their station and those around it.
import {
  type NearbyContest,
  type NearbyRoom,
  nearbyContests,
  type PresentHome,
  type RoomQuery,
  toRents,
} from '@ziroom/analysis';
import type { Item } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { uniq } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import { readRooms, recallRooms } from '../../inventory/rooms.ts';
import { findStationLabels, type NamedStation, queryAtStations } from '../../inventory/stations.ts';
import type { Visit } from '../../inventory/visit.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { MarkLookup } from '../../store/user/mark-lookup.ts';
import type { Failure } from '../../support/failures.ts';
import { todayInChina } from '../../support/today.ts';

export interface Nearby {
  /** The names of those that were searched. */
  readonly stations: string[];
  readonly largest: readonly NearbyRoom[];
  readonly cheaper: readonly NearbyRoom[];
  /** Whether all was read that could change the two lists. */
  readonly isRead: boolean;
  /** How many rooms are left out for a rent or a fee that could not be read. */
  readonly unpriced: number;
  readonly failures: readonly Failure[];
}

interface NearbyRequest {
  readonly city: City;
  readonly home: PresentHome;
  readonly stations: readonly NamedStation[];
  readonly marks: MarkLookup;
}

export function nothingNearby(home: PresentHome, failures: readonly Failure[]): Nearby {
  const stations = [home.station];
  return { stations, largest: [], cheaper: [], isRead: false, unpriced: 0, failures };
}

async function findQuery(
  visit: Visit,
  { city, home, stations }: NearbyRequest,
): Promise<Result<{ query: RoomQuery; searched: string[] }, Failure>> {
  const labels = await findStationLabels(visit, city, stations);
  if (labels.isErr()) {
    return err(labels.error);
  }
  const query = await queryAtStations(visit, city, labels.value, home.rental_type);
  if (query.isErr()) {
    return err(query.error);
  }
  const inScopes = query.value.scopes.flatMap(({ fields }) => fields.metro ?? []);
  const searched = [...labels.value].flatMap(([name, label]) =>
    inScopes.includes(label) ? name : [],
  );
  return ok({ query: query.value, searched });
}

export async function readNearby(visit: Visit, request: NearbyRequest): Promise<Nearby> {
  const { city, home, marks } = request;
  const found = await findQuery(visit, request);
  if (found.isErr() || found.value.searched.length === 0) {
    return nothingNearby(home, found.isErr() ? [found.error] : []);
  }
  const { searched } = found.value;
  const contests = nearbyContests(home, {
    today: todayInChina(visit.settings.now()),
    excludes: (card) => (marks.of(card).mark === 'rejected' ? 'rejected' : undefined),
  });
  const rents = toRents(contests.largest.terms.judge.criteria.rent);
  // Unlike comparables, these may be cards that the site lists at a station and that name none.
  const query = { ...found.value.query, rents, isAtItsStations: undefined };
  const failures: Failure[] = [];
  const unpriced: Item[] = [];
  let isRead = searched.includes(home.station);

  const winnersOf = async (need: NearbyContest): Promise<NearbyRoom[]> => {
    const rooms = { city, query, need };
    const isStopped = failures.some((failure) => endsTheCall(failure, visit.signal));
    const read = isStopped ? recallRooms(visit, rooms) : await readRooms(visit, rooms);
    failures.push(...read.failures.map(({ failure }) => failure));
    unpriced.push(...need.unpriced(read));
    isRead &&= read.coverage.isProven;
    return need.winners(read);
  };
  const largest = await winnersOf(contests.largest);
  const cheaper = await winnersOf(contests.cheaper);
  return {
    stations: searched,
    largest,
    cheaper,
    isRead,
    unpriced: uniq(unpriced.map(({ url }) => url)).length,
    failures,
  };
}
