// What is said of showing listings together: on a share page, or in a comparison.
import { type AnyNote, counted, type Messages } from '@ziroom/core';

export type SharePageNote =
  | { readonly code: 'share_page_empty' | 'share_page_cleared' | 'compared_rows_brief' }
  | { readonly code: 'share_page_full'; readonly most: number; readonly leftOut: number }
  | { readonly code: 'share_page_lacks_photos' | 'share_page_in_pictures'; readonly count: number }
  | { readonly code: 'share_page_other_city'; readonly city: string; readonly count: number }
  | { readonly code: 'share_page_lacks_metro' | 'share_page_not_drawn'; readonly reason: AnyNote }
  | { readonly code: 'share_page_not_saved'; readonly folder: string; readonly reason: string }
  | {
      readonly code: 'share_page_made';
      readonly shown: number;
      readonly gone: number;
      readonly unread: number;
      readonly kilobytes: number;
    };

export const SHARE_PAGE_MESSAGES: Messages<SharePageNote> = {
  en: {
    compared_rows_brief: () =>
      'To fit this reply, listings leaves out payments, routes and most other fields. report_markdown has the whole table, and comparing fewer listings gives every field.',
    share_page_empty: () =>
      'There is nothing to show: no listing has that mark. Give urls, or mark some listings first.',
    share_page_cleared: () => 'That page has been cleared: call show_listings again.',
    share_page_full: ({ most, leftOut }) =>
      `A page holds ${most} listings, so the ${counted(leftOut, 'that was marked earliest is', 'that were marked earliest are')} not on it.`,
    share_page_in_pictures: ({ count }) =>
      `It makes ${count} pictures: images has them all, and image only the first.`,
    share_page_other_city: ({ city, count }) =>
      `The workplaces are in ${city}, so ${counted(count, 'listing in another city has', 'listings in other cities have')} no commute.`,
    share_page_lacks_photos: ({ count }) => `${counted(count, 'photo')} could not be fetched.`,
    share_page_lacks_metro: ({ reason }, say) =>
      `The page has no metro lines and no commute times. ${say(reason)}`,
    share_page_not_drawn: ({ reason }, say) =>
      `There is no image, but the page was written. ${say(reason)}`,
    share_page_not_saved: ({ folder, reason }) =>
      `The page cannot be written in ${folder} (${reason}). Check ZIROOM_DATA_DIR.`,
    share_page_made: ({ shown, gone, unread, kilobytes }) =>
      `The page shows ${counted(shown, 'listing')} (${kilobytes} KB).${gone > 0 ? ` ${counted(gone, 'listing has', 'listings have')} gone.` : ''}${unread > 0 ? ` ${unread} could not be read.` : ''}`,
  },
  zh: {
    compared_rows_brief: () =>
      '内容太多，每套房源只列出了主要数据，其余的都在对比表里。少对比几套，就会全部列出。',
    share_page_empty: () =>
      '没有可以展示的房源：还没有这样标记过的房源。请给出链接，或先标记几套。',
    share_page_cleared: () => '这个页面已经清理掉了，请让助手重新生成。',
    share_page_full: ({ most, leftOut }) =>
      `一页最多 ${most} 套，最早标记的 ${leftOut} 套没有列入。`,
    share_page_in_pictures: ({ count }) => `图片共 ${count} 张，请一起发送。`,
    share_page_other_city: ({ city, count }) =>
      `通勤的目的地在${city}。有 ${count} 套房源在其他城市，没有计算通勤。`,
    share_page_lacks_photos: ({ count }) => `有 ${count} 张照片没能取到。`,
    share_page_lacks_metro: ({ reason }, say) => `页面上没有地铁线路和通勤时间。${say(reason)}`,
    share_page_not_drawn: ({ reason }, say) => `没能生成长图，但网页已经保存。${say(reason)}`,
    share_page_not_saved: ({ folder, reason }) =>
      `页面无法写入 ${folder}（${reason}）。请检查 ZIROOM_DATA_DIR。`,
    share_page_made: ({ shown, gone, unread, kilobytes }) =>
      `页面上有 ${shown} 套房源（${kilobytes} KB）。${gone > 0 ? `有 ${gone} 套已出租或下架。` : ''}${unread > 0 ? `另有 ${unread} 套未能读取。` : ''}`,
  },
};
