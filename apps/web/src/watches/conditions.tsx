import { destinationPhrase } from '@ziroom/analysis';
import { nameInChinese } from '@ziroom/core';
import type { Watch } from '@ziroom/driver';
import type { JSX } from 'preact';

type Target = Partial<
  Pick<
    Watch,
    | 'kind'
    | 'city'
    | 'filters'
    | 'rules'
    | 'commute'
    | 'below_fair_rent'
    | 'min_rent_change'
    | 'include_rejected'
  >
>;

const GENDERS: Readonly<Record<string, string>> = { male: '男', female: '女' };

const PHRASES: Readonly<Record<string, (value: string) => string>> = {
  rental_type: (value) => value,
  layout: (value) => value,
  min_area: (value) => `${value}㎡ 以上`,
  max_metro_distance_m: (value) => `离地铁 ${value} 米内`,
  max_bedrooms: (value) => `最多 ${value} 居`,
  facing: (value) => `朝${value}`,
  exclude_top_floor: () => '不要顶层',
  exclude_ground_floor: () => '不要一层',
  roommate_gender: (value) => `室友都是${GENDERS[value] ?? value}生`,
};

function conditionPhrase([name, value]: [string, unknown]): string {
  const values = [value].flat().join('、');
  if (!value || values === '') {
    return '';
  }
  return PHRASES[name]?.(values) ?? `${nameInChinese(name)}：${values}`;
}

function budgetPhrase({ min, max }: { min?: number; max?: number } = {}): string {
  if (max === undefined) {
    return min ? `${min} 元以上` : '';
  }
  return min ? `${min}–${max} 元` : `${max} 元以内`;
}

function phrasesOf(target: Target): string[] {
  const { rent, sort: _, other = [], ...labelled } = target.filters ?? {};
  const commutes = (target.commute ?? []).map((workplace) => {
    const limit = workplace.max_minutes ? ` ${workplace.max_minutes} 分钟内` : '';
    return destinationPhrase(workplace) + limit;
  });
  return [
    target.city ?? '',
    target.kind === 'listing' ? '单套房源' : '',
    ...commutes,
    budgetPhrase(rent),
    ...Object.entries({ ...labelled, ...target.rules }).map(conditionPhrase),
    ...other.map(({ field_id, values }) => conditionPhrase([field_id, values])),
    target.below_fair_rent ? '低于合理租金' : '',
    target.min_rent_change ? `租金变动满 ${target.min_rent_change} 元才算` : '',
    target.include_rejected ? '包括已排除的' : '',
  ].filter(Boolean);
}

/** A name such as 西二旗 合租 3000 元以内. */
export function suggestName({ city, commute = [], filters = {} }: Target): string {
  const places = [
    ...commute.map(({ to, name }) => name ?? to),
    ...(filters.metro ?? []),
    ...(filters.area ?? []),
  ];
  const place =
    filters.location ?? ([...new Set(places)].slice(0, 2).join('、').slice(0, 30) || city);
  const parts = [place, filters.rental_type?.join('、'), budgetPhrase(filters.rent)];
  return parts.filter(Boolean).join(' ') || '我的搜索';
}

/** All that a watch asks of a room. */
export function Conditions({ target }: { readonly target: Target }): JSX.Element {
  return (
    <ul class="watches-conditions" aria-label="条件">
      {phrasesOf(target).map((phrase, index) => (
        <li key={index}>{phrase}</li>
      ))}
    </ul>
  );
}
