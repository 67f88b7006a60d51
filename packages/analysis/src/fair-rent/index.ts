export {
  type Appraisal,
  comparableSearchFor,
  estimateFairRents,
  type FairRent,
  fairRentSchema,
} from './estimate.ts';
export { FAIR_RENT_NOTE, fairRentSection, noEstimatePhrase } from './fair-rent-report.ts';
export { type AppraisalSubject, toAppraisalSubject } from './home.ts';
export { NearbyContest, type NearbyRoom, nearbyContests } from './nearby-rooms.ts';
export { neighbouringStations } from './neighbouring-stations.ts';
export { type PresentHome, presentHomeSchema, subjectOfPresentHome } from './present-home.ts';
export { differencesPhrase, type StayOrMove, stayOrMoveReport } from './stay-or-move-report.ts';
