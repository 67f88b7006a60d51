// Only a line's own page shows the ids of its stations, so a city's first search by commute has to
// load every line in reach. Those loads keep to the pace, and a search also reads their cards: the
// cheapest page of a whole line often proves all that is needed of its stations.
import {
  type ListPageRequest,
  type MetroNetwork,
  type StationInReach,
  toRents,
} from '@ziroom/analysis';
import { rentOf } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { toScope } from '../reading/read-list-page.ts';
import { findLinesToOpen } from '../reading/searches/commute-stations.ts';
import { openPlaces, type SearchPlan } from '../reading/searches/open-places.ts';
import { childrenOf } from '../reading/searches/place-options.ts';
import { AbortReason, createAbortController, onAbort } from '../support/cancellation.ts';
import type { Failure } from '../support/failures.ts';
import { keepPace } from './keep-pace.ts';
import { samplePage } from './list-pages.ts';
import { withIdsAlone, withListTab } from './tabs.ts';
import type { Visit } from './visit.ts';

export interface LinesRequest {
  readonly city: City;
  readonly network: MetroNetwork;
  readonly stations: readonly StationInReach[];
  /** Given, each line is loaded with its filters and order, and its cards are remembered. */
  readonly search?: SearchPlan;
}

/** The first page of the search on a whole line. Undefined if the ids cannot spell it. */
async function spellLinePage(
  visit: Visit,
  city: City,
  search: SearchPlan,
  line: string,
): Promise<ListPageRequest | undefined> {
  const plan = { ...search, filters: { ...search.filters, metro: [line] } };
  const spelt = await withIdsAlone(visit, city, (tab) => openPlaces(tab, plan, visit.signal));
  const [first] = spelt?.searches ?? [];
  return (
    first && {
      scope: toScope(first.url, first.view),
      rents: toRents(rentOf(first.view.conditions)),
      sort: search.sort ?? 'price_asc',
      number: 1,
    }
  );
}

async function openLine(
  visit: Visit,
  { city, search }: LinesRequest,
  line: string,
  signal: AbortSignal,
): Promise<Result<unknown, Failure>> {
  const page = search && !visit.loadsNoPage && (await spellLinePage(visit, city, search, line));
  if (!page) {
    return await withListTab(visit, city, (tab) => childrenOf(tab, 'metro', line, signal));
  }
  return (await samplePage(visit, city, page, signal)).andTee(() => visit.reportFiltersRead());
}

/** Learns the stations of the lines that hold `stations`. The first failure ends all its loads. */
export async function openLines(
  visit: Visit,
  request: LinesRequest,
): Promise<Result<void, Failure>> {
  const { city, network, stations } = request;
  const lines = await withListTab(visit, city, (tab) =>
    findLinesToOpen(tab, network, stations, visit.signal),
  );
  if (lines.isErr()) {
    return err(lines.error);
  }
  const waiting = [...lines.value];
  const controller = createAbortController();
  const stopListening = onAbort(visit.signal, () => controller.abort(visit.signal.reason));
  let failure: Failure | undefined;
  const open = async (line: string): Promise<void> => {
    const opened = await openLine(visit, request, line, controller.signal);
    if (opened.isErr()) {
      failure ??= opened.error;
      controller.abort(new AbortReason(failure));
    }
  };
  await keepPace(visit.settings.minIntervalMs, () => {
    const line = failure ? undefined : waiting.shift();
    return line === undefined ? undefined : open(line);
  });
  stopListening();
  return failure ? err(failure) : ok();
}
