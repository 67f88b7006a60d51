import { sentences } from '@ziroom/core';
import type { Shortlist, Unapplied } from '../../api/shortlist.ts';
import { addressToShow } from '../../inventory/scopes.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Note, Say } from '../../messages/index.ts';
import type { UnsetValue } from '../../messages/searches.ts';
import { type Failure, failureEntry } from '../../support/failures.ts';
import type { Findings } from './findings.ts';
import { toItem, toPicks } from './shortlist-items.ts';
import { warningsOf } from './shortlist-warnings.ts';
import { summaryNotes } from './summary-notes.ts';

const MOST_FAILURES_SHOWN = 5;

function toUnapplied(unset: UnsetValue, say: Say): Unapplied {
  const wasLost = unset.code === 'value_not_kept' || unset.code === 'url_part_not_shown';
  return {
    field_id: unset.fieldId,
    value: unset.value,
    reason: wasLost ? 'page_did_not_retain_option' : 'option_not_available',
    message: say(unset),
    options: [...unset.options],
  };
}

function rankingNote({ order, coverage }: Findings): Note {
  return coverage.proven
    ? { code: 'ranking_of_all', order }
    : { code: 'ranking_of_read', order, read: coverage.cards_read };
}

export function shortlistFrom(findings: Findings, cursor: string | undefined, say: Say): Shortlist {
  const { visit, city, found, query, contest, read, best, unset, unapplied, emptiedBy } = findings;
  const { picked, relaxed } = findings;
  const { placeField } = found;
  const picks = picked && toPicks(picked, findings);
  const items = best.map((card) => toItem(card, findings));
  const sort = contest.sort ?? 'price_asc';
  return {
    summary: say(sentences(summaryNotes(findings, cursor !== undefined, picks?.length ?? 0))),
    ...(picks && { picks }),
    ...(relaxed && { relaxations: [...relaxed.relaxations] }),
    ...(unset.length > 0 ? { items: [], partial_matches: items } : { items }),
    ranking: say(rankingNote(findings)),
    filters_verified: unapplied.length === 0 && !read.coverage.hasUnseenPart,
    ...(placeField && !unset.includes(placeField) && { served_by: placeField }),
    unapplied: unapplied.map((value) => toUnapplied(value, say)),
    ...(emptiedBy && { emptied_by: emptiedBy }),
    coverage: findings.coverage,
    ...(cursor && { cursor }),
    search_urls: query.scopes.map((scope) =>
      addressToShow(visit, city, { scope, rents: query.rents, sort }),
    ),
    failures: findings.failures
      .slice(-MOST_FAILURES_SHOWN)
      .map((failure) => failureEntry(failure, say)),
    warnings: [...new Set(warningsOf(findings).map(say))],
    fetched_at: visit.fetchedAt,
  };
}

/** For a call whose time ran out before any card had been read. */
export function shortlistOfNothingYet(
  visit: Visit,
  failure: Failure,
  cursor: string,
  say: Say,
): Shortlist {
  return {
    summary: say(sentences([{ code: 'unproven_with_nothing_read' }, { code: 'search_can_go_on' }])),
    items: [],
    ranking: say({ code: 'ranking_not_begun' }),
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
    failures: [failureEntry(failure, say)],
    warnings: [],
    fetched_at: visit.fetchedAt,
  };
}
