import { MAX_SPRITE_BYTES, SPRITE_TOO_LARGE, type SpriteProblem } from '@ziroom/detail-parser';
import { isZiroomUrl, toHttps } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import {
  type FetchedFile,
  MAX_REDIRECTS,
  type Tab,
  type ThumbnailSize,
} from '../backends/backend.ts';
import type { ImageProblem } from '../messages/loading.ts';
import { withDeadline } from '../support/deadlines.ts';
import type { Failure } from '../support/failures.ts';
import type { Task } from '../support/tasks.ts';

const SPRITE_LIMIT_MS = 6000;
/** A photo is larger, twenty may come at once, and the browser has to shrink each. */
const PHOTO_LIMIT_MS = 20_000;
/** The site's firewall blocks with this status, so asking again would be rude. */
const BLOCKED_STATUS = 567;

type Download = Result<Uint8Array, ImageProblem | SpriteProblem>;

function fetchOnce(
  tab: Tab,
  url: string,
  signal: AbortSignal,
  thumbnail?: ThumbnailSize,
): Task<FetchedFile> {
  const limitMs = thumbnail ? PHOTO_LIMIT_MS : SPRITE_LIMIT_MS;
  return withDeadline(limitMs, [signal], (deadline) => tab.fetch(url, deadline, thumbnail));
}

function isWorthRetrying(fetched: Result<FetchedFile, Failure>): boolean {
  if (fetched.isErr()) {
    return fetched.error.code !== 'timeout';
  }
  return fetched.value.status >= 500 && fetched.value.status < BLOCKED_STATUS;
}

function problemOf({ code }: Failure): ImageProblem {
  return { code: code === 'timeout' ? 'image_timed_out' : 'image_not_downloaded' };
}

function readImage({ status, bytes }: FetchedFile): Download {
  if (status === 413 || bytes.length > MAX_SPRITE_BYTES) {
    return err(SPRITE_TOO_LARGE);
  }
  return status === 200 ? ok(bytes) : err({ code: 'image_refused', status });
}

/**
 * A sprite's or a thumbnail's bytes, or the reason for having none. Redirects are followed within
 * Ziroom's hosts, and one request of the chain may be retried.
 */
export async function downloadImage(
  tab: Tab,
  address: string,
  signal: AbortSignal,
  thumbnail?: ThumbnailSize,
): Promise<Download> {
  let url = toHttps(address);
  let hasRetried = false;

  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    if (!isZiroomUrl(url)) {
      return err({ code: 'image_not_on_site' });
    }
    let fetched = await fetchOnce(tab, url, signal, thumbnail);
    if (!hasRetried && isWorthRetrying(fetched)) {
      hasRetried = true;
      fetched = await fetchOnce(tab, url, signal, thumbnail);
    }
    if (fetched.isErr()) {
      return err(problemOf(fetched.error));
    }
    const { status, location } = fetched.value;
    if (status === 200 || status >= 400 || !location) {
      return readImage(fetched.value);
    }
    url = URL.parse(location, url)?.href ?? '';
  }
  return err({ code: 'image_keeps_redirecting' });
}
