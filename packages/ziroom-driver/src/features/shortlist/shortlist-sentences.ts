// The sentences of a one-call search's reply.

import { featureWarnings, rentFit, tagWarnings } from '@ziroom/analysis';
import type { Item } from '@ziroom/detail-parser';
import { sum } from 'es-toolkit';
import type { ResultsReading, Shortfall } from '../../reading/paging/results-reading.ts';
import {
  describePlaceNote,
  describeSortProblem,
  KEYWORD_WARNING,
} from '../../reading/searches/search-sentences.ts';
import type { Findings } from './findings.ts';

export const NOTHING_READ_YET =
  'No listing has been read yet, which is not the same as no results.';
export const GO_ON = 'Time ran out: call again with cursor to go on.';

export function describeRanking({ selection, coverage, isBestOfAll }: Findings): string {
  if (!selection.ranking) {
    return `the site's order: first of ${coverage.cards_read} read`;
  }
  return `${selection.ranking.name}: best of ${isBestOfAll ? 'all' : `${coverage.cards_read} read`}`;
}

/** Pages and listings are counted over all the site searches. */
function describeShortfall(shortfall: Shortfall, readings: readonly ResultsReading[]): string {
  const all = readings.flatMap((reading) => reading.shortfalls);
  switch (shortfall.kind) {
    case 'pages_unread': {
      const withResults = readings.filter((reading) => !reading.first.empty);
      const read = sum(withResults.map((reading) => reading.pagesRead));
      const total = sum(withResults.map((reading) => reading.first.totalPages));
      return `only ${read} of ${total} pages were read`;
    }
    case 'capped':
      return `the site shows no more than ${shortfall.pages} pages`;
    case 'broken_cards':
      return `${sum(all.map((each) => (each.kind === 'broken_cards' ? each.count : 0)))} cards could not be read`;
    case 'hidden':
      return `the site's pages hide up to ${sum(all.map((each) => (each.kind === 'hidden' ? each.most : 0)))} more`;
    case 'moved':
      return 'the results moved between pages while they were read';
    case 'count_differs':
      return `the site counts ${shortfall.counted} results, but showed ${shortfall.seen}`;
  }
}

function describeCoverage({
  selection,
  allFailures,
  unapplied,
  coverage,
  isBestOfAll,
}: Findings): string {
  const { readings } = selection;
  if (coverage.complete) {
    return '';
  }
  if (isBestOfAll) {
    return 'The site has more, which were not read: its own order shows that none beats these.';
  }
  const reasons = [
    ...allFailures.map(({ code }) => `part of the search failed with ${code}`),
    ...readings
      .flatMap((reading) => reading.shortfalls)
      .map((each) => describeShortfall(each, readings)),
    ...unapplied
      .filter(({ field_id }) => field_id !== 'sort')
      .map(({ field_id, value }) => `${field_id} ${value} could not be set`),
  ];
  return `Incomplete: ${[...new Set(reasons)].join('; ')}.`;
}

function describeMatches(findings: Findings): string {
  const { unset, coverage, best } = findings;
  if (unset.length > 0) {
    return `The search as asked could not be made, which is not the same as no results: see unapplied. partial_matches ignores ${unset.join(', ')}.`;
  }
  const items = best.length > 0 ? `; items has ${best.length} (${describeRanking(findings)})` : '';
  return `${coverage.matched} of the ${coverage.cards_read} cards read match${items}.`;
}

/** What limit would have let something through, if the commute let nothing. */
function adviseOnCommute({ opened, selection, coverage }: Findings): string {
  const noneInReach = opened.notes.find((note) => note.kind === 'none_in_reach');
  if (noneInReach) {
    return describePlaceNote(noneInReach);
  }
  const tooFar = selection.candidates().filter((card) => {
    const verdict = selection.checker.verdictOf(card);
    return verdict.kind === 'fail' && verdict.rule === 'commute';
  });
  const limit = coverage.matched === 0 && selection.commute?.smallestLimitFor(tooFar);
  return limit ? `The nearest of those read would need max_minutes of ${limit}.` : '';
}

