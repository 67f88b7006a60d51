// What went differently in setting up a site search, or in reading one of its pages.
import type { EmptyReachNote } from '@ziroom/analysis';
import { type ErrorCode, type Messages, nameInChinese } from '@ziroom/core';

/** A value that could not be set, and what the page offers instead. */
export type UnsetValue = {
  readonly fieldId: string;
  readonly value: string;
  readonly options: readonly string[];
} & (
  | { readonly code: 'field_not_on_page' | 'value_not_offered' | 'url_part_not_shown' }
  /** `options` holds just those that it could mean. */
  | { readonly code: 'value_ambiguous' }
  | { readonly code: 'value_not_kept'; readonly failedAt: string }
);

/** A label that is in force under another spelling than was typed. */
export interface Spelling {
  readonly fieldId: string;
  readonly typed: string;
  /** The field that holds `values`. A station given under `area` has `metro` here. */
  readonly heldBy: string;
  readonly values: readonly string[];
}

type OwnPlaceNote =
  | { readonly code: 'place_had_no_results'; readonly field: string }
  | { readonly code: 'place_failed'; readonly field: string; readonly errorCode: ErrorCode }
  | { readonly code: 'place_not_set'; readonly field: string; readonly unset?: UnsetValue }
  | { readonly code: 'place_not_used'; readonly field: string; readonly servedBy: string }
  | { readonly code: 'place_taken_as_keyword'; readonly field: string; readonly name: string }
  | { readonly code: 'place_perhaps_partial'; readonly name: string }
  | ({ readonly code: 'label_respelt' } & Spelling)
  | {
      readonly code: 'stations_not_in_menu' | 'stations_not_watched';
      readonly names: readonly string[];
    };

/** What a caller should know about how its place and labels were taken. */
export type PlaceNote = OwnPlaceNote | EmptyReachNote;

export type SiteSearchNote =
  | UnsetValue
  | OwnPlaceNote
  | { readonly code: 'keyword_is_fuzzy' | 'menu_has_no_lines' }
  | { readonly code: 'page_of_other_city'; readonly city: string }
  | { readonly code: 'url_search_not_changed'; readonly conditions: string }
  | { readonly code: 'other_page_served'; readonly asked: number; readonly served: number }
  | { readonly code: 'other_search_served'; readonly asked: number; readonly conditions: string }
  | { readonly code: 'filters_not_held' | 'listing_does_not_exist'; readonly url: string };

const MOST_NAMES = 8;

