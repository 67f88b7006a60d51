// The conditions that came with a search from an agent or the command line. None may stay unseen.
import { RULE_CONTROLS } from '@ziroom/analysis';
import { nameInChinese } from '@ziroom/core';
import { omit } from 'es-toolkit';
import type { Conditions } from '../state/search-address.ts';

const VALUE_NAMES: Readonly<Record<string, string>> = {
  room: '普通房源',
  apartment: '自如寓',
  male: '男',
  female: '女',
};

export interface OtherCondition {
  readonly text: string;
  readonly without: Conditions;
}

function phrase(name: string, value: unknown): string {
  const values = [value].flat().map((each) => VALUE_NAMES[String(each)] ?? String(each));
  return `${nameInChinese(name)}：${values.join('、')}`;
}

/** Rules that have a control of their own are shown by it. */
export function listOtherConditions(others: Conditions): OtherCondition[] {
  const { filters = {}, rules = {}, url, kinds } = others;
  const { other: rows = [], ...labelled } = filters;
  const ofFilters = Object.entries(labelled).map(([name, value]) => ({
    text: phrase(name, value),
    without: { ...others, filters: omit(filters, [name as keyof typeof filters]) },
  }));
  const ofRows = rows.map((row) => ({
    text: phrase(row.field_id, row.values),
    without: { ...others, filters: { ...filters, other: rows.filter((each) => each !== row) } },
  }));
  const ofRules = Object.entries(omit(rules, RULE_CONTROLS)).map(([name, value]) => ({
    text: phrase(name, value),
    without: { ...others, rules: omit(rules, [name as keyof typeof rules]) },
  }));
  return [
    ...(url ? [{ text: `自如链接里的筛选：${url}`, without: omit(others, ['url']) }] : []),
    ...ofFilters,
    ...ofRows,
    ...ofRules,
    ...(kinds?.some((kind) => kind !== 'room')
      ? [{ text: phrase('kinds', kinds), without: omit(others, ['kinds']) }]
      : []),
  ];
}