export function summarise(findings: Findings): string {
  const { opened, unset, emptiedBy, coverage } = findings;
  const unknown = sum(Object.values(coverage.unknown));
  const placeSetter = opened.isByCommute ? 'the stations in reach' : opened.placeField;
  const sentences = [
    describeMatches(findings),
    opened.placeField && unset.length === 0 && `The place was set by ${placeSetter}.`,
    emptiedBy && `${emptiedBy.field_id} took the results to zero; nothing was relaxed.`,
    adviseOnCommute(findings),
    coverage.removed.rejected &&
      `${coverage.removed.rejected} that were marked rejected are left out.`,
    unknown > 0 && `${unknown} more lack a fact that a rule needs, and are left out.`,
    describeCoverage(findings),
  ];
  return sentences.filter(Boolean).join(' ');
}

function rentWarnings({ best, selection }: Findings): string[] {
  const named = (fit: string, prices: (item: Item) => string): string =>
    best
      .filter((item) => rentFit(item, selection.rent) === fit)
      .map((item) => `${item.listing_id ?? item.name} (${prices(item)})`)
      .join(', ');
  const byPromotion = named(
    'promotion_only',
    (item) => `list rent ${item.rent}, promotion ${item.promo_rent}`,
  );
  const outside = named('outside', (item) => `list rent ${item.rent}`);
  return [
    byPromotion &&
      `Only the promotion, which is a best case, fits the rent range for: ${byPromotion}.`,
    outside &&
      `The site lists these under the rent range, but their rent is outside it: ${outside}.`,
  ].filter(Boolean);
}

function rankingWarnings({ best, selection }: Findings): string[] {
  const { request, ranking } = selection;
  const { sort = 'default' } = request.filters ?? {};
  const unranked = best.filter((item) => ranking && ranking.score(item) === undefined).length;
  const warnings: string[] = [];
  if (request.rank_by && sort !== 'default' && sort !== ranking?.sort) {
    warnings.push(`rank_by decides the order, not filters.sort (${sort}).`);
  }
  if (unranked > 0) {
    warnings.push(
      `The last ${unranked} items cannot be ranked by ${ranking?.name}: their rent is daily or unreadable, or the fact is missing.`,
    );
  }
  return warnings;
}

function ruleWarnings({ best, selection }: Findings): string[] {
  const { request, checker, cards } = selection;
  const tagsSeen = cards.flatMap((card) => checker.findingOf(card).tags);
  const findings = best.map((item) => ({
    id: item.listing_id ?? item.name,
    ...checker.findingOf(item),
  }));
  const empty = findings.filter((finding) => finding.noRoommatesYet).map(({ id }) => id);
  const endsEarly = findings.flatMap(({ id, leaseEndsBy }) =>
    leaseEndsBy ? `${id} (${leaseEndsBy})` : [],
  );
  const warnings = [
    ...featureWarnings(request.filters, request.rules),
    ...tagWarnings(request.rules, tagsSeen),
  ];
  if (empty.length > 0) {
    warnings.push(`These have no roommates yet, so anyone may move in: ${empty.join(', ')}.`);
  }
  if (endsEarly.length > 0) {
    warnings.push(`A lease on these must end by the date given: ${endsEarly.join(', ')}.`);
  }
  return warnings;
}

function readingWarnings(reading: ResultsReading): string[] {
  const block =
    reading.recoveryFailure?.code === 'access_blocked' ? reading.recoveryFailure : undefined;
  const blocked = block ? [`The search for hidden listings was stopped. ${block.message}`] : [];
  return [...reading.warnings, ...blocked];
}

export function warningsOf(findings: Findings): string[] {
  const { opened, searches, selection } = findings;
  const sortProblems = searches.flatMap((search) => search.sortProblem ?? []);
  const byKeyword = searches.some((search) => search.page.view.conditions.has('location'));
  const warnings = [
    ...opened.notes.map(describePlaceNote),
    ...(byKeyword ? [KEYWORD_WARNING] : []),
    ...sortProblems.map(
      (problem) => `The site's sort could not be set. ${describeSortProblem(problem)}`,
    ),
    ...rankingWarnings(findings),
    ...rentWarnings(findings),
    ...ruleWarnings(findings),
    ...(selection.commute?.warningsFor(selection.candidates()) ?? []),
    ...(selection.fairRents?.warningsFor(findings.best) ?? []),
    ...selection.marks.warnings,
    ...selection.readings.flatMap(readingWarnings),
  ];
  return [...new Set(warnings)];
}
