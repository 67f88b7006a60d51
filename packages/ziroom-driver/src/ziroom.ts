import type { Ziroom } from './api/ziroom.ts';
import type { Backend } from './backends/backend.ts';
import { createAlertMethods } from './features/alerts/alert-methods.ts';
import { createCommuteMethods } from './features/commute/commute-methods.ts';
import { findWorkplace, getMetroMap } from './features/commute/workplaces.ts';
import { compareListings } from './features/compare/compare-listings.ts';
import type { CaptureHooks } from './features/doctor/capture.ts';
import type { Examined } from './features/doctor/run-doctor.ts';
import { runDoctor } from './features/doctor/run-doctor.ts';
import { getListing } from './features/listing/get-listing.ts';
import { getPhoto } from './features/listing/get-photo.ts';
import { readSavedListing } from './features/listing/saved-listing.ts';
import { getMarket } from './features/market/get-market.ts';
import { createMarkMethods } from './features/marks/mark-methods.ts';
import { readMarksAgain } from './features/marks/refresh-marks.ts';
import { appraiseHome } from './features/present-home/appraise-home.ts';
import { clearMemoryAndHistory } from './features/recent/clear-memory.ts';
import { getRecent } from './features/recent/get-recent.ts';
import { recordingSearch, recordSearch } from './features/recent/record-search.ts';
import { OpenSearches } from './features/session/open-searches.ts';
import { createPageMethods } from './features/share-page/page-methods.ts';
import { browseRooms } from './features/shortlist/browsing/browse-rooms.ts';
import { estimateReading } from './features/shortlist/browsing/estimate-reading.ts';
import { searchListings } from './features/shortlist/search-listings.ts';
import { checkWatches } from './features/watch/check-watches.ts';
import { createWatch } from './features/watch/create-watch.ts';
import { acknowledgeChanges } from './features/watch/delivery.ts';
import { listWatchChanges } from './features/watch/list-changes.ts';
import { checkForRun } from './features/watch/round.ts';
import { deleteWatch, listWatches } from './features/watch/watches.ts';
import type { BackendLoader } from './inventory/inventory.ts';
import { NO_INPUT, Runtime } from './runtime/runtime.ts';
import { dataPath } from './support/data-path.ts';
import { type Settings, settingsFrom, type ZiroomOptions } from './support/settings.ts';

/** Playwright and the fake site are large, so each is loaded only when it is used. */
async function loadBackend(settings: Settings): Promise<Backend> {
  if (settings.backend === 'fake') {
    const { createMemoryBackend } = await import('./backends/memory/memory-backend.ts');
    return createMemoryBackend();
  }
  const { PlaywrightBackend } = await import('./backends/playwright/playwright-backend.ts');
  return new PlaywrightBackend(settings);
}

function offerFeatures(runtime: Runtime, backend: BackendLoader): Ziroom {
  const searches = new OpenSearches(runtime);
  const close = async (): Promise<void> => {
    await Promise.all([runtime.close(), searches.closeAll()]);
  };
  const openForDoctor = (hooks: CaptureHooks): Examined => {
    const own = new Runtime({ ...runtime.settings, ...hooks }, backend);
    const describeBrowser: Examined['describeBrowser'] = () =>
      own.run(NO_INPUT, async (_, signal) =>
        (await own.inventory.pageLoader()).backend.describe(signal),
      );
    const ziroom: Ziroom = {
      ...offerFeatures(own, backend),
      // The doctor's searches are not the user's, so they stay out of the history.
      searchListings: (request, options) => searchListings(own, request, options),
    };
    return { ziroom, describeBrowser };
  };
  const ziroom: Ziroom = {
    dataFolder: dataPath(runtime.settings),
    openSearch: (start, options) => searches.open(start, options),
    findSearch: (id) => searches.find(id),
    getListing: (url, options) => getListing(runtime, url, options),
    readSavedListing: (file, options) => readSavedListing(runtime, file, options),
    searchListings: (request, options) =>
      recordingSearch(runtime.settings, request, searchListings(runtime, request, options)),
    compareListings: (request, options) => compareListings(runtime, request, options),
    createWatch: (request, options) => createWatch(runtime, request, options),
    checkWatches: (request, options) => checkWatches(runtime, request, options),
    acknowledgeChanges: (report) => acknowledgeChanges(runtime, report),
    listWatches: (options) => listWatches(runtime, options),
    listWatchChanges: (request, options) => listWatchChanges(runtime, request, options),
    deleteWatch: (name, options) => deleteWatch(runtime, name, options),
    runDoctor: (options) => runDoctor(runtime, openForDoctor, options),
    findBrowser: () =>
      runtime.run(NO_INPUT, async () => {
        const { findBrowser } = await import('./backends/playwright/launch.ts');
        return findBrowser(runtime.settings);
      }),
    ...createAlertMethods(runtime, { checkWatches: checkForRun, readSavedRooms: readMarksAgain }),
    ...createPageMethods(runtime),
    ...createMarkMethods(runtime),
    ...createCommuteMethods(runtime),
    browseRooms: (request, options) =>
      browseRooms(runtime, request, options, () => recordSearch(runtime.settings, request)),
    estimateReading: (request, options) => estimateReading(runtime, request, options),
    getMetroMap: (request, options) => getMetroMap(runtime, request, options),
    findWorkplace: (request, options) => findWorkplace(runtime, request, options),
    getPhoto: (request, options) => getPhoto(runtime, request, options),
    getMarket: (request, options) => getMarket(runtime, request, options),
    appraiseHome: (request, options) => appraiseHome(runtime, request, options),
    getRecent: (request, options) => getRecent(runtime, ziroom, request, options),
    clearMemory: () => clearMemoryAndHistory(runtime),
    close,
    [Symbol.asyncDispose]: close,
  };
  return ziroom;
}

/** Tests give a backend of their own. */
export function assembleZiroom(settings: Settings, backend: BackendLoader = loadBackend): Ziroom {
  return offerFeatures(new Runtime(settings, backend), backend);
}

/**
 * Starts nothing: the browser is launched by the first call that needs it. Throws a TypeError for a
 * bad option.
 */
export function createZiroom(options: ZiroomOptions = {}): Ziroom {
  return assembleZiroom(settingsFrom(options));
}
