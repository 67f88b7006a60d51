// What the `app` command prints, and why the web app's server refuses a request.
import type { Messages } from '@ziroom/core';

export type AppNote =
  | {
      readonly code:
        | 'app_is_running'
        | 'app_already_running'
        | 'app_not_opened'
        | 'app_is_demo'
        | 'app_port_wrong'
        | 'app_foreign_request'
        | 'app_key_wrong'
        | 'app_no_such_address'
        | 'app_request_too_large'
        | 'app_request_not_json';
    }
  | { readonly code: 'app_cannot_listen'; readonly port: number; readonly reason: string }
  | { readonly code: 'app_files_missing'; readonly reason: string };

export const APP_MESSAGES: Messages<AppNote> = {
  en: {
    app_is_running: () =>
      'The app is running at the address above, for this computer only. Keep this window open, and press Ctrl-C to stop.',
    app_already_running: () =>
      'The app is already running in another window, at the address above.',
    app_not_opened: () => 'No browser could be opened. Copy the whole address into one.',
    app_is_demo: () =>
      'This is a demo: every room is invented, the schedule runs nothing, and nothing is kept.',
    app_port_wrong: () => '--port takes a whole number from 0 to 65535.',
    app_cannot_listen: ({ port, reason }) =>
      `Cannot listen on port ${port} (${reason}). Choose another with --port, or leave that out.`,
    app_files_missing: ({ reason }) =>
      `The app's files cannot be read (${reason}). Install the program again.`,
    app_foreign_request: () =>
      'The app answers only its own page. Open the address that "ziroom-mcp app" printed.',
    app_key_wrong: () =>
      'The program has been restarted, or this address is not whole. Open the shortcut again, or the whole address that "ziroom-mcp app" printed, and try again. Saved rooms and watches are kept.',
    app_no_such_address: () => 'There is nothing at this address. Reload the page.',
    app_request_too_large: () => 'The request is too large. Shorten it, and try again.',
    app_request_not_json: () => 'The request is not a JSON object. Reload the page.',
  },
  zh: {
    app_is_running: () =>
      '找房页面已在上面的地址运行，只有这台电脑能打开。使用期间请不要关闭这个窗口；按 Ctrl-C 退出。',
    app_already_running: () => '找房页面已经在另一个窗口里运行，地址见上。',
    app_not_opened: () => '没能自动打开浏览器。请把完整的地址复制到浏览器里打开。',
    app_is_demo: () => '这是演示：房源都是虚构的，定时检查不会真的运行，退出后不保留任何数据。',
    app_port_wrong: () => '--port 应是 0 到 65535 的整数。',
    app_cannot_listen: ({ port, reason }) =>
      `无法使用端口 ${port}（${reason}）。请用 --port 换一个，或者不指定端口。`,
    app_files_missing: ({ reason }) => `无法读取找房页面的文件（${reason}）。请重新安装本程序。`,
    app_foreign_request: () => '找房程序只回应它自己的页面。请打开 ziroom-mcp app 显示的地址。',
    app_key_wrong: () =>
      '这个页面已失效：找房程序重新启动过，或者地址不完整。请再双击一次“自如找房”，或打开终端里 ziroom-mcp app 显示的完整地址，然后重试。收藏和关注不受影响。',
    app_no_such_address: () => '这个地址没有内容。请刷新页面。',
    app_request_too_large: () => '提交的内容太多了。请删减后重试。',
    app_request_not_json: () => '请求的格式不对。请刷新页面后重试。',
  },
};
