import type { MarkedList, MarkedListing } from '@ziroom/driver';
import {
  markedListingSchema,
  markedListRequestSchema,
  markedListSchema,
  markRequestSchema,
} from '@ziroom/driver/schemas';
import { CHANGES, defineTool, type Tool } from './tool.ts';

export const markListing: Tool<MarkedListing> = defineTool({
  name: 'mark_listing',
  description:
    'Remember that the user saved or rejected a listing, and why. Rejected ones are left out of later searches and watch reports.',
  annotations: { ...CHANGES, destructiveHint: true, idempotentHint: true },
  input: markRequestSchema,
  output: markedListingSchema,
  run: (request, { ziroom, signal }) => ziroom.markListing(request, { signal }),
});

export const listMarkedListings: Tool<MarkedList> = defineTool({
  name: 'list_marked_listings',
  description:
    'List the saved and rejected listings, with their notes and rents. If not_reached is above 0, refresh again.',
  annotations: CHANGES,
  input: markedListRequestSchema,
  output: markedListSchema,
  run: (request, { ziroom, signal, onProgress, unhurried }) =>
    ziroom.listMarkedListings(request, { signal, onProgress, unhurried }),
});

export const MARK_TOOLS: readonly Tool[] = [markListing, listMarkedListings];
