import { bilingual, createFailure } from '@ziroom/core';
import { draftListing, LISTING_MARKUP, type Listing } from '@ziroom/detail-parser';
import type { ListingAddress } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Tab } from '../backends/backend.ts';
import { unrecognisedPageFailure, wrongPageFailure } from '../loading/load-failures.ts';
import type { LoadedPage, PageLoader } from '../loading/page-loader.ts';
import { enqueue, sleep } from '../support/cancellation.ts';
import { debugFailure } from '../support/debug.ts';
import type { Failure } from '../support/failures.ts';
import type { Settings } from '../support/settings.ts';
import type { Task } from '../support/tasks.ts';
import { todayInChina } from '../support/today.ts';

export interface RetryPolicy {
  readonly retries: number;
  /** For each attempt but the last, so that one load that hangs leaves time for another. */
  readonly attemptMs: number;
}

/** For the listings that a larger call reads on its way: one more attempt, and no long wait. */
export const QUICK_RETRY: RetryPolicy = { retries: 1, attemptMs: 12_000 };

interface ListingSource {
  readonly loader: PageLoader;
  readonly settings: Settings;
}

/** A listing whose prices still wait for their sprites. */
type ListingDraft = ReturnType<typeof draftListing>;

/** Reads one listing in a tab of its own, which is closed straight after. */
export function readListing(
  source: ListingSource,
  address: ListingAddress,
  policy: RetryPolicy,
  signal: AbortSignal,
): Task<Listing> {
  const reading = readListingAndMore(source, address, policy, signal, async () => undefined);
  return reading.map(({ listing }) => listing);
}

/** `readMore` is lent the tab while the prices are read, and gets the listing without them. */
export function readListingAndMore<More>(
  source: ListingSource,
  address: ListingAddress,
  policy: RetryPolicy,
  signal: AbortSignal,
  readMore: (tab: Tab, unpriced: Listing) => Promise<More>,
): Task<{ listing: Listing; more: More }> {
  const { loader, settings } = source;
  const reading = enqueue<{ listing: Listing; more: More }>(
    loader.listingSlots,
    signal,
    async () => {
      const tab = loader.backend.newTab();
      try {
        const draft = await loadDraft(source, tab, address, policy, signal);
        if (draft.isErr()) {
          return err(draft.error);
        }
        const { spriteUrls, finish } = draft.value;
        const [sprites, more] = await Promise.all([
          loader.sprites.read(tab, spriteUrls, signal),
          readMore(tab, finish(new Map())),
        ]);
        return ok({ listing: finish(sprites, todayInChina()), more });
      } finally {
        void loader.release(tab);
      }
    },
  );
  return reading.orTee((error) => debugFailure(settings, `reading ${address.url}`, error));
}

/** Retries with a doubling pause. If time runs out in a pause, the site's failure is reported. */
async function loadDraft(
  { loader, settings }: ListingSource,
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
    const pause = await sleep(settings.retryWaitMs * 2 ** attempt, signal);
    if (pause.isErr()) {
      return draft;
    }
  }
}

function parseDraft(page: LoadedPage, address: ListingAddress): Result<ListingDraft, Failure> {
  const { url, id, city } = address;
  const landed = new URL(page.url);
  if (page.kind === 'removed' && landed.hostname === city.host) {
    const message = bilingual(
      `${url} does not exist: it was let or taken down, or the link is wrong. ` +
        'Search for the community instead.',
      `${url} 不存在：房源已租出或下架，也可能是链接有误。可以改用小区名搜索。`,
    );
    return err(createFailure('listing_not_found', message));
  }
  if (landed.origin + landed.pathname !== url) {
    return err(wrongPageFailure(url, page.url));
  }
  if (page.kind !== 'listing' || !page.root) {
    return err(unrecognisedPageFailure(url, page, LISTING_MARKUP));
  }
  return ok(draftListing(page.root, { url, listing_id: id, city: city.name }));
}
