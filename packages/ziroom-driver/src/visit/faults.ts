import { failure } from '@ziroom/core';
import type { Classified } from '../site/classify.ts';
import { type Fault, passing } from '../task.ts';

export function blocked(url: string, sign: string | undefined, headless: boolean): Fault {
  const remedy = headless
    ? 'The site turns headless browsers away: turn headless off (unset ZIROOM_HEADLESS), then complete any check in the window.'
    : 'Ask the user to complete the check in the browser window, which stays open for five minutes, then repeat the call. If it shows no check, wait a few minutes.';
  return failure(
    'access_blocked',
    `The site answered ${url} with ${sign}. This is a block, not an empty result. ${remedy}`,
  );
}

export function serverError(url: string, status: number, sign?: string): Fault {
  const advice = status === 429 ? 'It asks for fewer requests: wait a minute' : 'Wait a little';
  const fault = failure(
    'site_unavailable',
    `The site answered ${url} with ${sign ?? `HTTP ${status}`}. ${advice}, then try again.`,
  );
  return sign || status >= 500 || status === 429 || status === 408 ? passing(fault) : fault;
}

export function strayed(asked: string, landed: string): Fault {
  const message = `The site led ${asked} to ${landed.slice(0, 200)}, which is not the page asked for, or never stops redirecting, and was not read. Check the address in a browser, or try again later.`;
  return failure('site_unavailable', message);
}

export function unrecognised(url: string, { title, sign }: Pick<Classified, 'title' | 'sign'>, missing: string): Fault {
  const message = `${url} (titled ${JSON.stringify(title)}) cannot be read: ${sign ?? `it has no ${missing}`}. The site may have changed: run "ziroom-mcp doctor --save DIR" and report it.`;
  return failure('parse_error', message);
}
