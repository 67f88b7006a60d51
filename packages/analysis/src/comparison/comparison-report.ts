import {
  ABSENT,
  amapMarkerUrl,
  bulletList,
  doubtsSection,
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
  sortWarnings,
  table,
  yuanPhrase,
} from '@ziroom/detail-parser';
import { commuteTimePhrase, destinationLabel } from '../commute/commute-phrases.ts';
import type { Appraisal } from '../fair-rent/estimate.ts';
import { fairRentComparisonSection } from '../fair-rent/fair-rent-report.ts';
import { markWithNote } from '../mark-phrases.ts';
import { COMMUTE_NOTE_IN_CHINESE } from '../messages/commutes.ts';
import {
  distancePhrase,
  leftOutPhrase,
  roommatesPhrase,
  roomPhrase,
  TRAIT_NAMES,
} from './comparison-phrases.ts';
import type { Compared } from './comparison-row.ts';
import {
  type ComparedMeasure,
  type Difference,
  distinct,
  findDifferences,
  type Lead,
  type LetteredRow,
} from './differences.ts';

type TableLine = readonly [label: string, cell: (row: Compared) => string | undefined];

const DETAIL_PAGE = /^https:\/\/[a-z]+\.ziroom\.com\/x\/(?<id>\d+)\.html$/;

function yesOrNoPhrase(answer: boolean | undefined): string {
  if (answer === undefined) {
    return '';
  }
  return answer ? '是' : '否';
}

function monthlyTotalLine(plan: string): TableLine {
  return [
    `每月实付（${plan}）`,
    (row) => yuanPhrase(row.payments.find((payment) => payment.plan === plan)?.monthly_total),
  ];
}

function dueAtSigningLine(plan: string): TableLine {
  return [
    `签约时应付（${plan}）`,
    (row) => dueAtSigningPhrase(row.payments.find((payment) => payment.plan === plan)),
  ];
}

