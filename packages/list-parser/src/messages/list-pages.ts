// What can be wrong with a list page and with the listings on it.
import { counted, type Messages } from '@ziroom/core';
import type { UnreadCause } from '@ziroom/detail-parser';

/** A reason why a page's results may not be what its filters say. */
export type ListCaveat =
  | { readonly code: 'list_has_stray_filter'; readonly label: string }
  | { readonly code: 'list_keeps_commute' | 'list_keeps_parameter'; readonly parameter: string }
  | { readonly code: 'list_filters_unread' }
  | { readonly code: 'list_exceeds_total'; readonly total: number; readonly cardCount: number };

/** `card_price_unread` names no card and no count, so that a set of warnings holds a cause once. */
export type CardWarning =
  | { readonly code: 'cards_broken'; readonly count: number }
  | { readonly code: 'card_price_unread'; readonly cause: UnreadCause }
  | { readonly code: 'card_unit_missing' }
  | {
      readonly code: 'card_alt_text_differs';
      /** An id, or else a name. */
      readonly card: string;
      readonly rent: number;
      readonly altRent: number;
    };

export type ListPageNote = ListCaveat | CardWarning | { readonly code: 'list_markup' };

/** What a page lacks when it is not recognised as a list. It completes "it has no …". */
export const LIST_MARKUP: ListPageNote = { code: 'list_markup' };

function altTextStandsIn({ code }: UnreadCause): boolean {
  return code !== 'price_unit_unknown' && code !== 'promotion_above_rent';
}

function keeps(what: string, parameter: string): string {
  return `The page keeps ${what} (${JSON.stringify(parameter)}), which the filters do not show. The results may be narrowed by it, and it is not verified. Open a URL without it to lift it.`;
}

function keepsInChinese(what: string, parameter: string): string {
  return `页面保留了${what}（${parameter}），但筛选栏里没有显示。结果可能因此变少，而且无法核实。要去掉它，请换一个不带它的网址。`;
}

export const LIST_PAGE_MESSAGES: Messages<ListPageNote> = {
  en: {
    list_markup: () =>
      'readable result cards (.Z_list-box .item) and no empty marker (.Z_list-empty)',
    list_has_stray_filter: ({ label }) =>
      `The page also filters by ${JSON.stringify(label)}, which fits none of its rows.`,
    list_keeps_commute: ({ parameter }) => keeps("the site's commute search", parameter),
    list_keeps_parameter: ({ parameter }) => keeps('a parameter of the URL', parameter),
    list_filters_unread: () =>
      'The filter rows could not be read, so the filters are known only in part.',
    list_exceeds_total: ({ total, cardCount }) =>
      `The site counts ${counted(total, 'result')} but shows ${counted(cardCount, 'listing')}: some may be recommendations.`,
    cards_broken: ({ count }) =>
      `We left out ${counted(count, 'listing')} that the site shows without a name or a link.`,
    card_price_unread: ({ cause }, say) => {
      const unread = `The rent or promotional price of some listings could not be read (${say(cause)}).`;
      return altTextStandsIn(cause)
        ? `${unread} Where a photo's alt text states the rent, we give that number, unchecked against the price image.`
        : unread;
    },
    card_unit_missing: () =>
      'Some listings do not say whether their rent is by the month or by the day.',
    card_alt_text_differs: ({ card, rent, altRent }) =>
      `We read the rent of listing ${card} as ${rent}, but its photo's alt text says ${altRent}. Open its page to check.`,
  },
  zh: {
    list_markup: () => '可读的房源（.Z_list-box .item），也没有“无结果”的标记（.Z_list-empty）',
    list_has_stray_filter: ({ label }) => `页面还按“${label}”做了筛选，但筛选栏里没有这一项。`,
    list_keeps_commute: ({ parameter }) => keepsInChinese('网站自己的通勤搜索', parameter),
    list_keeps_parameter: ({ parameter }) => keepsInChinese('网址里的一个参数', parameter),
    list_filters_unread: () => '筛选栏没能读取，所以只知道部分筛选条件。',
    list_exceeds_total: ({ total, cardCount }) =>
      `网站说有 ${total} 套，却显示了 ${cardCount} 套：其中一些可能只是推荐。`,
    cards_broken: ({ count }) => `有 ${count} 套房源在网站上缺少名称或链接，没有列出。`,
    card_price_unread: ({ cause }, say) => {
      const unread = `有房源的租金或优惠价未能读出（${say(cause)}）。`;
      return altTextStandsIn(cause)
        ? `${unread}如果照片的文字说明里写有租金，就改用那个数字，但它未经价格图片核对。`
        : unread;
    },
    card_unit_missing: () => '有房源的租金没有标明按月还是按天。',
    card_alt_text_differs: ({ card, rent, altRent }) =>
      `房源 ${card} 的租金读作 ${rent} 元，照片的文字说明却写 ${altRent} 元，请打开页面核对。`,
  },
};
