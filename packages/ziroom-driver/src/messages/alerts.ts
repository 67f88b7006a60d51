// What is said of channels. No sentence quotes what the user pasted, since that is a secret.
import { type AnyNote, counted, type GeneralNote, type Messages } from '@ziroom/core';

/** Why a service did not take a message. It completes a sentence. */
export type SendFault =
  | GeneralNote
  | {
      readonly code:
        | 'service_redirected'
        | 'service_silent'
        | 'not_the_services_answer'
        | 'pushplus_needs_real_name';
    };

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
  | { readonly code: 'message_held' | 'runs_backing_off'; readonly until: number }
  | { readonly code: 'disk_unwritable'; readonly cause: AnyNote }
  | { readonly code: 'run_too_long' }
  | { readonly code: 'daily_loads_spent' | 'over_budget'; readonly budget: number }
  | { readonly code: 'watches_put_off'; readonly count: number }
  | { readonly code: 'days_missed'; readonly days: number };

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
    not_the_services_answer: () =>
      "the answer was not the service's own, but perhaps a network's login page",
    pushplus_needs_real_name: () =>
      '905, PushPlus sends only for an account that has passed its paid real-name check (实名认证) at pushplus.plus',
    runs_backing_off: ({ until }) =>
      `The site blocked the last run, so timed runs load nothing until ${localTime(until)}. To go on sooner, run "ziroom-mcp watch check" and complete the site's check.`,
    disk_unwritable: ({ cause }, say) =>
      `The data folder cannot be written, so new rooms may go untold. Is the disk full? ${say(cause)}`,
    run_too_long: () =>
      'A timed run took too long, and left some watches unchecked. Delete or narrow some.',
    daily_loads_spent: ({ budget }) =>
      `Timed runs have made today's ${budget} page loads, and go on tomorrow.`,
    over_budget: ({ budget }) =>
      `Some watches have gone unchecked for over a day, since ${budget} page loads a day are too few for them. Delete or narrow some.`,
    watches_put_off: ({ count }) =>
      `To keep to the day's budget of page loads, this run left out ${counted(count, 'watch', 'watches')}.`,
    days_missed: ({ days }) =>
      `No run was made for ${counted(days, 'day')} before this one. A room that came and went meanwhile was missed.`,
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
    not_the_services_answer: () => '回应不是这个服务发出的，可能是网络的登录页',
    pushplus_needs_real_name: () =>
      '905，PushPlus 只给完成实名认证的账号发消息，认证要付费，请到 pushplus.plus 办理',
    runs_backing_off: ({ until }) =>
      `上次检查被网站拦截了，定时检查要到 ${localTime(until)} 才会再访问。想早点恢复，请运行 ziroom-mcp watch check，并完成网站的验证。`,
    disk_unwritable: ({ cause }, say) =>
      `数据文件夹写不进去，新房源可能通知不到。请看看磁盘是不是满了。${say(cause)}`,
    run_too_long: () => '一轮定时检查太久，有些关注没查到。请删掉几个，或缩小范围。',
    daily_loads_spent: ({ budget }) => `定时检查今天已经打开了 ${budget} 个页面，明天再继续。`,
    over_budget: ({ budget }) =>
      `每天 ${budget} 个页面不够用，有些关注已经一天多没查了。请删掉几个，或缩小范围。`,
    watches_put_off: ({ count }) => `为了不超出每天的页面数，这一轮有 ${count} 个关注没有查。`,
    days_missed: ({ days }) => `之前有 ${days} 天没有检查。这期间上架又租掉的房源，没能通知你。`,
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
