import { quoted } from '@ziroom/core';
import { isZiroomUrl, PAGE_LIMIT } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { CDPSession } from 'playwright';
import { waitAtMost } from '../../support/deadlines.ts';
import { type Failure, unreadablePageFailure } from '../../support/failures.ts';
import { type LoadedDocument, MAX_REDIRECTS } from '../backend.ts';
import { decodePage } from '../charset.ts';
import { unreachableFailure } from './browser-failures.ts';
import { abortRequest, getHeader, type PausedRequest, readBody } from './paused-request.ts';

/** We read a page before the browser draws it, or the two would compete for the processor. */
const HEAD_START_MS = 200;

/** A load of the main frame, from its first request to its outcome. */
export interface Navigation {
  /** The address that it began with, before any redirect. */
  readonly start: string;
  readonly outcome: Promise<Result<LoadedDocument, Failure>>;
  /** Ends the head start, for a caller that needs the document in the window. */
  hurry(): void;
}

interface PendingNavigation {
  /** One for each redirect hop. */
  readonly requestIds: Set<string>;
  readonly finish: (outcome: Result<LoadedDocument, Failure>) => void;
  readonly hurried: Promise<void>;
}

/** Lets a paused request go on, or ends its navigation and gives the outcome. */
async function answerRequest(
  cdp: CDPSession,
  paused: PausedRequest,
  { requestIds, hurried }: PendingNavigation,
): Promise<Result<LoadedDocument, Failure> | 'continued'> {
  const {
    requestId,
    request,
    responseErrorReason,
    responseStatusCode: status,
    responseHeaders = [],
  } = paused;
  const { url } = request;
  if (!isZiroomUrl(url) || requestIds.size - 1 > MAX_REDIRECTS) {
    await abortRequest(cdp, paused);
    return ok({ url, status: 0, html: '' });
  }
  if (responseErrorReason) {
    await abortRequest(cdp, paused);
    return err(unreachableFailure(url, quoted(responseErrorReason)));
  }
  if (status === undefined || (status >= 300 && status < 400 && getHeader(paused, 'location'))) {
    await cdp.send('Fetch.continueRequest', { requestId });
    return 'continued';
  }
  const body = await readBody(cdp, paused, PAGE_LIMIT.bytes);
  if (body === 'too_large') {
    await abortRequest(cdp, paused);
    return err(unreadablePageFailure(url, '', PAGE_LIMIT.exceeded));
  }
  // The body is now unpacked and whole, so the headers about its packing would be wrong.
  const headers = responseHeaders.filter(
    ({ name }) => !/^(content-(length|encoding)|transfer-encoding)$/i.test(name),
  );
  const response = { responseCode: status, responsePhrase: 'OK', responseHeaders: headers };
  waitAtMost(HEAD_START_MS, hurried)
    .then(() =>
      cdp.send('Fetch.fulfillRequest', { requestId, ...response, body: body.toString('base64') }),
    )
    .catch(() => undefined);
  const html = decodePage(body, getHeader(paused, 'content-type'));
  return ok({ url, status, html, retryAfter: getHeader(paused, 'retry-after') });
}

/**
 * Reports each navigation of the main frame, with the document as it was served. The body is taken
 * on its way to the renderer, so nothing that the page loads or runs is waited for, and a page that
 * reloads itself cannot take it away. Every redirect hop passes here, and is refused unless it
 * stays on Ziroom's hosts. Playwright's `route` sees no hops, and turns the HTTP cache off. Frames
 * are left alone, since a check may need them.
 */
export async function watchDocuments(
  cdp: CDPSession,
  onNavigation: (navigation: Navigation) => void,
): Promise<void> {
  const { targetInfo } = await cdp.send('Target.getTargetInfo');
  let latest: PendingNavigation | undefined;

  cdp.on('Fetch.requestPaused', async (paused: PausedRequest) => {
    const { requestId, redirectedRequestId = '', frameId, request } = paused;
    if (frameId !== targetInfo.targetId) {
      cdp.send('Fetch.continueRequest', { requestId }).catch(() => undefined);
      return;
    }
    const isSameNavigation =
      latest?.requestIds.has(requestId) || latest?.requestIds.has(redirectedRequestId);
    if (!latest || !isSameNavigation) {
      latest = beginNavigation(request.url, onNavigation);
    }
    const { requestIds, finish } = latest;
    requestIds.add(requestId);
    try {
      const step = await answerRequest(cdp, paused, latest);
      if (step !== 'continued') {
        finish(step);
      }
    } catch (error) {
      void abortRequest(cdp, paused);
      finish(err(unreachableFailure(request.url, { code: 'response_broke_off' }, error)));
    }
  });
  await cdp.send('Fetch.enable', {
    patterns: [
      { resourceType: 'Document', requestStage: 'Request' },
      { resourceType: 'Document', requestStage: 'Response' },
    ],
  });
}

function beginNavigation(
  start: string,
  onNavigation: (navigation: Navigation) => void,
): PendingNavigation {
  let finish: PendingNavigation['finish'] = () => undefined;
  const outcome = new Promise<Result<LoadedDocument, Failure>>((resolve) => {
    finish = resolve;
  });
  let hurry = (): void => undefined;
  const hurried = new Promise<void>((resolve) => {
    hurry = resolve;
  });
  onNavigation({ start, outcome, hurry });
  return { requestIds: new Set(), finish, hurried };
}
