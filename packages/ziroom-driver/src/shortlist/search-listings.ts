import { frontier, judge, parseArguments, type Ranking, ranked, rankingFor, type Sort, toFilters } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import type { LongCallOptions, Reply, Runtime } from '../runtime.ts';
import type { ListTab, Shown } from '../search/list-tab.ts';
import { searchStart } from '../site/pasted-links.ts';
import { type Fault, notCancelled } from '../task.ts';
import { type Findings, shortlistFrom } from './reply.ts';
import { merged, Scan } from './scan.ts';
import { type SearchRequest, type Shortlist, searchRequestSchema, type ValidRequest } from './schemas.ts';
import { sift } from './sift.ts';
import { endsTheCall, type Leg, survey } from './survey.ts';

type Progress = (message: string) => void;

/** The sort asked for, in the filters or by a pasted URL. */
function sortAsked({ filters }: ValidRequest, page?: Shown): Sort | undefined {
  const sort = filters?.sort ?? (page && toFilters(page.view.conditions).sort);
  return sort === 'default' ? undefined : sort;
}

/** Where the site's own order has already yielded `limit` matches, and the rest cannot all be read, no more pages are loaded. */
function hasEnough(
  scan: Scan,
  { kinds, rules = {}, limit, max_pages }: ValidRequest,
  ranking: Ranking | undefined,
): boolean {
  if (scan.pagesRead >= max_pages) return true;
  if (scan.first.totalPages <= max_pages) return false;
  const bound = frontier(scan.cards, ranking);
  const settled = (card: Item): boolean => !ranking || (ranking.score(card) ?? Infinity) <= bound;
  return (
    merged([scan]).filter((card) => kinds.includes(card.kind) && settled(card) && judge(rules, card).is === 'pass')
      .length >= limit
  );
}

async function readCards(
  tab: ListTab,
  url: string,
  request: ValidRequest,
  progress: Progress,
  signal: AbortSignal,
): Promise<Result<Omit<Findings, 'sifted'>, Fault>> {
  const sortFor = (page: Shown): Sort | undefined => {
    // The default order repeats and skips listings across pages, so a search that can be read whole is sorted.
    const steady = page.totalPages > 1 && page.totalPages <= request.max_pages && !page.view.conditions.has('sort');
    return rankingFor(request.rank_by, undefined)?.sort ?? sortAsked(request) ?? (steady ? 'price_asc' : undefined);
  };
  // Each first page is priced at once, so that it can still be answered with if time runs out.
  const onLeg = async ({ page }: Leg): Promise<void> => {
    progress(`Filters set: ${page.total ?? 'many'} results`);
    await tab.cards(page, signal);
  };
  progress(`Opening the list for ${tab.city.name}`);
  const found = await survey(tab, { url, filters: request.filters ?? {}, sortFor, onLeg }, signal);
  if (found.isErr()) return err(found.error);

  const exact = found.value.legs.filter((leg) => leg.unset.length === 0);
  const legs = exact.length > 0 ? exact : found.value.legs.slice(0, 1);
  const ranking = rankingFor(request.rank_by, sortAsked(request, legs[0]?.page));
  const scans = legs.map((leg) => new Scan(tab, leg.page));
  const faults = found.value.stopped ? [found.value.stopped] : [];
  for (const scan of scans) {
    const fault = await scan.read(signal, () => {
      progress(`Read page ${scan.pagesRead} of ${scan.first.totalPages}`);
      return faults.some((earlier) => endsTheCall(earlier, signal)) || hasEnough(scan, request, ranking);
    });
    if (fault) faults.push(fault);
  }
  return ok({ request, ranking, survey: found.value, legs, scans, faults });
}

export function searchListings(
  runtime: Runtime,
  input: SearchRequest,
  { signal: cancel, onProgress }: LongCallOptions = {},
): Reply<Shortlist> {
  const progress: Progress = (message) => onProgress?.(message);
  return runtime
    .call<Shortlist>([cancel], async (signal) => {
      const read = await parseArguments(searchRequestSchema, input).asyncAndThen((request) =>
        searchStart(request).asyncAndThen(({ city, url }) =>
          runtime.onList(city, signal, (tab) => readCards(tab, url, request, progress, signal)),
        ),
      );
      if (read.isErr()) return err(read.error);
      const { request, ranking, scans, faults } = read.value;
      const candidates = ranked(
        merged(scans).filter((card) => request.kinds.includes(card.kind)),
        ranking,
      );
      const enough = faults.some((fault) => endsTheCall(fault, signal)) ? 0 : request.limit;
      const sieve = { rules: request.rules ?? {}, enough, onDetail: (item: Item) => progress(`Checking ${item.name}`) };
      const sifted = await sift(runtime, candidates, sieve, signal);
      const shortlist = shortlistFrom({ ...read.value, sifted });
      // An empty list that a block is to blame for must not look like an answer.
      const block = [...faults, ...sifted.faults].find(({ code }) => code === 'access_blocked');
      return block && shortlist.coverage.matched === 0 ? err(block) : notCancelled(signal).map(() => shortlist);
    })
    .map(runtime.marked);
}
