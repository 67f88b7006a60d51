// The group robots of 企业微信, 钉钉 and 飞书. Each is sent plain text, with the title as its first line.
import { createHmac } from 'node:crypto';
import { type PushMessage, toPlainText } from '@ziroom/analysis';
import { byteLength, judgeByCode, type WebService } from './service.ts';

function textOf(message: PushMessage): string {
  return `${message.title}\n\n${toPlainText(message)}`;
}

function textBody(message: PushMessage): object {
  return { msgtype: 'text', text: { content: textOf(message) } };
}

export const WECOM: WebService = {
  quota: () => ({ perMinute: 20 }),
  fits: (message) => byteLength(textOf(message)) <= 2048,
  post: ({ address }, message) => ({ url: new URL(address), body: textBody(message) }),
  judge: (reply) => judgeByCode(reply, { fields: ['errcode', 'errmsg'], accepted: 0 }),
};

export const DINGTALK: WebService = {
  quota: () => ({ perMinute: 20 }),
  fits: (message) => byteLength(textBody(message)) <= 20_000,
  post({ address, secret }, message, now) {
    const url = new URL(address);
    if (secret) {
      const timestamp = String(now.getTime());
      const sign = createHmac('sha256', secret).update(`${timestamp}\n${secret}`).digest('base64');
      url.searchParams.set('timestamp', timestamp);
      url.searchParams.set('sign', sign);
    }
    return { url, body: textBody(message) };
  },
  judge: (reply) =>
    judgeByCode(reply, {
      fields: ['errcode', 'errmsg'],
      accepted: 0,
      rests: { 410100: 'ten_minutes' },
    }),
};

function feishuBody(message: PushMessage): object {
  return { msg_type: 'text', content: { text: textOf(message) } };
}

/** Unlike 钉钉, it takes the timestamp and the secret as the key, and signs nothing with it. */
function feishuSignature(secret: string, now: Date): object {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  return { timestamp, sign: createHmac('sha256', `${timestamp}\n${secret}`).digest('base64') };
}

export const FEISHU: WebService = {
  quota: () => ({ perMinute: 100 }),
  // 20 KB for the whole request, with its headers and signature.
  fits: (message) => byteLength(feishuBody(message)) <= 19_000,
  post: ({ address, secret }, message, now) => ({
    url: new URL(address),
    body: { ...(secret && feishuSignature(secret, now)), ...feishuBody(message) },
  }),
  judge: (reply) => judgeByCode(reply, { fields: ['code', 'msg'], accepted: 0 }),
};
