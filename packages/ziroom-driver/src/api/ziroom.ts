import type { AlertMethods } from './alerts.ts';
import type { BrowseMethods } from './browse.ts';
import type { CallOptions, Reply, UnhurriedOptions } from './calls.ts';
import type { CommuteMethods } from './commute.ts';
import type { CompareRequest, Comparison } from './compare.ts';
import type { DoctorOptions, Finding } from './doctor.ts';
import type {
  ListingDetail,
  ListingOptions,
  SavedListing,
  SavedListingOptions,
} from './listing.ts';
import type { MarketMethods } from './market.ts';
import type { MarkMethods } from './marks.ts';
import type { PageMethods } from './pages.ts';
import type { HomeAppraisal, HomeRequest } from './present-home.ts';
import type { Recent, RecentRequest } from './recent.ts';
import type { Search, SearchStart } from './session.ts';
import type { SearchRequest, Shortlist } from './shortlist.ts';
import type {
  CheckOptions,
  CheckReport,
  CheckRequest,
  Watch,
  WatchList,
  WatchOptions,
  WatchRequest,
} from './watch.ts';
import type { WatchChanges, WatchChangesRequest } from './watch-changes.ts';

/** All that the tools do. No method throws: each gives a result, or an error with a code. */
export interface Ziroom
  extends MarkMethods,
    BrowseMethods,
    CommuteMethods,
    MarketMethods,
    AlertMethods,
    PageMethods,
    AsyncDisposable {
  /** Where watches, marks, channels and pages are kept, as an absolute path. */
  readonly dataFolder: string;
  openSearch(start: SearchStart & CallOptions, options?: CallOptions): Reply<Search>;
  /** An open search by its id. */
  findSearch(id: string): Search | undefined;
  getListing(url: string, options?: ListingOptions): Reply<ListingDetail>;
  /** A whole search in one call: applied, verified, checked against the rules, and ranked. */
  searchListings(request: SearchRequest, options?: UnhurriedOptions): Reply<Shortlist>;
  compareListings(request: CompareRequest, options?: UnhurriedOptions): Reply<Comparison>;
  /** The fair rent of a home that has no link, and what its money rents nearby. */
  appraiseHome(request: HomeRequest, options?: UnhurriedOptions): Reply<HomeAppraisal>;
  /** The last searches, saved rooms, watches and unread changes. It loads no page. */
  getRecent(request?: RecentRequest, options?: CallOptions): Reply<Recent>;
  /** Stores a watch on a search or on one listing, and reads it, or as much as time allows. */
  createWatch(request: WatchRequest, options?: WatchOptions): Reply<Watch>;
  checkWatches(request?: CheckRequest, options?: CheckOptions): Reply<CheckReport>;
  /** Marks as delivered the changes of a report, the very object that `checkWatches` gave. */
  acknowledgeChanges(report: CheckReport): Reply<void>;
  listWatches(options?: CallOptions & { readonly name?: string }): Reply<WatchList>;
  /** What earlier checks found. It loads no page, and counts as no delivery. */
  listWatchChanges(request?: WatchChangesRequest, options?: CallOptions): Reply<WatchChanges>;
  /** `deleted` is false if there was no such watch. */
  deleteWatch(name: string, options?: CallOptions): Reply<{ deleted: boolean }>;
  /** Reads a detail page that was saved to a file, with no browser. */
  readSavedListing(file: string, options?: SavedListingOptions): Reply<SavedListing>;
  /** Checks the browser, and each thing that we assume about the site. */
  runDoctor(options: DoctorOptions): Reply<Finding[]>;
  /** The path of the browser that would be used, or the origin of `cdpUrl`. It starts nothing. */
  findBrowser(): Reply<string>;
  /** Forgets all that was read from the site, and the search history. Watches and marks stay. */
  clearMemory(): Reply<{ cleared: boolean }>;
  /** Stops every call, and closes every search and the browser. */
  close(): Promise<void>;
}
