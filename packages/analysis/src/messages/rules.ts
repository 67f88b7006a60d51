// What a caller is told about its rules.
import type { Messages } from '@ziroom/core';
import type { DateProblem } from '../rules/typed-date.ts';

export type RuleNote =
  | { readonly code: 'move_in_date_refused'; readonly typed: string; readonly problem: DateProblem }
  | { readonly code: 'move_in_date_read_as'; readonly typed: string; readonly date: string }
  | { readonly code: 'move_in_date_past'; readonly date: string; readonly today: string }
  | {
      readonly code: 'tag_never_seen';
      readonly rule: 'required_tags' | 'excluded_tags';
      readonly tag: string;
      readonly nearest: readonly string[];
    }
  | { readonly code: 'features_mean_any'; readonly features: readonly string[] };

const DATE_PROBLEMS: Readonly<Record<DateProblem, string>> = {
  ambiguous: 'is ambiguous, since its day, month and year can be read in more than one order',
  impossible: 'is not a day of the calendar',
  no_day: 'names a month but no day',
  unreadable: 'cannot be read as a date',
};
const DATE_PROBLEMS_IN_CHINESE: Readonly<Record<DateProblem, string>> = {
  ambiguous: '有歧义，年、月、日的顺序不止一种读法',
  impossible: '不是日历上有的日子',
  no_day: '只有月份，没有写哪一天',
  unreadable: '看不出是日期',
};

export const RULE_MESSAGES: Messages<RuleNote> = {
  en: {
    move_in_date_refused: ({ typed, problem }) =>
      `rules.move_in_by: "${typed}" ${DATE_PROBLEMS[problem]}. Write it like 2027-02-01, 2027/2/1 or 2月1日.`,
    move_in_date_read_as: ({ typed, date }) => `rules.move_in_by: "${typed}" was read as ${date}.`,
    move_in_date_past: ({ date, today }) =>
      `rules.move_in_by: ${date} is already past (today is ${today}). Check the year.`,
    tag_never_seen: ({ rule, tag, nearest }) => {
      const effect = rule === 'required_tags' ? 'none could pass' : 'it excluded none';
      return `rules.${rule}: no listing that was read has "${tag}", so ${effect}. The nearest that they have: ${nearest.join(', ')}.`;
    },
    features_mean_any: ({ features }) =>
      `filters.features: the site takes ${features.join(', ')} as "any of", so a listing may have only one of them. To require them all, give them in rules.required_tags too.`,
  },
  zh: {
    move_in_date_refused: ({ typed, problem }) =>
      `入住日期“${typed}”${DATE_PROBLEMS_IN_CHINESE[problem]}。请写成 2027-02-01、2027/2/1 或 2月1日。`,
    move_in_date_read_as: ({ typed, date }) => `入住日期“${typed}”已按 ${date} 理解。`,
    move_in_date_past: ({ date, today }) =>
      `入住日期 ${date} 已经过了（今天是 ${today}）。请检查年份。`,
    tag_never_seen: ({ rule, tag, nearest }) => {
      const effect = rule === 'required_tags' ? '一套也不符合' : '一套也没有排除';
      return `读到的房源都没有“${tag}”这个标签，所以${effect}。相近的标签有：${nearest.join('、')}。`;
    },
    features_mean_any: ({ features }) =>
      `网站把${features.join('、')}当作“有其一即可”，所以房源可能只具备其中一项。如果都要，请把它们也设为“必须有的标签”。`,
  },
};
