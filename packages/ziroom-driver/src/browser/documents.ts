import { failure } from '@ziroom/core';
import { html } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import type { CDPSession } from 'playwright';
import { type Loaded, MOST_REDIRECTS } from '../backend.ts';
import { isZiroomUrl } from '../site/cities.ts';
import { type Fault, passing } from '../task.ts';
import { unrecognised } from '../visit/faults.ts';

/** A load of the main frame, from its first request to its outcome. */
export interface Navigation {
  /** The address that it began with, before any redirect. */
  readonly start: string;
  readonly outcome: Promise<Result<Loaded, Fault>>;
}

interface Paused {
  readonly requestId: string;
  readonly redirectedRequestId?: string;
  readonly frameId: string;
  readonly request: { readonly url: string };
  readonly responseErrorReason?: string;
  readonly responseStatusCode?: number;
  readonly responseHeaders?: { name: string; value: string }[];
}

export function unreachable(url: string, cause: string): Fault {
  return passing(
    failure(
      'site_unavailable',
      `${url} could not be loaded (${cause}). Check the network and ZIROOM_PROXY, then try again.`,
    ),
  );
}

/** The body, or nothing as soon as it passes the limit. */
async function readBody(cdp: CDPSession, requestId: string): Promise<Buffer | undefined> {
  const { stream: handle } = await cdp.send('Fetch.takeResponseBodyAsStream', { requestId });
  const parts: Buffer[] = [];
  try {
    for (let size = 0; size <= html.MAX_PAGE_BYTES; ) {
      const { data, base64Encoded, eof } = await cdp.send('IO.read', { handle, size: 1 << 19 });
      const part = Buffer.from(data, base64Encoded ? 'base64' : 'utf8');
      parts.push(part);
      size += part.length;
      if (eof && size <= html.MAX_PAGE_BYTES) return Buffer.concat(parts);
    }
    return undefined;
  } finally {
    cdp.send('IO.close', { handle }).catch(() => undefined);
  }
}

/** What became of one paused request; nothing while its navigation goes on. */
async function handle(cdp: CDPSession, paused: Paused, hops: number): Promise<Result<Loaded, Fault> | undefined> {
  const { requestId, request, responseErrorReason, responseStatusCode: status, responseHeaders = [] } = paused;
  const { url } = request;
  const header = (name: string): string | undefined =>
    responseHeaders.find((entry) => entry.name.toLowerCase() === name)?.value;
  const abort = (): Promise<unknown> => cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  if (!isZiroomUrl(url) || hops > MOST_REDIRECTS) return abort().then(() => ok({ url, status: 0, html: '' }));
  if (responseErrorReason) return abort().then(() => err(unreachable(url, responseErrorReason)));
  if (status === undefined || (status >= 300 && status < 400 && header('location'))) {
    return cdp.send('Fetch.continueRequest', { requestId }).then(() => undefined);
  }
  const body = Number(header('content-length')) > html.MAX_PAGE_BYTES ? undefined : await readBody(cdp, requestId);
  if (!body) return abort().then(() => err(unrecognised(url, { title: '', sign: html.PAGE_TOO_LARGE }, '')));
  const headers = responseHeaders.filter(({ name }) => !/^(content-(length|encoding)|transfer-encoding)$/i.test(name));
  cdp
    .send('Fetch.fulfillRequest', {
      requestId,
      responseCode: status,
      responsePhrase: 'OK',
      responseHeaders: headers,
      body: body.toString('base64'),
    })
    .catch(() => undefined);
  return ok({ url, status, html: body.toString() });
}

/**
 * Reports each navigation of the main frame, with the document as it was served. The body is taken on its way to the
 * renderer, so nothing that the page loads or runs is waited for, and a page that reloads itself cannot take it away.
 * Every redirect hop passes here, and is refused unless it stays on Ziroom's hosts. Playwright's `route` sees no hops,
 * and turns the HTTP cache off. Frames are left alone, since a check may need them.
 */
export async function watchDocuments(cdp: CDPSession, onNavigation: (navigation: Navigation) => void): Promise<void> {
  /** The requests of the latest navigation, one for each hop. */
  const open = new Map<string, (outcome: Result<Loaded, Fault>) => void>();
  const { targetInfo } = await cdp.send('Target.getTargetInfo');
  cdp.on('Fetch.requestPaused', async (paused: Paused) => {
    const { requestId, redirectedRequestId = '', frameId, request } = paused;
    if (frameId !== targetInfo.targetId)
      return void cdp.send('Fetch.continueRequest', { requestId }).catch(() => undefined);
    let finish = open.get(requestId) ?? open.get(redirectedRequestId);
    if (!finish) {
      open.clear();
      const outcome = new Promise<Result<Loaded, Fault>>((resolve) => {
        finish = resolve;
      });
      onNavigation({ start: request.url, outcome });
    }
    if (finish) open.set(requestId, finish);
    const outcome = await handle(cdp, paused, open.size - 1).catch(() => {
      cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(() => undefined);
      return err(unreachable(request.url, 'the response broke off'));
    });
    if (outcome) finish?.(outcome);
  });
  const stages = ['Request', 'Response'] as const;
  await cdp.send('Fetch.enable', {
    patterns: stages.map((requestStage) => ({ resourceType: 'Document' as const, requestStage })),
  });
}