export const SITE_SEARCH_MESSAGES: Messages<SiteSearchNote> = {
  en: {
    field_not_on_page: ({ fieldId }) =>
      `This page has no field ${fieldId}; options lists those it has. Some appear only with a certain rental_type.`,
    value_not_offered: ({ fieldId, value }) =>
      `${fieldId} does not offer ${JSON.stringify(value)} here. Pick from options.`,
    value_ambiguous: ({ fieldId, value, options }) =>
      `${JSON.stringify(value)} could mean several options of ${fieldId}. Name one of: ${options.join(', ')}.`,
    url_part_not_shown: () =>
      'The page shows no sign of this part of the URL. State the condition in filters instead.',
    value_not_kept: ({ fieldId, failedAt }) =>
      `Setting ${fieldId} failed at ${failedAt}: the site did not keep it.`,
    place_had_no_results: ({ field }) => `${field} was tried too, but it gave no results.`,
    place_failed: ({ field, errorCode }) =>
      `${field} was tried too, but it failed with ${errorCode}.`,
    place_not_set: ({ field, unset }, say) =>
      `${field} was tried too, but it could not be set.${unset ? ` ${say(unset)}` : ''}`,
    place_not_used: ({ field, servedBy }) =>
      `${field} was not used: location, area and metro exclude one another, and ${servedBy} had results. Search for it in a call of its own.`,
    place_taken_as_keyword: ({ field, name }) =>
      `${JSON.stringify(name)} was not found under ${field}, so it was searched as a keyword. Name it as parent/child for the exact filter.`,
    place_perhaps_partial: ({ name }) =>
      `${JSON.stringify(name)} was not looked for in every district. If it reaches into another, add that part as district/name.`,
    label_respelt: ({ fieldId, typed, heldBy, values }) =>
      `${fieldId} ${JSON.stringify(typed)} was read as ${heldBy === fieldId ? '' : `${heldBy} `}${values.join(' and ')}.`,
    stations_not_in_menu: ({ names }) => {
      const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
      return `These stations are in reach, but the site's menu does not list them: ${names.slice(0, MOST_NAMES).join(', ')}${more}.`;
    },
    stations_not_watched: ({ names }) =>
      `The metro data lacks these stations, so their listings are not watched: ${names.join(', ')}.`,
    keyword_is_fuzzy: () =>
      'The site matches keywords fuzzily, so nearness to the keyword is not verified.',
    menu_has_no_lines: () =>
      'The page offers no metro lines to search by. Name a place in filters instead.',
    url_search_not_changed: ({ conditions }) =>
      `The URL's search could not be changed at ${conditions}. Give city and filters instead.`,
    other_page_served: ({ asked, served }) =>
      `Asked for page ${asked}, the site served page ${served}, which was not read. Try again.`,
    other_search_served: ({ asked, conditions }) =>
      `Asked for page ${asked}, the site served a search for ${conditions}, which was not read. Try again.`,
    page_of_other_city: ({ city }) => `a page of ${city}`,
    filters_not_held: ({ url }) => `${url} did not hold the search's filters.`,
    listing_does_not_exist: ({ url }) =>
      `${url} does not exist: it was let or taken down, or the link is wrong. Search for the community instead.`,
  },
  zh: {
    field_not_on_page: ({ fieldId }) =>
      `页面上没有${nameInChinese(fieldId)}这一项。有些筛选项要先选合租或整租才会出现。`,
    value_not_offered: ({ fieldId, value }) =>
      `这里的${nameInChinese(fieldId)}没有“${value}”这个选项。`,
    value_ambiguous: ({ fieldId, value, options }) =>
      `“${value}”对得上${nameInChinese(fieldId)}里的多个选项，请从中选一个：${options.join('、')}。`,
    url_part_not_shown: () => '页面上看不出网址里这一部分起了作用。请直接把它写成筛选条件。',
    value_not_kept: ({ fieldId, failedAt }) =>
      `设置${nameInChinese(fieldId)}时，网站没有保留 ${failedAt}。`,
    place_had_no_results: ({ field }) => `也按${nameInChinese(field)}试过，但没有结果。`,
    place_failed: ({ field, errorCode }) =>
      `也按${nameInChinese(field)}试过，但失败了（${errorCode}）。`,
    place_not_set: ({ field, unset }, say) =>
      `也按${nameInChinese(field)}试过，但没能设置。${unset ? say(unset) : ''}`,
    place_not_used: ({ field, servedBy }) =>
      `没有用到${nameInChinese(field)}：关键词、区域和地铁只能选一种，而按${nameInChinese(servedBy)}已经有结果了。请另外单独搜一次。`,
    place_taken_as_keyword: ({ field, name }) =>
      `${nameInChinese(field)}里找不到“${name}”，所以把它当作关键词搜索了。想精确筛选，请写成“上级/下级”，例如 海淀/西二旗。`,
    place_perhaps_partial: ({ name }) =>
      `没有在每个区里都找过“${name}”。如果它还跨到别的区，请把那部分按“区/商圈”补上。`,
    label_respelt: ({ fieldId, typed, heldBy, values }) =>
      `${nameInChinese(fieldId)}“${typed}”已按${nameInChinese(heldBy)} ${values.join('、')} 理解。`,
    stations_not_in_menu: ({ names }) => {
      const more = names.length > MOST_NAMES ? `等 ${names.length} 个` : '';
      return `这些车站在通勤范围内，但网站的菜单里没有：${names.slice(0, MOST_NAMES).join('、')}${more}。`;
    },
    stations_not_watched: ({ names }) =>
      `地铁数据里没有这些车站，所以不会关注那里的房源：${names.join('、')}。`,
    keyword_is_fuzzy: () => '网站对关键词是模糊匹配的，无法核实房源是否真在附近。',
    menu_has_no_lines: () => '页面上没有可供搜索的地铁线路。请改为指定区域或关键词。',
    url_search_not_changed: ({ conditions }) =>
      `没能修改网址里的搜索条件（${conditions}）。请改为直接指定城市和条件。`,
    other_page_served: ({ asked, served }) =>
      `要的是第 ${asked} 页，网站给的却是第 ${served} 页，所以没有读取。请重试。`,
    other_search_served: ({ asked, conditions }) =>
      `要的是第 ${asked} 页，网站给的却是另一个搜索（${conditions}），所以没有读取。请重试。`,
    page_of_other_city: ({ city }) => `${city}的页面`,
    filters_not_held: ({ url }) => `${url} 没有保留搜索条件。`,
    listing_does_not_exist: ({ url }) =>
      `${url} 不存在：房源已租出或下架，也可能是链接有误。可以改用小区名搜索。`,
  },
};
