// The services that reach one person: Server酱 and PushPlus inside WeChat, Bark and ntfy in apps.

import { unescape as decode } from 'node:querystring';
import {
  cutToLength,
  firstLink,
  type PushMessage,
  toMarkdown,
  toPlainText,
} from '@ziroom/analysis';
import { quoted } from '@ziroom/core';
import {
  byteLength,
  type ChannelAddress,
  judgeByCode,
  NOT_ITS_ANSWER,
  type WebService,
} from './service.ts';

/** Server酱³ has keys of its own, and no known quota. */
function isTurbo({ address }: ChannelAddress): boolean {
  return !/\/sctp\d+t/i.test(address);
}

export const SERVERCHAN: WebService = {
  quota: (target) => (isTurbo(target) ? { perDay: 5 } : {}),
  fits: (message) => byteLength(toMarkdown(message)) <= 32_000,
  post(target, message) {
    const short = cutToLength(message.paragraphs[0]?.lines.join(' ') ?? '', 64);
    const body = { title: message.title, desp: toMarkdown(message), short };
    return { url: new URL(target.address), body: isTurbo(target) ? { ...body, noip: 1 } : body };
  },
  judge(reply) {
    const verdict = judgeByCode(reply, {
      fields: ['code', 'message'],
      accepted: 0,
      rests: { 471: 'until_tomorrow' },
    });
    // Its code 40001 stands for other refusals too.
    const isSpent =
      verdict.kind === 'refused' && String(reply.json.message).includes('发送次数限制');
    return isSpent ? { ...verdict, rest: 'until_tomorrow' } : verdict;
  },
};

export const PUSHPLUS: WebService = {
  quota: () => ({ perDay: 200, perMinute: 5 }),
  fits: (message) => toMarkdown(message).length <= 20_000,
  post: ({ address, secret }, message) => ({
    url: new URL(address),
    body: {
      token: secret,
      title: message.title,
      content: toMarkdown(message),
      template: 'markdown',
    },
  }),
  // Its 200 means that the message is queued. It tells no more than that.
  judge(reply) {
    if (reply.json.code === 905) {
      return { kind: 'refused', fault: { code: 'pushplus_needs_real_name' } };
    }
    const rests = { 900: 'until_tomorrow' } as const;
    return judgeByCode(reply, { fields: ['code', 'msg'], accepted: 200, rests });
  },
};

function barkBody(message: PushMessage): object {
  return {
    title: message.title,
    body: toPlainText(message),
    url: firstLink(message),
    group: '自如',
  };
}

export const BARK: WebService = {
  quota: () => ({}),
  // Apple takes 4096 bytes, of which Bark's server adds some.
  fits: (message) => byteLength(barkBody(message)) <= 3600,
  post: ({ address }, message) => ({ url: new URL(address), body: barkBody(message) }),
  judge: (reply) => judgeByCode(reply, { fields: ['code', 'message'], accepted: 200 }),
};

export const NTFY: WebService = {
  quota: ({ address }) => (new URL(address).hostname === 'ntfy.sh' ? { perDay: 250 } : {}),
  // From 4096 bytes on, a message becomes an attachment.
  fits: (message) => byteLength(toPlainText(message)) < 4096,
  post({ address, secret }, message) {
    const topic = decode(new URL(address).pathname.split('/').at(-1) ?? '');
    return {
      // Only the root understands JSON, and a header could not hold a Chinese title.
      url: new URL('.', address),
      headers: secret ? { authorization: `Bearer ${secret}` } : undefined,
      body: {
        topic,
        title: message.title,
        message: toPlainText(message),
        click: firstLink(message),
      },
    };
  },
  judge({ status, json }) {
    if (status >= 200 && status < 300) {
      // It answers with the message that it has published.
      const isOwn = json.event === 'message' && typeof json.id === 'string';
      return isOwn ? { kind: 'accepted' } : NOT_ITS_ANSWER;
    }
    const fault = quoted(`HTTP ${status} ${json.error ?? ''}`);
    return { kind: 'refused', fault, rest: json.code === 42908 ? 'until_tomorrow' : undefined };
  },
};
