// What a one-call search found, and exactly how far that can be trusted. Facts only.

import { narrowRent } from '@ziroom/analysis';
import type { Item } from '@ziroom/detail-parser';
import { countBy, identity, sum, uniqBy } from 'es-toolkit';
import type { Shortlist, Unapplied } from '../../api/shortlist.ts';
import type { SiteSearches } from '../../reading/searches/run-searches.ts';
import type { SiteSearch } from '../../reading/searches/site-search.ts';
import type { Failure } from '../../support/failures.ts';
import type { Selection } from './selection.ts';
import { toUnapplied, toUnappliedSort } from './unapplied.ts';

export interface SearchRun {
  readonly opened: SiteSearches;
  /** The site searches that were read. */
  readonly searches: readonly SiteSearch[];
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

/** A sort that failed counts only if the caller asked for it, and for no ranking. */
function unappliedIn({ opened, selection }: SearchRun): Unapplied[] {
  const { filters, rank_by } = selection.request;
  const all = opened.searches.flatMap((search) => search.unsetValues).map(toUnapplied);
  const sortProblem = opened.searches.find((search) => search.sortProblem)?.sortProblem;
  const sort = filters?.sort ?? 'default';
  if (sortProblem && sort !== 'default' && !rank_by) {
    all.push(toUnappliedSort(sort, sortProblem));
  }
  return uniqBy(all, (entry) => `${entry.field_id} ${entry.value}`);
}

function siteTotal({ opened, selection }: SearchRun): number | null {
  const totals = selection.readings.map((reading) => reading.first.total);
  if (opened.stoppedBy || !totals.every((total) => total !== null)) {
    return null;
  }
  return sum(totals);
}

function coverageOf(run: SearchRun, complete: boolean): Shortlist['coverage'] {
  const { selection } = run;
  const { cards } = selection;
  const verdicts = selection.candidates(cards).map((card) => selection.checker.verdictOf(card));
  const rulesWith = (outcome: 'fail' | 'unknown' | 'needs_detail'): string[] =>
    verdicts.flatMap((verdict) => (verdict.kind === outcome ? [verdict.rule] : []));
  const exclusions = cards.flatMap((card) => selection.exclusionOf(card) ?? []);
  return {
    cards_read: cards.length,
    site_total: siteTotal(run),
    removed: { kinds: 0, ...countBy([...exclusions, ...rulesWith('fail')], identity) },
    unknown: countBy(rulesWith('unknown'), identity),
    not_checked: rulesWith('needs_detail').length,
    matched: verdicts.filter((verdict) => verdict.kind === 'pass').length,
    complete,
  };
}

/** Each search was read whole, or the site's own order puts all that was not read after `best`. */
function nothingCanBeat(best: readonly Item[], selection: Selection): boolean {
  const { ranking, readings, request, checker } = selection;
  const hopefuls = selection.withVerdict(['pass', 'needs_detail', 'unknown']);
  if (!ranking || hopefuls.some((card) => card.rent === null)) {
    return false;
  }
  if (selection.fairRents?.coversAllStations === false) {
    return false;
  }
  const leaders = selection.withVerdict(['pass', 'needs_detail']).slice(0, request.limit);
  if (leaders.some((card) => checker.verdictOf(card).kind === 'needs_detail')) {
    return false;
  }
  const toBeat = selection.scoreToBeat(best);
  return readings.every(
    (reading) =>
      reading.shortfalls.length === 0 ||
      (selection.orderCanRuleOut &&
        toBeat < Infinity &&
        toBeat <= reading.bestMissedScore(ranking)),
  );
}

function valuesBehind(remover: string, { request, rent }: Selection): string[] {
  const values: Record<string, unknown> = {
    ...request.rules,
    commute: request.commute?.map(({ to, max_minutes }) =>
      max_minutes ? `${to}:${max_minutes}` : to,
    ),
    kinds: request.kinds,
    rejected: 'rejected',
    reserved: '已预订',
    daily_rent: `${rent.min ?? 0}-${rent.max ?? ''}`,
  };
  return [values[remover]].flat().map(String);
}

/** A rent range that a rule narrowed is put down to that rule. */
function emptiedOnSite({ searches, selection }: SearchRun): Shortlist['emptied_by'] {
  const { filters = {}, rules } = selection.request;
  const emptied = searches.find((search) => search.emptiedBy)?.emptiedBy;
  if (emptied?.field_id === 'rent' && narrowRent(filters, rules) !== filters) {
    return { field_id: 'max_monthly_total', values: valuesBehind('max_monthly_total', selection) };
  }
  return emptied;
}

function emptiedBy(run: SearchRun, coverage: Shortlist['coverage']): Shortlist['emptied_by'] {
  if (run.opened.isByCommute && run.searches.length === 0) {
    return { field_id: 'commute', values: valuesBehind('commute', run.selection) };
  }
  if (run.searches.every((search) => search.page.empty)) {
    return emptiedOnSite(run);
  }
  const removers = Object.keys(coverage.removed).filter((name) => coverage.removed[name]);
  const asked = ['commute', ...Object.keys(run.selection.request.rules ?? {})];
  const rules = removers.filter((name) => asked.includes(name));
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
  const ranAsAsked =
    allFailures.length === 0 && unapplied.every(({ field_id }) => field_id === 'sort');
  const isWhole = selection.readings.every((reading) => reading.shortfalls.length === 0);
  const coverage = coverageOf(run, ranAsAsked && isWhole);
  return {
    ...run,
    best,
    unapplied,
    unset: [...new Set(run.searches.flatMap((search) => search.unsetFields))],
    allFailures,
    coverage,
    isBestOfAll: ranAsAsked && nothingCanBeat(best, selection),
    emptiedBy: emptiedBy(run, coverage),
  };
}
