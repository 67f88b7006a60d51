// Why a page that a browser saved cannot be read as a listing.
import type { AnyNote, Messages } from '@ziroom/core';

type SavedFileNote = { readonly path: string } & (
  | {
      readonly code: 'saved_file_not_opened' | 'saved_file_not_utf8' | 'saved_archive_broken';
      readonly reason: string;
    }
  | { readonly code: 'saved_file_too_large'; readonly megabytes: number }
  | { readonly code: 'saved_archive_without_page' }
  | { readonly code: 'saved_page_is_block'; readonly title: string; readonly sign: AnyNote }
  | { readonly code: 'saved_page_lacks_markup'; readonly title: string; readonly markup: AnyNote }
  | { readonly code: 'saved_page_of_other_kind'; readonly title: string; readonly kind: string }
);

export type SavedPageNote =
  | SavedFileNote
  /** These complete a listing's warning that a price image is unusable. */
  | { readonly code: 'saved_sprite_not_found' | 'saved_sprite_not_opened'; readonly name: string };

const SAVE_AGAIN_EN = "Open the listing's own page in a browser, and save that.";
const SAVE_AGAIN_ZH = '请在浏览器里打开房源的详情页，再保存一次。';

export const SAVED_PAGE_MESSAGES: Messages<SavedPageNote> = {
  en: {
    saved_sprite_not_found: ({ name }) => `${name} was not found`,
    saved_sprite_not_opened: ({ name }) => `${name} cannot be opened`,
    saved_file_not_opened: ({ path, reason }) => `${path} cannot be opened: ${reason}.`,
    saved_file_not_utf8: ({ path, reason }) => `${path} must be a page saved as UTF-8: ${reason}.`,
    saved_archive_broken: ({ path, reason }) =>
      `${path} cannot be read: it is not a whole MHTML file (${reason}). Save it again.`,
    saved_file_too_large: ({ path, megabytes }) =>
      `${path} cannot be read: it is over the limit of ${megabytes} MB.`,
    saved_archive_without_page: ({ path }) =>
      `${path} cannot be read: this MHTML file holds no web page.`,
    saved_page_is_block: ({ path, title, sign }, say) =>
      `${path} cannot be read: it is titled ${JSON.stringify(title)} and is ${say(sign)}. ${SAVE_AGAIN_EN}`,
    saved_page_lacks_markup: ({ path, title, markup }, say) =>
      `${path} cannot be read: it is titled ${JSON.stringify(title)} and has no ${say(markup)}. ${SAVE_AGAIN_EN}`,
    saved_page_of_other_kind: ({ path, title, kind }) =>
      `${path} cannot be read: it is titled ${JSON.stringify(title)} and is a page of the kind "${kind}", not a listing. ${SAVE_AGAIN_EN}`,
  },
  zh: {
    saved_sprite_not_found: ({ name }) => `找不到 ${name}`,
    saved_sprite_not_opened: ({ name }) => `打不开 ${name}`,
    saved_file_not_opened: ({ path, reason }) => `打不开 ${path}：${reason}。`,
    saved_file_not_utf8: ({ path }) => `${path} 必须是用 UTF-8 保存的网页。`,
    saved_archive_broken: ({ path, reason }) =>
      `读不了 ${path}：它不是完整的 MHTML 文件（${reason}），请重新保存。`,
    saved_file_too_large: ({ path, megabytes }) =>
      `读不了 ${path}：它超过了 ${megabytes} MB 的上限。`,
    saved_archive_without_page: ({ path }) => `读不了 ${path}：这个 MHTML 文件里没有网页。`,
    saved_page_is_block: ({ path, title, sign }, say) =>
      `读不了 ${path}：它的标题是 ${JSON.stringify(title)}，内容是${say(sign)}。${SAVE_AGAIN_ZH}`,
    saved_page_lacks_markup: ({ path, title, markup }, say) =>
      `读不了 ${path}：它的标题是 ${JSON.stringify(title)}，里面没有${say(markup)}。${SAVE_AGAIN_ZH}`,
    saved_page_of_other_kind: ({ path, title }) =>
      `读不了 ${path}：它的标题是 ${JSON.stringify(title)}，不是房源详情页。${SAVE_AGAIN_ZH}`,
  },
};
