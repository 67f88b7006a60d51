import { createFailure, quoted } from '@ziroom/core';
import type { PageClassification } from '@ziroom/list-parser';
import type { LoadedDocument } from '../backends/backend.ts';
import type { Note } from '../messages/index.ts';
import { type Failure, retryable, unreadablePageFailure } from '../support/failures.ts';

const LONGEST_ADDRESS = 200;

/** `sign` is what showed the page to be a block, if its status did not. */
export function blockedFailure(
  { url, status }: LoadedDocument,
  sign: Note | undefined,
  headless: boolean,
): Failure {
  const shownBy: Note = sign ?? { code: 'http_status', status };
  return createFailure('access_blocked', { code: 'site_blocked', url, sign: shownBy, headless });
}

/** `sign` is given when the page, and not its status, showed the error. */
export function serverFailure(url: string, status: number, sign?: Note): Failure {
  const code = status === 429 ? 'site_wants_fewer_requests' : 'site_gave_error';
  const answer: Note = sign ?? { code: 'http_status', status };
  const failure = createFailure('site_unavailable', { code, url, answer });
  const isTemporary = Boolean(sign) || status >= 500 || status === 429 || status === 408;
  return isTemporary ? retryable(failure) : failure;
}

/** `landed` is the address that the site led to, or a note that describes that page. */
export function wrongPageFailure(asked: string, landed: string | Note): Failure {
  return createFailure('site_unavailable', {
    code: 'led_to_wrong_page',
    asked,
    landed: typeof landed === 'string' ? quoted(landed.slice(0, LONGEST_ADDRESS)) : landed,
  });
}

/** `missing` names the markup that the expected kind of page would have. */
export function unrecognisedPageFailure(
  url: string,
  { title, sign }: Pick<PageClassification, 'title' | 'sign'>,
  missing: Note,
): Failure {
  return unreadablePageFailure(url, title, sign ?? { code: 'page_lacks_markup', missing });
}

export function pausedFailure(pauseMs: number): Failure {
  const minutes = Math.max(1, Math.round(pauseMs / 60_000));
  return createFailure('site_unavailable', { code: 'site_asked_for_pause', minutes });
}
