// A relaxation in one sentence, such as 预算加 300 元，有 4 套.
import { nameInChinese } from '@ziroom/core';
import { destinationPhrase } from '../commute/commute-phrases.ts';
import type { RuleName } from '../rules/rules-schema.ts';
import type { Conditions, Loosening } from './relaxations.ts';

const WITHOUT_RULE: Partial<Record<RuleName, string>> = {
  exclude_top_floor: '接受顶层',
  exclude_ground_floor: '接受一层',
  min_area: '不限面积',
  max_rent_per_sqm: '不限每平米租金',
  max_metro_distance_m: '不限到地铁的距离',
  max_bedrooms: '不限几居室',
  facing: '不限朝向',
  move_in_by: '不限入住日期',
  lease_months: '不限租期',
  min_vacant_rooms: '只租一间',
  excluded_communities: '不排除任何小区',
};

function rulePhrase({ name, to }: Loosening & { of: 'rule' }, { rules }: Conditions): string {
  const phrases: Partial<Record<RuleName, string>> = {
    max_monthly_total: `预算加 ${Math.round(Number(to) - (rules?.max_monthly_total ?? 0))} 元`,
    min_area: `面积放宽到 ${to}㎡`,
    max_rent_per_sqm: `每平米租金放宽到 ${to} 元`,
    max_metro_distance_m: `到地铁放宽到 ${to} 米`,
    max_bedrooms: `接受 ${to} 居室`,
    min_vacant_rooms: `只要 ${to} 间空房`,
    move_in_by: `入住推迟到 ${to}`,
  };
  return phrases[name] ?? `${nameInChinese(name)}改为 ${to}`;
}

function rentPhrase({ end, to, range }: Loosening & { of: 'rent' }): string {
  return end === 'max' ? `预算加 ${to - (range.max ?? 0)} 元` : `最低租金降到 ${to} 元`;
}

function commutePhrase({ index, to }: Loosening & { of: 'commute' }, asked: Conditions): string {
  const { commute = [] } = asked;
  const workplace = commute.length > 1 ? commute[index] : undefined;
  return `${workplace ? destinationPhrase(workplace) : '通勤'}放宽到 ${to} 分钟`;
}

function droppedRulePhrase({ name, value }: Loosening & { of: 'rule_dropped' }): string {
  if (value !== undefined) {
    return `${name === 'excluded_tags' ? '接受' : '不要求'}${value}`;
  }
  return WITHOUT_RULE[name] ?? `不限${nameInChinese(name)}`;
}

function changePhrase(change: Loosening, asked: Conditions): string {
  switch (change.of) {
    case 'rent':
      return rentPhrase(change);
    case 'commute':
      return commutePhrase(change, asked);
    case 'rule':
      return rulePhrase(change, asked);
    case 'rule_dropped':
      return droppedRulePhrase(change);
    case 'filter_dropped':
      return `去掉“${nameInChinese(change.name)}”这项筛选`;
    case 'place_widened':
      return `范围扩大到${change.to.join('、')}`;
  }
}

/** `isAll` is false if the search would have further matches than it has to read. */
export function relaxationPhrase(
  changes: readonly Loosening[],
  asked: Conditions,
  { count, isAll }: { readonly count: number; readonly isAll: boolean },
): string {
  const phrases = changes.map((change) => changePhrase(change, asked));
  return `${phrases.join('，同时')}，${isAll ? '有' : '至少有'} ${count} 套`;
}
