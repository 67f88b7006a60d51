import type { Conditions } from '../state/search-address.ts';
import { type Destination, MODE_NAMES, otherConditionsOf } from './draft.ts';
import { listOtherConditions } from './other-conditions.ts';

const MINUTES_A_DAY = 1440;

export function durationPhrase(seconds: number): string {
  return seconds < 90
    ? `${Math.max(1, Math.round(seconds))} 秒`
    : `${Math.round(seconds / 60)} 分钟`;
}

export function agePhrase(fetchedAt: string, now: number): string {
  const minutes = Math.floor((now - Date.parse(fetchedAt)) / 60_000);
  if (minutes < 1) {
    return '刚刚';
  }
  if (minutes < 60) {
    return `${minutes} 分钟前`;
  }
  return minutes < MINUTES_A_DAY
    ? `${Math.floor(minutes / 60)} 小时前`
    : `${Math.floor(minutes / MINUTES_A_DAY)} 天前`;
}

export function workplaceName({ name, to }: Destination): string {
  return name ?? to;
}

function commutePhrase(workplace: Destination): string {
  const { mode = 'metro', max_minutes: most } = workplace;
  return `${MODE_NAMES[mode]}到${workplaceName(workplace)}${most ? ` ${most} 分钟内` : ''}`;
}

function budgetPhrase({ min, max }: { min?: number; max?: number } = {}): string {
  if (max === undefined) {
    return min ? `${min} 元以上` : '预算不限';
  }
  return min ? `${min} 至 ${max} 元` : `${max} 元以内`;
}

/** Every condition of a search, but its city. */
export function conditionPhrases(request: Conditions): string[] {
  const { commute = [], filters = {} } = request;
  return [
    ...commute.map(commutePhrase),
    budgetPhrase(filters.rent),
    filters.rental_type?.join('或') ?? '',
    filters.layout?.join('、') ?? '',
    ...listOtherConditions(otherConditionsOf(request)).map(({ text }) => text),
  ].filter(Boolean);
}

/** A count that is not known to be whole says so. */
export function countPhrase(count: number, isWhole: boolean): string {
  return isWhole ? `共 ${count} 套` : `已找到 ${count} 套（不是全部）`;
}
