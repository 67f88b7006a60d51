import { failure } from '@ziroom/core';
import { type Fault, firstLine, passing } from '../task.ts';

export function browserLost(cause?: unknown): Fault {
  const message =
    'The browser or its tab closed during the call. Nothing was changed: repeat the call, ' + 'which reopens it.';
  return passing(failure('browser_unavailable', message, cause));
}

export const BROWSER_FROZEN: Fault = passing(
  failure(
    'browser_unavailable',
    'The browser stopped responding. Nothing was changed: repeat the call, which replaces it. ' +
      'If ZIROOM_CDP_URL is set, restart that browser first.',
  ),
);

export function unreachable(url: string, reason: string, cause: unknown = reason): Fault {
  const advice = 'Check the network and ZIROOM_PROXY, then try again.';
  const message = `${url} could not be loaded (${reason}). ${advice}`;
  return passing(failure('site_unavailable', message, cause));
}

/** Playwright's errors have no codes. Their later lines quote the browser's arguments. */
export function isAboutProxy(error: unknown): boolean {
  return /\bproxy\b(?![\\/])/i.test(firstLine(error));
}

export function proxyRejected(cause: unknown): Fault {
  const reason = firstLine(cause).replace(/^[\w.]+: /, '');
  const message =
    `The proxy in ZIROOM_PROXY cannot be used: ${reason}. ` +
    'Give an http proxy, or a socks5 one that needs no user name or password.';
  return failure('browser_unavailable', message, cause);
}
