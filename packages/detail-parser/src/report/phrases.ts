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
    parts.push(`${home.floor}/${home.total_floors} 层${topFloorNote}`);
  }
  if (home.elevator !== undefined) {
    parts.push(home.elevator ? '有电梯' : '无电梯');
  }
  return joinPresent(parts);
}

export function metroPhrase(metro: Item['metro']): string {
  return metro ? `${metro.line ?? ''}${metro.station}站，步行约 ${metro.distance_m} 米` : '';
}

export function occupantPhrase({ occupied, gender }: Roommate): string {
  return occupied ? (gender ?? '性别未知') : '空房';
}
