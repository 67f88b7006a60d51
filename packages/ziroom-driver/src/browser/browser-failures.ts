import { failure } from '@ziroom/core';
import { type Failure, firstLine, retryable } from '../support/failures.ts';

export function browserLostFailure(cause?: unknown): Failure {
  const message =
    'The browser or its tab closed during the call. Nothing was changed: repeat the call, ' +
    'which reopens it.';
  return retryable(failure('browser_unavailable', message, cause));
}

export const BROWSER_FROZEN_FAILURE: Failure = retryable(
  failure(
    'browser_unavailable',
    'The browser stopped responding. Nothing was changed: repeat the call, which replaces it. ' +
      'If ZIROOM_CDP_URL is set, restart that browser first.',
  ),
);

export function unreachableFailure(url: string, reason: string, cause: unknown = reason): Failure {
  const advice = 'Check the network and ZIROOM_PROXY, then try again.';
  const message = `${url} could not be loaded (${reason}). ${advice}`;
  return retryable(failure('site_unavailable', message, cause));
}

/** Playwright's errors have no codes. Their later lines quote the browser's arguments. */
export function isAboutProxy(error: unknown): boolean {
  return /\bproxy\b(?![\\/])/i.test(firstLine(error));
}

export function proxyFailure(cause: unknown): Failure {
  const reason = firstLine(cause).replace(/^[\w.]+: /, '');
  const message =
    `The proxy in ZIROOM_PROXY cannot be used: ${reason}. ` +
    'Give an http proxy, or a socks5 one that needs no user name or password.';
  return failure('browser_unavailable', message, cause);
}
