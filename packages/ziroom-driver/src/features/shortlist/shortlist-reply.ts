import type { Shortlist } from '../../api/shortlist.ts';
import type { Findings } from './findings.ts';
import { describeRanking, summarise, warningsOf } from './shortlist-sentences.ts';

const MOST_DETAIL_FAILURES = 3;

export function shortlistFrom(findings: Findings): Shortlist {
  const { opened, searches, selection, best, unset, unapplied, emptiedBy } = findings;
  const failures = [
    ...findings.failures,
    ...selection.checker.failures.slice(-MOST_DETAIL_FAILURES),
  ];
  return {
    summary: summarise(findings),
    ...(unset.length > 0 ? { items: [], partial_matches: [...best] } : { items: [...best] }),
    ranking: describeRanking(findings),
    filters_verified: unapplied.length === 0,
    ...(opened.placeField &&
      !unset.includes(opened.placeField) && { served_by: opened.placeField }),
    unapplied: [...unapplied],
    ...(emptiedBy && { emptied_by: emptiedBy }),
    coverage: findings.coverage,
    search_urls: searches.map((search) => search.page.url),
    failures: failures.map(({ code, message }) => ({ code, message })),
    warnings: warningsOf(findings),
    fetched_at: new Date().toISOString(),
  };
}
