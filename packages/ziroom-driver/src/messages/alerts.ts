// What is said of channels. No sentence quotes what the user pasted, since that is a secret.
import type { GeneralNote, Messages } from '@ziroom/core';

/** Why a service did not take a message. It completes a sentence. */
export type SendFault = GeneralNote | { readonly code: 'service_redirected' | 'service_silent' };

export type AlertNote =
  | Exclude<SendFault, GeneralNote>
  | { readonly code: 'channel_host_unknown'; readonly kinds: readonly string[] }
  | { readonly code: 'channel_key_unknown' | 'several_channel_addresses' | 'mailbox_unknown' }
  | { readonly code: 'mail_password_missing' | 'channel_needs_terminal' }
  | { readonly code: 'too_many_channels'; readonly most: number }
  | { readonly code: 'channel_key_missing'; readonly kind: string }
  | { readonly code: 'no_such_channel'; readonly names: readonly string[] }
  | {
      readonly code: 'message_not_taken' | 'test_message_not_taken';
      readonly kind: string;
      readonly fault: SendFault;
    }
  | { readonly code: 'message_held'; readonly until: number };

function signsItsMessages(kind: string): boolean {
  return kind === 'dingtalk' || kind === 'feishu';
}

/** Such as 2026-12-25 08:00, by this computer's clock. */
function localTime(time: number): string {
  return new Date(time).toLocaleString('sv').slice(0, 16);
}

export const ALERT_MESSAGES: Messages<AlertNote> = {
  en: {
    service_redirected: () => 'it answered with a redirect, which is not followed',
    service_silent: () => 'it did not answer in time',
    channel_host_unknown: ({ kinds }) =>
      `That address is not on a known service's own host. A server of your own is added in a terminal, with "ziroom-mcp alerts add", and needs its kind: one of ${kinds.join(', ')}.`,
    channel_key_unknown: () =>
      'That key does not tell which service it is for. Paste the whole address: the webhook of a 企业微信, 钉钉 or 飞书 robot, https://api.day.app/KEY or https://ntfy.sh/TOPIC. Server酱 and PushPlus take a bare key.',
    several_channel_addresses: () => 'The text holds several addresses. Add one channel at a time.',
    mailbox_unknown: () =>
      'Give a mailbox at qq.com, foxmail.com, 163.com or 126.com, or any server as smtps://USER@HOST:465?to=MAILBOX.',
    mail_password_missing: () =>
      'A mailbox needs a secret: the 授权码 that its settings give when SMTP is switched on, not its password. "ziroom-mcp alerts add", with nothing after it, asks for both.',
    channel_needs_terminal: () =>
      'E-mail and servers of your own are added in a terminal, with "ziroom-mcp alerts add".',
    too_many_channels: ({ most }) =>
      `There are ${most} channels, which is the limit. Remove one first.`,
    channel_key_missing: ({ kind }) =>
      `The ${kind} key is missing, or has characters that no key has. Copy it again, whole.`,
    no_such_channel: ({ names }) =>
      names.length > 0
        ? `Name one channel of these: ${names.join(', ')}.`
        : 'There are no channels yet.',
    message_not_taken: ({ kind, fault }, say) => `${kind} did not take the message: ${say(fault)}.`,
    test_message_not_taken: ({ kind, fault }, say) => {
      const robot = ' A robot that signs needs its secret; as a keyword, set 自如.';
      return `${kind} did not take the test message (${say(fault)}), so the channel was not added. Check the key and the network.${signsItsMessages(kind) ? robot : ''}`;
    },
    message_held: ({ until }) =>
      `To keep within its quota, the next message waits until ${localTime(until)}.`,
  },
  zh: {
    service_redirected: () => '对方要求跳转到别的地址，为安全起见没有跟随',
    service_silent: () => '对方没有及时回应',
    channel_host_unknown: ({ kinds }) =>
      `这个地址不属于已知的推送服务。如果是自建的服务器，请指明它的类型：${kinds.join('、')}。`,
    channel_key_unknown: () =>
      '看不出这个密钥属于哪个服务。请粘贴完整的地址：企业微信、钉钉或飞书机器人的 Webhook，https://api.day.app/KEY，或 https://ntfy.sh/TOPIC。Server酱和 PushPlus 只需要密钥。',
    several_channel_addresses: () => '这段文字里有多个地址，请一次添加一个。',
    mailbox_unknown: () =>
      '请填写 qq.com、foxmail.com、163.com 或 126.com 的邮箱；其他邮箱写成 smtps://用户名@服务器:465?to=收件邮箱。',
    mail_password_missing: () =>
      '邮箱还需要授权码（不是登录密码），在邮箱的设置里开启 SMTP 服务就能得到。直接运行 ziroom-mcp alerts add，会依次询问邮箱和授权码。',
    channel_needs_terminal: () => '邮箱和自建的服务器，请在终端里用 ziroom-mcp alerts add 添加。',
    too_many_channels: ({ most }) => `通知渠道已有 ${most} 个，达到上限。请先删除一个。`,
    channel_key_missing: ({ kind }) =>
      `没有找到 ${kind} 的密钥，或其中有不该出现的字符。请重新完整地复制一遍。`,
    no_such_channel: ({ names }) =>
      names.length > 0
        ? `请写出其中一个通知渠道的名称：${names.join('、')}。`
        : '还没有添加任何通知渠道。',
    message_not_taken: ({ kind, fault }, say) => `${kind} 没有接收消息：${say(fault)}。`,
    test_message_not_taken: ({ kind, fault }, say) => {
      const robot = '机器人若开启了加签，需要提供密钥；若用关键词，请设为“自如”。';
      return `${kind} 没有接收测试消息（${say(fault)}），所以没有添加。请检查密钥和网络。${signsItsMessages(kind) ? robot : ''}`;
    },
    message_held: ({ until }) => `为了不超出发送额度，下一条消息要等到 ${localTime(until)}。`,
  },
};
