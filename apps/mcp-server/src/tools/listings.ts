// The tools that need no session.
import type { ListingDetail } from '@ziroom/driver';
import { detailSchema, listingOptionsSchema } from '@ziroom/driver/internal';
import { z } from 'zod';
import { defineTool, READS, type Tool } from './tool.ts';

const { timeoutSeconds, retries, includeReport } = listingOptionsSchema.shape;

export const getListingDetail: Tool<ListingDetail> = defineTool({
  name: 'get_listing_detail',
  description:
    'Read one listing: its real monthly cost by payment plan (rent plus service fee), deposit, room, metro, roommates, air test and lease, with a Chinese report for the renter. Needs no session. A null price could not be read: see listing.warnings.',
  annotations: READS,
  input: z.strictObject({
    url: z.string().describe('A ziroom.com/x/<id>.html link, or share text that holds one'),
    timeout_seconds: timeoutSeconds,
    retries,
    include_report: includeReport,
  }),
  output: detailSchema,
  run: (input, { ziroom, signal }) =>
    ziroom.getListing(input.url, {
      timeoutSeconds: input.timeout_seconds,
      retries: input.retries,
      includeReport: input.include_report,
      signal,
    }),
});
