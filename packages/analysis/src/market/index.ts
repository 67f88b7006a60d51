export {
  cheapestFirst,
  figuresOf,
  type MarketFigures,
  type MarketGroup,
  marketGroupSchema,
} from './figures.ts';
export {
  groupLabel,
  MARKET_LEGEND,
  type MarketReportFacts,
  marketColumns,
  marketReport,
} from './market-report.ts';
export { estimateFigures, nextPageToSample, type Slice } from './sampled-figures.ts';
