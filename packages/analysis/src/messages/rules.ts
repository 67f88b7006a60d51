// What a caller is told about its rules.
import type { DateFault, Messages } from '@ziroom/core';

export type RuleNote =
  | {
      readonly code: 'cycling_speed_assumed';
      readonly kmPerHour: number;
      readonly fetchAndParkMinutes: number;
    }
  | { readonly code: 'other_rooms_fee_estimated' }
  | { readonly code: 'move_in_date_refused'; readonly typed: string; readonly problem: DateFault }
  | { readonly code: 'move_in_date_read_as'; readonly typed: string; readonly date: string }
  | { readonly code: 'move_in_date_past'; readonly date: string; readonly today: string }
  | {
      readonly code: 'tag_never_seen';
      readonly rule: 'required_tags' | 'excluded_tags';
      readonly tag: string;
      readonly nearest: readonly string[];
    }
  | { readonly code: 'features_mean_any'; readonly features: readonly string[] };

export const RULE_MESSAGES: Messages<RuleNote> = {
  en: {
    cycling_speed_assumed: ({ kmPerHour, fetchAndParkMinutes }) =>
      `Cycling is taken to be ${kmPerHour} km/h, with ${fetchAndParkMinutes} minutes to fetch and park the bicycle. No data has checked that.`,
    other_rooms_fee_estimated: () =>
      "The service fee of the flat's other rooms is taken to be the same share of their rent as this room's.",
    move_in_date_refused: ({ typed, problem }, say) =>
      `rules.move_in_by: "${typed}" ${say(problem)}. Write it like 2027-02-01, 2027/2/1 or 2月1日.`,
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
    cycling_speed_assumed: ({ kmPerHour, fetchAndParkMinutes }) =>
      `骑车按每小时 ${kmPerHour} 公里、另加 ${fetchAndParkMinutes} 分钟取车停车估算，没有用实际数据核对过。`,
    other_rooms_fee_estimated: () => '同一套房里其他房间的服务费，是按这一间的比例估算的。',
    move_in_date_refused: ({ typed, problem }, say) =>
      `入住日期“${typed}”${say(problem)}。请写成 2027-02-01、2027/2/1 或 2月1日。`,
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
