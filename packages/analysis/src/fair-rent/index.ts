export {
  type Appraisal,
  comparableSearchFor,
  estimateFairRents,
  type FairRent,
  fairRentSchema,
} from './estimate.ts';
export { FAIR_RENT_NOTE, fairRentSection, noEstimatePhrase } from './fair-rent-report.ts';
export { type AppraisalSubject, toAppraisalSubject } from './home.ts';
export { neighbouringStations } from './neighbouring-stations.ts';
