// A tenant's present home and what its money rents nearby, in Chinese Markdown.
import {
  areaPhrase,
  escapeMarkdown,
  joinPresent,
  link,
  rentPhrase,
  section,
  stationPhrase,
} from '@ziroom/detail-parser';
import { drawbackEntriesOf } from '../advice/drawback-entries.ts';
import { type Contrast, contrastsOf } from './contrasts.ts';
import type { Appraisal } from './estimate.ts';
import {
  contrastPhrase,
  estimateSentence,
  FAIR_RENT_NOTE,
  noEstimatePhrase,
  positionSentence,
} from './fair-rent-report.ts';
import { readHome } from './home.ts';
import type { NearbyRoom } from './nearby-rooms.ts';
import { type PresentHome, subjectOfPresentHome } from './present-home.ts';

export interface StayOrMove {
  readonly home: PresentHome;
  readonly appraisal: Appraisal;
  /** Those that were searched, the home's own first. */
  readonly stations: readonly string[];
  readonly largest: readonly NearbyRoom[];
  readonly cheaper: readonly NearbyRoom[];
  /** Whether no room that is unread, or whose price is, could be better. */
  readonly isProven: boolean;
  readonly today: string;
}

const PASSED_OVER_NOTE = '已预订、按天计租或有明显缺点（如租期太短、要等很久）的不算在内。';
const CONTRACT_NOTE = '提前退租、换租和续约的条件与费用，房源页面上没有，请以你的合同为准。';

/** Totals are compared with totals, and rents with rents. */
function costContrast(home: PresentHome, { card, monthlyTotal }: NearbyRoom): Contrast[] {
  const own = home.monthly_total ?? home.rent;
  const other = home.monthly_total ? monthlyTotal : card.rent;
  const by = own && other ? Math.round(other - own) : 0;
  return by === 0 ? [] : [{ kind: 'rent', by }];
}

/** Such as 便宜 120 元，面积大 3.5㎡，在上地站附近. */
export function differencesPhrase(home: PresentHome, room: NearbyRoom): string {
  const { own_bathroom, own_balcony } = room.detail ?? {};
  const other = readHome({ ...room.card, own_bathroom, own_balcony });
  const contrasts = contrastsOf(readHome(subjectOfPresentHome(home)), other).filter(
    ({ kind }) => kind !== 'rent' && kind !== 'other_community',
  );
  return joinPresent([...costContrast(home, room), ...contrasts].map(contrastPhrase));
}

function homeSentence({ station, rental_type, area, rent, monthly_total }: PresentHome): string {
  const facts = [
    `${stationPhrase(station)}附近的${rental_type}`,
    areaPhrase(area),
    rent ? `月租 ${rent} 元（不含服务费）` : '',
    monthly_total ? `每月合计 ${monthly_total} 元（含服务费）` : '',
  ];
  return `你现在住的是${escapeMarkdown(joinPresent(facts))}。`;
}

function appraisalBlocks({ home, appraisal }: StayOrMove): string[] {
  if (appraisal.kind !== 'estimate') {
    return [`${noEstimatePhrase(appraisal)}。`];
  }
  const position = home.rent
    ? positionSentence(appraisal, '你的月租')
    : '估价不含服务费，不能直接和你的每月合计相比。';
  const isBathroomUnsaid = home.rental_type === '合租' && home.own_bathroom === undefined;
  const assumption = isBathroomUnsaid ? '这是按没有独立卫生间估的。' : '';
  return [position + estimateSentence(appraisal) + assumption, FAIR_RENT_NOTE];
}

function roomLine(room: NearbyRoom, { home, today }: StayOrMove): string {
  const { card, detail, monthlyTotal } = room;
  const total = monthlyTotal ? `含服务费 ${monthlyTotal} 元` : '服务费未能读出';
  const differences = differencesPhrase(home, room);
  const drawbacks = drawbackEntriesOf(card, detail, today).map(({ text }) => text);
  const sentences = [
    joinPresent([areaPhrase(card.area), `${rentPhrase(card.rent, card.rent_unit)}（${total}）`]),
    differences && `和现在比：${differences}`,
    drawbacks.length > 0 ? `注意：${drawbacks.join('；')}` : '',
  ];
  return `- ${link(card.name, card.url)}：${escapeMarkdown(joinPresent(sentences, '。'))}。`;
}

function roomsBlock(title: string, rooms: readonly NearbyRoom[], facts: StayOrMove): string {
  if (rooms.length === 0) {
    return `${title}：${facts.isProven ? '没有' : '已读到的房源里没有'}。`;
  }
  return `${title}：\n\n${rooms.map((room) => roomLine(room, facts)).join('\n')}`;
}

function nearbyBlocks(facts: StayOrMove): string[] {
  const { home, stations, largest, cheaper, isProven } = facts;
  const places = escapeMarkdown(stations.map(stationPhrase).join('、'));
  const money = home.monthly_total
    ? `连服务费每月不超过 ${home.monthly_total} 元`
    : `月租不超过 ${home.rent} 元（服务费另计）`;
  return [
    `范围是${places}附近的${home.rental_type}，${money}。${PASSED_OVER_NOTE}`,
    isProven ? '' : '**这些房源没有读全，可能还有更合适的。**',
    roomsBlock('面积最大的', largest, facts),
    roomsBlock('不比现在小、又更便宜的', cheaper, facts),
  ];
}

export function stayOrMoveReport(facts: StayOrMove): string {
  return [
    '# 续租还是搬家',
    homeSentence(facts.home),
    section('现在的租金是否合理', ...appraisalBlocks(facts)),
    section('同样的钱在附近能租到什么', ...nearbyBlocks(facts)),
    CONTRACT_NOTE,
  ].join('\n\n');
}
