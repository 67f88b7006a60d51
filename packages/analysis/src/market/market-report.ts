// A city's rents by place, for a renter.
import { ABSENT, escapeMarkdown, joinPresent, table } from '@ziroom/detail-parser';
import { COMMUTE_NOTE_IN_CHINESE } from '../messages/commutes.ts';
import type { MarketGroup } from './figures.ts';

export interface MarketReportFacts {
  readonly city: string;
  readonly rentalType: string;
  readonly budget?: number;
  readonly groups: readonly MarketGroup[];
  readonly groupsUnread: number;
}

export type MarketColumn = readonly [
  heading: string,
  cell: (group: MarketGroup) => number | null | undefined,
];

export const MARKET_LEGEND =
  '租金是每月的标价（元），不含服务费和优惠，不计按天计租的房源和自如寓。带 ≈ 的是抽样估算。';

export function marketColumns(groups: readonly MarketGroup[], budget?: number): MarketColumn[] {
  const columns: MarketColumn[] = [
    ['房源数', (group) => group.listings],
    ['最低', (group) => group.min],
    ['25% 分位', (group) => group.p25],
    ['中位数', (group) => group.median],
    ['75% 分位', (group) => group.p75],
  ];
  if (budget) {
    columns.push([`${budget} 元以内`, (group) => group.within_budget]);
  }
  if (groups.some((group) => group.minutes !== undefined)) {
    columns.push(['通勤（分钟）', (group) => group.minutes]);
  }
  return columns;
}

export function groupLabel({ name, exact }: MarketGroup): string {
  return exact ? name : `${name} ≈`;
}

export function marketReport(facts: MarketReportFacts): string {
  const { city, rentalType, budget, groups, groupsUnread } = facts;
  const columns = marketColumns(groups, budget);
  const rows = groups.map((group) => [
    escapeMarkdown(groupLabel(group)),
    ...columns.map(([, cell]) => String(cell(group) ?? ABSENT)),
  ]);
  const hasCommute = groups.some((group) => group.minutes !== undefined);
  const blocks = [
    `# ${escapeMarkdown(city + rentalType)}的租金行情`,
    groups.length > 0 ? table(['地点', ...columns.map(([heading]) => heading)], rows) : '',
    groupsUnread > 0 ? `还有 ${groupsUnread} 个地点没有读到，不在表内。` : '',
    MARKET_LEGEND,
    hasCommute ? `通勤从车站算起，未计从住处步行到车站的时间。${COMMUTE_NOTE_IN_CHINESE}` : '',
  ];
  return joinPresent(blocks, '\n\n');
}
