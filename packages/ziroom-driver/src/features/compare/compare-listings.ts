import { parseArguments } from '@ziroom/core';
import {
  type Compared,
  compared,
  comparedSchema,
  comparisonReport,
  coordinatesSchema,
  isInChina,
} from '@ziroom/detail-parser';
import { parseListingLink } from '@ziroom/list-parser';
import { err } from 'neverthrow';
import { z } from 'zod';
import { failureSchema, noticeSchema } from '../../api/session.ts';
import { Blocks } from '../../loading/blocks.ts';
import { QUICK_RETRY } from '../../reading/read-listing.ts';
import type { LongCallOptions, Reply, Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import { type Failure } from '../../support/failures.ts';
import { fetchListing } from '../listing/get-listing.ts';

export const compareRequestSchema = z.strictObject({
  urls: z.array(z.string()).min(2).max(10).describe('Listing links'),
  near: coordinatesSchema
    .strict()
    .refine(isInChina, 'these coordinates are not in China; check that lng and lat are not swapped')
    .optional()
    .describe('A workplace. system: GCJ-02 from Amap or Tencent Maps, BD-09 from Baidu, WGS-84 from GPS'),
});
export type CompareRequest = z.input<typeof compareRequestSchema>;

export const comparisonSchema = z.object({
  listings: z.array(comparedSchema),
  failures: z.array(failureSchema.extend({ url: z.string() })),
  report_markdown: z.string(),
  warnings: z.array(z.string()),
  fetched_at: z.string(),
  notice: noticeSchema,
});
export type Comparison = z.infer<typeof comparisonSchema>;

export function compareListings(
  runtime: Runtime,
  input: CompareRequest,
  { signal: cancel, onProgress }: LongCallOptions = {},
): Reply<Comparison> {
  return runtime
    .call<Comparison>([cancel], async (signal) => {
      const request = parseArguments(compareRequestSchema, input);
      if (request.isErr()) return err(request.error);
      const { urls, near } = request.value;
      const listings: Compared[] = [];
      const failures: Comparison['failures'] = [];
      const warnings: string[] = [];
      const blocks = new Blocks();
      for (const [index, pasted] of urls.entries()) {
        const address = parseListingLink(pasted);
        if (address.isOk() && listings.some(({ url }) => url === address.value.url)) {
          warnings.push(`${address.value.url} was given more than once, and is listed once.`);
          continue;
        }
        onProgress?.(`Reading listing ${index + 1} of ${urls.length}`);
        const read = await address.asyncAndThen((valid) =>
          blocks.unlessTurnedAway(() => fetchListing(runtime, valid, QUICK_RETRY, signal)),
        );
        read.match(
          (listing) => listings.push(compared(listing, near)),
          ({ code, message }: Failure) => failures.push({ url: pasted.slice(0, 300), code, message }),
        );
      }
      const report_markdown = runtime.reportWithFakeNotice(comparisonReport(listings, failures));
      return checkNotCancelled(signal).map(() => ({
        listings,
        failures,
        report_markdown,
        warnings,
        fetched_at: new Date().toISOString(),
      }));
    })
    .map(runtime.withFakeNotice);
}
