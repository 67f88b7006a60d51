// What is wrong with the ZIROOM_* variables.
import type { AnyNote, Messages } from '@ziroom/core';

export type SettingNote =
  | { readonly code: 'settings_refused'; readonly faults: readonly AnyNote[] }
  | { readonly code: 'setting_wrong'; readonly name: string; readonly fault: AnyNote }
  | {
      readonly code:
        | 'setting_not_a_switch'
        | 'setting_not_a_number'
        | 'setting_not_ascii'
        | 'setting_not_a_language'
        | 'proxy_needs_loopback';
    }
  | { readonly code: 'host_needs_token'; readonly host: string };

export const SETTING_MESSAGES: Messages<SettingNote> = {
  en: {
    settings_refused: ({ faults }, say) => faults.map(say).join('\n'),
    setting_wrong: ({ name, fault }, say) => `${name}: ${say(fault)}`,
    setting_not_a_switch: () => 'expected 1 or 0',
    setting_not_a_number: () => 'expected a number',
    setting_not_ascii: () => 'expected ASCII characters without spaces',
    setting_not_a_language: () => 'expected zh or en',
    proxy_needs_loopback: () =>
      'ZIROOM_BEHIND_PROXY=1 demands ZIROOM_HOST=127.0.0.1, so that only the proxy can reach the server.',
    host_needs_token: ({ host }) =>
      `ZIROOM_HOST=${host} can be reached by others, so it needs ZIROOM_AUTH_TOKEN.`,
  },
  zh: {
    settings_refused: ({ faults }, say) => faults.map(say).join('\n'),
    setting_wrong: ({ name, fault }, say) => `设置 ${name} 有误：${say(fault)}`,
    setting_not_a_switch: () => '应为 1 或 0',
    setting_not_a_number: () => '应为数字',
    setting_not_ascii: () => '只能是不含空格的英文字符',
    setting_not_a_language: () => '应为 zh 或 en',
    proxy_needs_loopback: () =>
      'ZIROOM_BEHIND_PROXY=1 时，ZIROOM_HOST 必须是 127.0.0.1，这样只有代理能访问本服务。',
    host_needs_token: ({ host }) =>
      `ZIROOM_HOST=${host} 别人也能访问，所以必须设置 ZIROOM_AUTH_TOKEN。`,
  },
};
