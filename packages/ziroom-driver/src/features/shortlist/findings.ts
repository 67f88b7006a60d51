// What a one-call search found, and exactly how far that can be trusted. Facts only.
import type { Item } from '@ziroom/detail-parser';
import type { Shortlist, Unapplied } from '../../api/shortlist.ts';
import type { Leg, Survey } from '../../reading/run-searches.ts';
import type { Failure } from '../../support/failures.ts';
import type { Selection } from './selection.ts';

export interface SearchRun {
  readonly survey: Survey;
  /** The site searches that were read. */
  readonly legs: readonly Leg[];
  readonly selection: Selection;
  /** What cut the site searches or their pages short. */
  readonly failures: readonly Failure[];
}

export interface Findings extends SearchRun {
  readonly best: readonly Item[];
  readonly unapplied: readonly Unapplied[];
  /** The fields of which no value could be set. With any, `best` is wider than what was asked. */
  readonly unset: readonly string[];
  /** Those of the run, and of the detail pages. */
  readonly allFailures: readonly Failure[];
  readonly coverage: Shortlist['coverage'];
  /** Whether no listing of the whole search can beat `best`. */
  readonly isBestOfAll: boolean;
  readonly emptiedBy: Shortlist['emptied_by'];
}

function countsOf(names: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) {
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}

function unappliedIn({ survey, selection }: SearchRun): Unapplied[] {
  const { filters: { sort = 'default' } = {}, rank_by } = selection.request;
  const all = survey.legs.flatMap((leg) => leg.unapplied);
  const message = survey.legs.find((leg) => leg.unsorted)?.unsorted;
  if (message && sort !== 'default' && !rank_by) {
    all.push({ field_id: 'sort', value: sort, reason: 'page_did_not_retain_option', message, options: [] });
  }
  return [...new Map(all.map((entry) => [`${entry.field_id} ${entry.value}`, entry])).values()];
}

function siteTotal({ survey, selection }: SearchRun): number | null {
  const totals = selection.readings.map((reading) => reading.first.total);
  if (survey.stopped || !totals.every((total) => total !== null)) {
    return null;
  }
  return totals.reduce((sum, total) => sum + total, 0);
}

function coverageOf(run: SearchRun, complete: boolean): Shortlist['coverage'] {
  const { selection } = run;
  const { cards } = selection;
  const verdicts = selection.candidates(cards).map((card) => selection.checker.verdictOf(card));
  const rulesWith = (outcome: 'fail' | 'unknown' | 'ask'): string[] =>
    verdicts.flatMap((verdict) => (verdict.is === outcome ? [verdict.rule] : []));
  const exclusions = cards.flatMap((card) => selection.exclusionOf(card) ?? []);
  return {
    cards_read: cards.length,
    site_total: siteTotal(run),
    removed: { kinds: 0, ...countsOf([...exclusions, ...rulesWith('fail')]) },
    unknown: countsOf(rulesWith('unknown')),
    not_checked: rulesWith('ask').length,
    matched: verdicts.filter((verdict) => verdict.is === 'pass').length,
    complete,
  };
}

/** Each search was read whole, or the site's own order puts all that was not read after `best`. */
function nothingCanBeat(best: readonly Item[], selection: Selection): boolean {
  const { ranking, readings, request, checker } = selection;
  const hopefuls = selection.withVerdict(['pass', 'ask', 'unknown']);
  if (!ranking || hopefuls.some((card) => card.rent === null)) {
    return false;
  }
  const leaders = selection.withVerdict(['pass', 'ask']).slice(0, request.limit);
  if (leaders.some((card) => checker.verdictOf(card).is === 'ask')) {
    return false;
  }
  const toBeat = selection.scoreToBeat(best);
  return readings.every(
    (reading) =>
      reading.shortfalls.length === 0 ||
      (selection.orderCanRuleOut && toBeat < Infinity && toBeat <= reading.bestMissedScore(ranking)),
  );
}

function valuesBehind(remover: string, { request, rent }: Selection): string[] {
  const values: Record<string, unknown> = {
    ...request.rules,
    kinds: request.kinds,
    reserved: '已预订',
    daily_rent: `${rent.min ?? 0}-${rent.max ?? ''}`,
  };
  return [values[remover]].flat().map(String);
}

function emptiedBy(run: SearchRun, coverage: Shortlist['coverage']): Shortlist['emptied_by'] {
  if (run.legs.every((leg) => leg.page.empty)) {
    return run.legs.find((leg) => leg.emptiedBy)?.emptiedBy;
  }
  const removers = Object.keys(coverage.removed).filter((name) => coverage.removed[name]);
  const rules = removers.filter((name) => name in (run.selection.request.rules ?? {}));
  const [sole, another] = rules.length > 0 ? rules : removers;
  if (coverage.matched > 0 || !coverage.complete || !sole || another) {
    return undefined;
  }
  return { field_id: sole, values: valuesBehind(sole, run.selection) };
}

export function findingsOf(run: SearchRun): Findings {
  const { selection } = run;
  const best = selection.withVerdict(['pass']).slice(0, selection.request.limit);
  const unapplied = unappliedIn(run);
  const allFailures = [...run.failures, ...selection.checker.failures];
  const ranAsAsked = allFailures.length === 0 && unapplied.every(({ field_id }) => field_id === 'sort');
  const isWhole = selection.readings.every((reading) => reading.shortfalls.length === 0);
  const coverage = coverageOf(run, ranAsAsked && isWhole);
  return {
    ...run,
    best,
    unapplied,
    unset: [...new Set(run.legs.flatMap((leg) => leg.unset))],
    allFailures,
    coverage,
    isBestOfAll: ranAsAsked && nothingCanBeat(best, selection),
    emptiedBy: emptiedBy(run, coverage),
  };
}
