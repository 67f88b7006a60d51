// Facts in a renter's words, as plain text. An empty string stands for a fact that is missing.
import type { Item, Listing, Roommate } from '../schemas.ts';

export const UNREAD = '未能读出';
export const ABSENT = '—';

export function yuan(amount: number | null | undefined, per = ''): string {
  if (amount === undefined) return ABSENT;
  return amount === null ? UNREAD : `${amount} 元${per}`;
}

export function rentPhrase(rent: Item['rent'], unit: Item['rent_unit']): string {
  return yuan(rent, unit ? { month: '/月', day: '/天' }[unit] : '');
}

export function joined(parts: readonly (string | false | undefined)[] | undefined, separator = '，'): string {
  return (parts ?? []).filter(Boolean).join(separator);
}

export function floorPhrase({
  floor,
  total_floors,
  elevator,
}: Pick<Listing, 'floor' | 'total_floors' | 'elevator'>): string {
  return joined([
    floor !== undefined && `${floor}/${total_floors} 层${floor === total_floors ? '（顶层）' : ''}`,
    elevator !== undefined && (elevator ? '有电梯' : '无电梯'),
  ]);
}

export function metroPhrase(metro: Item['metro']): string {
  return metro ? `${metro.line ?? ''}${metro.station}站，步行约 ${metro.distance_m} 米` : '';
}

export function occupantPhrase({ occupied, gender }: Roommate): string {
  return occupied ? (gender ?? '性别未知') : '空房';
}

/** Tags are matched whole, since 非首次出租 contains 首次出租. */
export function isFirstLetting(tags: readonly string[]): boolean | undefined {
  return tags.includes('首次出租') ? true : tags.includes('非首次出租') ? false : undefined;
}
