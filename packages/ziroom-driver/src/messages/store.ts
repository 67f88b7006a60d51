// Files in the data folder that cannot be used.
import { type AnyNote, counted, type Messages } from '@ziroom/core';

export type StoreNote =
  | {
      readonly code: 'store_damaged' | 'store_foreign' | 'channel_file_unreadable';
      readonly file: string;
    }
  | {
      readonly code: 'store_too_new';
      readonly file: string;
      readonly format: number;
      readonly latest: number;
    }
  | { readonly code: 'store_needs_sqlite'; readonly file: string; readonly node: string }
  | { readonly code: 'store_unusable'; readonly file: string; readonly reason: string }
  | { readonly code: 'former_watches_not_imported'; readonly cause: AnyNote }
  | { readonly code: 'stored_marks_unread'; readonly cause: AnyNote }
  | { readonly code: 'stored_marks_damaged'; readonly count: number };

export const STORE_MESSAGES: Messages<StoreNote> = {
  en: {
    store_damaged: ({ file }) =>
      `${file} is damaged. It was left untouched: restore it from a backup, or move it away to start afresh.`,
    store_foreign: ({ file }) =>
      `${file} is not a file of watches. It was left untouched: move it away, or set ZIROOM_DATA_DIR.`,
    store_too_new: ({ file, format, latest }) =>
      `${file} is from a newer release (format ${format}; this one reads up to ${latest}). It was left untouched: upgrade ziroom-mcp.`,
    store_needs_sqlite: ({ file, node }) =>
      `${file} cannot be opened: Node ${node} has no SQLite, and the optional package libsql did not load. Install Node 22.13 or later.`,
    store_unusable: ({ file, reason }) =>
      `${file} cannot be used (${reason}). Check ZIROOM_DATA_DIR, then try again.`,
    channel_file_unreadable: ({ file }) =>
      `${file} is damaged, or from a newer release. It was left untouched: upgrade ziroom-mcp, or move it away and add the channels again.`,
    former_watches_not_imported: ({ cause }, say) =>
      `The watches of an earlier release could not be imported. ${say(cause)}`,
    stored_marks_unread: ({ cause }, say) =>
      `Your marks could not be read, so rejected listings may show. ${say(cause)}`,
    stored_marks_damaged: ({ count }) =>
      `${counted(count, 'mark is', 'marks are')} damaged and ${count === 1 ? 'was' : 'were'} not applied.`,
  },
  zh: {
    store_damaged: ({ file }) =>
      `${file} 已损坏。文件未被改动：请用备份恢复，或把它移走后重新开始。`,
    store_foreign: ({ file }) =>
      `${file} 不是本程序的关注记录。文件未被改动：请把它移走，或设置 ZIROOM_DATA_DIR。`,
    store_too_new: ({ file, format, latest }) =>
      `${file} 来自更新的版本（格式 ${format}，本版本最高支持 ${latest}）。文件未被改动：请升级 ziroom-mcp。`,
    store_needs_sqlite: ({ file, node }) =>
      `${file} 打不开：Node ${node} 不带 SQLite，可选依赖 libsql 也没能加载。请安装 Node 22.13 或更新的版本。`,
    store_unusable: ({ file, reason }) =>
      `${file} 无法使用（${reason}）。请检查 ZIROOM_DATA_DIR 后重试。`,
    channel_file_unreadable: ({ file }) =>
      `${file} 已损坏，或来自更新的版本。文件未被改动：请升级 ziroom-mcp，或把它移走后重新添加通知渠道。`,
    former_watches_not_imported: ({ cause }, say) => `旧版本里的关注没能导入。${say(cause)}`,
    stored_marks_unread: ({ cause }, say) =>
      `你的标记没能读取，所以排除过的房源可能会出现。${say(cause)}`,
    stored_marks_damaged: ({ count }) => `有 ${count} 条标记已损坏，没有生效。`,
  },
};
