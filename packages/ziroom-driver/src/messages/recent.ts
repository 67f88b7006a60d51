// What is said of the search history, and of where the user left off.
import type { Messages } from '@ziroom/core';

export type RecentNote =
  | { readonly code: 'history_damaged' | 'history_of_later_release'; readonly file: string }
  | { readonly code: 'history_entries_unreadable'; readonly count: number }
  | { readonly code: 'recent_not_offered' }
  | { readonly code: 'recent_shortened' };

export const RECENT_MESSAGES: Messages<RecentNote> = {
  en: {
    history_damaged: ({ file }) =>
      `The search history in ${file} is damaged. The next search starts it afresh.`,
    history_of_later_release: ({ file }) =>
      `The search history in ${file} was written by a later release. Upgrade, or clear the history.`,
    history_entries_unreadable: ({ count }) =>
      `${count} of the earlier searches could not be read, and are left out.`,
    recent_not_offered: () =>
      'Searches, marks and watches are private, and this server does not give them.',
    recent_shortened: () =>
      'Not everything is listed here. The lists of marks and of watches have the rest.',
  },
  zh: {
    history_damaged: ({ file }) => `搜索记录 ${file} 已损坏，下次搜索时会重新开始记录。`,
    history_of_later_release: ({ file }) =>
      `搜索记录 ${file} 是更新的版本写的。请升级，或者清除搜索记录。`,
    history_entries_unreadable: ({ count }) => `有 ${count} 条搜索记录读不出来，没有列出。`,
    recent_not_offered: () => '搜索记录、标记和关注是私人的，这个服务不提供。',
    recent_shortened: () => '这里只列出了一部分，其余的请查看标记列表和关注列表。',
  },
};
