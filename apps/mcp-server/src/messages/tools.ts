// Why a tool refuses a call before the library sees it.
import type { Messages } from '@ziroom/core';

export type ToolNote =
  | { readonly code: 'tool_unknown'; readonly nearest: readonly string[] }
  | { readonly code: 'tool_left_out'; readonly toolSet: string }
  | {
      readonly code:
        | 'tool_needs_token'
        | 'tool_only_for_view'
        | 'version_not_given_once'
        | 'alerts_not_over_http'
        | 'secret_needs_channel'
        | 'interval_needs_schedule';
    };

export const TOOL_MESSAGES: Messages<ToolNote> = {
  en: {
    tool_unknown: ({ nearest }) => `There is no such tool. Nearest: ${nearest.join(', ')}.`,
    tool_left_out: ({ toolSet }) => `ZIROOM_TOOLS=${toolSet} leaves this tool out.`,
    tool_needs_token: () =>
      'Behind a proxy, this tool is offered only if the server has ZIROOM_AUTH_TOKEN.',
    tool_only_for_view: () =>
      "This tool is for show_listings' own view. To read listings, call compare_listings.",
    version_not_given_once: () => 'Give the last state_version once, as expected_version.',
    alerts_not_over_http: () =>
      'set_alerts is refused over HTTP, since it changes the computer that the server is on. There, run "ziroom-mcp alerts add" and "ziroom-mcp watch schedule on".',
    secret_needs_channel: () => 'secret goes with channel: give both.',
    interval_needs_schedule: () => 'The schedule is off. Give schedule "on" with every_minutes.',
  },
  zh: {
    tool_unknown: ({ nearest }) => `没有这个工具。相近的是：${nearest.join('、')}。`,
    tool_left_out: ({ toolSet }) => `ZIROOM_TOOLS=${toolSet} 不包含这个工具。`,
    tool_needs_token: () => '通过代理访问时，服务必须设置 ZIROOM_AUTH_TOKEN 才提供这个工具。',
    tool_only_for_view: () =>
      '这个工具只供 show_listings 的界面使用。要读取房源，请调用 compare_listings。',
    version_not_given_once: () => '请把最新的 state_version 填在 expected_version 里，只填一次。',
    alerts_not_over_http: () =>
      'set_alerts 会改动服务所在的电脑，所以不能通过 HTTP 调用。请在那台电脑上运行 ziroom-mcp alerts add 和 ziroom-mcp watch schedule on。',
    secret_needs_channel: () => '加签密钥要和通知渠道的地址一起提供。',
    interval_needs_schedule: () => '定时检查没有开启。要设置间隔，请同时开启定时检查。',
  },
};
