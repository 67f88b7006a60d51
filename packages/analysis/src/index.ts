export { comparisonReport } from './comparison/comparison-report.ts';
export { compared, comparedSchema } from './comparison/comparison-row.ts';
export {
  type Probe,
  rentsOf,
  reversedProbe,
  type SearchVariant,
  splitProbes,
} from './paging/gap-probes.ts';
export {
  findGaps,
  type Gap,
  pageSizeOf,
  type ResultPage,
  reachOf,
  stretchOf,
  USUAL_PAGE_SIZE,
} from './paging/gaps.ts';
export {
  bestUnreadScore,
  orderBoundsScores,
  type Ranking,
  rankBySchema,
  rankCards,
  rankingFor,
} from './ranking.ts';
export { dailyRentFits, rentFit } from './rent-bound.ts';
export { checkRules, type Rules, rulesSchema, type Verdict } from './rules.ts';
export { type Change, changeSchema, reconcile, type Sighting } from './watch-changes.ts';
