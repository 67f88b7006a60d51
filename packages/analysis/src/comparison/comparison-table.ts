// A comparison's table of what differs, and its list of what the listings have in common.
import {
  ABSENT,
  amapMarkerUrl,
  bulletList,
  dueAtSigningPhrase,
  escapeMarkdown,
  floorPhrase,
  joinPresent,
  labelPhrase,
  link,
  metroPhrase,
  perSquareMetrePhrase,
  picture,
  rentPhrase,
  SIGNING_ASSUMPTION,
  section,
  table,
  yuanPhrase,
} from '@ziroom/detail-parser';
import { commuteTimePhrase, destinationLabel } from '../commute/commute-phrases.ts';
import { markWithNote } from '../mark-phrases.ts';
import { commuteRemark } from './commute-remark.ts';
import { distancePhrase, roommatesPhrase, roomPhrase } from './comparison-phrases.ts';
import type { Compared } from './comparison-row.ts';
import { distinct, type LetteredRow } from './differences.ts';

export interface TableOptions {
  /** One for each listing. */
  readonly photos?: readonly (string | undefined)[];
  /** Left out, each listing is shown on one payment plan. */
  readonly allPlans?: boolean;
}

type TableLine = readonly [label: string, cell: (row: Compared) => string | undefined];
type Payment = Compared['payments'][number];

function paymentOf(row: Compared, plan: string | undefined): Payment | undefined {
  return row.payments.find((payment) => payment.plan === plan);
}

/** Without a plan, the lines are of each listing's own. */
function planLines(plan?: string): TableLine[] {
  const which = plan ? `（${plan}）` : '';
  return [
    [`每月实付${which}`, (row) => yuanPhrase(paymentOf(row, plan ?? row.plan)?.monthly_total)],
    [`签约时应付${which}`, (row) => dueAtSigningPhrase(paymentOf(row, plan ?? row.plan))],
  ];
}

function costLines(rows: readonly Compared[], allPlans = false): TableLine[] {
  if (allPlans) {
    return distinct(rows.flatMap((row) => row.payments.map(({ plan }) => plan))).flatMap(planLines);
  }
  const [plan, another] = distinct(rows.map((row) => row.plan));
  return another ? [['付款方式', (row) => row.plan], ...planLines()] : planLines(plan);
}

/** The site tags a home that has the feature, and says nothing of one that lacks it. */
function featurePhrase(answer: boolean | undefined): string {
  if (answer === undefined) {
    return '页面未标注';
  }
  return answer ? '是' : '否';
}

function bathroomPhrase(row: Compared): string {
  const isWholeFlat = row.rental_mode === '整租' && row.own_bathroom === undefined;
  return isWholeFlat ? '是（整租）' : featurePhrase(row.own_bathroom);
}

function commuteLines(rows: readonly Compared[]): TableLine[] {
  return (rows[0]?.commutes ?? []).flatMap((destination, index): TableLine[] => [
    [
      `通勤（${destinationLabel(destination)}）`,
      (row) => row.commutes?.[index] && commuteTimePhrase(row.commutes[index]),
    ],
    [`路线（${destinationLabel(destination)}）`, (row) => row.commutes?.[index]?.route],
  ]);
}

function factLines(rows: readonly Compared[]): TableLine[] {
  return [
    ['标价租金', (row) => rentPhrase(row.rent, row.rent_unit)],
    ['优惠价（最好情况）', (row) => rentPhrase(row.promo_rent, row.rent_unit)],
    ['押金', (row) => yuanPhrase(row.deposit)],
    ['每平米实付', (row) => perSquareMetrePhrase(row.cost_per_sqm)],
    ['房间', roomPhrase],
    ['楼层', floorPhrase],
    ['地铁', (row) => metroPhrase(row.metro)],
    ...commuteLines(rows),
    ['到目的地（直线）', (row) => distancePhrase(row.distance_to_near_m)],
    ['室友', roommatesPhrase],
    ['独立卫生间', bathroomPhrase],
    ['可养宠物', (row) => featurePhrase(row.pets_allowed)],
    ['空气检测', (row) => row.air_tested_on],
    ['状态', (row) => row.status],
    ['可入住', (row) => row.available],
    ['签约时长', (row) => labelPhrase(row.lease)],
    ['最多签至', (row) => row.lease_ends_by],
    ['我的标记', markWithNote],
  ];
}

function mapLink(rows: readonly LetteredRow[]): string {
  const places = rows.flatMap(({ letter, community, title, coordinates_gcj02: position }) =>
    position ? { ...position, name: `${letter} ${community ?? title}` } : [],
  );
  return places.length > 0 ? link('在高德地图查看位置', amapMarkerUrl(places)) : '';
}

function legendOf(rows: readonly Compared[]): string[] {
  const hasSumDue = rows.some((row) => row.payments.some((payment) => payment.due_at_signing));
  const commutes = rows[0]?.commutes;
  const lacksPlans = rows.some((row) => row.plans_over_lease);
  return [
    `每月实付是租金加服务费，不含页面未列出的费用。“${ABSENT}”表示页面没有这项信息。`,
    lacksPlans ? '一期比租约还长的付款方式不计在内。' : '',
    hasSumDue ? SIGNING_ASSUMPTION : '',
    commutes ? commuteRemark(commutes.map(({ mode }) => mode)) : '',
  ];
}

/**
 * The costs are always in the table. Any other fact that is the same for all is told once, under
 * it, and one that no listing has is left out.
 */
export function sideBySide(
  rows: readonly LetteredRow[],
  { photos = [], allPlans }: TableOptions,
): string {
  if (rows.length === 0) {
    return '';
  }
  const costs = costLines(rows, allPlans);
  const lines = [...costs, ...factLines(rows)]
    .map(([label, cellOf], index) => {
      const cells = rows.map((row) => cellOf(row) || ABSENT);
      const isShared = index >= costs.length && rows.length > 1 && distinct(cells).length === 1;
      return { label, cells, isShared };
    })
    .filter(({ cells }) => cells.some((cell) => cell !== ABSENT));
  const differing = lines
    .filter(({ isShared }) => !isShared)
    .map(({ label, cells }) => [label, ...cells].map(escapeMarkdown));
  const shared = lines
    .filter(({ isShared }) => isShared)
    .map(({ label, cells }) => `${label}：${cells[0]}`);
  const headings = rows.map((row) => `${row.letter} ${link(row.community ?? row.title, row.url)}`);
  const pictures = photos.some(Boolean)
    ? [['照片', ...photos.map((url) => picture('照片', url) || ABSENT)]]
    : [];
  const blocks = [
    section(
      '逐项对比',
      table(['', ...headings], [...pictures, ...differing]),
      mapLink(rows),
      joinPresent(legendOf(rows), ''),
    ),
    section('相同之处', bulletList(shared)),
  ];
  return joinPresent(blocks, '\n\n');
}
