// The help and the messages of `alerts`, `watch run` and `watch schedule`.
import type { Delivery } from '@ziroom/driver';
import { CHANNEL_KINDS, type KindWithSecret, type Timetable } from '@ziroom/driver/schemas';
import { inLanguage, localise } from '../language.ts';
import { examples } from './help.ts';

export const ALERT_HELP = {
  command: inLanguage("send a watch's changes to your phone", '把关注的变化发到手机上'),
  add: inLanguage(
    'ask for a key, webhook address or mailbox, and keep it if a test message is accepted',
    '添加通知渠道：按提示粘贴密钥、Webhook 地址或邮箱；测试消息发送成功才会保存',
  ),
  address: inLanguage(
    "leave it out, and be asked: an argument stays in the shell's history",
    '建议不填，等提示出现再粘贴；写在命令里会留在命令历史中',
  ),
  kind: inLanguage(
    `for a server of your own: ${CHANNEL_KINDS.join(', ')}`,
    `自建服务器的类型：${CHANNEL_KINDS.join('、')}`,
  ),
  secret: inLanguage(
    "a robot's signing secret, a mailbox's 授权码, or an ntfy token; asked for with the address",
    '机器人的加签密钥、邮箱的授权码，或 ntfy 的令牌；建议不填，按提示输入',
  ),
  dailyLimit: inLanguage(
    "messages a day, in place of the service's free quota",
    '每天最多发几条；不填则按该服务的免费额度',
  ),
  addExample: examples('alerts add', 'alerts add --kind ntfy'),
  list: inLanguage('list the channels, with their secrets masked', '列出通知渠道（不显示密钥）'),
  test: inLanguage(
    'send a test message to each channel, or to one',
    '给所有渠道或指定的渠道发一条测试消息',
  ),
  remove: inLanguage('remove a channel, by its name in the list', '按列表里的名称删除一个渠道'),
  run: inLanguage('check the watches and push, until stopped', '反复检查并推送，直到被停止'),
  once: inLanguage(
    'check and push now, whatever the hour, and end',
    '不管几点，立即检查并推送一次，然后结束',
  ),
  every: inLanguage(
    'minutes between runs, at least 10 (default: 30)',
    '每隔多少分钟检查一次，至少 10（默认 30）',
  ),
  from: inLanguage('start of the hours (default: 08:00)', '每天几点开始（默认 08:00）'),
  until: inLanguage('end of the hours (default: 23:00)', '每天几点结束（默认 23:00）'),
  schedule: inLanguage(
    "have the system's scheduler check and push",
    '交给系统的计划任务定时检查并推送',
  ),
  scheduleAction: inLanguage('on, off or status', 'on 开启，off 关闭，status 查看'),
  dryRun: inLanguage(
    'print what would be written and run, and change nothing',
    '只显示将要写入和运行的内容，不做任何改动',
  ),
} as const;

/** Such as 2026-12-25 08:00, by this computer's clock. */
export function localTime(time: string | Date): string {
  return new Date(time).toLocaleString('sv').slice(0, 16);
}

function describeDelivery({ channel, status, changes, message = '' }: Delivery): string {
  switch (status) {
    case 'sent':
      return changes > 0
        ? inLanguage(`${channel}: sent ${changes} changes`, `${channel}：已发送 ${changes} 条变化`)
        : inLanguage(`${channel}: sent`, `${channel}：已发送`);
    case 'nothing_new':
      return inLanguage(`${channel}: nothing new`, `${channel}：没有新消息`);
    case 'held':
      return inLanguage(
        `${channel}: held. ${message}`,
        `${channel}：暂缓发送。${localise(message)}`,
      );
    case 'failed':
      return inLanguage(
        `${channel}: failed. ${message}`,
        `${channel}：发送失败。${localise(message)}`,
      );
  }
}

const ASK_SIGNING_SECRET = inLanguage(
  "The robot's signing secret (just Enter if it has none):",
  '机器人的加签密钥（没有就直接回车）：',
);
const ASK_TOKEN = inLanguage(
  'The access token (just Enter if there is none):',
  '访问令牌（没有就直接回车）：',
);

