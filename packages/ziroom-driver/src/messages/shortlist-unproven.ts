// What a one-call search says first when its rooms are not proven to be the best.
import type { Shortfall } from '@ziroom/analysis';
import { counted, type ErrorCode, type Messages, nameInChinese } from '@ziroom/core';

/** Each is a clause of the sentence that gives the reasons. */
export type UnprovenReason =
  | { readonly code: 'stopped_by_failure'; readonly errorCode: ErrorCode }
  | { readonly code: 'stopped_at_max_pages'; readonly pages: number }
  | { readonly code: 'list_fell_short'; readonly kind: Shortfall['kind']; readonly count: number }
  | { readonly code: 'some_rents_unread'; readonly count: number }
  | { readonly code: 'condition_left_unset'; readonly field: string; readonly value: string };

export type UnprovenNote =
  | UnprovenReason
  | {
      readonly code:
        | 'unproven_with_matches'
        | 'unproven_without_matches'
        | 'unproven_with_nothing_read';
    }
  | { readonly code: 'unproven_because'; readonly reasons: readonly UnprovenReason[] }
  | { readonly code: 'search_loads_left'; readonly loads: number }
  | { readonly code: 'search_can_go_on' }
  | { readonly code: 'search_kept_after_block'; readonly cursor: string }
  | {
      readonly code: 'ways_to_narrow_search';
      readonly readsWholeLists: boolean;
      readonly opensListings: boolean;
    };

type Shortfalls = Readonly<Record<Shortfall['kind'], (count: number) => string>>;

const SHORTFALLS_IN_ENGLISH: Shortfalls = {
  capped: () => 'the site shows no more than 50 pages',
  broken_cards: (count) => `${counted(count, 'listing')} could not be read`,
  hidden: (count) => `the site's pages hide up to ${count} more`,
  moved: () => 'the results moved between pages while they were read',
  count_differs: (count) => `the site's count differs by ${count} from what it showed`,
};

const SHORTFALLS_IN_CHINESE: Shortfalls = {
  capped: () => '网站最多只显示 50 页',
  broken_cards: (count) => `有 ${count} 套房源的信息读不出`,
  hidden: (count) => `网站翻页时最多还藏着 ${count} 套`,
  moved: () => '读取期间，房源在各页之间挪动过',
  count_differs: (count) => `网站给的总数和实际显示的相差 ${count} 套`,
};

const FAILURES_IN_ENGLISH: Partial<Record<ErrorCode, string>> = {
  timeout: 'time ran out (timeout)',
  access_blocked: 'the site blocked us (access_blocked), and its check is for the user to complete',
};

const FAILURES_IN_CHINESE: Partial<Record<ErrorCode, string>> = {
  timeout: '时间用完了',
  access_blocked: '被网站拦截了，请先在浏览器窗口里完成验证',
};

export const UNPROVEN_MESSAGES: Messages<UnprovenNote> = {
  en: {
    unproven_with_matches: () => 'Not proven yet: better rooms may be unread.',
    unproven_without_matches: () => 'Not proven yet: this is not the same as no results.',
    unproven_with_nothing_read: () =>
      'Not proven yet: time ran out before any listing was read, which is not the same as no results.',
    unproven_because: ({ reasons }, say) => `The reason: ${reasons.map(say).join('; ')}.`,
    stopped_by_failure: ({ errorCode }) =>
      FAILURES_IN_ENGLISH[errorCode] ?? `a page failed (${errorCode})`,
    stopped_at_max_pages: ({ pages }) => `max_pages is ${pages}`,
    list_fell_short: ({ kind, count }) => SHORTFALLS_IN_ENGLISH[kind](count),
    some_rents_unread: ({ count }) => `${counted(count, 'rent')} could not be read`,
    condition_left_unset: ({ field, value }) => `${field} ${value} could not be set`,
    search_loads_left: ({ loads }) =>
      `About ${counted(loads, 'page load remains', 'page loads remain')}.`,
    search_can_go_on: () => 'Call again with cursor to go on.',
    search_kept_after_block: ({ cursor }) =>
      `What was read is kept: go on with cursor "${cursor}".`,
    ways_to_narrow_search: ({ readsWholeLists, opensListings }) =>
      'To narrow it, set a lower highest rent, or name a smaller place or a shorter commute' +
      (readsWholeLists ? ', or rank by rent or area' : '') +
      (opensListings ? ", or drop a rule that needs each listing's own page." : '.'),
  },
  zh: {
    unproven_with_matches: () => '结果还不完整：可能还有更好的房源没读到。',
    unproven_without_matches: () => '结果还不完整：这不等于没有房源。',
    unproven_with_nothing_read: () => '结果还不完整：时间用完时还没有读到房源，这不等于没有结果。',
    unproven_because: ({ reasons }, say) => `原因：${reasons.map(say).join('；')}。`,
    stopped_by_failure: ({ errorCode }) =>
      FAILURES_IN_CHINESE[errorCode] ?? `有页面没能打开（${errorCode}）`,
    stopped_at_max_pages: ({ pages }) => `每个搜索最多只读 ${pages} 页`,
    list_fell_short: ({ kind, count }) => SHORTFALLS_IN_CHINESE[kind](count),
    some_rents_unread: ({ count }) => `有 ${count} 套的租金读不出`,
    condition_left_unset: ({ field, value }) => `没能设置${nameInChinese(field)}“${value}”`,
    search_loads_left: ({ loads }) => `大约还要打开 ${loads} 个页面。`,
    search_can_go_on: () => '再搜一次会接着读。',
    search_kept_after_block: () => '已经读到的会保留，再搜一次会接着读。',
    ways_to_narrow_search: ({ readsWholeLists, opensListings }) =>
      '可以降低最高租金，或缩小范围、缩短通勤时间' +
      (readsWholeLists ? '，或改为按租金或面积排序' : '') +
      (opensListings ? '，或去掉需要逐套打开详情页的条件。' : '。'),
  },
};
