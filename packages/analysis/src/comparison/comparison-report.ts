// A comparison for a renter: what differs first, then each listing's drawbacks, then the table.
import {
  bulletList,
  doubtsSection,
  escapeMarkdown,
  joinPresent,
  link,
  section,
  sortWarnings,
  yuanPhrase,
} from '@ziroom/detail-parser';
import type { Appraisal } from '../fair-rent/estimate.ts';
import { fairRentComparisonSection } from '../fair-rent/fair-rent-report.ts';
import { distancePhrase, leftOutPhrase, TRAIT_NAMES } from './comparison-phrases.ts';
import type { Compared } from './comparison-row.ts';
import { sideBySide, type TableOptions } from './comparison-table.ts';
import {
  type ComparedMeasure,
  type Difference,
  distinct,
  findDifferences,
  type Lead,
  type LetteredRow,
} from './differences.ts';
import { onUsablePlans } from './usable-plan.ts';

export interface ComparisonOptions extends TableOptions {
  /** One for each listing, if they were asked for. */
  readonly appraisals?: readonly Appraisal[];
}

const DETAIL_PAGE = /^https:\/\/[a-z]+\.ziroom\.com\/x\/(?<id>\d+)\.html$/;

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
    case 'commute': {
      const hasSeveral = rows.some(({ commutes = [] }) => commutes.length > 1);
      const claim = hasSeveral ? '通勤最短（按最远的目的地）' : '通勤最短';
      return { claim, format: (minutes) => `${minutes} 分钟` };
    }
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
    case 'out_of_the_running':
      return `已预订或已排除，不参与排名：${difference.letters.join('、')}`;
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

function nameOf({ letter, community, title }: LetteredRow): string {
  return `${letter} ${community ?? title}`;
}

function describeDrawbacks(rows: readonly LetteredRow[]): string[] {
  return rows
    .filter(({ drawbacks }) => drawbacks.length > 0)
    .map((row) => `${nameOf(row)}：${row.drawbacks.map(({ text }) => text).join('；')}`);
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

/** It holds facts alone: no score, and no fee that a page does not state. */
export function comparisonReport(
  listings: readonly Compared[],
  failures: readonly { url: string; code: string }[],
  { appraisals = [], ...tableOptions }: ComparisonOptions = {},
): string {
  const advertised = listings.map((row, index) => ({ ...row, letter: letterAt(index) }));
  const rows = advertised.map(onUsablePlans);
  const differences = findDifferences(rows).map((found) => describeDifference(found, rows));
  const notices = describeWarnings(advertised, (row) => [
    sortWarnings(row.warnings, row.plan).promotionNotice,
  ]);
  const doubts = describeWarnings(advertised, (row) => sortWarnings(row.warnings, row.plan).doubts);
  const blocks = [
    '# 房源对比',
    escapeMarkdown(rows.map(nameOf).join(' ｜ ')),
    section('主要差别', bulletList([...differences, ...notices])),
    section('缺点', bulletList(describeDrawbacks(rows))),
    sideBySide(rows, tableOptions),
    fairRentComparisonSection(
      appraisals.map((appraisal, index) => ({ label: letterAt(index), appraisal })),
    ),
    doubtsSection(doubts),
    section('没有列入的房源', failures.map(leftOutLine).join('\n')),
  ];
  return joinPresent(blocks, '\n\n');
}
