import { inLanguage } from '../language.ts';
import type { ClientOutcome } from '../setup/configure.ts';
import type { ConfigEdit, Refusal } from '../setup/edit-config.ts';
import type { Trial } from '../setup/try-out.ts';

export const SETUP_HELP = {
  command: inLanguage(
    'add this server to your AI clients, and check that it starts',
    '把本程序添加到你的 AI 客户端，并检查能否启动',
  ),
  clients: (names: readonly string[]): string =>
    inLanguage(
      `${names.join(', ')} (default: all that are installed)`,
      `${names.join('、')}（默认：已安装的全部）`,
    ),
  dryRun: inLanguage('say what would change, and change nothing', '只说明会改什么，不做改动'),
  remove: inLanguage('take it out again', '从客户端里移除'),
  yes: inLanguage('do not ask first', '不再询问，直接执行'),
} as const;

const DONE: Readonly<Record<ConfigEdit['action'], string>> = {
  added: inLanguage('added to', '已添加到'),
  updated: inLanguage('updated in', '已更新'),
  unchanged: inLanguage('already in', '之前已添加'),
  removed: inLanguage('removed from', '已移除'),
  absent: inLanguage('not in', '本来就没有'),
};

const PLANNED: typeof DONE = {
  ...DONE,
  added: inLanguage('to be added to', '将添加到'),
  updated: inLanguage('to be updated in', '将更新'),
  removed: inLanguage('to be removed from', '将移除'),
};

function refusalSentence(why: Refusal): string {
  switch (why.kind) {
    case 'syntax':
      return inLanguage(
        `It has a syntax error at line ${why.line}, column ${why.column}. Mend that, and run setup again.`,
        `第 ${why.line} 行第 ${why.column} 列有语法错误。请改正后再运行 setup。`,
      );
    case 'shape':
      return inLanguage(
        `It does not hold "${why.key}" as an object of servers. Mend that, and run setup again.`,
        `其中的 "${why.key}" 不是预期的结构。请改正后再运行 setup。`,
      );
    case 'remote':
      return inLanguage(
        'Its entry "ziroom" points to a URL, which setup did not write. Rename or delete that entry first.',
        '其中名为 "ziroom" 的条目指向一个网址，不是 setup 写入的。请先把它改名或删除。',
      );
    case 'not_editable':
      return inLanguage(
        'It repeats a key, or lists its servers inline, so an edit could spoil it. Edit it yourself.',
        '文件里有重复的键，或把服务写在了同一行里，自动修改可能会改坏它。请手动编辑。',
      );
    case 'not_utf8':
      return inLanguage(
        'It is not UTF-8. Save it as UTF-8, and run setup again.',
        '文件不是 UTF-8 编码。请用记事本另存为 UTF-8 后再运行 setup。',
      );
    case 'file_system':
      return inLanguage(
        `It cannot be read or written (${why.reason}). Quit the client, and run setup again.`,
        `无法读写（${why.reason}）。请退出客户端后再运行 setup。`,
      );
  }
}

function outcomeText(outcome: ClientOutcome, isPlan: boolean): string {
  switch (outcome.action) {
    case 'refused': {
      const untouched = inLanguage('was left untouched. ', '未做改动：');
      return `${outcome.file} ${untouched}${refusalSentence(outcome.why)}`;
    }
    case 'by_link':
      return `${inLanguage('open this link, and confirm there:', '请打开下面的链接，并在弹出的窗口里确认：')}\n  ${outcome.link}`;
    case 'remove_by_hand':
      return inLanguage(
        'delete "ziroom" in its settings, under MCP.',
        '请在它的“设置 → MCP”里删除 ziroom。',
      );
    default: {
      const backup = outcome.backup && `\n  ${inLanguage('Backup: ', '备份：')}${outcome.backup}`;
      return `${(isPlan ? PLANNED : DONE)[outcome.action]} ${outcome.file}${backup ?? ''}`;
    }
  }
}

export function outcomeLine(outcome: ClientOutcome, isPlan: boolean): string {
  return `${outcome.client}: ${outcomeText(outcome, isPlan)}`;
}

export function trialLines(trial: Trial): string[] {
  const whose =
    trial.clients.length > 0
      ? inLanguage(` (${trial.clients.join(', ')})`, `（${trial.clients.join('、')}）`)
      : '';
  if (!trial.started) {
    return [
      inLanguage(`The server${whose} did not start: `, `服务${whose}没能启动：`) + trial.reason,
    ];
  }
  const { tools, browser } = trial;
  return [
    inLanguage(
      `The server${whose} starts, with ${tools.length} tools: ${tools.join(', ')}`,
      `服务${whose}可以启动，共 ${tools.length} 个工具：${tools.join(', ')}`,
    ),
    browser
      ? inLanguage(`A browser was found: ${browser}`, `已找到浏览器：${browser}`)
      : inLanguage(
          "No browser was found. Install Chrome or Edge, or set ZIROOM_CHROME_PATH in the client's env.",
          '没有找到浏览器。请安装 Chrome 或 Edge，或在客户端的 env 里设置 ZIROOM_CHROME_PATH。',
        ),
  ];
}

export const SETUP_MESSAGES = {
  unknownClient: (typed: readonly string[], names: readonly string[]): string =>
    inLanguage(
      `No such client: ${typed.join(' ')}. Choose from ${names.join(', ')}.`,
      `不认识这个客户端：${typed.join(' ')}。可选：${names.join('、')}。`,
    ),
  noClient: (names: readonly string[]): string =>
    inLanguage(
      `No client was found. Install one and start it once, or name it: ${names.join(', ')}.`,
      `没有找到 AI 客户端。请先安装并打开一次，或直接写出它的名字：${names.join('、')}。不用客户端，命令行也能找房。`,
    ),
  command: (words: readonly string[]): string =>
    inLanguage('Command: ', '启动命令：') + words.map((word) => `"${word}"`).join(' '),
  question: inLanguage('Go on? [Y/n] ', '继续吗？按回车继续，输入 n 取消：'),
  declined: inLanguage(
    'Nothing was changed. To go on without being asked, add --yes.',
    '没有做任何改动。想跳过询问，请加上 --yes。',
  ),
  restart: inLanguage(
    'Quit each client wholly, and start it again.',
    '请彻底退出客户端（包括托盘里的图标），再重新打开。',
  ),
  inTemporaryFolder: inLanguage(
    "This copy is in npx's cache, which may be cleared. Install it for good, and run setup from there.",
    '这份程序在 npx 的缓存里，随时可能被清掉。请正式安装后再运行 setup。',
  ),
  settingsNotPassed: (names: readonly string[]): string =>
    inLanguage(
      `Set in this terminal, but not for the clients: ${names.join(', ')}. To have them there too, add them to the entry's env.`,
      `这些设置只在当前终端生效，客户端用不到：${names.join('、')}。如果需要，请加到客户端条目的 env 里。`,
    ),
} as const;
