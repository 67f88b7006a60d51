// What `setup` did to each client, and whether the server then started.
import type { AnyNote, Messages } from '@ziroom/core';
import type { ConfigEdit } from '../setup/edit-config.ts';

export type SetupNote =
  | {
      readonly code: 'client_unknown';
      readonly typed: readonly string[];
      readonly names: readonly string[];
    }
  | { readonly code: 'no_client_found' | 'settings_not_passed'; readonly names: readonly string[] }
  | {
      readonly code: 'config_edited' | 'config_to_be_edited';
      readonly action: ConfigEdit['action'];
      readonly file: string;
    }
  | { readonly code: 'config_backup'; readonly file: string }
  | { readonly code: 'config_untouched'; readonly file: string; readonly why: AnyNote }
  | { readonly code: 'config_syntax'; readonly line: number; readonly column: number }
  | { readonly code: 'config_shape'; readonly key: string }
  | {
      readonly code:
        | 'config_remote'
        | 'config_not_editable'
        | 'config_not_utf8'
        | 'client_remove_by_hand'
        | 'setup_found_no_browser'
        | 'ask_go_on'
        | 'setup_declined'
        | 'config_mended'
        | 'config_unreadable_by_client'
        | 'entry_switched_off'
        | 'restart_clients';
    }
  | { readonly code: 'config_file_system'; readonly reason: string }
  | { readonly code: 'client_by_link'; readonly link: string }
  | { readonly code: 'server_command'; readonly words: readonly string[] }
  | {
      readonly code: 'server_did_not_start';
      readonly clients: readonly string[];
      readonly reason: string;
    }
  | {
      readonly code: 'server_starts';
      readonly clients: readonly string[];
      readonly tools: readonly string[];
    }
  | { readonly code: 'setup_found_browser'; readonly browser: string };

type EditWords = Readonly<Record<ConfigEdit['action'], string>>;

const EDITS_EN: EditWords = {
  added: 'added to',
  updated: 'updated in',
  unchanged: 'already in',
  removed: 'removed from',
  absent: 'not in',
};
const PLANS_EN: EditWords = {
  ...EDITS_EN,
  added: 'to be added to',
  updated: 'to be updated in',
  removed: 'to be removed from',
};
const EDITS_ZH: EditWords = {
  added: '已添加到',
  updated: '已更新',
  unchanged: '之前已添加',
  removed: '已移除',
  absent: '本来就没有',
};
const PLANS_ZH: EditWords = {
  ...EDITS_ZH,
  added: '将添加到',
  updated: '将更新',
  removed: '将移除',
};

function inQuotes(words: readonly string[]): string {
  return words.map((word) => `"${word}"`).join(' ');
}

function serverEn(clients: readonly string[]): string {
  return clients.length > 0 ? `The server (${clients.join(', ')})` : 'The server';
}

function serverZh(clients: readonly string[]): string {
  return clients.length > 0 ? `服务（${clients.join('、')}）` : '服务';
}

