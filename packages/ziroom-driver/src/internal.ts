// For the server, which bundles this package from source. It is not packed, and not promised.
export { failure, filtersSchema, labelKey, nearest, parseArguments, sortSchema, tidy, yuanSchema } from '@ziroom/core';
export { detailSchema, listingOptionsSchema } from './detail.ts';
export { optionsSchema } from './options.ts';
export { filterSchemaSchema, outcomeSchema, resultsSchema, stateSchema } from './search/replies.ts';
export { limitSchema, sessionNotFound, wordsSchema } from './search/search.ts';
export { startSchema } from './search/searches.ts';
export { atMost, firstLine, task } from './task.ts';
