// Why a page's markup is refused. Each is a clause, for a sentence that names the page.
import type { Messages } from '@ziroom/core';

export type ParseProblem =
  | { readonly code: 'markup_too_large'; readonly megabytes: number }
  | { readonly code: 'markup_too_many_elements' | 'markup_too_deep'; readonly limit: number }
  | { readonly code: 'markup_has_no_elements' }
  | { readonly code: 'markup_unparsable'; readonly reason: string };

export type MarkupNote = ParseProblem | { readonly code: 'listing_markup' };

/** What a page lacks when it is not recognised as a detail page. It completes "it has no …". */
export const LISTING_MARKUP: MarkupNote = { code: 'listing_markup' };

export const MARKUP_MESSAGES: Messages<MarkupNote> = {
  en: {
    markup_too_large: ({ megabytes }) => `the page is over the limit of ${megabytes} MB`,
    markup_too_many_elements: ({ limit }) => `the page has more than ${limit} elements`,
    markup_too_deep: ({ limit }) => `the page nests elements more than ${limit} deep`,
    markup_has_no_elements: () => 'the page has no elements',
    markup_unparsable: ({ reason }) => `the page could not be parsed (${reason})`,
    listing_markup: () => 'title (h1.Z_name), price (.Z_price) or facts (.Z_home_b)',
  },
  zh: {
    markup_too_large: ({ megabytes }) => `页面超过了 ${megabytes} MB 的上限`,
    markup_too_many_elements: ({ limit }) => `页面的元素超过了 ${limit} 个`,
    markup_too_deep: ({ limit }) => `页面的元素嵌套超过了 ${limit} 层`,
    markup_has_no_elements: () => '页面是空的',
    markup_unparsable: ({ reason }) => `页面无法解析（${reason}）`,
    listing_markup: () => '标题（h1.Z_name）、价格（.Z_price）或房源信息（.Z_home_b）',
  },
};