export const SETUP_MESSAGES: Messages<SetupNote> = {
  en: {
    client_unknown: ({ typed, names }) =>
      `No such client: ${typed.join(' ')}. Choose from ${names.join(', ')}.`,
    no_client_found: ({ names }) =>
      `No AI client was found, and the web app needs none. To use one, install it and start it once, or name it: ${names.join(', ')}.`,
    config_edited: ({ action, file }) => `${EDITS_EN[action]} ${file}`,
    config_to_be_edited: ({ action, file }) => `${PLANS_EN[action]} ${file}`,
    config_backup: ({ file }) => `Backup: ${file}`,
    config_untouched: ({ file, why }, say) => `${file} was left untouched. ${say(why)}`,
    config_syntax: ({ line, column }) =>
      `It has a syntax error at line ${line}, column ${column}. Mend that, and run setup again.`,
    config_shape: ({ key }) =>
      `It does not hold "${key}" as an object of servers. Mend that, and run setup again.`,
    config_remote: () =>
      'Its entry "ziroom" points to a URL, which setup did not write. Rename or delete that entry first.',
    config_not_editable: () =>
      'It repeats a key, or lists its servers inline, so an edit could spoil it. Edit it yourself.',
    config_not_utf8: () => 'It is not UTF-8. Save it as UTF-8, and run setup again.',
    config_file_system: ({ reason }) =>
      `It cannot be read or written (${reason}). Quit the client, and run setup again.`,
    client_by_link: ({ link }) => `open this link, and confirm there:\n  ${link}`,
    client_remove_by_hand: () => 'delete "ziroom" in its settings, under MCP.',
    server_command: ({ words }) => `Command: ${inQuotes(words)}`,
    server_did_not_start: ({ clients, reason }) => `${serverEn(clients)} did not start: ${reason}`,
    server_starts: ({ clients, tools }) =>
      `${serverEn(clients)} starts, with ${tools.length} tools: ${tools.join(', ')}`,
    setup_found_browser: ({ browser }) => `A browser was found: ${browser}`,
    setup_found_no_browser: () =>
      "No browser was found. Install Chrome or Edge, or set ZIROOM_CHROME_PATH in the client's env.",
    ask_go_on: () => 'Go on? [Y/n] ',
    setup_declined: () => 'Nothing was changed. To go on without being asked, add --yes.',
    restart_clients: () => 'Quit each client wholly, and start it again.',
    config_mended: () =>
      'What this client cannot read is taken out: a byte order mark, comments or trailing commas.',
    config_unreadable_by_client: () =>
      'The file has a byte order mark, comments or trailing commas that this client may not read.',
    entry_switched_off: () =>
      'The entry "ziroom" is switched off, so the client will not start it. Switch it on in the client\'s settings.',
    settings_not_passed: ({ names }) =>
      `Set in this terminal, but not for the clients: ${names.join(', ')}. To have them there too, add them to the entry's env.`,
  },
  zh: {
    client_unknown: ({ typed, names }) =>
      `不认识这个客户端：${typed.join(' ')}。可选：${names.join('、')}。`,
    no_client_found: ({ names }) =>
      `没有找到 AI 客户端；找房页面和命令行都不需要它。想用的话，请先安装并打开一次，或直接写出它的名字：${names.join('、')}。`,
    config_edited: ({ action, file }) => `${EDITS_ZH[action]} ${file}`,
    config_to_be_edited: ({ action, file }) => `${PLANS_ZH[action]} ${file}`,
    config_backup: ({ file }) => `备份：${file}`,
    config_untouched: ({ file, why }, say) => `${file} 未做改动：${say(why)}`,
    config_syntax: ({ line, column }) =>
      `第 ${line} 行第 ${column} 列有语法错误。请改正后再运行 setup。`,
    config_shape: ({ key }) => `其中的 "${key}" 不是预期的结构。请改正后再运行 setup。`,
    config_remote: () =>
      '其中名为 "ziroom" 的条目指向一个网址，不是 setup 写入的。请先把它改名或删除。',
    config_not_editable: () =>
      '文件里有重复的键，或把服务写在了同一行里，自动修改可能会改坏它。请手动编辑。',
    config_not_utf8: () => '文件不是 UTF-8 编码。请用记事本另存为 UTF-8 后再运行 setup。',
    config_file_system: ({ reason }) => `无法读写（${reason}）。请退出客户端后再运行 setup。`,
    client_by_link: ({ link }) => `请打开下面的链接，并在弹出的窗口里确认：\n  ${link}`,
    client_remove_by_hand: () => '请在它的“设置 → MCP”里删除 ziroom。',
    server_command: ({ words }) => `启动命令：${inQuotes(words)}`,
    server_did_not_start: ({ clients, reason }) => `${serverZh(clients)}没能启动：${reason}`,
    server_starts: ({ clients, tools }) =>
      `${serverZh(clients)}可以启动，共 ${tools.length} 个工具：${tools.join(', ')}`,
    setup_found_browser: ({ browser }) => `已找到浏览器：${browser}`,
    setup_found_no_browser: () =>
      '没有找到浏览器。请安装 Chrome 或 Edge，或在客户端的 env 里设置 ZIROOM_CHROME_PATH。',
    ask_go_on: () => '继续吗？按回车继续，输入 n 取消：',
    setup_declined: () => '没有做任何改动。想跳过询问，请加上 --yes。',
    restart_clients: () => '请彻底退出客户端（包括托盘里的图标），再重新打开。',
    config_mended: () => '同时去掉这个客户端读不了的内容：BOM 标记、注释或多余的逗号。',
    config_unreadable_by_client: () =>
      '文件里有 BOM 标记、注释或多余的逗号，这个客户端可能读不了。',
    entry_switched_off: () =>
      '其中的 ziroom 处于停用状态，客户端不会启动它。请在客户端的设置里启用。',
    settings_not_passed: ({ names }) =>
      `这些设置只在当前终端生效，客户端用不到：${names.join('、')}。如果需要，请加到客户端条目的 env 里。`,
  },
};
