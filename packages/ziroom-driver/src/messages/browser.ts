// Starting the browser, losing it, and loads that never reach the site.
import type { GeneralNote, Messages } from '@ziroom/core';

/** Why a load brought no answer. */
export type UnreachableReason =
  GeneralNote | { readonly code: 'request_not_made' | 'response_broke_off' | 'response_not_seen' };

export type BrowserNote =
  | Exclude<UnreachableReason, GeneralNote>
  | { readonly code: 'browser_lost' | 'browser_frozen' | 'browser_not_needed' }
  | { readonly code: 'browser_in_use'; readonly version: string; readonly source: string }
  | { readonly code: 'browser_not_found'; readonly paths: readonly string[] }
  | {
      readonly code: 'browser_not_started';
      readonly attempts: readonly { readonly path: string; readonly reason: string }[];
    }
  | { readonly code: 'browser_has_no_display'; readonly path: string }
  | { readonly code: 'browser_not_at_address'; readonly origin: string }
  | { readonly code: 'proxy_unusable'; readonly reason: string }
  | { readonly code: 'url_unreachable'; readonly url: string; readonly reason: UnreachableReason };

const INSTALL_EN = "Install Chrome or Edge, or set ZIROOM_CHROME_PATH to a browser's executable.";
const INSTALL_ZH = '请安装 Chrome 或 Edge，或把 ZIROOM_CHROME_PATH 设为浏览器程序的路径。';

export const BROWSER_MESSAGES: Messages<BrowserNote> = {
  en: {
    browser_in_use: ({ version, source }) => `version ${version} at ${source}`,
    browser_not_needed: () => 'none needed: the fake site is in memory',
    browser_lost: () =>
      'The browser or its tab closed during the call. Nothing was changed: repeat the call, ' +
      'which reopens it.',
    browser_frozen: () =>
      'The browser stopped responding. Nothing was changed: repeat the call, which replaces it. ' +
      'If ZIROOM_CDP_URL is set, restart that browser first.',
    browser_not_found: ({ paths }) =>
      `No browser was found. Tried: ${paths.join(', ')}. ${INSTALL_EN}`,
    browser_not_started: ({ attempts }) => {
      const tried = attempts.map(({ path, reason }) => `${path} (${reason})`);
      return `No browser would start. Tried: ${tried.join('; ')}. ${INSTALL_EN}`;
    },
    browser_has_no_display: ({ path }) =>
      `Tried ${path}, but there is no display for its window. Set DISPLAY in the MCP client's env, ` +
      'run under xvfb-run, or point ZIROOM_CDP_URL at a browser on a desktop. ZIROOM_HEADLESS=1 ' +
      'needs no display, but the site is reported to block it.',
    browser_not_at_address: ({ origin }) =>
      `No browser answers at ${origin}. Start one with a remote debugging port ` +
      'and a user data folder of its own, which Chrome 136 and later need, or unset ' +
      'ZIROOM_CDP_URL. If it is running, close any dialog in its tabs, or restart it.',
    proxy_unusable: ({ reason }) =>
      `The proxy in ZIROOM_PROXY cannot be used: ${reason}. ` +
      'Give an http proxy, or a socks5 one that needs no user name or password.',
    url_unreachable: ({ url, reason }, say) =>
      `${url} could not be loaded (${say(reason)}). ` +
      'Check the network and ZIROOM_PROXY, then try again.',
    request_not_made: () => 'no request was made',
    response_broke_off: () => 'the response broke off',
    response_not_seen: () => 'no response came',
  },
  zh: {
    browser_in_use: ({ version, source }) => `版本 ${version}，位于 ${source}`,
    browser_not_needed: () => '不需要：虚构的网站在内存里',
    browser_lost: () => '浏览器或它的标签页中途被关掉了。没有做任何改动，再运行一次即可。',
    browser_frozen: () =>
      '浏览器没有响应。没有做任何改动，再运行一次即可。如果设置了 ZIROOM_CDP_URL，请先重启那个浏览器。',
    browser_not_found: ({ paths }) => `没有找到浏览器。找过：${paths.join('、')}。${INSTALL_ZH}`,
    browser_not_started: ({ attempts }) => {
      const tried = attempts.map(({ path, reason }) => `${path}（${reason}）`);
      return `浏览器都没能启动。试过：${tried.join('；')}。${INSTALL_ZH}`;
    },
    browser_has_no_display: ({ path }) =>
      `找到了 ${path}，但没有可以显示窗口的桌面。请设置 DISPLAY、用 xvfb-run 运行，或让 ZIROOM_CDP_URL 指向桌面上的浏览器。ZIROOM_HEADLESS=1 不需要桌面，但据说会被网站拦截。`,
    browser_not_at_address: ({ origin }) =>
      `${origin} 上没有浏览器响应。请在启动浏览器时打开远程调试端口，并使用单独的用户数据文件夹（Chrome 136 起必须如此），或去掉 ZIROOM_CDP_URL。如果它已经在运行，请关掉标签页里的对话框，或重启它。`,
    proxy_unusable: ({ reason }) =>
      `ZIROOM_PROXY 里的代理用不了：${reason}。请改用 http 代理，或不需要用户名和密码的 socks5 代理。`,
    url_unreachable: ({ url, reason }, say) =>
      `打不开 ${url}（${say(reason)}）。请检查网络和 ZIROOM_PROXY 后重试。`,
    request_not_made: () => '没有发出请求',
    response_broke_off: () => '响应中途断开',
    response_not_seen: () => '没有收到响应',
  },
};
