import { commutesPhrase, destinationPhrase, markPhrase, markWithNote } from '@ziroom/analysis';
import {
  areaPhrase,
  floorPhrase,
  joinPresent,
  metroPhrase,
  occupantPhrase,
  rentPhrase,
  yuanPhrase,
} from '@ziroom/detail-parser';
import type { Comparison, Shortlist, Watch } from '@ziroom/driver';
import type { Column } from './formats.ts';

type ShortlistItem = Shortlist['items'][number];
type HomeColumns = Omit<
  ShortlistItem,
  'name' | 'url' | 'kind' | 'tags' | 'monthly_total' | 'drawbacks'
> & {
  url?: string;
};
type Compared = Comparison['listings'][number];

function rentCell(item: ShortlistItem): string {
  const from = item.kind === 'apartment' ? '起' : '';
  const doubt = item.rent_doubt ? '（待核对）' : '';
  const total = item.monthly_total === undefined ? '' : `（含服务费 ${item.monthly_total}）`;
  return rentPhrase(item.rent, item.rent_unit) + from + doubt + total;
}

function drawbacksCell({ drawbacks = [] }: Partial<Pick<Compared, 'drawbacks'>>): string {
  return drawbacks.map(({ text }) => text).join('；');
}

/** One text for each of the flat's other free rooms. */
function otherRoomTexts({ other_rooms = [] }: ShortlistItem): string[] {
  return other_rooms.map(({ room, rent, area, url }) =>
    joinPresent([room, areaPhrase(area), `租金 ${yuanPhrase(rent)}`, url], ' '),
  );
}

const ITEM_TABLE: readonly Column<ShortlistItem>[] = [
  ['房源', (item) => item.name],
  ['租金', rentCell, 'kept'],
  ['面积', (item) => areaPhrase(item.area), 'kept'],
  ['每平米', (item) => item.rent_per_sqm && Math.round(item.rent_per_sqm)],
  ['楼层', floorPhrase],
  ['朝向', (item) => item.orientation],
  ['地铁', (item) => metroPhrase(item.metro)],
  ['状态', (item) => item.status],
  ['链接', (item) => item.url],
];

/** A column for commutes, marks and the like is there only if an item has a value for it. */
export function itemTable(items: readonly ShortlistItem[]): Column<ShortlistItem>[] {
  const optional: Column<ShortlistItem>[] = [
    ['合计租金', (item) => item.rent_together && yuanPhrase(item.rent_together), 'kept'],
    ['通勤', (item) => commutesPhrase(item.commutes), 'kept'],
    ['合理租金', ({ fair_rent: fair }) => fair && `${fair.estimate}（${fair.low}–${fair.high}）`],
    ['标记', markWithNote],
    ['缺点', drawbacksCell, 'below'],
    ['同屋空房', (item) => otherRoomTexts(item).join('\n'), 'below'],
  ];
  return [...ITEM_TABLE, ...optional.filter(([, cell]) => items.some(cell))];
}

/** The minutes and the changes of train to each destination. */
function commuteCsv(
  rows: readonly Pick<ShortlistItem, 'commutes'>[],
): Column<Pick<ShortlistItem, 'commutes'>>[] {
  return (rows[0]?.commutes ?? []).flatMap(
    (destination, index): Column<Pick<ShortlistItem, 'commutes'>>[] => [
      [
        `${destinationPhrase(destination)}分钟`,
        (row) => row.commutes?.[index]?.minutes ?? undefined,
      ],
      [
        `${destinationPhrase(destination)}换乘次数`,
        (row) => row.commutes?.[index]?.changes ?? undefined,
      ],
    ],
  );
}

type WithFairRent = Pick<ShortlistItem, 'fair_rent'>;

function fairRentCsv(rows: readonly WithFairRent[]): Column<WithFairRent>[] {
  const columns: Column<WithFairRent>[] = [
    ['参考租金', (row) => row.fair_rent?.estimate],
    ['参考区间下限', (row) => row.fair_rent?.low],
    ['参考区间上限', (row) => row.fair_rent?.high],
  ];
  return rows.some((row) => row.fair_rent) ? columns : [];
}

const PROBLEM_CELLS = {
  unreadable_rents: '有租金读不出',
  unjudged_listings: '有房源无法判断',
  incomplete_reading: '没能读全',
  no_matches: '没有符合的房源',
  damaged_records: '有记录损坏',
  outgrown: '只关注最便宜的一部分',
};

