// What is said of channels. No sentence quotes what the user pasted, since that is a secret.
import { bilingual, createFailure, inChinese } from '@ziroom/core';
import { CHANNEL_KINDS, type ChannelKind, MOST_CHANNELS } from '../../api/alerts.ts';
import type { Failure } from '../../support/failures.ts';

const KINDS = CHANNEL_KINDS.join(', ');

function refusal(english: string, chinese: string): Failure {
  return createFailure('invalid_argument', bilingual(english, chinese));
}

export const UNKNOWN_HOST: Failure = refusal(
  `That address is not on a known service's own host. For a server of your own, run "ziroom-mcp alerts add --kind KIND" in a terminal. The kinds are ${KINDS}.`,
  `这个地址不属于已知的推送服务。如果是自建的服务器，请加上 --kind 指明类型：${KINDS}。`,
);

export const UNKNOWN_KEY: Failure = refusal(
  'That key does not tell which service it is for. Paste the whole address: the webhook of a 企业微信, 钉钉 or 飞书 robot, https://api.day.app/KEY or https://ntfy.sh/TOPIC. Server酱 and PushPlus take a bare key.',
  '看不出这个密钥属于哪个服务。请粘贴完整的地址：企业微信、钉钉或飞书机器人的 Webhook，https://api.day.app/KEY，或 https://ntfy.sh/TOPIC。Server酱和 PushPlus 只需要密钥。',
);

export const SEVERAL_ADDRESSES: Failure = refusal(
  'The text holds several addresses. Add one channel at a time.',
  '这段文字里有多个地址，请一次添加一个。',
);

export const BAD_MAILBOX: Failure = refusal(
  'Give a mailbox at qq.com, foxmail.com, 163.com or 126.com, or any server as smtps://USER@HOST:465?to=MAILBOX.',
  '请填写 qq.com、foxmail.com、163.com 或 126.com 的邮箱；其他邮箱写成 smtps://用户名@服务器:465?to=收件邮箱。',
);

export const MAIL_PASSWORD_MISSING: Failure = refusal(
  'A mailbox needs a secret: the 授权码 that its settings give when SMTP is switched on, not its password. "ziroom-mcp alerts add", with nothing after it, asks for both.',
  '邮箱还需要授权码（不是登录密码），在邮箱的设置里开启 SMTP 服务就能得到。直接运行 ziroom-mcp alerts add，会依次询问邮箱和授权码。',
);

export const MAIL_IS_FOR_THE_TERMINAL: Failure = refusal(
  'E-mail and servers of your own are added in a terminal, with "ziroom-mcp alerts add".',
  '邮箱和自建的服务器，请在终端里用 ziroom-mcp alerts add 添加。',
);

export const TOO_MANY_CHANNELS: Failure = refusal(
  `There are ${MOST_CHANNELS} channels, which is the limit. Remove one first.`,
  `通知渠道已有 ${MOST_CHANNELS} 个，达到上限。请先删除一个。`,
);

export function keyMissing(kind: ChannelKind): Failure {
  return refusal(
    `The ${kind} key is missing, or has characters that no key has. Copy it again, whole.`,
    `没有找到 ${kind} 的密钥，或其中有不该出现的字符。请重新完整地复制一遍。`,
  );
}

export function noSuchChannel(names: readonly string[]): Failure {
  if (names.length === 0) {
    return refusal('There are no channels yet.', '还没有添加任何通知渠道。');
  }
  return refusal(
    `Name one channel of these: ${names.join(', ')}.`,
    `请写出其中一个通知渠道的名称：${names.join('、')}。`,
  );
}

export const REDIRECTED: string = bilingual(
  'it answered with a redirect, which is not followed',
  '对方要求跳转到别的地址，为安全起见没有跟随',
);

export const NO_ANSWER: string = bilingual('it did not answer in time', '对方没有及时回应');

export function notSent(kind: ChannelKind, reason: string): string {
  return bilingual(
    `${kind} did not take the message: ${reason}.`,
    `${kind} 没有接收消息：${inChinese(reason)}。`,
  );
}

export function testRefused(kind: ChannelKind, reason: string): Failure {
  const isRobot = kind === 'dingtalk' || kind === 'feishu';
  const english = isRobot ? ' A robot that signs needs its secret; as a keyword, set 自如.' : '';
  const chinese = isRobot ? '机器人若开启了加签，需要提供密钥；若用关键词，请设为“自如”。' : '';
  return refusal(
    `${kind} did not take the test message (${reason}), so the channel was not added. Check the key and the network.${english}`,
    `${kind} 没有接收测试消息（${inChinese(reason)}），所以没有添加。请检查密钥和网络。${chinese}`,
  );
}

export function heldUntil(time: Date): string {
  const when = time.toLocaleString('sv').slice(0, 16);
  return bilingual(
    `To keep within its quota, the next message waits until ${when}.`,
    `为了不超出发送额度，下一条消息要等到 ${when}。`,
  );
}
