// Single pages of a list, from what is known or from the site.
import {
  type ListPageRequest,
  ListRun,
  type PricedListPage,
  type Rents,
  type Scope,
  scopeKey,
} from '@ziroom/analysis';
import type { City } from '@ziroom/list-parser';
import { isEqual, maxBy } from 'es-toolkit';
import { ok, type Result } from 'neverthrow';
import { ListTab } from '../reading/list-tab.ts';
import { readPage } from '../reading/read-list-page.ts';
import { mayBeDueToIds } from '../reading/searches/open-by-ids.ts';
import { debugFailure } from '../support/debug.ts';
import type { Failure } from '../support/failures.ts';
import type { Task } from '../support/tasks.ts';
import { pageFact } from './city-facts.ts';
import type { Visit } from './visit.ts';

function keyOf({ scope, rents, sort, number }: ListPageRequest): string {
  return JSON.stringify([scopeKey(scope), rents.min, rents.max, sort, number]);
}

function findPage(
  visit: Visit,
  city: City,
  request: ListPageRequest,
  since: number,
): PricedListPage | undefined {
  const key = keyOf(request);
  const { pages } = visit.factsOf(city).known();
  const same = pages.filter(
    (page) => page.at >= since && page.number === request.number && keyOf(page) === key,
  );
  return maxBy(same, ({ at }) => at);
}

export interface PageTerms {
  /** A page that was loaded since then will do. */
  readonly since: number;
  readonly signal: AbortSignal;
  /** A probe's address is a guess, so its failure says nothing of the ids. */
  readonly isProbe?: boolean;
}

export async function getPage(
  visit: Visit,
  city: City,
  request: ListPageRequest,
  { since, signal, isProbe }: PageTerms,
): Promise<Result<PricedListPage, Failure>> {
  const known = findPage(visit, city, request, since);
  if (known) {
    return ok(known);
  }
  const { pageLoads, tabs, loader, memory, settings } = visit.shared;
  const asker = { now: settings.now(), notBefore: since, signal };
  const load = (shared: AbortSignal): Task<PricedListPage> =>
    tabs
      .lend(shared, (tab) => readPage(new ListTab(loader, city, tab), request, shared))
      .andTee((page) => memory.remember(pageFact(city, page)))
      .orTee((failure) => debugFailure(settings, 'reading a list', failure));
  const loaded = await visit.loadTimer.run(signal, () =>
    pageLoads.run(city.host + keyOf(request), asker, load),
  );
  if (loaded.isErr()) {
    if (request.number === 1 && !isProbe && mayBeDueToIds(loaded.error, signal)) {
      visit.distrustIds(loaded.error);
    }
    return loaded;
  }
  visit.loads += 1;
  // Otherwise the next call may have to load this page again.
  visit.hasAdvanced ||= visit.joinsSince === visit.startedAt;
  visit.factsOf(city).addPage(loaded.value);
  return loaded;
}

/** A page that may be as old as the visit allows, and is joined to no other. */
export async function samplePage(
  visit: Visit,
  city: City,
  request: ListPageRequest,
  signal: AbortSignal = visit.signal,
): Promise<Result<PricedListPage, Failure>> {
  const { notBefore: since, begunAt } = visit;
  const page = await getPage(visit, city, request, { since, signal });
  return page.andTee((read) => {
    visit.uses(read.at);
    visit.hasAdvanced ||= read.at >= begunAt;
    const proof = read.number === 1 && read.at >= begunAt && new ListRun(read, true).proof;
    if (proof) {
      visit.factsOf(city).rememberProof({ ...proof, id: `${proof.id} alone` });
    }
  });
}

/** The site's own count of a list, if a page of exactly that list is known and gave one. */
export function siteCountOf(visit: Visit, city: City, scope: Scope, rents: Rents): number | null {
  const key = scopeKey(scope);
  const pages = visit
    .factsOf(city)
    .pagesAtHand.filter(
      (page) => page.number === 1 && isEqual(page.rents, rents) && scopeKey(page.scope) === key,
    );
  return maxBy(pages, ({ at }) => at)?.total ?? null;
}
