// The tools that need no session.
import type { Comparison, ListingDetail, Shortlist } from '@ziroom/driver';
import {
  compareRequestSchema,
  comparisonSchema,
  detailSchema,
  listingOptionsSchema,
  searchRequestSchema,
  shortlistSchema,
} from '@ziroom/driver/schemas';
import { z } from 'zod';
import { defineTool, READS, type Tool } from './tool.ts';

const { city, appraise, timeoutSeconds, retries, includeReport } = listingOptionsSchema.shape;

export const getListingDetail: Tool<ListingDetail> = defineTool({
  name: 'get_listing_detail',
  description:
    'Read one listing: its real monthly cost by payment plan (rent plus service fee), deposit, roommates, lease and drawbacks, with a Chinese report. A null price could not be read: see listing.warnings.',
  annotations: READS,
  input: z.strictObject({
    url: z.string().describe('A ziroom.com/x/<id>.html link, or share text'),
    city,
    appraise,
    timeout_seconds: timeoutSeconds.describe('For the whole call'),
    retries: retries.describe('After a passing fault'),
    include_report: includeReport.describe('The Chinese report'),
  }),
  output: detailSchema,
  run: (input, { ziroom, signal }) =>
    ziroom.getListing(input.url, {
      city: input.city,
      appraise: input.appraise,
      timeoutSeconds: input.timeout_seconds,
      retries: input.retries,
      includeReport: input.include_report,
      signal,
    }),
});

export const searchListings: Tool<Shortlist> = defineTool({
  name: 'search_listings',
  description:
    'Start here: a whole search in one call. Set picks, and lead with them. Reads until the items are proven the best; if not yet, call again with cursor. Refining afterwards is quick. Of location, area and metro, the first with results serves. Several districts or lines are merged. It never relaxes a condition: read summary, unapplied, emptied_by and coverage, offer any relaxations, and ask before loosening anything. rent excludes the service fee.',
  annotations: READS,
  input: searchRequestSchema,
  output: shortlistSchema,
  run: (request, { ziroom, signal, onProgress, unhurried }) =>
    ziroom.searchListings(request, { signal, onProgress, unhurried }),
});

export const compareListings: Tool<Comparison> = defineTool({
  name: 'compare_listings',
  description:
    'Compare 2 to 10 listings: what differs, real monthly cost and drawbacks, with a Chinese table. A bad link goes in failures.',
  annotations: READS,
  input: compareRequestSchema,
  output: comparisonSchema,
  run: (request, { ziroom, signal, onProgress, unhurried }) =>
    ziroom.compareListings(request, { signal, onProgress, unhurried }),
});
