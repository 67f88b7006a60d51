// Channels and runs: the questions, the results and the state.
import { counted, type Messages } from '@ziroom/core';

export type AlertCommandNote =
  | {
      readonly code:
        | 'ask_address'
        | 'ask_mail_password'
        | 'ask_signing_secret'
        | 'ask_access_token'
        | 'nothing_pasted'
        | 'key_in_history'
        | 'no_channels_yet'
        | 'heading_name'
        | 'heading_address'
        | 'heading_last_sent'
        | 'heading_state'
        | 'channel_working'
        | 'nothing_delivers'
        | 'no_watches_to_run'
        | 'another_run_busy'
        | 'never_run';
    }
  | { readonly code: 'channel_added_and_tested'; readonly name: string; readonly address: string }
  | { readonly code: 'channel_was_added' | 'channel_was_removed'; readonly name: string }
  | { readonly code: 'channel_failing_since' | 'next_run_at'; readonly time: string }
  | { readonly code: 'channel_is_failing'; readonly name: string; readonly message: string }
  | { readonly code: 'channels_are'; readonly names: readonly string[] }
  | {
      readonly code: 'push_sent';
      readonly channel: string;
      readonly changes: number;
      readonly left: number;
    }
  | { readonly code: 'watches_in_brief'; readonly unlisted: readonly string[] }
  | { readonly code: 'saved_rooms_read'; readonly count: number }
  | { readonly code: 'loads_made_today'; readonly made: number; readonly budget: number }
  | { readonly code: 'push_nothing_new'; readonly channel: string }
  | {
      readonly code: 'push_held' | 'push_failed';
      readonly channel: string;
      readonly message: string;
    }
  | {
      readonly code: 'run_ended';
      readonly time: string;
      readonly checked: number;
      readonly failed: number;
    }
  | { readonly code: 'last_run_at'; readonly time: string; readonly failed: readonly string[] };

/** Such as 2026-12-25 08:00, by this computer's clock. */
export function localTime(time: string): string {
  return new Date(time).toLocaleString('sv').slice(0, 16);
}

