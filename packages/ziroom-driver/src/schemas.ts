// The Zod schemas of requests, replies and options, and the catalogues that word what is wrong with
// them, for a program that offers the library as tools. Unlike the root entry, this one may change in any release.

export { alertsSchema, CHANNEL_KINDS, channelRequestSchema } from './api/alerts.ts';
export { commuteRequestSchema, commutesSchema } from './api/commute.ts';
export { compareRequestSchema, comparisonSchema } from './api/compare.ts';
export { detailSchema, listingOptionsSchema } from './api/listing.ts';
export { marketRequestSchema, marketSchema } from './api/market.ts';
export {
  MOST_MARKS,
  markedListingSchema,
  markedListRequestSchema,
  markedListSchema,
  markRequestSchema,
} from './api/marks.ts';
export { MOST_SHOWN, pageRequestSchema, shownPageSchema } from './api/pages.ts';
export { homeAppraisalSchema, homeRequestSchema } from './api/present-home.ts';
export { recentRequestSchema, recentSchema } from './api/recent.ts';
export {
  filterSchemaSchema,
  limitSchema,
  outcomeSchema,
  resultsSchema,
  sessionNotFound,
  startSchema,
  stateSchema,
  wordsSchema,
} from './api/session.ts';
export { searchRequestSchema, shortlistSchema } from './api/shortlist.ts';
export {
  clockTime,
  everyMinutesSchema,
  jitterMinutes,
  minutesInForce,
  nextSlot,
  slotsOf,
  type Timetable,
  timetableSchema,
} from './api/timetable.ts';
export {
  checkReportSchema,
  checkRequestSchema,
  nameSchema,
  watchListSchema,
  watchRequestSchema,
  watchSchema,
} from './api/watch.ts';
export { type KindWithSecret, kindLackingSecret } from './features/alerts/pasted-channel.ts';
export { MESSAGES as LIBRARY_MESSAGES, type Note as LibraryNote } from './messages/index.ts';
export { countThatFits, fitsInReply } from './support/reply-size.ts';
export { optionsSchema } from './support/settings.ts';
export { timeInChina } from './support/today.ts';
