// Why a change to a search's filters is refused or is not made, and what the caller can do next.
import type { Messages } from './catalogue.ts';
import { nameInChinese } from './chinese-names.ts';

export type FilterNote =
  | { readonly code: 'range_without_bounds' | 'keyword_empty' | 'location_has_no_options' }
  | { readonly code: 'already_applied' }
  | { readonly code: 'minimum_above_maximum'; readonly min: number; readonly max: number }
  | { readonly code: 'minimum_off_the_scale'; readonly top: number }
  | { readonly code: 'version_is_stale'; readonly current: number; readonly expected: number }
  | { readonly code: 'no_such_checkpoint'; readonly id: string; readonly kept: number }
  | { readonly code: 'field_takes_no_range'; readonly field: string }
  | { readonly code: 'too_many_site_searches'; readonly most: number }
  | { readonly code: 'place_already_set'; readonly wanted: string; readonly held: string }
  | { readonly code: 'no_such_field'; readonly name: string; readonly nearest: readonly string[] }
  | {
      readonly code: 'no_such_option';
      readonly field: string;
      readonly label: string;
      readonly nearest: readonly string[];
      readonly isNested: boolean;
    }
  | {
      readonly code: 'option_ambiguous';
      readonly field: string;
      readonly label: string;
      readonly options: readonly string[];
    }
  | { readonly code: 'change_not_kept'; readonly conditions: string };

export const FILTER_MESSAGES: Messages<FilterNote> = {
  en: {
    range_without_bounds: () => 'Give a minimum, a maximum or both. To lift the range, reset it.',
    keyword_empty: () =>
      'The keyword is empty. Give a community, business area or station, or reset the field location.',
    location_has_no_options: () => 'location has no options. Search for it as a keyword.',
    already_applied: () => 'The search is already in that state. Go on with the next condition.',
    minimum_above_maximum: ({ min, max }) =>
      `The minimum ${min} is above the maximum ${max}. Swap them.`,
    minimum_off_the_scale: ({ top }) =>
      `The minimum must be below ${top}, where the site's scale ends.`,
    version_is_stale: ({ current, expected }) =>
      `The current state_version is ${current}, not ${expected}. Read the schema to see the current filters, then repeat the call with ${current}.`,
    no_such_checkpoint: ({ id, kept }) =>
      `This search has no checkpoint ${JSON.stringify(id)}. Use one that its last ${kept} changes returned, or reset the fields.`,
    field_takes_no_range: ({ field }) =>
      `Only rent takes a range. Select one of the options of ${field}.`,
    too_many_site_searches: ({ most }) =>
      `The site holds one district, line, rental type or status at a time, so these filters would take more than ${most} site searches, which is the limit. Name fewer.`,
    place_already_set: ({ wanted, held }) =>
      `location, area and metro exclude one another, and ${held} is set. Keep it, or reset ${held} before setting ${wanted}.`,
    no_such_field: ({ name, nearest }) =>
      `This page has no field ${JSON.stringify(name)}. Nearest: ${nearest.join(', ')}. Some rows appear only once rental_type is set.`,
    no_such_option: ({ field, label, nearest, isNested }) => {
      const advice = isNested ? 'or name a child as parent/child' : 'or go on without it';
      return `${field} does not offer ${JSON.stringify(label)} on this page. Nearest: ${nearest.join(', ')}. Pick one, ${advice}.`;
    },
    option_ambiguous: ({ field, label, options }) =>
      `${JSON.stringify(label)} fits several options of ${field}. Name one of: ${options.join(', ')}.`,
    change_not_kept: ({ conditions }) =>
      `The site did not accept the change at ${conditions}, so the earlier state is back. Do not restore a checkpoint: read the schema again, then retry once or go on without it.`,
  },
  zh: {
    range_without_bounds: () => '请给出最低价或最高价。',
    keyword_empty: () => '关键词是空的。请填小区、商圈或地铁站。',
    location_has_no_options: () => '关键词没有选项可选，请直接搜索。',
    already_applied: () => '这个条件已经设好了。',
    minimum_above_maximum: ({ min, max }) => `最低价 ${min} 比最高价 ${max} 还高，请对调。`,
    minimum_off_the_scale: ({ top }) => `最低价必须低于 ${top}，这是网站的上限。`,
    version_is_stale: ({ current, expected }) =>
      `筛选条件已经变了（现在是第 ${current} 版，不是第 ${expected} 版）。请先看一下现在的条件，再重试。`,
    no_such_checkpoint: ({ id, kept }) =>
      `这个搜索没有“${id}”这个还原点。只能回到最近 ${kept} 次修改之前，或者重置筛选。`,
    field_takes_no_range: ({ field }) =>
      `只有租金可以填范围，${nameInChinese(field)}请从选项里选。`,
    too_many_site_searches: ({ most }) =>
      `网站一次只能选一个区、一条线、一种出租方式或状态，这些条件要分 ${most} 次以上才搜得完，超过了上限。请少选几个。`,
    place_already_set: ({ held }) =>
      `关键词、区域和地铁只能选一种，现在已经选了${nameInChinese(held)}。`,
    no_such_field: ({ name, nearest }) =>
      `网站上没有“${name}”这一项筛选。相近的有：${nearest.map(nameInChinese).join('、')}。`,
    no_such_option: ({ field, label, nearest }) =>
      `网站的${nameInChinese(field)}里没有“${label}”。相近的有：${nearest.join('、')}。`,
    option_ambiguous: ({ field, label, options }) =>
      `${nameInChinese(field)}里有好几个“${label}”，请写明是哪一个：${options.join('、')}。`,
    change_not_kept: ({ conditions }) => `网站没有接受 ${conditions} 这个条件，已恢复原来的筛选。`,
  },
};
