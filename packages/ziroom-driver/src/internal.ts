// For the server, which bundles this package from source. It is not packed, and not promised.
export { failure, filtersSchema, labelKey, nearest, parseArguments, sortSchema, tidy, yuanSchema } from '@ziroom/core';
export { compared, floorPhrase, metroPhrase, occupantPhrase, rentPhrase } from '@ziroom/detail-parser';
export { compareRequestSchema, comparisonSchema } from './compare.ts';
export { detailSchema, listingOptionsSchema } from './detail.ts';
export { type Finding, runDoctor } from './doctor/doctor.ts';
export { optionsSchema } from './options.ts';
export { readSavedListing } from './saved-listing.ts';
export { filterSchemaSchema, outcomeSchema, resultsSchema, stateSchema } from './search/replies.ts';
export { limitSchema, sessionNotFound, wordsSchema } from './search/search.ts';
export { startSchema } from './search/searches.ts';
export { searchRequestSchema, shortlistSchema } from './shortlist/schemas.ts';
export { CITIES } from './site/cities.ts';
export { atMost, firstLine, task } from './task.ts';
export {
  checkReportSchema,
  checkRequestSchema,
  nameSchema,
  watchListSchema,
  watchRequestSchema,
  watchSchema,
} from './watch/schemas.ts';
