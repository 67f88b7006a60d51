// For the server, which bundles this package from source. It is not packed, and not promised.
export { createFailure, filtersSchema, labelKey, nearest, parseArguments, sortSchema, tidy, yuanSchema } from '@ziroom/core';
export { compared, floorPhrase, metroPhrase, occupantPhrase, rentPhrase } from '@ziroom/detail-parser';
export { CITIES } from '@ziroom/list-parser';
export { filterSchemaSchema, outcomeSchema, resultsSchema, stateSchema } from './api/session.ts';
export { searchRequestSchema, shortlistSchema } from './api/shortlist.ts';
export { checkReportSchema, checkRequestSchema, nameSchema, watchListSchema, watchRequestSchema, watchSchema } from './api/watch.ts';
export { compareRequestSchema, comparisonSchema } from './features/compare/compare-listings.ts';
export { type Finding, runDoctor } from './features/doctor/run-doctor.ts';
export { detailSchema, listingOptionsSchema } from './features/listing/get-listing.ts';
export { readSavedListing } from './features/listing/saved-listing.ts';
export { startSchema } from './features/session/open-searches.ts';
export { limitSchema, sessionNotFound, wordsSchema } from './features/session/search-handle.ts';
export { waitAtMost } from './support/deadlines.ts';
export { firstLine } from './support/failures.ts';
export { optionsSchema } from './support/settings.ts';
export { runTask } from './support/tasks.ts';
