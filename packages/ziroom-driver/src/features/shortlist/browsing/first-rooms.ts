// A city's first search by commute must open each line in reach to learn its stations' ids, which can
// take twenty loads. The rooms at the nearest stations are read before that, so that some show at once.
import { createCommutePlanner, needOfBrowsing } from '@ziroom/analysis';
import { PLACE_FIELDS } from '@ziroom/core';
import type { Inventory } from '../../../inventory/inventory.ts';
import { readRooms } from '../../../inventory/rooms.ts';
import { endsTheCall } from '../../../loading/block-policy.ts';
import { CommuteCheck } from '../../../reading/metro/commute-check.ts';
import type { Failure } from '../../../support/failures.ts';
import { type Findings, findingsOf } from '../findings.ts';
import { contestFor, type SearchCall } from '../search-contest.ts';
import { planBrowsing, recallFindings, roomsRequestOf } from './browse-plan.ts';

const NEAREST_STATIONS = 3;
/** Once their lists are open. */
const MOST_LOADS = 2;

export interface FirstRooms {
  readonly findings?: Findings;
  /** Any other failure is left for the whole search to meet again. */
  readonly endedBy?: Failure;
}

/** The same workplaces, with limits that only the nearest stations meet. */
function narrowedCommute({ planner }: CommuteCheck): CommuteCheck | undefined {
  const reach = planner.reachOfRooms();
  if (reach.kind !== 'stations' || reach.stations.length <= NEAREST_STATIONS) {
    return undefined;
  }
  const nearest = reach.stations.slice(0, NEAREST_STATIONS);
  const destinations = planner.destinations.map((destination, index) => ({
    ...destination,
    max_minutes: Math.max(...nearest.map(({ minutes }) => minutes[index] ?? 0)),
  }));
  return createCommutePlanner(planner.network, destinations)
    .map((narrowed) => new CommuteCheck(narrowed))
    .unwrapOr(undefined);
}

function namesPlace({ request }: SearchCall): boolean {
  const fields = Object.keys(request.filters ?? {});
  return request.url !== undefined || fields.some((field) => PLACE_FIELDS.includes(field));
}

function takesLoadsToPlan(inventory: Inventory, call: SearchCall): Promise<boolean> {
  const { notBefore, startedAt, signal } = call.visit;
  return inventory.visit({ notBefore, startedAt, signal, loadsNoPage: true }, async (visit) => {
    await planBrowsing({ ...call, visit });
    return visit.signal.aborted;
  });
}

/** They are judged by the whole request, so each is one of its matches. */
export async function readFirstRooms(inventory: Inventory, call: SearchCall): Promise<FirstRooms> {
  const { visit, commute } = call;
  const narrowed = commute?.hasLimits && !namesPlace(call) && narrowedCommute(commute);
  if (!narrowed || !(await takesLoadsToPlan(inventory, call))) {
    return {};
  }
  const ends = (failure: Failure | undefined): boolean =>
    failure !== undefined && endsTheCall(failure, visit.signal);
  const near = await planBrowsing({ ...call, commute: narrowed });
  const stoppedBy = near.isErr() ? near.error : near.value.found.stoppedBy;
  if (near.isErr() || stoppedBy) {
    return ends(stoppedBy) ? { endedBy: stoppedBy } : {};
  }
  const contest = contestFor({ ...near.value, commute }, near.value, new Map());
  const plan = { ...near.value, commute, contest };
  // The pages that opened the lines often have rooms at these stations already.
  const known = recallFindings(plan);
  if (known.best.length > 0) {
    return { findings: known };
  }
  const rooms = { ...roomsRequestOf(plan), need: needOfBrowsing(contest) };
  const read = await readRooms(visit, { ...rooms, mostLoads: visit.loads + MOST_LOADS });
  return {
    findings: findingsOf({ ...plan, read }),
    endedBy: read.failures.map(({ failure }) => failure).find(ends),
  };
}
