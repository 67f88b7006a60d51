// The progress and warnings of a one-call search, joined with the topics of its summary.

import { counted, type Messages, nameInChinese } from '@ziroom/core';
import { ADVICE_MESSAGES, type AdviceNote } from './shortlist-advice.ts';
import { EMPTY_MESSAGES, type EmptyNote } from './shortlist-empty.ts';
import { type Order, SUMMARY_MESSAGES, type SummaryNote } from './shortlist-summary.ts';
import { UNPROVEN_MESSAGES, type UnprovenNote } from './shortlist-unproven.ts';

/** `id` is a listing's id, or else its name. */
interface PricedRoom {
  readonly id: string;
  readonly rent?: number | null;
  readonly promotion?: number | null;
}

export type ShortlistNote =
  | SummaryNote
  | AdviceNote
  | EmptyNote
  | UnprovenNote
  | { readonly code: 'searching_city'; readonly city: string }
  | { readonly code: 'reading_comparables' | 'no_commute_to_rank_by' | 'site_sort_not_set' }
  | {
      readonly code: 'only_promotion_fits' | 'rent_outside_range';
      readonly rooms: readonly PricedRoom[];
    }
  | { readonly code: 'sort_overruled'; readonly sort: string }
  | { readonly code: 'last_items_unranked'; readonly count: number; readonly order: Order }
  | { readonly code: 'no_roommates_yet'; readonly ids: readonly string[] }
  | { readonly code: 'shortlist_items_cut'; readonly left: number; readonly limit: number }
  | {
      readonly code: 'shortlist_list_cut';
      readonly list: keyof typeof LISTS_IN_CHINESE;
      readonly kept: number;
      readonly total: number;
      readonly limit: number;
    };

const LISTS_IN_CHINESE = { search_urls: '搜索链接', warnings: '提醒', options: '可选项' };

export const SHORTLIST_MESSAGES: Messages<ShortlistNote> = {
  en: {
    ...SUMMARY_MESSAGES.en,
    ...ADVICE_MESSAGES.en,
    ...EMPTY_MESSAGES.en,
    ...UNPROVEN_MESSAGES.en,
    searching_city: ({ city }) => `Searching ${city}`,
    reading_comparables: () => 'Reading the listings to compare rents with',
    no_commute_to_rank_by: () =>
      'rank_by "commute" needs commute, such as [{"to": "西二旗", "max_minutes": 45}].',
    site_sort_not_set: () => "The site's sort could not be set, so more pages had to be read.",
    only_promotion_fits: ({ rooms }) => {
      const named = rooms.map(
        ({ id, rent, promotion }) =>
          `${id} (list rent ${rent ?? 'unknown'}, promotion ${promotion})`,
      );
      return `Only the promotion, which is a best case, fits the rent range for: ${named.join(', ')}.`;
    },
    rent_outside_range: ({ rooms }) => {
      const named = rooms.map(({ id, rent }) => `${id} (list rent ${rent ?? 'unknown'})`);
      return `The site lists these under the rent range, but their rent is outside it: ${named.join(', ')}.`;
    },
    sort_overruled: ({ sort }) => `rank_by decides the order, not filters.sort (${sort}).`,
    last_items_unranked: ({ count, order }) =>
      count === 1
        ? `The last item cannot be ranked by ${order}: its rent is daily or unreadable, or the fact is missing.`
        : `The last ${count} items cannot be ranked by ${order}: their rent is daily or unreadable, or the fact is missing.`,
    no_roommates_yet: ({ ids }) =>
      `These have no roommates yet, so anyone may move in: ${ids.join(', ')}.`,
    shortlist_items_cut: ({ left, limit }) =>
      `To keep this reply short, it leaves out the next ${counted(left, 'room')}. Call again with limit ${limit} to get them all.`,
    shortlist_list_cut: ({ list, kept, total, limit }) =>
      `To keep this reply short, ${list} has only the first ${kept} of ${total}. Call again with limit ${limit} to get them all.`,
  },
  zh: {
    ...SUMMARY_MESSAGES.zh,
    ...ADVICE_MESSAGES.zh,
    ...EMPTY_MESSAGES.zh,
    ...UNPROVEN_MESSAGES.zh,
    searching_city: ({ city }) => `正在搜索${city}的房源`,
    reading_comparables: () => '正在读取用来比价的房源',
    no_commute_to_rank_by: () => '按通勤排序需要先指定上班地点，例如 西二旗。',
    site_sort_not_set: () => '没能设置网站的排序，所以多读了一些页面。',
    only_promotion_fits: ({ rooms }) => {
      const named = rooms.map(
        ({ id, rent, promotion }) => `${id}（标价 ${rent ?? '未知'}，优惠价 ${promotion}）`,
      );
      return `这些房源只有按最理想的优惠价才在租金范围内：${named.join('、')}。`;
    },
    rent_outside_range: ({ rooms }) => {
      const named = rooms.map(({ id, rent }) => `${id}（标价 ${rent ?? '未知'}）`);
      return `网站把这些房源列在了租金范围内，但它们的租金其实不在范围内：${named.join('、')}。`;
    },
    sort_overruled: ({ sort }) => `顺序由排名依据决定，“${nameInChinese(sort)}”的排序没有起作用。`,
    last_items_unranked: ({ count }) =>
      `最后 ${count} 套无法参加排名：按天计租、租金读不出，或缺少排名所需的信息。`,
    no_roommates_yet: ({ ids }) =>
      `这些房源还没有室友，以后住进来的可能是任何人：${ids.join('、')}。`,
    shortlist_items_cut: ({ left, limit }) =>
      `为免回复过长，略去了排在后面的 ${left} 套。把显示数量设为 ${limit} 再搜一次，就能看到全部。`,
    shortlist_list_cut: ({ list, kept, total, limit }) =>
      `为免回复过长，${total} 条${LISTS_IN_CHINESE[list]}只列出了前 ${kept} 条。把显示数量设为 ${limit} 再搜一次，就能看到全部。`,
  },
};
