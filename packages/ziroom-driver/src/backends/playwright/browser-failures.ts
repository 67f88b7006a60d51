import { createFailure, firstLine } from '@ziroom/core';
import type { BrowserNote, UnreachableReason } from '../../messages/browser.ts';
import { type Failure, retryable } from '../../support/failures.ts';

export function browserLostFailure(cause?: unknown): Failure {
  return retryable(createFailure('browser_unavailable', { code: 'browser_lost' }, cause));
}

export const BROWSER_FROZEN_FAILURE: Failure = retryable(
  createFailure('browser_unavailable', { code: 'browser_frozen' }),
);

export function unreachableFailure(
  url: string,
  reason: UnreachableReason,
  cause: unknown = reason.code === 'quoted' ? reason.text : undefined,
): Failure {
  const note: BrowserNote = { code: 'url_unreachable', url, reason };
  return retryable(createFailure('site_unavailable', note, cause));
}

/** Playwright's errors have no codes. Their later lines quote the browser's arguments. */
export function isAboutProxy(error: unknown): boolean {
  return /\bproxy\b(?![\\/])/i.test(firstLine(error));
}

export function proxyFailure(cause: unknown): Failure {
  const reason = firstLine(cause).replace(/^[\w.]+: /, '');
  return createFailure('browser_unavailable', { code: 'proxy_unusable', reason }, cause);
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
  return createFailure('browser_unavailable', { code: 'browser_has_no_display', path }, error);
}

/** `paths` were looked at, and `attempts` are those that held a browser. */
export function noBrowserFailure(
  paths: readonly string[],
  attempts: readonly LaunchAttempt[],
): Failure {
  if (attempts.length === 0) {
    return createFailure('browser_unavailable', { code: 'browser_not_found', paths });
  }
  const note: BrowserNote = {
    code: 'browser_not_started',
    attempts: attempts.map(({ path, error }) => ({ path, reason: firstLine(error) })),
  };
  return createFailure('browser_unavailable', note, attempts.at(-1)?.error);
}
