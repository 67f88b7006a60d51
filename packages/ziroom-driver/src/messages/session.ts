// The warnings and errors of a step-by-step search.
import { counted, type Messages, nameInChinese, type Sort } from '@ziroom/core';

export type SessionNote =
  | {
      readonly code: 'session_url_parts_ignored' | 'session_url_parts_dropped';
      readonly parts: readonly string[];
    }
  | {
      readonly code: 'session_filters_withdrawn' | 'session_not_reopened';
      readonly conditions: string;
    }
  | { readonly code: 'session_out_of_order'; readonly sort: Sort }
  | { readonly code: 'session_results_shrank'; readonly page: number }
  | { readonly code: 'session_page_past_end'; readonly page: number; readonly totalPages: number }
  | { readonly code: 'sessions_at_limit'; readonly most: number }
  | { readonly code: 'session_order_unsteady' | 'session_hides_listings' | 'session_gone' };

export const SESSION_MESSAGES: Messages<SessionNote> = {
  en: {
    session_url_parts_ignored: ({ parts }) =>
      `The page shows no sign of part of the URL (${parts.join(', ')}). Check current_filters.`,
    session_url_parts_dropped: ({ parts }) =>
      `The search no longer has part of the URL that it began with (${parts.join(', ')}).`,
    session_filters_withdrawn: ({ conditions }) =>
      `The search was reopened, and the site no longer offers ${conditions}.`,
    session_not_reopened: ({ conditions }) =>
      `The site would not show the search again: it did not accept ${conditions}. The search is kept: repeat the call, or start another.`,
    session_out_of_order: ({ sort }) =>
      `The page says ${sort}, but its listings are not in that order.`,
    session_results_shrank: ({ page }) =>
      `Page ${page} is empty: the results have shrunk since page 1 was loaded.`,
    session_page_past_end: ({ page, totalPages }) =>
      `There is no page ${page}: total_pages is ${totalPages}.`,
    sessions_at_limit: ({ most }) =>
      `${counted(most, 'search is', 'searches are')} open, which is the limit. Close one, or raise ZIROOM_MAX_SESSIONS.`,
    session_order_unsteady: () =>
      'The default order repeats and skips listings across pages. Set a sort to read them all.',
    session_hides_listings: () =>
      'The site may hide one listing after each of pages 1 to 3. search_listings recovers them.',
    session_gone: () =>
      'There is no such search: it was closed, or expired while idle. Create another, from its last current_url to keep its filters.',
  },
  zh: {
    session_url_parts_ignored: ({ parts }) =>
      `链接里有一部分（${parts.join('、')}）在页面上没有生效，请核对当前的筛选条件。`,
    session_url_parts_dropped: ({ parts }) =>
      `最初的链接里有一部分（${parts.join('、')}）已经不在这次搜索里了。`,
    session_filters_withdrawn: ({ conditions }) =>
      `重新打开这次搜索时，网站已经不再提供这些条件：${conditions}。`,
    session_not_reopened: ({ conditions }) =>
      `没能重新打开这次搜索，网站不接受这些条件：${conditions}。搜索仍然保留着，可以重试，也可以重新开始。`,
    session_out_of_order: ({ sort }) =>
      `页面显示已按${nameInChinese(sort)}排序，但房源并不是这个顺序。`,
    session_results_shrank: ({ page }) => `第 ${page} 页是空的：打开第 1 页之后，房源变少了。`,
    session_page_past_end: ({ page, totalPages }) =>
      `没有第 ${page} 页，一共只有 ${totalPages} 页。`,
    sessions_at_limit: ({ most }) =>
      `同时打开的搜索已达 ${most} 个的上限。请关闭一个，或调大 ZIROOM_MAX_SESSIONS。`,
    session_order_unsteady: () => '按默认排序翻页，房源会有重复和遗漏。想看全，请先选一种排序。',
    session_hides_listings: () =>
      '网站在第 1 到 3 页的末尾可能各少显示一套房源，用 search_listings 可以找回。',
    session_gone: () =>
      '找不到这次搜索：它已经关闭，或闲置太久过期了。请重新开始；从它最后的链接开始，可以保留筛选条件。',
  },
};
