// Says what a one-call search found, and exactly how far that can be trusted.
import { frontier, type Ranking } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import { KEYWORD_WARNING } from '../search/replies.ts';
import type { Fault } from '../task.ts';
import { merged, type Scan } from './scan.ts';
import type { Shortlist, Unapplied, ValidRequest } from './schemas.ts';
import type { Sifted } from './sift.ts';
import type { Leg, Survey } from './survey.ts';

export interface Findings {
  readonly request: ValidRequest;
  readonly ranking?: Ranking;
  readonly survey: Survey;
  /** The legs that were read, and their scans. */
  readonly legs: readonly Leg[];
  readonly scans: readonly Scan[];
  readonly sifted: Sifted;
  readonly faults: readonly Fault[];
}

function tally({ verdicts }: Sifted, outcome: 'fail' | 'unknown'): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { verdict } of verdicts)
    if (verdict.is === outcome) counts[verdict.rule] = (counts[verdict.rule] ?? 0) + 1;
  return counts;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

function unappliedIn({ survey, request }: Findings): Unapplied[] {
  const { sort = 'default' } = request.filters ?? {};
  const message =
    sort !== 'default' && !request.rank_by ? survey.legs.find((leg) => leg.unsorted)?.unsorted : undefined;
  const unsorted: Unapplied[] = message
    ? [{ field_id: 'sort', value: sort, reason: 'page_did_not_retain_option', message, options: [] }]
    : [];
  const all = [...survey.legs.flatMap((leg) => leg.unapplied), ...unsorted];
  return [...new Map(all.map((entry) => [`${entry.field_id} ${entry.value}`, entry])).values()];
}

/** Whether no listing of the whole search can beat `best`: every card was read, or the site's own order rules it out. */
function isUnbeaten({ request, ranking, survey, scans, sifted, faults }: Findings, best: readonly Item[]): boolean {
  if (!ranking || faults.length > 0 || sifted.faults.length > 0 || survey.legs.some((leg) => leg.unapplied.length > 0))
    return false;
  if (sifted.verdicts.some(({ item, verdict }) => item.rent === null && verdict.is !== 'fail')) return false;
  const worst = Math.max(...best.map((item) => ranking.score(item) ?? Infinity));
  const ruledOut = (scan: Scan): boolean =>
    !request.kinds.includes('apartment') && scan.isUnbroken && worst <= frontier(scan.cards, ranking);
  return scans.every((scan) => !scan.gap() || ruledOut(scan));
}

function emptiedBy({ request, legs }: Findings, coverage: Shortlist['coverage']): Shortlist['emptied_by'] {
  if (legs.every((leg) => leg.page.empty)) return legs.find((leg) => leg.emptiedBy)?.emptiedBy;
  const removers = Object.keys(coverage.removed).filter((name) => coverage.removed[name]);
  const [sole, another] = removers.length > 1 ? removers.filter((name) => name !== 'kinds') : removers;
  if (coverage.matched > 0 || !coverage.complete || !sole || another) return undefined;
  const value = { ...request.rules, kinds: request.kinds }[sole as 'kinds'];
  return { field_id: sole, values: [value].flat().map(String) };
}

function warningsOf({ request, ranking, survey, legs, scans }: Findings, best: readonly Item[]): string[] {
  const unranked = ranking ? best.filter((item) => ranking.score(item) === undefined).length : 0;
  const { sort = 'default' } = request.filters ?? {};
  const warnings = [
    ...survey.notes,
    legs.some((leg) => leg.page.view.conditions.has('location')) && KEYWORD_WARNING,
    ...legs.map((leg) => leg.unsorted && `The site's sort could not be set. ${leg.unsorted}`),
    request.rank_by &&
      sort !== 'default' &&
      sort !== ranking?.sort &&
      `rank_by decides the order, not filters.sort (${sort}).`,
    unranked > 0 &&
      `The last ${unranked} items cannot be ranked by ${ranking?.name}: their rent is daily or unreadable, or the fact is missing.`,
    ...scans.flatMap((scan) => [...scan.warnings]),
  ];
  return [...new Set(warnings.filter((warning) => typeof warning === 'string'))];
}

export function shortlistFrom(findings: Findings): Shortlist {
  const { request, ranking, survey, legs, scans, sifted, faults } = findings;
  const matches = sifted.verdicts.filter(({ verdict }) => verdict.is === 'pass').map(({ item }) => item);
  const best = matches.slice(0, request.limit);
  const unapplied = unappliedIn(findings);
  const unset = [...new Set(legs.flatMap((leg) => leg.unset))];
  const gaps = [
    ...[...faults, ...sifted.faults].map(({ code }) => `part of the search failed with ${code}`),
    ...scans.flatMap((scan) => scan.gap() ?? []),
    ...unapplied
      .filter(({ field_id }) => field_id !== 'sort')
      .map(({ field_id, value }) => `${field_id} ${value} could not be set`),
  ];
  const cardsRead = merged(scans).length;
  const totals = scans.map((scan) => scan.first.total);
  const coverage = {
    cards_read: cardsRead,
    site_total: totals.every((total) => total !== null) && !survey.stopped ? sum(totals) : null,
    removed: { kinds: cardsRead - sifted.verdicts.length, ...tally(sifted, 'fail') },
    unknown: tally(sifted, 'unknown'),
    not_checked: sifted.verdicts.filter(({ verdict }) => verdict.is === 'ask').length,
    matched: matches.length,
    complete: gaps.length === 0,
  };
  const emptied = emptiedBy(findings, coverage);
  const unknown = sum(Object.values(coverage.unknown));
  const order = !ranking
    ? `the site's order: first of ${cardsRead} read`
    : `${ranking.name}: best of ${isUnbeaten(findings, best) ? 'all' : `${cardsRead} read`}`;
  const summary = [
    unset.length > 0
      ? `The search as asked could not be made, which is not the same as no results: see unapplied. partial_matches ignores ${unset.join(', ')}.`
      : `${matches.length} of the ${cardsRead} cards read match${best.length > 0 ? `; items has ${best.length} (${order})` : ''}.`,
    survey.by && unset.length === 0 && `The place was set by ${survey.by}.`,
    emptied && `${emptied.field_id} took the results to zero; nothing was relaxed.`,
    unknown > 0 && `${unknown} more lack a fact that a rule needs, and are left out.`,
    gaps.length > 0 && `Incomplete: ${[...new Set(gaps)].join('; ')}.`,
  ];
  return {
    summary: summary.filter(Boolean).join(' '),
    ...(unset.length > 0 ? { items: [], partial_matches: best } : { items: best }),
    ranking: order,
    filters_verified: unapplied.length === 0,
    ...(survey.by && !unset.includes(survey.by) && { served_by: survey.by }),
    unapplied,
    ...(emptied && { emptied_by: emptied }),
    coverage,
    search_urls: legs.map((leg) => leg.page.url),
    failures: [...faults, ...sifted.faults.slice(-3)].map(({ code, message }) => ({ code, message })),
    warnings: warningsOf(findings, best),
    fetched_at: new Date().toISOString(),
  };
}
