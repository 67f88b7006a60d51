export { acceptedDrawbacks } from './advice/accepted-drawbacks.ts';
export {
  type DrawbackEntry,
  drawbackEntriesOf,
  drawbacksSchema,
} from './advice/drawback-entries.ts';
export { drawbacksOf, graveDrawbacksOf, leaseEndsSoon } from './advice/drawbacks.ts';
export { Picker } from './advice/need-of-picks.ts';
export { PICK_MERITS, type PricedPick, whyPicked } from './advice/pick-phrases.ts';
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
export {
  completeStation,
  type MapRoute,
  type MapStation,
  type MetroMap,
} from './browsing/metro-map.ts';
export { needOfBrowsing } from './browsing/need-of-browsing.ts';
export { refine } from './browsing/refine.ts';
export type {
  BrowsedPick,
  ControlCounts,
  LearntSince,
  LooserRefinement,
  Refined,
} from './browsing/refined.ts';
export {
  type Control,
  type Refinement,
  ROOM_ORDERS,
  type RoomOrder,
  RULE_CONTROLS,
  refinementSchema,
} from './browsing/refinement.ts';
export { type Span, type Spans, spansOf } from './browsing/room-facts.ts';
export type { BrowsedRoom, RefinableRooms, Workplace } from './browsing/room-set.ts';
export { type StationSummary, summariseStations } from './browsing/station-summaries.ts';
export { toMetroMap } from './browsing/to-metro-map.ts';
export { goesWider, toSearchRequest } from './browsing/to-search-request.ts';
export { workplacesOf } from './browsing/workplaces.ts';
export { byUrgency, countChanges, describeChange } from './change-phrases.ts';
export {
  type CommuteEntry,
  commuteEntrySchema,
  leastLongestCommute,
  longestCommute,
  toCommuteEntries,
} from './commute/commute-entries.ts';
export { commutesPhrase, commuteTimePhrase, destinationPhrase } from './commute/commute-phrases.ts';
export type { JourneyLeg, JourneyResult } from './commute/journeys.ts';
export {
  cleanPlaceName,
  findLink,
  isAmapLink,
  isAmapShortLink,
  isMapLink,
  type LinkedPlace,
  readMapLink,
} from './commute/map-links.ts';
export { walkToMetro } from './commute/nearest-station.ts';
export type { MetroNetwork, Point, Route, Station } from './commute/network.ts';
export { parseMetroNetwork } from './commute/parse-network.ts';
export { distinctPlaces, type PlaceMatch } from './commute/place-matches.ts';
export { isInCity, nearestStation, readMetroPlace } from './commute/places.ts';
export {
  type CommuteDestination,
  type CommuteHome,
  CommutePlanner,
  type CommuteVerdict,
  createCommutePlanner,
  modeNotes,
} from './commute/planner.ts';
export { positionKeysOfCard, positionKeysOfListing } from './commute/position-keys.ts';
export { publicLabels, publicLandmark, publicWorkplace } from './commute/public-places.ts';
export type { CommuteReach, StationInReach } from './commute/reach.ts';
export { describeRoute } from './commute/route-phrases.ts';
export {
  menuLabelsOfStation,
  type PlannedStation,
  planCommuteSearches,
} from './commute/search-plan.ts';
export { findStation } from './commute/station-names.ts';
export { guessStations } from './commute/station-sounds.ts';
export { COMMUTE_MODES, goesAllTheWay } from './commute/time-model.ts';
export { readCoordinates, spellCoordinates } from './commute/typed-coordinates.ts';
export { findTypedStation, splitStations } from './commute/typed-stations.ts';
export { commuteRemark } from './comparison/commute-remark.ts';
export {
  distancePhrase,
  leftOutPhrase,
  roommatesPhrase,
  roomPhrase,
  traitPhrases,
} from './comparison/comparison-phrases.ts';
export { comparisonReport } from './comparison/comparison-report.ts';
export {
  type Compared,
  canBeBest,
  compared,
  comparedFacts,
  comparedSchema,
} from './comparison/comparison-row.ts';
export { onUsablePlans } from './comparison/usable-plan.ts';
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
export {
  type Appraisal,
  comparableSearchFor,
  estimateFairRents,
  type FairRent,
  fairRentSchema,
} from './fair-rent/estimate.ts';
export { FAIR_RENT_NOTE, fairRentSection, noEstimatePhrase } from './fair-rent/fair-rent-report.ts';
export { type AppraisalSubject, toAppraisalSubject } from './fair-rent/home.ts';
export { NearbyContest, type NearbyRoom, nearbyContests } from './fair-rent/nearby-rooms.ts';
export { neighbouringStations } from './fair-rent/neighbouring-stations.ts';
export {
  type PresentHome,
  presentHomeSchema,
  subjectOfPresentHome,
} from './fair-rent/present-home.ts';
export {
  differencesPhrase,
  type StayOrMove,
  stayOrMoveReport,
} from './fair-rent/stay-or-move-report.ts';
export { rankingOfFlats } from './flat-ranking.ts';
export { Judge, type Judgement, type LeftOut } from './judge.ts';
export { markPhrase, markWithNote, reportWithMark } from './mark-phrases.ts';
export {
  cheapestFirst,
  figuresOf,
  isEmptyPlace,
  type MarketFigures,
  type MarketGroup,
  marketGroupSchema,
} from './market/figures.ts';
export {
  groupLabel,
  MARKET_LEGEND,
  type MarketReportFacts,
  marketColumns,
  marketRemarks,
  marketReport,
} from './market/market-report.ts';
export { estimateFigures, nextPageToSample, type Slice } from './market/sampled-figures.ts';
export {
  estimateFee,
  type FeeEstimate,
  feeEstimateSchema,
  feeShareOf,
} from './market/service-fee.ts';
export {
  COMMUTE_NOTE,
  COMMUTE_NOTE_IN_CHINESE,
  type CommuteNote,
  commuteBasisOf,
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
