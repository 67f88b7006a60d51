import { bilingual, createFailure, firstLine, inChinese } from '@ziroom/core';
import type { Failure } from '../support/failures.ts';

type Reason =
  | { readonly kind: 'damaged' | 'foreign' | 'no_sqlite' }
  | { readonly kind: 'newer'; readonly format: number; readonly latest: number };

/** A file that must not, or cannot, be used. */
export class UnusableFile extends Error {
  constructor(
    readonly reason: Reason,
    options?: ErrorOptions,
  ) {
    super(reason.kind, options);
  }
}

function describeReason(reason: Reason): string {
  switch (reason.kind) {
    case 'damaged':
      return bilingual(
        'is damaged. It was left untouched: restore it from a backup, or move it away to start afresh',
        '已损坏。文件未被改动：请用备份恢复，或把它移走后重新开始',
      );
    case 'foreign':
      return bilingual(
        'is not a file of watches. It was left untouched: move it away, or set ZIROOM_DATA_DIR',
        '不是本程序的关注记录。文件未被改动：请把它移走，或设置 ZIROOM_DATA_DIR',
      );
    case 'newer':
      return bilingual(
        `is from a newer release (format ${reason.format}; this one reads up to ${reason.latest}). It was left untouched: upgrade ziroom-mcp`,
        `来自更新的版本（格式 ${reason.format}，本版本最高支持 ${reason.latest}）。文件未被改动：请升级 ziroom-mcp`,
      );
    case 'no_sqlite':
      return bilingual(
        `cannot be opened: Node ${process.version} has no SQLite, and the optional package libsql did not load. Install Node 22.13 or later`,
        `打不开：Node ${process.version} 不带 SQLite，可选依赖 libsql 也没能加载。请安装 Node 22.13 或更新的版本`,
      );
  }
}

function describeError(error: unknown): string {
  if (error instanceof UnusableFile) {
    return describeReason(error.reason);
  }
  if (/malformed|not a database|corrupt|no such (table|column)/i.test(String(error))) {
    return describeReason({ kind: 'damaged' });
  }
  return bilingual(
    `cannot be used (${firstLine(error)}). Check ZIROOM_DATA_DIR, then try again`,
    `无法使用（${firstLine(error)}）。请检查 ZIROOM_DATA_DIR 后重试`,
  );
}

export function storeFailure(file: string, error: unknown): Failure {
  const problem = describeError(error);
  const message = bilingual(`${file} ${problem}.`, `${file} ${inChinese(problem)}。`);
  return createFailure('internal_error', message, error);
}
