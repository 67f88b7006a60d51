// A listing's mark and note, for a renter.
import { escapeMarkdown } from '@ziroom/detail-parser';

export interface Marked {
  readonly mark?: 'saved' | 'rejected';
  readonly note?: string;
}

export function markPhrase(mark: Marked['mark']): string {
  return mark ? { saved: '已收藏', rejected: '已排除' }[mark] : '';
}

/** Such as 已收藏：采光好. Empty for a listing with no mark. */
export function markWithNote({ mark, note }: Marked): string {
  return note ? `${markPhrase(mark)}：${note.replace(/\s+/g, ' ')}` : markPhrase(mark);
}

/** Puts the mark under the heading of a listing's report. */
export function reportWithMark(report: string, marked: Marked): string {
  const line = `> ${escapeMarkdown(markWithNote(marked))}`;
  return marked.mark ? report.replace('\n\n', () => `\n\n${line}\n\n`) : report;
}
