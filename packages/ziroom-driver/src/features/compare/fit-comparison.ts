// Makes a comparison fit a reply. Every listing stays, and so does the whole table.
import type { Compared } from '@ziroom/analysis';
import { omit } from 'es-toolkit';
import type { Comparison } from '../../api/compare.ts';
import type { Note } from '../../messages/index.ts';
import { fitsInReply, withNotesThatFit } from '../../support/reply-size.ts';

type ReplyOf = (rows: Compared[], notes: readonly Note[]) => Comparison;

/** Without the bulky facts that the report repeats. The advertised plan's sums are still there. */
function toBriefRow({ commutes, ...row }: Compared): Compared {
  return {
    ...omit(row, ['roommates', 'coordinates', 'coordinates_gcj02']),
    payments: [],
    ...(commutes && { commutes: commutes.map((commute) => omit(commute, ['route'])) }),
  };
}

export function fitComparison(rows: readonly Compared[], replyOf: ReplyOf): Comparison {
  const full = withNotesThatFit(rows, replyOf);
  if (fitsInReply(full)) {
    return full;
  }
  return withNotesThatFit(rows, (shown, notes) => ({
    ...replyOf(shown, [...notes, { code: 'compared_rows_brief' }]),
    listings: shown.map(toBriefRow),
  }));
}
