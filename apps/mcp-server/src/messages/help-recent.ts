// What --help prints for recent.
import type { Language } from '@ziroom/core';

export const RECENT_HELP: Readonly<Record<Language, { command: string; clear: string }>> = {
  en: {
    command: 'where you left off: the last searches, saved rooms, watches and unread changes',
    clear: 'forget the searches; watches and marks stay',
  },
  zh: {
    command: '上次看到哪了：最近的搜索、收藏、关注和未读的变化',
    clear: '清除搜索记录；关注和标记不受影响',
  },
};
