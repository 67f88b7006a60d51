export { acceptedDrawbacks } from './advice/accepted-drawbacks.ts';
export {
  type DrawbackEntry,
  drawbackEntriesOf,
  drawbacksSchema,
} from './advice/drawback-entries.ts';
export { drawbacksOf, leaseEndsSoon } from './advice/drawbacks.ts';
export { Picker } from './advice/need-of-picks.ts';
export { type PricedPick, whyPicked } from './advice/pick-phrases.ts';
export { PICK_LABELS, type RoomPick } from './advice/picks.ts';
export { relaxationPhrase } from './advice/relaxation-phrases.ts';
export {
  conditionOf,
  type Leeway,
  type Loosening,
  leewaysOf,
  loosen,
  type Newcomer,
} from './advice/relaxations.ts';
export { composeDigest, testMessage } from './alerts/digest.ts';
export { type Budget, checksWithin, type Demand } from './alerts/load-budget.ts';
export {
  cutToLength,
  firstLink,
  type PushMessage,
  toMarkdown,
  toPlainText,
} from './alerts/message.ts';
export {
  bestFirst,
  type News,
  newsOfSavedRoom,
  newsOfWatch,
  roomKey,
  type Told,
} from './alerts/news.ts';
export type { Moment } from './alerts/news-phrases.ts';
export {
  type Checkup,
  EVERY_WATCH,
  type Notices,
  noticesFor,
  SAVED_ROOMS,
  troublesAfter,
} from './alerts/troubles.ts';
export { byUrgency, countChanges, describeChange } from './change-phrases.ts';
export {
  type CommuteEntry,
  commuteEntrySchema,
  leastLongestCommute,
  longestCommute,
  toCommuteEntries,
} from './commute/commute-entries.ts';
export { commutesPhrase, commuteTimePhrase, destinationPhrase } from './commute/commute-phrases.ts';
export * from './commute/index.ts';
export type { JourneyLeg, JourneyResult } from './commute/journeys.ts';
export { walkToMetro } from './commute/nearest-station.ts';
export {
  type CommuteDestination,
  type CommuteHome,
  CommutePlanner,
  type CommuteVerdict,
  createCommutePlanner,
  modeNotes,
} from './commute/planner.ts';
export { positionKeysOfCard, positionKeysOfListing } from './commute/position-keys.ts';
export type { CommuteReach, StationInReach } from './commute/reach.ts';
export { describeRoute } from './commute/route-phrases.ts';
export {
  menuLabelsOfStation,
  type PlannedStation,
  planCommuteSearches,
} from './commute/search-plan.ts';
export { COMMUTE_MODES, goesAllTheWay } from './commute/time-model.ts';
export * from './comparison/index.ts';
export { Contest, type ContestTerms, type Entrant } from './contest.ts';
export type { Coverage } from './coverage/coverage.ts';
export {
  isGone,
  type Known,
  type ListingFact,
  type ListPageRequest,
  type PricedListPage,
  type Proof,
  type RoomList,
  type Shortfall,
} from './coverage/facts.ts';
export { USUAL_PAGE_SIZE } from './coverage/gaps.ts';
export {
  cardTermsOf,
  isOutdated,
  type KnownRoom,
  latestSightings,
  type RoomQuery,
} from './coverage/known-rooms.ts';
export { ListRun } from './coverage/list-run.ts';
export {
  type Need,
  needOfAll,
  needOfCheapest,
  type Rooms,
  rentOfCheapest,
} from './coverage/need.ts';
export {
  type Load,
  type ReadingOptions,
  RoomsReading,
  type RoomsSoFar,
} from './coverage/rooms-reading.ts';
export {
  ANY_RENT,
  type Rents,
  type Scope,
  scopeKey,
  stationKey,
  toRents,
} from './coverage/scope.ts';
export { cutOf, PAGE_OF_THE_CUT } from './coverage/scope-reading.ts';
export * from './fair-rent/index.ts';
export { rankingOfFlats } from './flat-ranking.ts';
export { Judge, type Judgement, type LeftOut } from './judge.ts';
export { markPhrase, markWithNote, reportWithMark } from './mark-phrases.ts';
export * from './market/index.ts';
export {
  COMMUTE_NOTE,
  COMMUTE_NOTE_IN_CHINESE,
  type CommuteNote,
  type EmptyReachNote,
  type JourneyProblem,
} from './messages/commutes.ts';
export type { FairRentNote } from './messages/fair-rent.ts';
export { ANALYSIS_MESSAGES, type AnalysisNote } from './messages/index.ts';
export type { RuleNote } from './messages/rules.ts';
export { type Ranking, rankBySchema, rankingFor, UNRANKED } from './ranking.ts';
export { rentFit } from './rent-bound.ts';
export { leaseLabelsFor } from './rules/lease-filter.ts';
export { narrowRent } from './rules/monthly-total.ts';
export { resolveRules } from './rules/resolve-rules.ts';
export { featureWarnings, tagWarnings } from './rules/rule-warnings.ts';
export { type Rules, rulesSchema } from './rules/rules-schema.ts';
export { tagsShownBy } from './rules/tags.ts';
export { otherFreeRooms, rentTogether } from './rules/vacant-rooms.ts';
export { type DatedState, rentHistoryOf, withState } from './saved-history.ts';
export {
  type Change,
  changeSchema,
  type Learnt,
  type RoomDescription,
  reconcile,
  type Sighting,
  type Tracked,
} from './watch-changes.ts';
export { demandOfSavedRooms, demandOfWatch, detailLifeDays } from './watch-demand.ts';
