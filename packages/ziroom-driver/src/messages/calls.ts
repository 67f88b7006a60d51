// What any call may say: of its time limit, its options and its arguments, and of invented data.
import type { Messages } from '@ziroom/core';

export type CallNote =
  | { readonly code: 'data_is_invented' | 'ziroom_closed' | 'call_cancelled' }
  | { readonly code: 'call_out_of_time' | 'site_did_not_answer'; readonly seconds: number }
  | { readonly code: 'not_in_china' | 'not_a_time_of_day' }
  | { readonly code: 'not_a_folder_or_url' | 'not_a_function' }
  | { readonly code: 'url_scheme_wrong'; readonly schemes: readonly string[] }
  | { readonly code: 'note_too_long'; readonly most: number };

export const CALL_MESSAGES: Messages<CallNote> = {
  en: {
    data_is_invented: () =>
      'Invented data from the fake site, not real listings. 以下数据为虚构，并非真实房源。',
    ziroom_closed: () => 'This Ziroom has been closed. Create another.',
    call_cancelled: () => 'The call was cancelled. Nothing was changed.',
    call_out_of_time: ({ seconds }) =>
      `The call's own time (${seconds} s, waiting included) ran out before its work was done. ` +
      'Nothing was changed: try again.',
    site_did_not_answer: ({ seconds }) =>
      `The site did not answer within ${seconds} s. Nothing was changed: try again.`,
    not_in_china: () =>
      'these coordinates are not in China; check that lng and lat are not swapped',
    not_a_time_of_day: () => 'expected a time of day, such as 08:00',
    not_a_folder_or_url: () => 'expected a folder, or an http, https or file URL',
    not_a_function: () => 'expected a function',
    url_scheme_wrong: ({ schemes }) => `expected a URL whose scheme is ${schemes.join(', ')}`,
    note_too_long: ({ most }) => `a note has at most ${most} characters`,
  },
  zh: {
    data_is_invented: () => '以下数据为虚构，并非真实房源。',
    ziroom_closed: () => '程序已经关闭，请重新启动。',
    call_cancelled: () => '已取消，没有做任何改动。',
    call_out_of_time: ({ seconds }) =>
      `时间用完了（${seconds} 秒，含排队），还没有做完。没有做任何改动，请重试。`,
    site_did_not_answer: ({ seconds }) =>
      `网站在 ${seconds} 秒内没有响应。没有做任何改动，请重试。`,
    not_in_china: () => '这个坐标不在中国，请检查经度和纬度是否写反了',
    not_a_time_of_day: () => '应为一天中的时刻，例如 08:00',
    not_a_folder_or_url: () => '应为文件夹，或 http、https、file 开头的网址',
    not_a_function: () => '应为一个函数',
    url_scheme_wrong: ({ schemes }) => `应为以 ${schemes.join('、')} 开头的网址`,
    note_too_long: ({ most }) => `最多 ${most} 个字`,
  },
};
