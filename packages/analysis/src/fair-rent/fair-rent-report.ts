// An appraisal in Chinese Markdown, for a listing's report and for a comparison.
import {
  escapeMarkdown,
  joinPresent,
  link,
  rentPhrase,
  section,
  stationPhrase,
} from '@ziroom/detail-parser';
import type { Contrast } from './contrasts.ts';
import type { Appraisal, NearComparable, NoEstimate, RentEstimate } from './estimate.ts';

export interface LabelledAppraisal {
  /** What the comparison calls the listing, such as `A`. Plain text. */
  readonly label: string;
  readonly appraisal: Appraisal;
}

const HEADING = '租金是否合理';
export const FAIR_RENT_NOTE: string =
  '这是根据自如自己的挂牌价做的估算，不是成交价，也不代表其他平台的行情；不含服务费和优惠。' +
  '条件相近的房源约八成落在参考区间内。装修、采光、噪音等列表上看不出的差别没有计入。';
const POSITIONS = { below: '低于参考区间', within: '在参考区间内', above: '高于参考区间' };
const FEATURES = { bathroom: '独立卫生间', balcony: '独立阳台' };

function reasonPhrase(reason: NoEstimate): string {
  switch (reason.kind) {
    case 'apartment':
      return '自如寓按房型标起价，不能与普通房源相比';
    case 'daily_let':
      return '这套房源按天计租，不能与月租相比';
    case 'no_station':
      return '页面没有写附近的地铁站，找不到可比的房源';
    case 'unknown_rental_type':
      return '看不出这套房源是合租还是整租';
    case 'too_few': {
      const place = reason.withNeighbours ? '同一地铁站及邻近车站' : '同一地铁站';
      return `${place}附近读到的同类房源有 ${reason.found} 套，至少需要 ${reason.needed} 套`;
    }
    case 'not_read':
      return '未能从自如读到附近的房源，请稍后再试';
  }
}

export function noEstimatePhrase(reason: NoEstimate): string {
  return `无法估价：${reasonPhrase(reason)}`;
}

export function contrastPhrase(contrast: Contrast): string {
  switch (contrast.kind) {
    case 'rent':
      return `${contrast.by > 0 ? '贵' : '便宜'} ${Math.abs(contrast.by)} 元`;
    case 'area':
      return `面积${contrast.by > 0 ? '大' : '小'} ${Math.abs(contrast.by)}㎡`;
    case 'walk':
      return `离地铁${contrast.by > 0 ? '远' : '近'} ${Math.abs(contrast.by)} 米`;
    case 'bedrooms':
      return `是 ${contrast.value} 居室`;
    case 'floor':
      return contrast.value < 0 ? `在地下 ${-contrast.value} 层` : `在 ${contrast.value} 层`;
    case 'orientation':
      return `朝${contrast.value}`;
    case 'station':
      return `在${stationPhrase(contrast.value)}附近`;
    case 'bathroom':
    case 'balcony':
      return `${contrast.shownBy === 'comparable' ? '有' : '未标注'}${FEATURES[contrast.kind]}`;
    case 'same_community':
      return '同小区';
    case 'other_community':
      return '不同小区';
  }
}

function comparableLine({ card, contrasts }: NearComparable): string {
  const facts = [rentPhrase(card.rent, card.rent_unit), ...contrasts.map(contrastPhrase)];
  return `- ${link(card.name, card.url)}：${escapeMarkdown(joinPresent(facts))}`;
}

/** `rentName` is what the sentence calls the rent. */
export function positionSentence(
  { position, rent, fair_rent }: RentEstimate,
  rentName = '挂牌租金',
): string {
  if (position === 'unknown' || rent === undefined) {
    return '这套房源的月租未能确认，无法判断高低。';
  }
  const percent = Math.round((rent / fair_rent.estimate - 1) * 100);
  const direction = percent > 0 ? '高' : '低';
  const gap = percent === 0 ? '与估价相当' : `比估价${direction} ${Math.abs(percent)}%`;
  return `${rentName} ${rent} 元/月，**${POSITIONS[position]}**，${gap}。`;
}

function sourcePhrase({ station, rentalType, fair_rent }: RentEstimate): string {
  const own = escapeMarkdown(stationPhrase(station));
  const listings = `${fair_rent.comparables} 套${rentalType}房源`;
  if (!fair_rent.borrowed_from) {
    return `按${own}附近 ${listings}推算`;
  }
  const others = escapeMarkdown(fair_rent.borrowed_from.map(stationPhrase).join('、'));
  return `${own}附近的同类房源太少，因此算上了邻近的${others}，按这一带的 ${listings}推算`;
}

export function estimateSentence(estimated: RentEstimate): string {
  const { estimate, low, high } = estimated.fair_rent;
  return `${sourcePhrase(estimated)}，估价 ${estimate} 元/月，参考区间 ${low}–${high} 元。`;
}

function verdictOf(appraisal: Appraisal): string {
  if (appraisal.kind !== 'estimate') {
    return `${noEstimatePhrase(appraisal)}。`;
  }
  return positionSentence(appraisal) + estimateSentence(appraisal);
}

function blocksOf(appraisal: Appraisal): string[] {
  if (appraisal.kind !== 'estimate') {
    return [verdictOf(appraisal)];
  }
  const lines = appraisal.nearest.map(comparableLine).join('\n');
  return [verdictOf(appraisal), '条件最接近的房源，以及它们与这套的差别：', lines];
}

/** The section of a listing's report. */
export function fairRentSection(appraisal: Appraisal): string {
  return section(
    HEADING,
    ...blocksOf(appraisal),
    appraisal.kind === 'estimate' ? FAIR_RENT_NOTE : '',
  );
}

/** The section of a comparison. An empty string when there are no appraisals. */
export function fairRentComparisonSection(appraisals: readonly LabelledAppraisal[]): string {
  const blocks = appraisals.map(
    ({ label, appraisal }) => `**${escapeMarkdown(label)}**：${blocksOf(appraisal).join('\n\n')}`,
  );
  const hasEstimate = appraisals.some(({ appraisal }) => appraisal.kind === 'estimate');
  return section(HEADING, ...blocks, hasEstimate ? FAIR_RENT_NOTE : '');
}