export const ALERT_COMMAND_MESSAGES: Messages<AlertCommandNote> = {
  en: {
    ask_address: () => 'Paste the key, the webhook address or the mailbox:',
    ask_mail_password: () => "The mailbox's 授权码, or the mail server's password:",
    ask_signing_secret: () => "The robot's signing secret (just Enter if it has none):",
    ask_access_token: () => 'The access token (just Enter if there is none):',
    nothing_pasted: () =>
      'No channel was added. Run "ziroom-mcp alerts add" in a terminal, and paste the key when asked.',
    key_in_history: () =>
      'Your shell\'s history may now hold the key. "ziroom-mcp alerts add" with nothing after it asks instead.',
    channel_added_and_tested: ({ name, address }) =>
      `Added ${name} (${address}). Look for the test message on your phone.`,
    channel_was_added: ({ name }) => `The channel ${name} was added.`,
    channel_was_removed: ({ name }) => `The channel ${name} was removed.`,
    no_channels_yet: () => 'There are no channels. Add one with "ziroom-mcp alerts add".',
    heading_name: () => 'Name',
    heading_address: () => 'Address',
    heading_last_sent: () => 'Last sent',
    heading_state: () => 'State',
    channel_working: () => 'working',
    channel_failing_since: ({ time }) => `failing since ${localTime(time)}`,
    channel_is_failing: ({ name, message }) =>
      `The channel ${name} is failing, and its changes are kept for it. ${message}`,
    channels_are: ({ names }) => `Channels: ${names.join(', ')}`,
    nothing_delivers: () =>
      'No channel will tell the user\'s phone of a change. To add one, call set_alerts with channel, or run "ziroom-mcp alerts add".',
    push_sent: ({ channel, changes, left }) => {
      const rooms = changes > 0 ? ` ${counted(changes - left, 'room')}` : '';
      return `${channel}: sent${rooms}${left > 0 ? `, and kept ${left} for a later run` : ''}`;
    },
    watches_in_brief: ({ unlisted }) =>
      `To fit one reply, conditions and addresses are left out: give a name to see that watch whole.${unlisted.length > 0 ? ` Not listed: ${unlisted.join(', ')}.` : ''}`,
    saved_rooms_read: ({ count }) => `Saved rooms checked: ${count}.`,
    loads_made_today: ({ made, budget }) =>
      `Page loads of today's timed runs: ${made} of ${budget}`,
    push_nothing_new: ({ channel }) => `${channel}: nothing new`,
    push_held: ({ channel, message }) => `${channel}: held. ${message}`,
    push_failed: ({ channel, message }) => `${channel}: failed. ${message}`,
    run_ended: ({ time, checked, failed }) =>
      `${localTime(time)} Watches checked: ${checked}. Failed: ${failed}.`,
    no_watches_to_run: () => 'There are no watches. Add one with "ziroom-mcp watch add".',
    another_run_busy: () => 'Another "watch run" is already running, and only one runs at a time.',
    next_run_at: ({ time }) => `Next run: ${localTime(time)}`,
    last_run_at: ({ time, failed }) =>
      `Last run: ${localTime(time)}${failed.length > 0 ? `, which failed for ${failed.join(', ')}` : ''}`,
    never_run: () => 'Last run: none yet',
  },
  zh: {
    ask_address: () => '请粘贴密钥、Webhook 地址或邮箱，然后按回车：',
    ask_mail_password: () => '邮箱的授权码（不是登录密码）：',
    ask_signing_secret: () => '机器人的加签密钥（没有就直接回车）：',
    ask_access_token: () => '访问令牌（没有就直接回车）：',
    nothing_pasted: () =>
      '没有添加通知渠道。请在终端里运行 ziroom-mcp alerts add，按提示粘贴密钥。',
    key_in_history: () =>
      '密钥可能留在了命令历史里。下次可以只运行 ziroom-mcp alerts add，按提示粘贴。',
    channel_added_and_tested: ({ name, address }) =>
      `已添加 ${name}（${address}）。请在手机上查看测试消息。`,
    channel_was_added: ({ name }) => `已添加通知渠道 ${name}。`,
    channel_was_removed: ({ name }) => `已删除通知渠道 ${name}。`,
    no_channels_yet: () => '还没有通知渠道。请运行 ziroom-mcp alerts add 添加。',
    heading_name: () => '名称',
    heading_address: () => '地址',
    heading_last_sent: () => '上次发送',
    heading_state: () => '状态',
    channel_working: () => '正常',
    channel_failing_since: ({ time }) => `自 ${localTime(time)} 起发送失败`,
    channel_is_failing: ({ name, message }) =>
      `通知渠道 ${name} 发送失败，没发出的变化会留到下次。${message}`,
    channels_are: ({ names }) => `通知渠道：${names.join('、')}`,
    nothing_delivers: () =>
      '还没有通知渠道，有变化时手机不会收到消息。请运行 ziroom-mcp alerts add 添加。',
    push_sent: ({ channel, changes, left }) => {
      const rooms = changes > 0 ? ` ${changes - left} 套房源` : '';
      return `${channel}：已发送${rooms}${left > 0 ? `，还有 ${left} 套留到下次` : ''}`;
    },
    watches_in_brief: ({ unlisted }) =>
      `关注太多，省略了条件和网址；给出名字可以看到完整的。${unlisted.length > 0 ? `没有列出的有：${unlisted.join('、')}。` : ''}`,
    saved_rooms_read: ({ count }) => `核对了 ${count} 套收藏的房源。`,
    loads_made_today: ({ made, budget }) => `今天定时检查打开了 ${made} 个页面，上限 ${budget} 个`,
    push_nothing_new: ({ channel }) => `${channel}：没有新消息`,
    push_held: ({ channel, message }) => `${channel}：暂缓发送。${message}`,
    push_failed: ({ channel, message }) => `${channel}：发送失败。${message}`,
    run_ended: ({ time, checked, failed }) =>
      `${localTime(time)} 检查了 ${checked} 项关注，失败 ${failed} 项。`,
    no_watches_to_run: () => '还没有关注任何房源。请运行 ziroom-mcp watch add 添加。',
    another_run_busy: () => '已经有一个 watch run 在运行了，同一时间只能运行一个。',
    next_run_at: ({ time }) => `下次检查：${localTime(time)}`,
    last_run_at: ({ time, failed }) =>
      `上次检查：${localTime(time)}${failed.length > 0 ? `，其中失败的有：${failed.join('、')}` : ''}`,
    never_run: () => '上次检查：还没有',
  },
};