/** The site tags a home that has the feature, and says nothing of one that lacks it. */
function featurePhrase(answer: boolean | undefined): string {
  return yesOrNoPhrase(answer) || '页面未标注';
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

function tableLines(rows: readonly Compared[]): TableLine[] {
  const plans = distinct(rows.flatMap((row) => row.payments.map(({ plan }) => plan)));
  return [
    ['标价租金', (row) => rentPhrase(row.rent, row.rent_unit)],
    ['优惠价（最好情况）', (row) => rentPhrase(row.promo_rent, row.rent_unit)],
    ...plans.map(monthlyTotalLine),
    ['押金', (row) => yuanPhrase(row.deposit)],
    ...plans.map(dueAtSigningLine),
    ['每平米实付', (row) => perSquareMetrePhrase(row.cost_per_sqm)],
    ['房间', roomPhrase],
    ['楼层', floorPhrase],
    ['地铁', (row) => metroPhrase(row.metro)],
    ...commuteLines(rows),
    ['到目的地（直线）', (row) => distancePhrase(row.distance_to_near_m)],
    ['室友', roommatesPhrase],
    ['独立卫生间', bathroomPhrase],
    ['可养宠物', (row) => featurePhrase(row.pets_allowed)],
    ['首次出租', (row) => yesOrNoPhrase(row.first_letting)],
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

/** The table and its legend. A line that no listing has a value for is left out. */
function sideBySide(rows: readonly LetteredRow[], photos: readonly (string | undefined)[]): string {
  if (rows.length === 0) {
    return '';
  }
  const headings = rows.map((row) => `${row.letter} ${link(row.community ?? row.title, row.url)}`);
  const lines = tableLines(rows).flatMap(([label, cellOf]) => {
    const cells = rows.map((row) => escapeMarkdown(cellOf(row) || ABSENT));
    return cells.every((cell) => cell === ABSENT) ? [] : [[escapeMarkdown(label), ...cells]];
  });
  const pictures = photos.some(Boolean)
    ? [['照片', ...photos.map((url) => picture('照片', url) || ABSENT)]]
    : [];
  const legend = `每月实付是租金加服务费，不含页面未列出的费用。“${ABSENT}”表示页面没有这项信息。`;
  const hasSumDue = rows.some((row) => row.payments.some((payment) => payment.due_at_signing));
  const assumption = hasSumDue ? SIGNING_ASSUMPTION : '';
  const commuteNote = rows.some((row) => row.commutes) ? COMMUTE_NOTE_IN_CHINESE : '';
  return joinPresent(
    [
      table(['', ...headings], [...pictures, ...lines]),
      mapLink(rows),
      legend,
      assumption,
      commuteNote,
    ],
    '\n\n',
  );
}

function wordingOf(
  measure: ComparedMeasure,
  rows: readonly Compared[],
): { claim: string; format: (value: number) => string } {
  const plans = distinct(rows.map((row) => row.plan)).join('或');
  switch (measure) {
    case 'monthly_total':
      return { claim: `每月实付（${plans}）最低`, format: yuanPhrase };
    case 'due_at_signing':
      return { claim: `签约时应付（${plans}）最少`, format: yuanPhrase };
    case 'cost_per_sqm':
      return { claim: '每平米实付最低', format: yuanPhrase };
    case 'area':
      return { claim: '面积最大', format: (area) => `${area}㎡` };
    case 'metro_distance':
      return { claim: '离地铁最近', format: distancePhrase };
    case 'near_distance':
      return { claim: '离目的地最近（直线）', format: distancePhrase };
  }
}

function describeLead(lead: Lead, rows: readonly Compared[]): string {
  const { claim, format } = wordingOf(lead.measure, rows);
  const leaders = `${claim}：${lead.leaders.join('、')}（${format(lead.best)}）`;
  const margin = `与其次的 ${lead.runnersUp.join('、')} 相差 ${format(lead.margin)}`;
  if (lead.unranked.length === 0) {
    return `${leaders}，${margin}`;
  }
  return `${leaders}，${margin}；${lead.unranked.join('、')} 缺少这项数据，未参与比较`;
}

function describeDifference(difference: Difference, rows: readonly Compared[]): string {
  switch (difference.kind) {
    case 'lead':
      return describeLead(difference, rows);
    case 'mixed_area_bases':
      return `面积的口径不同（${difference.bases.join('、')}），不宜直接相比`;
    case 'trait':
      return `${TRAIT_NAMES[difference.trait]}：${difference.letters.join('、')}`;
    case 'status':
      return `状态是${difference.status}：${difference.letters.join('、')}`;
  }
}

/** Each warning once, after the letters of the listings that have it. */
function describeWarnings(
  rows: readonly LetteredRow[],
  warningsOf: (row: Compared) => readonly (string | undefined)[],
): string[] {
  return distinct(rows.flatMap(warningsOf)).map((warning) => {
    const letters = rows
      .filter((row) => warningsOf(row).includes(warning))
      .map((row) => row.letter);
    return `${letters.join('、')}：${warning}`;
  });
}

/** What was pasted may be anything, so only the address of a detail page becomes a link. */
function leftOutLine({ url, code }: { url: string; code: string }): string {
  const id = DETAIL_PAGE.exec(url)?.groups?.id;
  const which = id ? link(`房源 ${id}`, url) : escapeMarkdown(url);
  return `- ${which}：${leftOutPhrase(code)}`;
}

function letterAt(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

/**
 * Listings side by side, then the differences that matter. It holds facts alone: no score, and no
 * fee that a page does not state.
 */
export function comparisonReport(
  listings: readonly Compared[],
  failures: readonly { url: string; code: string }[],
  appraisals: readonly Appraisal[] = [],
  photos: readonly (string | undefined)[] = [],
): string {
  const rows = listings.map((row, index) => ({ ...row, letter: letterAt(index) }));
  const differences = findDifferences(rows).map((found) => describeDifference(found, rows));
  const notices = describeWarnings(rows, (row) => [
    sortWarnings(row.warnings, row.plan).promotionNotice,
  ]);
  const doubts = describeWarnings(rows, (row) => sortWarnings(row.warnings, row.plan).doubts);
  const blocks = [
    '# 房源对比',
    sideBySide(rows, photos),
    section('主要差别', bulletList([...differences, ...notices])),
    fairRentComparisonSection(
      appraisals.map((appraisal, index) => ({ label: letterAt(index), appraisal })),
    ),
    doubtsSection(doubts),
    section('没有列入的房源', failures.map(leftOutLine).join('\n')),
  ];
  return joinPresent(blocks, '\n\n');
}
