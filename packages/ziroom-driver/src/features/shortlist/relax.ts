// Finds the smallest changes that would give a search more rooms, by trying each as a search.
import {
  conditionOf,
  type Leeway,
  type Loosening,
  leewaysOf,
  loosen,
  type Newcomer,
  relaxationPhrase,
} from '@ziroom/analysis';
import { describeValue, toConditions, valuesOf } from '@ziroom/core';
import { monthlyTotalOf } from '@ziroom/detail-parser';
import { omit } from 'es-toolkit';
import { err } from 'neverthrow';
import { DEFAULT_LIMIT, type Relaxation, type ValidSearchRequest } from '../../api/shortlist.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import type { Failure } from '../../support/failures.ts';
import { type Findings, findingsOf, type Relaxed, valuesBehind } from './findings.ts';
import { readContenders } from './read-contenders.ts';
import { homeOf } from './search-contest.ts';

const ENOUGH_MATCHES = 3;
const MOST_PAIRS = 3;
/** The page loads that may be spent: so many, and so many more for each site search. */
const LOADS = { inAll: 20, inAllForEachSearch: 3, aTry: 8, aTryForEachSearch: 1 };

function hasCountedAll({ coverage }: Findings): boolean {
  return coverage.complete && coverage.not_checked === 0;
}

/** With a `limit` of one or two, that many matches say nothing of how many there are. */
function hasTooFew(findings: Findings): boolean {
  const { coverage, contest } = findings;
  const isCounted = hasCountedAll(findings) || coverage.matched < contest.terms.limit;
  return coverage.proven && coverage.matched < ENOUGH_MATCHES && isCounted;
}

class Relaxer {
  private readonly lastLoad: number;
  /** The latest count of each change, which stands if a block stops it being made again. */
  private readonly counted = new Map<readonly Loosening[], Findings>();
  private triedAll = true;
  private failure?: Failure;

  constructor(private readonly asked: Findings) {
    this.lastLoad =
      asked.visit.loads + LOADS.inAll + LOADS.inAllForEachSearch * asked.searches.length;
  }

  async relax(): Promise<Relaxed> {
    const leeways = leewaysOf(this.asked.request, this.asked.found.rent);
    const singles: Loosening[][] = [];
    for (const leeway of leeways) {
      singles.push(
        ...(await this.leastChange(
          [leeway],
          leeway.steps.map((step) => [step]),
        )),
      );
    }
    const found = singles.length > 0 ? singles : await this.findPairs(leeways);
    const relaxations: Relaxation[] = [];
    // They are counted last, so that each count is what a search finds in memory afterwards.
    for (const changes of found) {
      relaxations.push(...(await this.describe(changes)));
    }
    return { relaxations, triedAll: this.triedAll, failure: this.failure };
  }

  private async findPairs(leeways: readonly Leeway[]): Promise<Loosening[][]> {
    const pairs = leeways.flatMap((first, index) =>
      leeways.slice(index + 1).map((second) => [first, second]),
    );
    const found: Loosening[][] = [];
    for (const pair of pairs) {
      const tries = [
        pair.flatMap(({ steps }) => steps.slice(0, 1)),
        pair.flatMap(({ steps }) => steps.slice(-1)),
      ];
      if (found.length < MOST_PAIRS) {
        found.push(...(await this.leastChange(pair, tries)));
      }
    }
    return found;
  }

  /** Takes the first of `tries` that lets a room in, and tightens it to just that room. */
  private async leastChange(
    leeways: readonly Leeway[],
    tries: readonly Loosening[][],
  ): Promise<Loosening[][]> {
    const { rank_by, sort } = leeways.find(({ order }) => order)?.order ?? {};
    for (const steps of tries) {
      const loose = this.requestWith(steps);
      const limit = this.asked.coverage.matched + 1;
      const tried = await this.search({
        ...loose,
        filters: { ...loose.filters, sort },
        rank_by: sort ? undefined : (rank_by ?? 'rent'),
        limit,
      });
      const room = tried && this.newcomerIn(tried);
      if (room) {
        const least = steps.map((step, index) => leeways[index]?.leastFor?.(room) ?? step);
        return [(await this.count(least)) ? least : steps];
      }
    }
    return [];
  }

