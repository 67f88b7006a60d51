import type { Item } from '@ziroom/core';
import { monthlyTotalOf, withDateFree } from '@ziroom/detail-parser';
import type { Shortlist, ShortlistItem } from '../../api/shortlist.ts';
import { fairRentField } from '../../inventory/appraise.ts';
import { addressToShow } from '../../inventory/scopes.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Failure } from '../../support/failures.ts';
import type { Findings } from './findings.ts';
import { describeNothingYet, describeRanking, summarise } from './shortlist-sentences.ts';
import { warningsOf } from './shortlist-warnings.ts';

const MOST_FAILURES_SHOWN = 5;

function toItem(card: Item, { contest, read, marks, commute, fairRents }: Findings): ShortlistItem {
  const { judge } = contest.terms;
  const detail = judge.detailThatDecided(card, read.detailOf(card));
  const monthlyTotal = detail && monthlyTotalOf(detail);
  return {
    // The card itself is the memory's, which a caller must not be able to change.
    ...withDateFree(structuredClone(card), judge.criteria.today),
    ...(monthlyTotal !== undefined && { monthly_total: monthlyTotal }),
    ...(commute && { commutes: commute.entriesOf(card) }),
    ...fairRentField(fairRents?.byUrl.get(card.url)),
    ...marks.of(card),
  };
}

export function shortlistFrom(findings: Findings, cursor: string | undefined): Shortlist {
  const { visit, city, found, query, contest, read, best, unset, unapplied, emptiedBy } = findings;
  const { placeField } = found;
  const items = best.map((card) => toItem(card, findings));
  const sort = contest.sort ?? 'price_asc';
  return {
    summary: summarise(findings, cursor !== undefined),
    ...(unset.length > 0 ? { items: [], partial_matches: items } : { items }),
    ranking: describeRanking(findings),
    filters_verified: unapplied.length === 0 && !read.coverage.hasUnseenPart,
    ...(placeField && !unset.includes(placeField) && { served_by: placeField }),
    unapplied: [...unapplied],
    ...(emptiedBy && { emptied_by: emptiedBy }),
    coverage: findings.coverage,
    ...(cursor && { cursor }),
    search_urls: query.scopes.map((scope) =>
      addressToShow(visit, city, { scope, rents: query.rents, sort }),
    ),
    failures: findings.failures
      .slice(-MOST_FAILURES_SHOWN)
      .map(({ code, message }) => ({ code, message })),
    warnings: warningsOf(findings),
    fetched_at: visit.fetchedAt,
  };
}

/** For a call whose time ran out before any card had been read. */
export function shortlistOfNothingYet(
  visit: Visit,
  { code, message }: Failure,
  cursor: string,
): Shortlist {
  return {
    summary: describeNothingYet(),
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
      proven: false,
      loads_left: 1,
    },
    cursor,
    search_urls: [],
    failures: [{ code, message }],
    warnings: [],
    fetched_at: visit.fetchedAt,
  };
}
