import { createFailure } from '@ziroom/core';
import { type Failure, firstLine, retryable } from '../../support/failures.ts';

export function browserLostFailure(cause?: unknown): Failure {
  const message =
    'The browser or its tab closed during the call. Nothing was changed: repeat the call, ' +
    'which reopens it.';
  return retryable(createFailure('browser_unavailable', message, cause));
}

export const BROWSER_FROZEN_FAILURE: Failure = retryable(
  createFailure(
    'browser_unavailable',
    'The browser stopped responding. Nothing was changed: repeat the call, which replaces it. ' +
      'If ZIROOM_CDP_URL is set, restart that browser first.',
  ),
);

export function unreachableFailure(url: string, reason: string, cause: unknown = reason): Failure {
  const advice = 'Check the network and ZIROOM_PROXY, then try again.';
  const message = `${url} could not be loaded (${reason}). ${advice}`;
  return retryable(createFailure('site_unavailable', message, cause));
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
  const message =
    `Tried ${path}, but there is no display for its window. Set DISPLAY in the MCP client's env, ` +
    'run under xvfb-run, or point ZIROOM_CDP_URL at a browser on a desktop. ZIROOM_HEADLESS=1 ' +
    'needs no display, but the site is reported to block it.';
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
      ? `No browser would start. Tried: ${tried.join('; ')}`
      : `No browser was found. Tried: ${paths.join(', ')}`;
  const remedy = "Install Chrome or Edge, or set ZIROOM_CHROME_PATH to a browser's executable.";
  return createFailure('browser_unavailable', `${problem}. ${remedy}`, attempts.at(-1)?.error);
}
