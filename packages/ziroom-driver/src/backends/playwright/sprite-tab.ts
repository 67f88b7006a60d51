import { quoted } from '@ziroom/core';
import { MAX_SPRITE_BYTES } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import type { CDPSession, Page } from 'playwright';
import type { UnreachableReason } from '../../messages/browser.ts';
import type { Failure } from '../../support/failures.ts';
import type { FetchedFile, ThumbnailSize } from '../backend.ts';
import { browserLostFailure, unreachableFailure } from './browser-failures.ts';
import { abortRequest, getHeader, type PausedRequest, readBody } from './paused-request.ts';
import { shrinkImage } from './shrink-image.ts';

type CacheMode = 'default' | 'no-store';

const NO_BYTES = new Uint8Array();
const MAX_PHOTO_BYTES = 5_000_000;

interface WaitingFetch {
  readonly maxBytes: number;
  readonly finish: (outcome: Result<FetchedFile, Failure>) => void;
}

/**
 * An empty page of our own at the site's origin, from which the browser fetches sprites with the
 * proxy, cookies and referrer of a page. Each response is taken before the page sees it, so its
 * size is bounded and a redirect is not followed.
 *
 * The site's own page will not do: it may be stuck in a script, or be leaving. Nor will
 * `Network.loadNetworkResource`, which follows redirects unseen.
 */
export class SpriteTab {
  /** By the fragment that marks each request. A fragment is not sent to the site. */
  private readonly waiting = new Map<string, WaitingFetch>();
  private requests = 0;

  private constructor(
    private readonly page: Page,
    private readonly cdp: CDPSession,
  ) {}

  static async open(page: Page, origin: string): Promise<SpriteTab> {
    const cdp = await page.context().newCDPSession(page);
    const sprites = new SpriteTab(page, cdp);
    cdp.on('Fetch.requestPaused', (paused) => sprites.onPaused(paused).catch(() => undefined));
    await cdp.send('Fetch.enable', {
      patterns: [{ requestStage: 'Request' }, { requestStage: 'Response' }],
    });
    await page.goto(origin, { waitUntil: 'commit' });
    return sprites;
  }

  async fetch(address: string, thumbnail?: ThumbnailSize): Promise<Result<FetchedFile, Failure>> {
    // A photo may come from the cache. A sprite's name may have been given new digits.
    if (!thumbnail) {
      return this.download(address, MAX_SPRITE_BYTES, 'no-store');
    }
    const photo = await this.download(address, MAX_PHOTO_BYTES, 'default');
    if (photo.isErr() || photo.value.status !== 200) {
      return photo;
    }
    return ok({ status: 200, bytes: await shrinkImage(this.page, photo.value.bytes, thumbnail) });
  }

  private download(
    address: string,
    maxBytes: number,
    cache: CacheMode,
  ): Promise<Result<FetchedFile, Failure>> {
    const url = new URL(address);
    url.hash = String(++this.requests);
    const downloading = new Promise<Result<FetchedFile, Failure>>((resolve) => {
      this.waiting.set(url.hash, { maxBytes, finish: resolve });
      // The page's fetch always fails, and counts only if no response was taken before that.
      this.cdp.send('Runtime.evaluate', fetchInPage(url.href, cache)).then(
        ({ result }) => resolve(err(unreachableFailure(address, reasonFrom(result.value)))),
        (error) => resolve(err(browserLostFailure(error))),
      );
    });
    return downloading.finally(() => this.waiting.delete(url.hash));
  }

  private async onPaused(paused: PausedRequest): Promise<void> {
    const { requestId, request, resourceType } = paused;
    const waiting = this.waiting.get(request.urlFragment ?? '');
    const isAnswered = paused.responseStatusCode ?? paused.responseErrorReason;
    if (resourceType === 'Document') {
      const responseHeaders = [{ name: 'content-type', value: 'text/html' }];
      const page = { requestId, responseCode: 200, responseHeaders, body: '' };
      await this.cdp.send('Fetch.fulfillRequest', page);
    } else if (waiting && !isAnswered) {
      await this.cdp.send('Fetch.continueRequest', { requestId });
    } else {
      waiting?.finish(await this.read(paused, waiting.maxBytes));
      await abortRequest(this.cdp, paused);
    }
  }

  private async read(
    paused: PausedRequest,
    maxBytes: number,
  ): Promise<Result<FetchedFile, Failure>> {
    const { request, responseStatusCode: status, responseErrorReason } = paused;
    if (status === undefined) {
      return err(unreachableFailure(request.url, reasonFrom(responseErrorReason)));
    }
    if (status !== 200) {
      return ok({ status, location: getHeader(paused, 'location'), bytes: NO_BYTES });
    }
    try {
      const bytes = await readBody(this.cdp, paused, maxBytes);
      return ok(bytes === 'too_large' ? { status: 413, bytes: NO_BYTES } : { status, bytes });
    } catch (error) {
      return err(unreachableFailure(request.url, { code: 'response_broke_off' }, error));
    }
  }
}

function reasonFrom(browserError: string | undefined): UnreachableReason {
  return browserError ? quoted(browserError) : { code: 'response_not_seen' };
}

/** The script gives its error, if it has one. Playwright's own `evaluate` takes more round trips. */
function fetchInPage(url: string, cache: CacheMode): { expression: string; awaitPromise: true } {
  const request = JSON.stringify([url, { mode: 'no-cors', credentials: 'include', cache }]);
  const expression = `fetch(...${request}).then(() => '', String)`;
  return { expression, awaitPromise: true };
}