export const ALERT_MESSAGES = {
  askAddress: inLanguage(
    'Paste the key, the webhook address or the mailbox:',
    '请粘贴密钥、Webhook 地址或邮箱，然后按回车：',
  ),
  askSecret: {
    email: inLanguage(
      "The mailbox's 授权码, or the mail server's password:",
      '邮箱的授权码（不是登录密码）：',
    ),
    dingtalk: ASK_SIGNING_SECRET,
    feishu: ASK_SIGNING_SECRET,
    ntfy: ASK_TOKEN,
    pushplus: ASK_TOKEN,
  } satisfies Record<KindWithSecret, string>,
  nothingPasted: inLanguage(
    'No channel was added. Run "ziroom-mcp alerts add" in a terminal, and paste the key when asked.',
    '没有添加通知渠道。请在终端里运行 ziroom-mcp alerts add，按提示粘贴密钥。',
  ),
  keptInHistory: inLanguage(
    'Your shell\'s history may now hold the key. "ziroom-mcp alerts add" with nothing after it asks instead.',
    '密钥可能留在了命令历史里。下次可以只运行 ziroom-mcp alerts add，按提示粘贴。',
  ),
  added: (name: string, address: string): string =>
    inLanguage(
      `Added ${name} (${address}). Look for the test message on your phone.`,
      `已添加 ${name}（${address}）。请在手机上查看测试消息。`,
    ),
  removed: (name: string): string => inLanguage(`Removed ${name}.`, `已删除 ${name}。`),
  noChannels: inLanguage(
    'There are no channels. Add one with "ziroom-mcp alerts add".',
    '还没有通知渠道。请运行 ziroom-mcp alerts add 添加。',
  ),
  headings: {
    name: inLanguage('Name', '名称'),
    address: inLanguage('Address', '地址'),
    lastSent: inLanguage('Last sent', '上次发送'),
    state: inLanguage('State', '状态'),
  },
  working: inLanguage('working', '正常'),
  failingSince: (time: string): string =>
    inLanguage(`failing since ${localTime(time)}`, `自 ${localTime(time)} 起发送失败`),
  delivery: describeDelivery,

  checked: (checked: number, failed: number): string =>
    inLanguage(
      `${localTime(new Date())} Watches checked: ${checked}. Failed: ${failed}.`,
      `${localTime(new Date())} 检查了 ${checked} 项关注，失败 ${failed} 项。`,
    ),
  noWatches: inLanguage(
    'There are no watches. Add one with "ziroom-mcp watch add".',
    '还没有关注任何房源。请运行 ziroom-mcp watch add 添加。',
  ),
  busy: inLanguage(
    'Another "watch run" is already running, and only one runs at a time.',
    '已经有一个 watch run 在运行了，同一时间只能运行一个。',
  ),
  nextRun: (time: string | Date): string =>
    inLanguage(`Next run: ${localTime(time)}`, `下次检查：${localTime(time)}`),
  lastRun: (time: string, failed: readonly string[]): string => {
    const english = failed.length > 0 ? `, which failed for ${failed.join(', ')}` : '';
    const chinese = failed.length > 0 ? `，其中失败的有：${failed.join('、')}` : '';
    return inLanguage(
      `Last run: ${localTime(time)}${english}`,
      `上次检查：${localTime(time)}${chinese}`,
    );
  },
  neverRun: inLanguage('Last run: none yet', '上次检查：还没有'),
  channels: (names: readonly string[]): string =>
    inLanguage(`Channels: ${names.join(', ')}`, `通知渠道：${names.join('、')}`),
  scheduleOn: ({ every_minutes, from, until }: Timetable): string =>
    inLanguage(
      `The schedule is on: every ${every_minutes} minutes from ${from} to ${until}, while this computer is awake and you are logged in.`,
      `定时检查已开启：每天 ${from} 到 ${until}，每 ${every_minutes} 分钟一次。电脑需要开机、已登录，且没有休眠。`,
    ),
  scheduleOff: inLanguage('The schedule is off.', '定时检查没有开启。'),
  scheduleUnreadable: (file: string): string =>
    inLanguage(
      `${file} cannot be read. Run "ziroom-mcp watch schedule on" again.`,
      `无法读取 ${file}。请重新运行 ziroom-mcp watch schedule on。`,
    ),
  timetableNeedsOn: inLanguage(
    '--every, --from and --until go with "schedule on".',
    '--every、--from 和 --until 要和 schedule on 一起使用。',
  ),
  wouldWrite: (path: string): string => inLanguage(`# Would write ${path}`, `# 将写入 ${path}`),
  wouldRun: inLanguage('# Would run', '# 将运行'),
  wouldRemove: (path: string): string => inLanguage(`# Would remove ${path}`, `# 将删除 ${path}`),
} as const;
