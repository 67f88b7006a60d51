// Chooses what a search's summary says first when its items are not proven to be the best.
import { compact, groupBy, sumBy, uniq } from 'es-toolkit';
import { tooManyLoads } from '../../inventory/visit-notes.ts';
import type { Note } from '../../messages/index.ts';
import type { UnprovenReason } from '../../messages/shortlist-unproven.ts';
import type { Findings } from './findings.ts';

export function reasonsOf({
  failures,
  read,
  request,
  unapplied,
  unreadRents,
}: Findings): UnprovenReason[] {
  const reasons: UnprovenReason[] = [];
  for (const errorCode of uniq(failures.map(({ code }) => code))) {
    reasons.push({ code: 'stopped_by_failure', errorCode });
  }
  if (request.max_pages && read.coverage.isAtPageLimit) {
    reasons.push({ code: 'stopped_at_max_pages', pages: request.max_pages });
  }
  const { shortfalls } = read.coverage;
  const byKind = groupBy(shortfalls, ({ kind }) => kind);
  for (const kind of uniq(shortfalls.map(({ kind }) => kind))) {
    reasons.push({
      code: 'list_fell_short',
      kind,
      count: sumBy(byKind[kind], ({ count }) => count),
    });
  }
  if (unreadRents > 0) {
    reasons.push({ code: 'some_rents_unread', count: unreadRents });
  }
  for (const { fieldId, value } of unapplied) {
    reasons.push({ code: 'condition_left_unset', field: fieldId, value });
  }
  return reasons;
}

export function unprovenNotes(findings: Findings, hasCursor: boolean): Note[] {
  const { coverage, excess, contest } = findings;
  const verdict: Note = {
    code: coverage.matched > 0 ? 'unproven_with_matches' : 'unproven_without_matches',
  };
  if (excess) {
    const ways = { readsWholeLists: !contest.sort, opensListings: coverage.not_checked > 0 };
    return [verdict, tooManyLoads(excess.least), { code: 'ways_to_narrow_search', ...ways }];
  }
  const reasons = reasonsOf(findings);
  return compact<Note | false>([
    verdict,
    reasons.length > 0 && { code: 'unproven_because', reasons },
    coverage.loads_left > 0 && { code: 'search_loads_left', loads: coverage.loads_left },
    hasCursor && { code: 'search_can_go_on' },
  ]);
}