function watchStateCell({ failure, pending, problems = [] }: Watch): string {
  if (failure) {
    return failure.code;
  }
  if (pending) {
    return '首次读取未完成';
  }
  return problems.map((problem) => PROBLEM_CELLS[problem]).join('，') || '正常';
}

export const WATCH_TABLE: readonly Column<Watch>[] = [
  ['名称', (watch) => watch.name],
  ['城市', (watch) => watch.city],
  ['房源数', (watch) => watch.listings],
  ['记录于', (watch) => new Date(watch.checked_at).toLocaleString('sv').slice(0, 16)],
  ['上次检查', watchStateCell],
  ['链接', (watch) => watch.search_urls[0] ?? watch.url],
];

// One fact a column: Excel would turn a floor such as 5/17 into a date. A new column goes last in
// its file, since a spreadsheet's formulas find the others by position.
const FACTS_CSV: readonly Column<HomeColumns>[] = [
  ['租金', (row) => row.rent],
  ['计价单位', (row) => row.rent_unit && { month: '月', day: '天' }[row.rent_unit]],
  ['优惠价', (row) => row.promo_rent],
  ['面积', (row) => row.area],
  ['每平米租金', (row) => row.rent_per_sqm],
  ['楼层', (row) => row.floor],
  ['总层数', (row) => row.total_floors],
  ['朝向', (row) => row.orientation],
  ['地铁线', (row) => row.metro?.line],
  ['地铁站', (row) => row.metro?.station],
  ['步行米数', (row) => row.metro?.distance_m],
  ['状态', (row) => row.status],
  ['可入住', (row) => row.available],
  ['链接', (row) => row.url],
];

const ITEM_CSV: readonly Column<ShortlistItem>[] = [
  ['房源', (item) => item.name],
  ...FACTS_CSV,
  ['标签', (item) => item.tags.join('、')],
  [
    '备注',
    (item) => (item.kind === 'apartment' ? '自如寓，租金为起价' : item.rent_doubt && '租金待核对'),
  ],
  ['可入住日期', (item) => item.available_from],
  ['每月实付', (item) => item.monthly_total],
  ['标记', (item) => markPhrase(item.mark)],
  ['我的备注', (item) => item.note],
];

export function itemCsv(items: readonly ShortlistItem[]): Column<ShortlistItem>[] {
  const otherRooms: Column<ShortlistItem>[] = [
    ['同屋空房', (item) => otherRoomTexts(item).join('；')],
    ['合计租金', (item) => item.rent_together],
  ];
  return [
    ...ITEM_CSV,
    ...commuteCsv(items),
    ...fairRentCsv(items),
    ['缺点', drawbacksCell],
    ...(items.some((item) => item.other_rooms) ? otherRooms : []),
  ];
}

/** One row a listing, with the columns of every payment plan that any of them has. */
export function listingCsv(rows: readonly Compared[]): Column<Compared>[] {
  const plans = [...new Set(rows.flatMap((row) => row.payments.map(({ plan }) => plan)))];
  const parts = {
    rent: '租金',
    service: '每月服务费',
    monthly_total: '每月合计',
    deposit: '押金',
  } as const;
  const payments = plans.flatMap((plan) =>
    Object.entries(parts).map(
      ([key, name]): Column<Compared> => [
        plan + name,
        (row) => row.payments.find((payment) => payment.plan === plan)?.[key as keyof typeof parts],
      ],
    ),
  );
  const sumsDue = plans.map(
    (plan): Column<Compared> => [
      `${plan}签约时应付`,
      (row) => row.payments.find((payment) => payment.plan === plan)?.due_at_signing,
    ],
  );
  return [
    ['房源', (row) => row.title],
    ...FACTS_CSV,
    ...payments,
    ['电梯', (row) => row.elevator],
    ['室友', (row) => row.roommates?.map(occupantPhrase).join('、')],
    ['首次出租', (row) => row.first_letting],
    ['空气检测', (row) => row.air_tested_on],
    ['签约时长', (row) => row.lease],
    ['到目的地直线米数', (row) => row.distance_to_near_m],
    ['备注', (row) => row.warnings.join('；')],
    ...sumsDue,
    ['可入住日期', (row) => row.available_from],
    ['最多签至', (row) => row.lease_ends_by],
    ['独立卫生间', (row) => row.own_bathroom],
    ['可养宠物', (row) => row.pets_allowed],
    ['标记', (row) => markPhrase(row.mark)],
    ['我的备注', (row) => row.note],
    ...commuteCsv(rows),
    ...fairRentCsv(rows),
    ['缺点', drawbacksCell],
  ];
}
