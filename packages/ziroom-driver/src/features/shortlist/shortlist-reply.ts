import { joinSentences } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import type { Shortlist, ShortlistItem } from '../../api/shortlist.ts';
import { fairRentField } from '../../runtime/appraise.ts';
import type { Failure } from '../../support/failures.ts';
import type { Findings } from './findings.ts';
import type { Selection } from './selection.ts';
import { describeRanking, GO_ON, NOTHING_READ_YET, summarise } from './shortlist-sentences.ts';
import { warningsOf } from './shortlist-warnings.ts';

const MOST_DETAIL_FAILURES = 3;

function toItem(card: Item, { checker, marks, commute, fairRents }: Selection): ShortlistItem {
  const { monthlyTotal } = checker.findingOf(card);
  return {
    ...card,
    ...(monthlyTotal !== undefined && { monthly_total: monthlyTotal }),
    ...(commute && { commutes: commute.entriesOf(card) }),
    ...fairRentField(fairRents?.appraisalOf(card)),
    ...marks.of(card),
  };
}

export function shortlistFrom(findings: Findings): Shortlist {
  const { opened, searches, selection, best, unset, unapplied, emptiedBy } = findings;
  const failures = [
    ...findings.failures,
    ...selection.checker.failures.slice(-MOST_DETAIL_FAILURES),
  ];
  const items = best.map((card) => toItem(card, selection));
  return {
    summary: summarise(findings),
    ...(unset.length > 0 ? { items: [], partial_matches: items } : { items }),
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

/** For a call whose time ran out before any of its site searches had been opened. */
export function shortlistOfNothingYet({ code, message }: Failure): Shortlist {
  return {
    summary: NOTHING_READ_YET,
    items: [],
    ranking: 'none yet',
    filters_verified: false,
    unapplied: [],
    coverage: {
      cards_read: 0,
      site_total: null,
      removed: {},
      unknown: {},
      not_checked: 0,
      matched: 0,
      complete: false,
    },
    search_urls: [],
    failures: [{ code, message }],
    warnings: [],
    fetched_at: new Date().toISOString(),
  };
}

export function withCursor(shortlist: Shortlist, cursor: string): Shortlist {
  return { ...shortlist, summary: joinSentences([shortlist.summary, GO_ON]), cursor };
}
