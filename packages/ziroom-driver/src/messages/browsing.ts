// What is said while every match of a search is read for a page.
import { counted, type Messages } from '@ziroom/core';

export type BrowsingNote =
  | { readonly code: 'check_is_waiting' | 'photo_not_on_site' | 'photo_not_given' }
  | { readonly code: 'one_workplace_at_a_time' }
  | { readonly code: 'only_cheapest_part_read'; readonly upTo: number }
  | { readonly code: 'too_wide_to_read' | 'rooms_may_be_missing' | 'nothing_to_read' }
  | { readonly code: 'browsed_rooms_lack_facts'; readonly count: number }
  | {
      readonly code: 'reading_would_take';
      readonly loads: number;
      readonly seconds: number;
      readonly atLeast: boolean;
    };

/** A longer time is given in minutes. */
const MOST_SECONDS = 90;

export const BROWSING_MESSAGES: Messages<BrowsingNote> = {
  en: {
    check_is_waiting: () =>
      'The site wants a check. Complete it in the browser window that has opened, and the search will go on. If the window shows no check, stop, and try again in a few minutes.',
    one_workplace_at_a_time: () => 'That names several places. Give them one at a time.',
    photo_not_on_site: () => "Only photos on Ziroom's own hosts are fetched.",
    photo_not_given: () => 'The site did not give the photo. Try again later.',
    only_cheapest_part_read: ({ upTo }) =>
      `The search is too wide to read whole, so these are the rooms up to ${upTo} yuan. For dearer ones, set a least rent, or narrow the place or the commute.`,
    too_wide_to_read: () =>
      'The search is too wide to read whole, so rooms are missing. Give a budget, or narrow the place or the commute.',
    rooms_may_be_missing: () => 'These may not be all the rooms that match.',
    browsed_rooms_lack_facts: ({ count }) =>
      `Left out, since the site does not state what a condition needs: ${counted(count, 'room')}.`,
    nothing_to_read: () => 'These rooms have been read already, so no page will be loaded.',
    reading_would_take: ({ loads, seconds, atLeast }) => {
      const time =
        seconds > MOST_SECONDS
          ? counted(Math.round(seconds / 60), 'minute')
          : counted(seconds, 'second');
      return `It will load about ${counted(loads, 'page')}, in ${time}.${atLeast ? ' It may take more, as the site has yet to give a count.' : ''}`;
    },
  },
  zh: {
    check_is_waiting: () =>
      '自如网站要求验证。请在弹出的浏览器窗口里完成验证，完成后会自动接着找。如果窗口里没有验证，请先停止，过几分钟再试。',
    one_workplace_at_a_time: () => '这里写了不止一个地点，请分开添加。',
    photo_not_on_site: () => '只能读取自如网站上的照片。',
    photo_not_given: () => '网站没有给出这张照片，请稍后再试。',
    only_cheapest_part_read: ({ upTo }) =>
      `范围太大，一次读不完，这里是 ${upTo} 元以内的房源。想看更贵的，请设一个最低租金，或者缩小地点、通勤范围。`,
    too_wide_to_read: () => '范围太大，一次读不完，房源不全。请写明预算，或者缩小地点、通勤范围。',
    rooms_may_be_missing: () => '符合条件的房源可能不止这些。',
    browsed_rooms_lack_facts: ({ count }) =>
      `另有 ${count} 套因为网站没写相关信息，无法判断是否符合条件，没有列出。`,
    nothing_to_read: () => '这些房源已经读过，不用再打开网页。',
    reading_would_take: ({ loads, seconds, atLeast }) => {
      const time = seconds > MOST_SECONDS ? `${Math.round(seconds / 60)} 分钟` : `${seconds} 秒`;
      const estimate = `大约要再读 ${loads} 页，需要 ${time}左右`;
      return atLeast ? `${estimate}；房源多的话会更久。` : `${estimate}。`;
    },
  },
};
