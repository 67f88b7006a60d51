import { unescape as decode } from 'node:querystring';
import { firstLine } from '@ziroom/core';
import { sayIn } from '../messages/index.ts';
import type { Failure } from './failures.ts';
import type { Settings } from './settings.ts';

const MAX_CAUSES = 5;
const MAX_FRAMES = 5;

/** The Amap key, and what would let another use the proxy or the browser. */
function listSecrets({ proxy, cdpUrl, amapKey }: Settings): string[] {
  const browser = URL.parse(cdpUrl ?? '');
  const parts = [
    amapKey,
    URL.parse(proxy ?? '')?.password,
    browser?.password,
    browser?.username,
    browser?.search.slice(1),
    browser?.pathname.slice(1),
  ];
  return parts.flatMap((part) => (part ? [part, decode(part)] : []));
}

export function withoutSecrets(settings: Settings, text: string): string {
  let line = text.replace(/(\/devtools\/browser\/)[\w-]+/g, '$1***');
  for (const secret of listSecrets(settings)) {
    line = line.replaceAll(secret, '***');
  }
  return line;
}

/** Gives one line to `onDebug`, with the secrets of the settings taken out. */
export function debug(settings: Settings, message: string): void {
  if (!settings.onDebug) {
    return;
  }
  try {
    settings.onDebug(withoutSecrets(settings, message));
  } catch {
    // A broken log must not fail the call that it describes.
  }
}

/** Where an exception was thrown, which matters only for a fault of our own. */
function listStackFrames(error: unknown): string[] {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return stack.match(/(?<=^ +)at .*/gm)?.slice(0, MAX_FRAMES) ?? [];
}

/** Logs a fault with the chain of its causes. */
export function debugFailure(settings: Settings, what: string, failure: Failure): void {
  const parts = [`${what} failed with ${failure.code}: ${sayIn('en')(failure.note)}`];
  let { cause } = failure;
  for (let depth = 0; cause !== undefined && depth < MAX_CAUSES; depth++) {
    parts.push(`Cause: ${firstLine(cause)}`);
    cause = cause instanceof Error ? cause.cause : undefined;
  }
  const frames = failure.code === 'internal_error' ? listStackFrames(failure.cause) : [];
  debug(settings, [...parts, ...frames].join(' | '));
}
