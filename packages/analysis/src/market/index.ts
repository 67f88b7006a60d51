export {
  cheapestFirst,
  figuresOf,
  isEmptyPlace,
  type MarketFigures,
  type MarketGroup,
  marketGroupSchema,
} from './figures.ts';
export {
  groupLabel,
  MARKET_LEGEND,
  type MarketReportFacts,
  marketColumns,
  marketRemarks,
  marketReport,
} from './market-report.ts';
export { estimateFigures, nextPageToSample, type Slice } from './sampled-figures.ts';
export { estimateFee, type FeeEstimate, feeEstimateSchema, feeShareOf } from './service-fee.ts';
