// A city's rents by place, for a renter.
import { ABSENT, escapeMarkdown, joinPresent, table } from '@ziroom/detail-parser';
import type { CommuteMode } from '../commute/time-model.ts';
import { commuteRemark } from '../comparison/commute-remark.ts';
import type { MarketGroup } from './figures.ts';
import type { FeeEstimate } from './service-fee.ts';

export interface MarketReportFacts {
  readonly city: string;
  readonly rentalType: string;
  readonly budget?: number;
  /** Set if the budget was to cover the service fee too. Null if no page gave a fee. */
  readonly fee?: FeeEstimate | null;
  readonly groups: readonly MarketGroup[];
  readonly commuteModes?: readonly CommuteMode[];
  readonly emptyPlaces: number;
  readonly groupsUnread: number;
}

export type MarketColumn = readonly [
  heading: string,
  cell: (group: MarketGroup) => number | null | undefined,
];

export const MARKET_LEGEND =
  '租金是每月的标价（元），不含服务费和优惠，不计按天计租的房源和自如寓。带 ≈ 的是抽样估算。';

export function marketColumns({
  groups,
  budget,
  fee,
}: Pick<MarketReportFacts, 'groups' | 'budget' | 'fee'>): MarketColumn[] {
  const columns: MarketColumn[] = [
    ['房源数', (group) => group.listings],
    ['最低', (group) => group.min],
    ['25% 分位', (group) => group.p25],
    ['中位数', (group) => group.median],
    ['75% 分位', (group) => group.p75],
  ];
  if (budget) {
    columns.push([`${fee ? '含服务费约 ' : ''}${budget} 元以内`, (group) => group.within_budget]);
  }
  if (groups.some((group) => group.minutes !== undefined)) {
    columns.push(['通勤（分钟）', (group) => group.minutes]);
  }
  return columns;
}

export function groupLabel({ name, exact }: MarketGroup): string {
  return exact ? name : `${name} ≈`;
}

function feeRemark(fee: FeeEstimate | null): string {
  if (!fee) {
    return '没能从详情页读出服务费，所以预算内的套数只按租金算，实际会更少。';
  }
  const percent = Math.round(fee.share * 1000) / 10;
  return `服务费是估算的：按 ${fee.listings} 套房源的详情页，约为租金的 ${percent}%，所以租金不超过 ${fee.max_rent} 元的算在预算内。`;
}

/** What a reader must know of the figures, wherever they are shown. */
export function marketRemarks({
  emptyPlaces,
  fee,
}: Pick<MarketReportFacts, 'emptyPlaces' | 'fee'>): string[] {
  return [
    emptyPlaces > 0 ? `有 ${emptyPlaces} 个地点没有符合条件的房源，没有列出。` : '',
    fee === undefined ? '' : feeRemark(fee),
  ].filter(Boolean);
}

export function marketReport(facts: MarketReportFacts): string {
  const { city, rentalType, groups, groupsUnread } = facts;
  const columns = marketColumns(facts);
  const rows = groups.map((group) => [
    escapeMarkdown(groupLabel(group)),
    ...columns.map(([, cell]) => String(cell(group) ?? ABSENT)),
  ]);
  const hasCommute = groups.some((group) => group.minutes !== undefined);
  const blocks = [
    `# ${escapeMarkdown(city + rentalType)}的租金行情`,
    groups.length > 0 ? table(['地点', ...columns.map(([heading]) => heading)], rows) : '',
    groupsUnread > 0 ? `还有 ${groupsUnread} 个地点没有读到，不在表内。` : '',
    ...marketRemarks(facts),
    MARKET_LEGEND,
    hasCommute
      ? `通勤从车站算起，未计从住处到车站的时间。${commuteRemark(facts.commuteModes)}`
      : '',
  ];
  return joinPresent(blocks, '\n\n');
}
