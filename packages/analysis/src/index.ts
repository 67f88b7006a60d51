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
export { checkRules, type Verdict } from './rules/check-rules.ts';
export { type Rules, rulesSchema } from './rules/rules-schema.ts';
export { type Change, changeSchema, reconcile, type Sighting } from './watch-changes.ts';
