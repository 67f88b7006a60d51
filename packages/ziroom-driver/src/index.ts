// What is promised to programs. Everything else in this package may change.
export type { ErrorCode, Filters, Range, Sort, ZiroomError } from '@ziroom/core';
export type { Item, Listing } from '@ziroom/detail-parser';
export type { FilterSchema, Outcome, Results, State } from './api/session.ts';
export type { SearchRequest, Shortlist } from './api/shortlist.ts';
export type { CheckReport, CheckRequest, Watch, WatchList, WatchRequest } from './api/watch.ts';
export type { CompareRequest, Comparison } from './features/compare/compare-listings.ts';
export type { ListingDetail, ListingOptions } from './features/listing/get-listing.ts';
export type { SearchStart } from './features/session/open-searches.ts';
export type { ChangeOptions, ResultsOptions, Search } from './features/session/search-handle.ts';
export type { CheckOptions } from './features/watch/check-watches.ts';
export type { WatchOptions } from './features/watch/watches.ts';
export type { CallOptions, LongCallOptions, Reply } from './runtime/runtime.ts';
export type { ZiroomOptions } from './support/settings.ts';
export { createZiroom, type Ziroom } from './ziroom.ts';
