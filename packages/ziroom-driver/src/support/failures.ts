import { bilingual, createFailure, inChinese, type ZiroomError } from '@ziroom/core';

/** An error inside the driver. `retryable` marks one that another attempt may not meet. */
export type Failure = ZiroomError & { readonly retryable?: true };

export const CLOSED_FAILURE: Failure = createFailure(
  'browser_unavailable',
  'This Ziroom has been closed. Create another.',
);

/** The same error, marked as worth another attempt. */
export function retryable({ code, message, cause }: ZiroomError): Failure {
  return Object.assign(createFailure(code, message, cause), { retryable: true } as const);
}

export function isBlock({ code }: Failure): boolean {
  return code === 'access_blocked';
}

/** The first line of the message of whatever was thrown. */
export function firstLine(error: unknown): string {
  const message = error instanceof Error ? error.message : error;
  return String(message).split('\n')[0] ?? '';
}

export function internalFailure(thrown: unknown): Failure {
  const message = bilingual(
    `${firstLine(thrown)}. This is a fault in ziroom-mcp: please report it.`,
    `${firstLine(thrown)}。这是 ziroom-mcp 自身的问题，请向我们反馈。`,
  );
  return createFailure('internal_error', message, thrown);
}

export function unreadablePageFailure(url: string, title: string, reason: string): Failure {
  const message = bilingual(
    `${url} (titled ${JSON.stringify(title)}) cannot be read: ${reason}. ` +
      'The site may have changed: run "ziroom-mcp doctor --save DIR" and report it.',
    `读不懂 ${url}（标题为 ${JSON.stringify(title)}）：${inChinese(reason)}。网站可能改版了：请运行 ziroom-mcp doctor --save 文件夹，并把结果反馈给我们。`,
  );
  return createFailure('parse_error', message);
}
