// What is said of marking a listing, of listing the marks, and of reading marked listings again.
import { type AnyNote, counted, type Messages } from '@ziroom/core';

export type MarkNote =
  | { readonly code: 'marks_at_limit'; readonly most: number }
  | { readonly code: 'marked_without_facts'; readonly error: string; readonly reason: AnyNote }
  | { readonly code: 'refreshing_mark'; readonly number: number; readonly total: number }
  | {
      readonly code: 'marks_left_out';
      readonly listed: number;
      readonly total: number;
      readonly next: number;
    }
  | {
      readonly code: 'marks_not_refreshed' | 'marks_not_reached' | 'damaged_marks_not_listed';
      readonly count: number;
    }
  | { readonly code: 'mark_notes_shortened' };

export const MARK_MESSAGES: Messages<MarkNote> = {
  en: {
    marks_at_limit: ({ most }) =>
      `There are ${most} marks, which is the limit. Remove one first, with the mark "none".`,
    marked_without_facts: ({ error, reason }, say) =>
      `The listing is marked, but its title and rent are unknown. ${error}: ${say(reason)}`,
    refreshing_mark: ({ number, total }) => `Reading listing ${number} of ${total}`,
    marks_left_out: ({ listed, total, next }) =>
      `Only ${listed} of ${total} marks ${listed === 1 ? 'is' : 'are'} listed. For the rest, call again with offset ${next} and no refresh.`,
    marks_not_refreshed: ({ count }) =>
      `${counted(count, 'listing')} could not be refreshed, which does not mean that ${count === 1 ? 'it is' : 'they are'} gone.`,
    marks_not_reached: ({ count }) =>
      `${counted(count, 'listing was', 'listings were')} not reached. Refresh again to go on.`,
    damaged_marks_not_listed: ({ count }) =>
      `${counted(count, 'mark is', 'marks are')} damaged, and not listed.`,
    mark_notes_shortened: () =>
      "The user's notes that end in … were shortened to fit this reply. list_marked_listings with urls gives them whole.",
  },
  zh: {
    marks_at_limit: ({ most }) =>
      `标记已达 ${most} 条的上限。请先取消一条：把那套房源标记为 none。`,
    marked_without_facts: ({ reason }, say) => `已标记，但没读到它的标题和租金。${say(reason)}`,
    refreshing_mark: ({ number, total }) => `正在读取第 ${number} 套房源，共 ${total} 套`,
    marks_left_out: ({ listed, total }) =>
      `共 ${total} 套，只列出了 ${listed} 套。调大显示数量可以看到更多。`,
    marks_not_refreshed: ({ count }) => `有 ${count} 套没能核对，这不代表它们已经下架。`,
    marks_not_reached: ({ count }) => `还有 ${count} 套没来得及核对。再核对一次会接着来。`,
    damaged_marks_not_listed: ({ count }) => `有 ${count} 条标记已损坏，没有列出。`,
    mark_notes_shortened: () => '以“…”结尾的备注太长，只列出了开头。完整的备注在标记列表里。',
  },
};
