// What the site gave in place of the page or the image that was asked for.
import { type AnyNote, counted, type Messages } from '@ziroom/core';

/** Why an image could not be had. Each is a clause, for a sentence that names the price. */
export type ImageProblem =
  | { readonly code: 'image_not_on_site' | 'image_keeps_redirecting' }
  | { readonly code: 'image_timed_out' | 'image_not_downloaded' }
  | { readonly code: 'image_refused'; readonly status: number }
  | { readonly code: 'too_many_price_images'; readonly most: number };

export type LoadingNote =
  | ImageProblem
  | { readonly code: 'http_status'; readonly status: number }
  | {
      readonly code: 'site_blocked';
      readonly url: string;
      /** What showed the page to be a block. */
      readonly sign: AnyNote;
      readonly headless: boolean;
    }
  | { readonly code: 'site_asked_for_pause'; readonly minutes: number }
  | { readonly code: 'not_opened_after_block'; readonly blocks: 1 | 2; readonly block: AnyNote }
  | {
      readonly code: 'site_gave_error' | 'site_wants_fewer_requests';
      readonly url: string;
      readonly answer: AnyNote;
    }
  | { readonly code: 'led_to_wrong_page'; readonly asked: string; readonly landed: AnyNote }
  | {
      readonly code: 'page_not_readable';
      readonly url: string;
      readonly title: string;
      readonly reason: AnyNote;
    }
  | { readonly code: 'page_lacks_markup'; readonly missing: AnyNote };

/** Chinese leaves a space before a Latin word or a number, and none before its own characters. */
function spaced(text: string): string {
  return /^\w/.test(text) ? ` ${text}` : text;
}

export const LOADING_MESSAGES: Messages<LoadingNote> = {
  en: {
    http_status: ({ status }) => `HTTP ${status}`,
    site_blocked: ({ url, sign, headless }, say) => {
      const remedy = headless
        ? 'The site turns headless browsers away: turn headless off (unset ZIROOM_HEADLESS), ' +
          'then complete any check in the window.'
        : 'Ask the user to complete the check in the browser window, which stays open for five ' +
          'minutes, then repeat the call. If it shows no check, wait a few minutes.';
      return `The site answered ${url} with ${say(sign)}. This is a block, not an empty result. ${remedy}`;
    },
    site_asked_for_pause: ({ minutes }) =>
      `The site has asked for fewer requests, so no page is loaded for ${counted(minutes, 'more minute')}. This is not an empty result: try again then.`,
    not_opened_after_block: ({ blocks, block }, say) =>
      `Not opened, after ${blocks === 1 ? 'a block' : 'two blocks in a row'}. ${say(block)}`,
    site_gave_error: ({ url, answer }, say) =>
      `The site answered ${url} with ${say(answer)}. Wait a little, then try again.`,
    site_wants_fewer_requests: ({ url, answer }, say) =>
      `The site answered ${url} with ${say(answer)}. ` +
      'It asks for fewer requests: wait a minute, then try again.',
    led_to_wrong_page: ({ asked, landed }, say) =>
      `The site led ${asked} to ${say(landed)}, which is not the page asked for, or never ` +
      'stops redirecting, and was not read. Check the address in a browser, or try again later.',
    page_not_readable: ({ url, title, reason }, say) =>
      `${url} (titled ${JSON.stringify(title)}) cannot be read: ${say(reason)}. ` +
      'The site may have changed: run "ziroom-mcp doctor" and report what it finds.',
    page_lacks_markup: ({ missing }, say) => `it has no ${say(missing)}`,
    image_not_on_site: () =>
      "the image is not on one of Ziroom's https hosts, so it was not downloaded",
    image_keeps_redirecting: () => 'the address of the image redirects too many times',
    image_timed_out: () => 'the download of the image timed out',
    image_not_downloaded: () => 'the download of the image failed',
    image_refused: ({ status }) => `the download of the image failed with HTTP ${status}`,
    too_many_price_images: ({ most }) => `the page has more than ${most} price images`,
  },
  zh: {
    http_status: ({ status }) => `HTTP ${status}`,
    site_blocked: ({ url, sign, headless }, say) => {
      const remedy = headless
        ? '网站不接待无窗口的浏览器：请去掉 ZIROOM_HEADLESS 设置，再到窗口里完成验证。'
        : '请在浏览器窗口里完成验证，然后重试。如果窗口里没有验证，请过几分钟再试。';
      return `打开 ${url} 时，网站返回了${spaced(say(sign))}。这是被拦截了，不是没有房源。${remedy}`;
    },
    site_asked_for_pause: ({ minutes }) =>
      `网站嫌访问太频繁，要求暂停，${minutes} 分钟内不会再打开页面。这不等于没有房源，请到时再试。`,
    not_opened_after_block: ({ block }, say) => `之前已被网站拦截，所以没有再打开。${say(block)}`,
    site_gave_error: ({ url, answer }, say) =>
      `打开 ${url} 时，网站返回了${spaced(say(answer))}。请稍等片刻再试。`,
    site_wants_fewer_requests: ({ url, answer }, say) =>
      `打开 ${url} 时，网站返回了${spaced(say(answer))}。网站嫌访问太频繁：请等一分钟再试。`,
    led_to_wrong_page: ({ asked, landed }, say) =>
      `网站把 ${asked} 转到了${spaced(say(landed))}，那不是要找的页面，或者一直在跳转，所以没有读取。请用浏览器看看这个网址，或稍后再试。`,
    page_not_readable: ({ url, title, reason }, say) =>
      `读不懂 ${url}（标题为 ${JSON.stringify(title)}）：${say(reason)}。网站可能改版了：请运行 ziroom-mcp doctor，并把结果反馈给我们。`,
    page_lacks_markup: ({ missing }, say) => `里面没有${spaced(say(missing))}`,
    image_not_on_site: () => '图片不在自如的 https 域名下，没有下载',
    image_keeps_redirecting: () => '下载时重定向次数过多',
    image_timed_out: () => '下载失败：超时',
    image_not_downloaded: () => '下载失败',
    image_refused: ({ status }) => `下载失败（HTTP ${status}）`,
    too_many_price_images: ({ most }) => `一页的价格图片超过 ${most} 张的上限`,
  },
};
