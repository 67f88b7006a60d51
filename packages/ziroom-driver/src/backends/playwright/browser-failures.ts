import { bilingual, createFailure, firstLine, inChinese } from '@ziroom/core';
import { type Failure, retryable } from '../../support/failures.ts';

export function browserLostFailure(cause?: unknown): Failure {
  const message = bilingual(
    'The browser or its tab closed during the call. Nothing was changed: repeat the call, ' +
      'which reopens it.',
    '浏览器或它的标签页中途被关掉了。没有做任何改动，再运行一次即可。',
  );
  return retryable(createFailure('browser_unavailable', message, cause));
}

export const BROWSER_FROZEN_FAILURE: Failure = retryable(
  createFailure(
    'browser_unavailable',
    bilingual(
      'The browser stopped responding. Nothing was changed: repeat the call, which replaces it. ' +
        'If ZIROOM_CDP_URL is set, restart that browser first.',
      '浏览器没有响应。没有做任何改动，再运行一次即可。如果设置了 ZIROOM_CDP_URL，请先重启那个浏览器。',
    ),
  ),
);

export function unreachableFailure(url: string, reason: string, cause: unknown = reason): Failure {
  const advice = bilingual(
    'Check the network and ZIROOM_PROXY, then try again.',
    '请检查网络和 ZIROOM_PROXY 后重试。',
  );
  const message = bilingual(
    `${url} could not be loaded (${reason}). ${advice}`,
    `打不开 ${url}（${inChinese(reason)}）。${inChinese(advice)}`,
  );
  return retryable(createFailure('site_unavailable', message, cause));
}

/** Playwright's errors have no codes. Their later lines quote the browser's arguments. */
export function isAboutProxy(error: unknown): boolean {
  return /\bproxy\b(?![\\/])/i.test(firstLine(error));
}

export function proxyFailure(cause: unknown): Failure {
  const reason = firstLine(cause).replace(/^[\w.]+: /, '');
  const message = bilingual(
    `The proxy in ZIROOM_PROXY cannot be used: ${reason}. ` +
      'Give an http proxy, or a socks5 one that needs no user name or password.',
    `ZIROOM_PROXY 里的代理用不了：${reason}。请改用 http 代理，或不需要用户名和密码的 socks5 代理。`,
  );
  return createFailure('browser_unavailable', message, cause);
}

/** A browser that would not start. */
export interface LaunchAttempt {
  readonly path: string;
  readonly error: unknown;
}

export function isAboutDisplay(error: unknown): boolean {
  return /X ?server|\$DISPLAY|open display/i.test(String(error));
}

export function noDisplayFailure({ path, error }: LaunchAttempt): Failure {
  const message = bilingual(
    `Tried ${path}, but there is no display for its window. Set DISPLAY in the MCP client's env, ` +
      'run under xvfb-run, or point ZIROOM_CDP_URL at a browser on a desktop. ZIROOM_HEADLESS=1 ' +
      'needs no display, but the site is reported to block it.',
    `找到了 ${path}，但没有可以显示窗口的桌面。请设置 DISPLAY、用 xvfb-run 运行，或让 ZIROOM_CDP_URL 指向桌面上的浏览器。ZIROOM_HEADLESS=1 不需要桌面，但据说会被网站拦截。`,
  );
  return createFailure('browser_unavailable', message, error);
}

/** `paths` were looked at, and `attempts` are those that held a browser. */
export function noBrowserFailure(
  paths: readonly string[],
  attempts: readonly LaunchAttempt[],
): Failure {
  const tried = attempts.map(({ path, error }) => `${path} (${firstLine(error)})`);
  const problem =
    attempts.length > 0
      ? bilingual(
          `No browser would start. Tried: ${tried.join('; ')}`,
          `浏览器都没能启动。试过：${tried.join('; ')}`,
        )
      : bilingual(
          `No browser was found. Tried: ${paths.join(', ')}`,
          `没有找到浏览器。找过：${paths.join(', ')}`,
        );
  const remedy = bilingual(
    "Install Chrome or Edge, or set ZIROOM_CHROME_PATH to a browser's executable.",
    '请安装 Chrome 或 Edge，或把 ZIROOM_CHROME_PATH 设为浏览器程序的路径。',
  );
  return createFailure(
    'browser_unavailable',
    bilingual(`${problem}. ${remedy}`, `${inChinese(problem)}。${inChinese(remedy)}`),
    attempts.at(-1)?.error,
  );
}
