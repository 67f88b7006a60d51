// Makes a comparison fit a reply. Every listing stays, and so does the whole table.
import type { Compared } from '@ziroom/analysis';
import { omit, pick } from 'es-toolkit';
import type { Comparison } from '../../api/compare.ts';
import type { Note } from '../../messages/index.ts';
import { fitsInReply, withNotesThatFit } from '../../support/reply-size.ts';

type ReplyOf = (rows: Compared[], notes: readonly Note[]) => Comparison;

const BRIEF_FIELDS = [
  'url',
  'title',
  'rent',
  'rent_unit',
  'monthly_total',
  'area',
  'fair_rent',
  'drawbacks',
  'mark',
  'note',
  'warnings',
] as const;

/** What a choice turns on. The report shows the rest. */
function toBriefRow({ commutes, ...row }: Compared): Compared {
  return {
    ...pick(row, BRIEF_FIELDS),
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
