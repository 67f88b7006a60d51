// Facts in a renter's words, as plain text. An empty string stands for a fact that is missing.
import type { Amount, Item, Listing, Payment, Roommate } from '@ziroom/core';
import { monthsInPlan } from '../signing.ts';

export const UNREAD = '未能读出';
export const ABSENT = '—';
export const SIGNING_ASSUMPTION =
  '签约时应付是首期的租金和服务费，加上押金。页面没有写明服务费何时支付，这里假设它随每期租金一起付。';

const PER_UNIT = { month: '/月', day: '/天' };

export function joinPresent(parts: readonly (string | undefined)[] = [], separator = '，'): string {
  return parts.filter(Boolean).join(separator);
}

export function yuanPhrase(amount: Amount): string {
  if (amount === undefined) {
    return ABSENT;
  }
  return amount === null ? UNREAD : `${amount} 元`;
}

export function dueAtSigningPhrase(payment: Payment | undefined): string {
  if (payment?.due_at_signing === null && monthsInPlan(payment.plan) === undefined) {
    return '未知（页面未写每期几个月）';
  }
  return yuanPhrase(payment?.due_at_signing);
}

export function rentPhrase(rent: Item['rent'], unit: Item['rent_unit']): string {
  if (typeof rent === 'number' && unit) {
    return yuanPhrase(rent) + PER_UNIT[unit];
  }
  return yuanPhrase(rent);
}

/** To the yuan, since an area is only approximate. */
export function perSquareMetrePhrase(amount: Amount): string {
  return yuanPhrase(amount && Math.round(amount));
}

const BOUND = /\s*(?<sign><=|≤|>=|≥|<|>)\s*(?<amount>\d+(?:\.\d+)?\s*(?:个月|年|天|㎡|米|元))/g;
const BOUND_IN_WORDS: Readonly<Record<string, (amount: string) => string>> = {
  '<=': (amount) => `${amount}以内`,
  '≤': (amount) => `${amount}以内`,
  '>=': (amount) => `${amount}及以上`,
  '≥': (amount) => `${amount}及以上`,
  '<': (amount) => `不到${amount}`,
  '>': (amount) => `超过${amount}`,
};

/** A tag, lease or offer of the site without its signs: `可短签<=1个月` is 可短签1个月以内. */
export function labelPhrase(label = ''): string {
  return label
    .replace(BOUND, (written, sign, amount) => BOUND_IN_WORDS[sign]?.(amount) ?? written)
    .replace(/\s*[|｜]\s*/g, '，')
    .replace(/\s+>$/, '');
}

export function areaPhrase(area: Item['area']): string {
  return area ? `${area}㎡` : '';
}

export function orientationPhrase(orientation: Item['orientation']): string {
  return orientation ? `朝${orientation}` : '';
}

export function floorPhrase(home: Pick<Listing, 'floor' | 'total_floors' | 'elevator'>): string {
  const parts: string[] = [];
  if (home.floor !== undefined) {
    const topFloorNote = home.floor === home.total_floors ? '（顶层）' : '';
    const isBasement = home.floor < 0;
    parts.push(
      isBasement
        ? `地下 ${-home.floor} 层（楼高 ${home.total_floors} 层）`
        : `${home.floor}/${home.total_floors} 层${topFloorNote}`,
    );
  }
  if (home.elevator !== undefined) {
    parts.push(home.elevator ? '有电梯' : '无电梯');
  }
  return joinPresent(parts);
}

export function metroPhrase(metro: Item['metro']): string {
  return metro
    ? `${metro.line ?? ''}${stationPhrase(metro.station)}，步行约 ${metro.distance_m} 米`
    : '';
}

export function occupantPhrase({ occupied, gender }: Roommate): string {
  return occupied ? (gender ?? '性别未知') : '空房';
}

/** A station's name with 站, which some names already end in. */
export function stationPhrase(station: string): string {
  return station.endsWith('站') ? station : `${station}站`;
}