  private newcomerIn(tried: Findings): Newcomer | undefined {
    const matches = this.asked.entrants.filter(({ judgement }) => judgement.kind === 'pass');
    const card = tried.best.find(({ url }) => !matches.some((match) => match.card.url === url));
    if (!card) {
      return undefined;
    }
    const detail = tried.read.detailOf(card);
    const commutes = tried.commute?.entriesOf(homeOf(tried, card)) ?? [];
    return {
      card,
      monthlyTotal: typeof detail === 'object' ? monthlyTotalOf(detail) : undefined,
      minutes: commutes.map(
        ({ minutes, minutes_range }) => minutes_range?.most ?? minutes ?? undefined,
      ),
    };
  }

  private requestWith(changes: readonly Loosening[]): ValidSearchRequest {
    return changes.reduce<ValidSearchRequest>(loosen, omit(this.asked.request, ['cursor']));
  }

  /** Nothing if the changes give no more matches than there are. */
  private async count(changes: readonly Loosening[]): Promise<Findings | undefined> {
    const request = this.requestWith(changes);
    const limit = Math.max(DEFAULT_LIMIT, request.limit ?? 0);
    // Which rooms match does not depend on their order, and fair rents take many loads.
    const tried = await this.search({
      ...request,
      limit,
      rank_by: request.rank_by === 'value' ? 'rent' : request.rank_by,
    });
    if (!tried || tried.coverage.matched <= this.asked.coverage.matched) {
      return undefined;
    }
    this.counted.set(changes, tried);
    return tried;
  }

  private async describe(changes: readonly Loosening[]): Promise<Relaxation[]> {
    const tried = (await this.count(changes)) ?? this.counted.get(changes);
    if (!tried) {
      return [];
    }
    const matches = tried.coverage.matched;
    return [
      {
        summary: relaxationPhrase(changes, this.asked.request, {
          count: matches,
          isAll: hasCountedAll(tried),
        }),
        changed: changes.map(conditionOf),
        matches,
        arguments: JSON.parse(JSON.stringify(this.requestWith(changes))),
      },
    ];
  }

  /** Once the loads are spent it goes by memory alone, and after a block it tries nothing. */
  private async search(request: ValidSearchRequest): Promise<Findings | undefined> {
    const { visit, city, url, marks, searches } = this.asked;
    if (this.failure) {
      return undefined;
    }
    const forOneTry = LOADS.aTry + LOADS.aTryForEachSearch * searches.length;
    const mostLoads = Math.min(this.lastLoad, visit.loads + forOneTry);
    const call = {
      visit,
      city,
      url,
      marks,
      mostLoads,
      ruleNotes: [],
      request: { ...request, picks: false },
    };
    const commute = await loadCommuteCheck(visit.settings, city, request.commute, visit.signal);
    const run = commute.isOk()
      ? await readContenders({ ...call, commute: commute.value })
      : err(commute.error);
    const tried = run.map(findingsOf).unwrapOr(undefined);
    const failures = run.isErr() ? [run.error] : (tried?.failures ?? []);
    this.failure ??= failures.find((failure) => endsTheCall(failure, visit.signal));
    this.triedAll &&= Boolean(tried?.coverage.proven);
    // A search that lost a filter on the site would count rooms that do not match.
    return tried?.unapplied.length === 0 ? tried : undefined;
  }
}

/** An empty search is put down to a condition that, loosened alone, lets a room in. If it takes two, neither is blamed. */
function emptiedByOneThatHelps(
  findings: Findings,
  { relaxations }: Relaxed,
): Findings['emptiedBy'] {
  const { emptiedBy, request, found, coverage } = findings;
  const helping = relaxations.flatMap(({ changed }) => (changed.length === 1 ? changed : []));
  const isRightAlready = emptiedBy && helping.includes(emptiedBy.field_id);
  if (coverage.matched > 0 || relaxations.length === 0 || isRightAlready) {
    return emptiedBy;
  }
  const [field_id] = helping;
  if (field_id === undefined) {
    return undefined;
  }
  const onSite = valuesOf(toConditions({ ...request.filters, rent: found.rent }), field_id).map(
    describeValue,
  );
  return { field_id, values: onSite.length > 0 ? onSite : valuesBehind(field_id, findings) };
}

/** It changes nothing of the answer itself. */
export async function withRelaxations(findings: Findings): Promise<Findings> {
  if (!hasTooFew(findings) || leewaysOf(findings.request, findings.found.rent).length === 0) {
    return findings;
  }
  findings.visit.onProgress?.({ code: 'trying_relaxations' });
  const relaxed = await new Relaxer(findings).relax();
  return { ...findings, relaxed, emptiedBy: emptiedByOneThatHelps(findings, relaxed) };
}
