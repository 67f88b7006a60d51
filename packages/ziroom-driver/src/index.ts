// What is promised to programs. Everything else in this package may change.
export type { ErrorCode, Filters, Range, Sort, ZiroomError } from '@ziroom/core';
export type { Item, Listing } from '@ziroom/detail-parser';
export type { CompareRequest, Comparison } from './compare.ts';
export type { ListingDetail, ListingOptions } from './detail.ts';
export type { ZiroomOptions } from './options.ts';
export type { CallOptions, LongCallOptions, Reply } from './runtime.ts';
export type { FilterSchema, Outcome, Results, State } from './search/replies.ts';
export type { ChangeOptions, ResultsOptions, Search } from './search/search.ts';
export type { SearchStart } from './search/searches.ts';
export type { SearchRequest, Shortlist } from './shortlist/schemas.ts';
export type { CheckOptions } from './watch/check-watches.ts';
export type { CheckReport, CheckRequest, Watch, WatchList, WatchRequest } from './watch/schemas.ts';
export type { WatchOptions } from './watch/watches.ts';
export { createZiroom, type Ziroom } from './ziroom.ts';
