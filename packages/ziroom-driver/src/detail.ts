import { failure, parseArguments } from '@ziroom/core';
import { draftListing, type Listing, listingReport, listingSchema } from '@ziroom/detail-parser';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { debugFault } from './debug.ts';
import type { CallOptions, Reply, Runtime } from './runtime.ts';
import { notice } from './search/replies.ts';
import { type ListingAddress, listingAddress } from './site/pasted-links.ts';
import { type Fault, inTurn, sleep, type Task } from './task.ts';
import { strayed, unrecognised } from './visit/faults.ts';
import type { Visit } from './visit/visitor.ts';

export const listingOptionsSchema = z.strictObject({
  timeoutSeconds: z.number().positive().max(120).default(30),
  retries: z.number().int().min(0).max(20).default(4),
  includeReport: z.boolean().default(true),
});
export type ListingOptions = z.input<typeof listingOptionsSchema> & CallOptions;

const listingCallSchema = listingOptionsSchema.extend({ url: z.string() });

export const detailSchema = z.object({
  listing_id: z.string(),
  url: z.string(),
  fetched_at: z.string(),
  listing: listingSchema,
  report_markdown: z.string().optional(),
  notice,
});
export type ListingDetail = z.infer<typeof detailSchema>;

export const LISTING_MARKUP = 'title (h1.Z_name), price (.Z_price) or facts (.Z_home_b)';

export interface Patience {
  readonly retries: number;
  /** For each attempt but the last, so that one load that hangs leaves time for another. */
  readonly attemptMs: number;
}

function draftFrom(visit: Visit, { url, id, city }: ListingAddress): Result<ReturnType<typeof draftListing>, Fault> {
  const landed = new URL(visit.url);
  if (visit.kind === 'removed' && landed.hostname === city.host) {
    return err(
      failure(
        'listing_not_found',
        `${url} does not exist: it was let or taken down, or the link is wrong. Search for the community instead.`,
      ),
    );
  }
  if (landed.origin + landed.pathname !== url) return err(strayed(url, visit.url));
  if (visit.kind !== 'listing' || !visit.root) return err(unrecognised(url, visit, LISTING_MARKUP));
  return ok(draftListing(visit.root, { url, listing_id: id, city: city.name }));
}

/** Reads one listing in a context of its own, which is closed straight after. */
export function fetchListing(
  runtime: Runtime,
  address: ListingAddress,
  patience: Patience,
  signal: AbortSignal,
): Task<Listing> {
  return inTurn(runtime.detailSlots, signal, async () => {
    const visitor = await runtime.visitor();
    const tab = visitor.backend.newTab();
    try {
      for (let attempt = 0; ; attempt++) {
        const isLast = attempt >= patience.retries;
        const draft = await visitor
          .load(tab, { url: address.url }, signal, isLast ? Infinity : patience.attemptMs)
          .andThen((visit) => draftFrom(visit, address));
        if (draft.isOk())
          return ok(draft.value.finish(await visitor.sprites.read(tab, draft.value.spriteUrls, signal)));
        if (isLast || !draft.error.passing) return err(draft.error);
        if ((await sleep(runtime.settings.retryWaitMs * 2 ** attempt, signal)).isErr()) return err(draft.error);
      }
    } finally {
      void visitor.release(tab);
    }
  }).orTee((fault) => debugFault(runtime.settings, `reading ${address.url}`, fault));
}

/** For the listings that a larger call reads on its way: one more attempt, and no long wait. */
export const BRIEF: Patience = { retries: 1, attemptMs: 12_000 };

export function getListing(
  runtime: Runtime,
  pasted: string,
  { signal, ...options }: ListingOptions = {},
): Reply<ListingDetail> {
  return parseArguments(listingCallSchema, { ...options, url: pasted }).asyncAndThen(
    ({ timeoutSeconds, retries, includeReport }) =>
      listingAddress(pasted).asyncAndThen((address) => {
        const limitMs = timeoutSeconds * 1000;
        const patience = { retries, attemptMs: (limitMs * 2) / 3 };
        return runtime
          .call<Listing>([signal], (limit) => fetchListing(runtime, address, patience, limit), limitMs)
          .map((listing) =>
            runtime.marked({
              listing_id: address.id,
              url: address.url,
              fetched_at: new Date().toISOString(),
              listing,
              ...(includeReport && { report_markdown: runtime.markedReport(listingReport(listing)) }),
            }),
          );
      }),
  );
}
