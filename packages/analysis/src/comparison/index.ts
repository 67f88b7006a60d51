export { commuteRemark } from './commute-remark.ts';
export {
  distancePhrase,
  leftOutPhrase,
  roommatesPhrase,
  roomPhrase,
  traitPhrases,
} from './comparison-phrases.ts';
export { comparisonReport } from './comparison-report.ts';
export {
  type Compared,
  canBeBest,
  compared,
  comparedFacts,
  comparedSchema,
} from './comparison-row.ts';
export { onUsablePlans } from './usable-plan.ts';
