// A search as a reading of every match: the same scopes and judge, by rent, with rejected rooms kept.
import { createFailure, sentences } from '@ziroom/core';
import { omit } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import type { ValidSearchRequest } from '../../../api/shortlist.ts';
import { type RoomsRequest, recallRooms } from '../../../inventory/rooms.ts';
import { MOST_LOADS } from '../../../inventory/visit.ts';
import type { Failure } from '../../../support/failures.ts';
import type { Settings } from '../../../support/settings.ts';
import { type Findings, findingsOf } from '../findings.ts';
import { type Contenders, findSiteQuery } from '../read-contenders.ts';
import { contestFor, type SearchCall } from '../search-contest.ts';

/** A page that holds more answers its sliders late. */
export const MOST_ROOMS = 5000;

export type BrowsePlan = Omit<Contenders, 'read'>;

/** Without what only shapes a shortlist. */
export function conditionsOf(request: ValidSearchRequest): ValidSearchRequest {
  const { filters } = request;
  return {
    ...omit(request, ['limit', 'max_pages', 'picks', 'rank_by']),
    ...(filters && { filters: omit(filters, ['sort']) }),
  };
}

/** Where a condition cannot be set at all, a search shows partial matches. Here they would pass for matches. */
export async function planBrowsing(asked: SearchCall): Promise<Result<BrowsePlan, Failure>> {
  const call: SearchCall = {
    ...asked,
    request: { ...asked.request, rank_by: 'rent', limit: MOST_ROOMS, include_rejected: true },
  };
  return (await findSiteQuery(call)).andThen((site): Result<BrowsePlan, Failure> => {
    const inexact = site.searches.find(({ unsetFields }) => unsetFields.length > 0);
    if (inexact) {
      const refusal = createFailure('invalid_argument', sentences([...inexact.unsetValues]));
      return err(site.found.stoppedBy ?? refusal);
    }
    return ok({ ...call, ...site, contest: contestFor(call, site, new Map()) });
  });
}

export function roomsRequestOf({ city, query, contest }: BrowsePlan): RoomsRequest {
  return { city, query, need: contest };
}

/** How things stand in memory, with no load. */
export function recallFindings(plan: BrowsePlan): Findings {
  return findingsOf({ ...plan, read: recallRooms(plan.visit, roomsRequestOf(plan)) });
}

/** Of those that one reading may still make. */
export function loadsLeftIn({ coverage, visit }: Findings): number {
  return Math.max(0, Math.min(coverage.loads_left, MOST_LOADS - visit.loads));
}

/** How many lists a search has before any is opened: with a commute, one for each line in reach. */
export function countLists({ commute }: SearchCall): number {
  const reach = commute?.planner.reachOfRooms();
  const stations = reach?.kind === 'stations' ? reach.stations : [];
  const lines = stations.flatMap(({ station }) => station.routes.map(({ line }) => line));
  return Math.max(1, new Set(lines).size);
}

/** `msALoad` is the pace so far, which is slower than the settings' when the site is. */
export function secondsFor(loads: number, { minIntervalMs }: Settings, msALoad = 0): number {
  return Math.ceil((loads * Math.max(minIntervalMs, msALoad)) / 1000);
}
