// How a reading is getting on, how old its facts are, and why it cannot go on.
import { type AnyNote, counted, type ErrorCode, type Messages, nameInChinese } from '@ziroom/core';

export type AgeCode = 'answer_from_memory' | 'comparables_from_memory';

export type InventoryNote =
  | { readonly code: AgeCode; readonly minutes: number }
  | { readonly code: 'too_many_page_loads'; readonly least: number; readonly most: number }
  | { readonly code: 'cursor_unknown' | 'looked_for_hidden_listing' }
  | { readonly code: 'cursor_of_other_call'; readonly argument: string }
  | { readonly code: 'link_given_twice'; readonly url: string }
  | { readonly code: 'listings_in_other_city'; readonly count: number }
  | { readonly code: 'comparables_failed'; readonly errorCode: ErrorCode; readonly cause: AnyNote }
  | { readonly code: 'site_filters_read'; readonly loads: number }
  | { readonly code: 'checking_listing'; readonly name: string }
  | {
      readonly code: 'list_page_read' | 'reading_linked_listing';
      readonly number: number;
      readonly total: number;
    };

function ageInEnglish(minutes: number): string {
  return minutes === 0 ? 'under a minute' : `up to ${counted(minutes, 'minute')}`;
}

function ageInChinese(minutes: number): string {
  return minutes === 0 ? '不到 1 分钟' : `最多 ${minutes} 分钟`;
}

export const INVENTORY_MESSAGES: Messages<InventoryNote> = {
  en: {
    answer_from_memory: ({ minutes }) =>
      `This is from memory, ${ageInEnglish(minutes)} old; max_age_minutes 0 reads it all again.`,
    comparables_from_memory: ({ minutes }) =>
      `The comparables are from memory, ${ageInEnglish(minutes)} old.`,
    too_many_page_loads: ({ least, most }) =>
      `It would take at least ${least} page loads, and the limit is ${most}.`,
    cursor_unknown: () =>
      'This cursor is not one that this tool gave in the last hour. Call again without it.',
    cursor_of_other_call: ({ argument }) =>
      `This cursor is of a call that differs in ${argument}. Give the same arguments as then, or the cursor alone.`,
    link_given_twice: ({ url }) => `${url} was given more than once, and is listed once.`,
    listings_in_other_city: ({ count }) =>
      `${counted(count, 'listing is', 'listings are')} in another city than the first, so no commute was worked out there.`,
    comparables_failed: ({ errorCode, cause }, say) => `${errorCode}: ${say(cause)}`,
    looked_for_hidden_listing: () => 'Looked for a listing that the pages hide',
    site_filters_read: ({ loads }) => `Read ${counted(loads, 'page')} of the site's filters`,
    checking_listing: ({ name }) => `Checking ${name}`,
    list_page_read: ({ number, total }) => `Read page ${number} of ${total}`,
    reading_linked_listing: ({ number, total }) => `Reading listing ${number} of ${total}`,
  },
  zh: {
    answer_from_memory: ({ minutes }) =>
      `用到了${ageInChinese(minutes)}前读到的数据。想要最新的，可以重新读取（记忆时限设为 0）。`,
    comparables_from_memory: ({ minutes }) => `用来比价的房源是${ageInChinese(minutes)}前读到的。`,
    too_many_page_loads: ({ least, most }) =>
      `至少要打开 ${least} 个页面，超过了 ${most} 个的上限。`,
    cursor_unknown: () => '这个 cursor 不是最近一小时内给出的，没法接着读。请去掉它重新查询。',
    cursor_of_other_call: ({ argument }) =>
      `这次的条件（${nameInChinese(argument)}）和给出 cursor 的那次不同，没法接着读。请沿用那次的条件，或者只传 cursor。`,
    link_given_twice: ({ url }) => `${url} 重复了，只列出一次。`,
    listings_in_other_city: ({ count }) => `有 ${count} 套与第一套不在同一个城市，没有计算通勤。`,
    comparables_failed: ({ cause }, say) => `用来比价的房源没能读全：${say(cause)}`,
    looked_for_hidden_listing: () => '正在找回翻页时被藏起的房源',
    site_filters_read: ({ loads }) => `正在读取网站的筛选条件，已读 ${loads} 页`,
    checking_listing: ({ name }) => `正在核对 ${name}`,
    list_page_read: ({ number, total }) => `已读取第 ${number} 页，共 ${total} 页`,
    reading_linked_listing: ({ number, total }) => `正在读取第 ${number} 套，共 ${total} 套`,
  },
};
