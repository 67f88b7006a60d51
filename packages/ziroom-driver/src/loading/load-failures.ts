import { createFailure } from '@ziroom/core';
import type { PageClassification } from '@ziroom/list-parser';
import { type Failure, retryable, unreadablePageFailure } from '../support/failures.ts';

const HEADLESS_REMEDY =
  'The site turns headless browsers away: turn headless off (unset ZIROOM_HEADLESS), then ' +
  'complete any check in the window.';
const WINDOW_REMEDY =
  'Ask the user to complete the check in the browser window, which stays open for five minutes, ' +
  'then repeat the call. If it shows no check, wait a few minutes.';

/** `sign` is what showed the page to be a block. */
export function blockedFailure(url: string, sign: string | undefined, headless: boolean): Failure {
  const remedy = headless ? HEADLESS_REMEDY : WINDOW_REMEDY;
  const answer = `The site answered ${url} with ${sign}.`;
  return createFailure(
    'access_blocked',
    `${answer} This is a block, not an empty result. ${remedy}`,
  );
}

/** `sign` is given when the page, and not its status, showed the error. */
export function serverFailure(url: string, status: number, sign?: string): Failure {
  const answer = sign ?? `HTTP ${status}`;
  const advice = status === 429 ? 'It asks for fewer requests: wait a minute' : 'Wait a little';
  const message = `The site answered ${url} with ${answer}. ${advice}, then try again.`;
  const error = createFailure('site_unavailable', message);
  const isTemporary = Boolean(sign) || status >= 500 || status === 429 || status === 408;
  return isTemporary ? retryable(error) : error;
}

export function wrongPageFailure(asked: string, landed: string): Failure {
  const message =
    `The site led ${asked} to ${landed.slice(0, 200)}, which is not the page asked for, or never ` +
    'stops redirecting, and was not read. Check the address in a browser, or try again later.';
  return createFailure('site_unavailable', message);
}

/** `missing` names the markup that the expected kind of page would have. */
export function unrecognisedPageFailure(
  url: string,
  { title, sign }: Pick<PageClassification, 'title' | 'sign'>,
  missing: string,
): Failure {
  return unreadablePageFailure(url, title, sign ?? `it has no ${missing}`);
}
