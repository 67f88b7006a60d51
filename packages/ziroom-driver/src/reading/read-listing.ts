import { createFailure } from '@ziroom/core';
import {
  type DetailFacts,
  type Draft,
  draftDetailFacts,
  LISTING_MARKUP,
} from '@ziroom/detail-parser';
import type { ListingAddress } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Tab } from '../backends/backend.ts';
import { unrecognisedPageFailure, wrongPageFailure } from '../loading/load-failures.ts';
import type { LoadedPage, PageLoader } from '../loading/page-loader.ts';
import { areAllRead } from '../loading/sprite-store.ts';
import { sleep } from '../support/cancellation.ts';
import { debugFailure } from '../support/debug.ts';
import type { Failure } from '../support/failures.ts';
import { runTask, type Task } from '../support/tasks.ts';

export interface RetryPolicy {
  readonly retries: number;
  /** For each attempt but the last, so that one load that hangs leaves time for another. */
  readonly attemptMs: number;
}

/** For the listings that a larger call reads on its way: one more attempt, and no long wait. */
export const QUICK_RETRY: RetryPolicy = { retries: 1, attemptMs: 12_000 };

export interface ReadListing {
  readonly page: DetailFacts;
  /** False if a sprite could not be had or read, so that another try may give more prices. */
  readonly hadEverySprite: boolean;
}

/** A listing whose prices still wait for their sprites. */
type ListingDraft = Draft<DetailFacts>;

export function listingNotFound(url: string): Failure {
  return createFailure('listing_not_found', { code: 'listing_does_not_exist', url });
}

export function readListing(
  loader: PageLoader,
  tab: Tab,
  address: ListingAddress,
  policy: RetryPolicy,
  signal: AbortSignal,
): Task<ReadListing> {
  return runTask(() => loadDraft(loader, tab, address, policy, signal))
    .map(async ({ spriteUrls, finish }) => {
      const sprites = await loader.sprites.read(tab, spriteUrls, signal);
      return { page: finish(sprites), hadEverySprite: areAllRead(sprites) };
    })
    .orTee((error) => debugFailure(loader.settings, `reading ${address.url}`, error));
}

/** Retries with a doubling pause. If time runs out in a pause, the site's failure is reported. */
async function loadDraft(
  loader: PageLoader,
  tab: Tab,
  address: ListingAddress,
  policy: RetryPolicy,
  signal: AbortSignal,
): Promise<Result<ListingDraft, Failure>> {
  for (let attempt = 0; ; attempt++) {
    const isLast = attempt >= policy.retries;
    const limitMs = isLast ? Infinity : policy.attemptMs;
    const loaded = await loader.load(tab, { url: address.url }, signal, { limitMs });
    const draft = loaded.andThen((page) => parseDraft(page, address));
    if (draft.isOk() || isLast || !draft.error.retryable) {
      return draft;
    }
    const pause = await sleep(loader.settings.retryWaitMs * 2 ** attempt, signal);
    if (pause.isErr()) {
      return draft;
    }
  }
}

function parseDraft(page: LoadedPage, address: ListingAddress): Result<ListingDraft, Failure> {
  const { url, id, city } = address;
  const landed = new URL(page.url);
  if (page.kind === 'removed' && landed.hostname === city.host) {
    return err(listingNotFound(url));
  }
  if (landed.origin + landed.pathname !== url) {
    return err(wrongPageFailure(url, page.url));
  }
  if (page.kind !== 'listing' || !page.root) {
    return err(unrecognisedPageFailure(url, page, LISTING_MARKUP));
  }
  return ok(draftDetailFacts(page.root, { url, listing_id: id, city: city.name }));
}
