export {
  distancePhrase,
  leftOutPhrase,
  roommatesPhrase,
  roomPhrase,
  traitPhrases,
} from './comparison-phrases.ts';
export { comparisonReport } from './comparison-report.ts';
export { type Compared, compared, comparedSchema } from './comparison-row.ts';
