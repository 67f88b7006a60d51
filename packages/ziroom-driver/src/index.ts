// What is promised to programs. Everything else in this package may change.

export type { BrowsedRoom, MetroMap, Workplace } from '@ziroom/analysis';
export type { ErrorCode, Filters, Item, Listing, Range, Sort, ZiroomError } from '@ziroom/core';
export type { Alerts, Channel, ChannelRequest, Delivery, WatchRun } from './api/alerts.ts';
export type {
  BrowseOptions,
  BrowseRequest,
  FoundWorkplace,
  MetroMapRequest,
  PhotoFile,
  PhotoRequest,
  ReadingEstimate,
  RoomSet,
  WorkplaceRequest,
} from './api/browse.ts';
export type {
  CallOptions,
  LongCallOptions,
  Progress,
  Reply,
  UnhurriedOptions,
} from './api/calls.ts';
export type { CommuteRequest, Commutes } from './api/commute.ts';
export type { CompareRequest, Comparison } from './api/compare.ts';
export type { DoctorOptions, Finding } from './api/doctor.ts';
export type {
  ListingDetail,
  ListingOptions,
  SavedListing,
  SavedListingOptions,
} from './api/listing.ts';
export type { Market, MarketRequest } from './api/market.ts';
export type { MarkedList, MarkedListing, MarkedListRequest, MarkRequest } from './api/marks.ts';
export type { ListingsPage, PageOptions, PageRequest, ShownPage } from './api/pages.ts';
export type { HomeAppraisal, HomeRequest } from './api/present-home.ts';
export type { Recent, RecentRequest } from './api/recent.ts';
export type {
  ChangeOptions,
  FilterSchema,
  Outcome,
  Results,
  ResultsOptions,
  Search,
  SearchStart,
  State,
} from './api/session.ts';
export type { SearchRequest, Shortlist } from './api/shortlist.ts';
export type { TimetableRequest } from './api/timetable.ts';
export type {
  CheckOptions,
  CheckReport,
  CheckRequest,
  Watch,
  WatchList,
  WatchOptions,
  WatchRequest,
} from './api/watch.ts';
export type { WatchChanges, WatchChangesRequest } from './api/watch-changes.ts';
export type { Ziroom } from './api/ziroom.ts';
export type { ZiroomOptions } from './support/settings.ts';
export { createZiroom } from './ziroom.ts';
