import type { SearchRequest, Shortlist } from './api/shortlist.ts';
import type { CheckReport, CheckRequest, Watch, WatchList, WatchRequest } from './api/watch.ts';
import type { Backend } from './backends/backend.ts';
import { type CompareRequest, type Comparison, compareListings } from './features/compare/compare-listings.ts';
import { getListing, type ListingDetail, type ListingOptions } from './features/listing/get-listing.ts';
import { Searches, type SearchStart } from './features/session/open-searches.ts';
import type { Search } from './features/session/search-handle.ts';
import { searchListings } from './features/shortlist/search-listings.ts';
import { type CheckOptions, checkWatches } from './features/watch/check-watches.ts';
import { createWatch } from './features/watch/create-watch.ts';
import { acknowledgeChanges } from './features/watch/delivery.ts';
import { deleteWatch, listWatches, type WatchOptions } from './features/watch/watches.ts';
import { type CallOptions, type LongCallOptions, type Reply, Runtime } from './runtime/runtime.ts';
import { type Settings, settingsFrom, type ZiroomOptions } from './support/settings.ts';

/** All that the tools do. No method throws: each gives a result, or an error with a code. */
export interface Ziroom extends AsyncDisposable {
  openSearch(start: SearchStart & CallOptions, options?: CallOptions): Reply<Search>;
  /** An open search by its id. */
  findSearch(id: string): Search | undefined;
  getListing(url: string, options?: ListingOptions): Reply<ListingDetail>;
  /** A whole search in one call: applied, verified, sifted and ranked. */
  searchListings(request: SearchRequest, options?: LongCallOptions): Reply<Shortlist>;
  compareListings(request: CompareRequest, options?: LongCallOptions): Reply<Comparison>;
  /** Stores a watch on a search or on one listing, and reads it, or as much as time allows. */
  createWatch(request: WatchRequest, options?: WatchOptions): Reply<Watch>;
  checkWatches(request?: CheckRequest, options?: CheckOptions): Reply<CheckReport>;
  /** Marks as delivered the changes of a report, the very object that `checkWatches` gave. */
  acknowledgeChanges(report: CheckReport): Reply<void>;
  listWatches(options?: CallOptions & { readonly name?: string }): Reply<WatchList>;
  /** `deleted` is false if there was no such watch. */
  deleteWatch(name: string, options?: CallOptions): Reply<{ deleted: boolean }>;
  /** Stops every call, and closes every search and the browser. */
  close(): Promise<void>;
}

export async function loadBackend(settings: Settings): Promise<Backend> {
  if (settings.backend === 'fake') {
    const [{ MemoryBackend }, { FakeSite }] = await Promise.all([import('./backends/memory/memory-backend.ts'), import('@ziroom/fake-site')]);
    return new MemoryBackend(new FakeSite());
  }
  const { PlaywrightBackend } = await import('./backends/playwright/playwright-backend.ts');
  return new PlaywrightBackend(settings);
}

export function assembleZiroom(settings: Settings, backend = () => loadBackend(settings)): Ziroom {
  const runtime = new Runtime(settings, backend);
  const searches = new Searches(runtime);
  const close = async (): Promise<void> => {
    await Promise.all([runtime.close(), searches.closeAll()]);
  };
  return {
    openSearch: (start, options) => searches.create(start, options),
    findSearch: (id) => searches.find(id),
    getListing: (url, options) => getListing(runtime, url, options),
    searchListings: (request, options) => searchListings(runtime, request, options),
    compareListings: (request, options) => compareListings(runtime, request, options),
    createWatch: (request, options) => createWatch(runtime, request, options),
    checkWatches: (request, options) => checkWatches(runtime, request, options),
    acknowledgeChanges: (report) => acknowledgeChanges(runtime, report),
    listWatches: (options) => listWatches(runtime, options),
    deleteWatch: (name, options) => deleteWatch(runtime, name, options),
    close,
    [Symbol.asyncDispose]: close,
  };
}

/** Starts nothing: the browser is launched by the first call that needs it. Throws a TypeError for a bad option. */
export function createZiroom(options: ZiroomOptions = {}): Ziroom {
  return assembleZiroom(settingsFrom(options));
}
