// Sends one message to one channel, and says whether its service took it.

import { unescape as decode } from 'node:querystring';
import { cutToLength, type PushMessage } from '@ziroom/analysis';
import { quoted, tidy } from '@ziroom/core';
import { ok } from 'neverthrow';
import { z } from 'zod';
import type { ChannelKind } from '../../api/alerts.ts';
import { sayIn } from '../../messages/index.ts';
import { json } from '../../store/user/stored-schemas.ts';
import { withDeadline } from '../../support/deadlines.ts';
import { debug } from '../../support/debug.ts';
import type { Settings } from '../../support/settings.ts';
import { describeFetchError, readUpTo, withResponse } from '../../support/web-request.ts';
import { maskSecrets } from './secrets.ts';
import { sendEmail } from './services/email.ts';
import { BARK, NTFY, PUSHPLUS, SERVERCHAN } from './services/phone-apps.ts';
import { DINGTALK, FEISHU, WECOM } from './services/robots.ts';
import type {
  ChannelAddress,
  JsonPost,
  Quota,
  ServiceAnswer,
  WebService,
} from './services/service.ts';

const LONGEST_REPLY_BYTES = 64_000;
const LONGEST_REASON = 200;

const WEB_SERVICES: Readonly<Record<Exclude<ChannelKind, 'email'>, WebService>> = {
  serverchan: SERVERCHAN,
  bark: BARK,
  pushplus: PUSHPLUS,
  wecom: WECOM,
  dingtalk: DINGTALK,
  feishu: FEISHU,
  ntfy: NTFY,
};

const NO_ANSWER: ServiceAnswer = { kind: 'refused', fault: { code: 'service_silent' } };

const replySchema = json(z.record(z.string(), z.unknown())).catch({});

export function quotaOf(target: ChannelAddress): Quota {
  return target.kind === 'email' ? {} : WEB_SERVICES[target.kind].quota(target);
}

export function fitsChannel({ kind }: ChannelAddress, message: PushMessage): boolean {
  return kind === 'email' || WEB_SERVICES[kind].fits(message);
}

/** `fetch` refuses an address with a login in it, so that goes in a header. */
function withLoginAsHeader(post: JsonPost): JsonPost {
  const url = new URL(post.url);
  if (!url.username && !url.password) {
    return post;
  }
  const login = Buffer.from(`${decode(url.username)}:${decode(url.password)}`).toString('base64');
  url.username = '';
  url.password = '';
  return { ...post, url, headers: { authorization: `Basic ${login}`, ...post.headers } };
}

function postJson(
  settings: Settings,
  service: WebService,
  post: JsonPost,
  signal: AbortSignal,
): Promise<ServiceAnswer> {
  const { url, headers, body } = withLoginAsHeader(post);
  const init = {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
    redirect: 'manual',
    signal,
  } as const;
  return withResponse(settings, url.href, init, async ({ status, body: reply }) => {
    if (status >= 300 && status < 400) {
      return { kind: 'refused', fault: { code: 'service_redirected' } };
    }
    const text = (await readUpTo(reply, LONGEST_REPLY_BYTES)).toString();
    return service.judge({ status, json: replySchema.parse(text) });
  });
}

async function attempt(
  settings: Settings,
  target: ChannelAddress,
  message: PushMessage,
  signal: AbortSignal,
): Promise<ServiceAnswer> {
  try {
    if (target.kind === 'email') {
      return await sendEmail(target, message, signal);
    }
    const service = WEB_SERVICES[target.kind];
    return await postJson(settings, service, service.post(target, message, new Date()), signal);
  } catch (error) {
    return signal.aborted
      ? NO_ANSWER
      : { kind: 'refused', fault: quoted(describeFetchError(error)) };
  }
}

/** Never throws. A reason may quote the service, so it is masked and cut short. */
export async function send(
  settings: Settings,
  target: ChannelAddress,
  message: PushMessage,
  signal: AbortSignal,
): Promise<ServiceAnswer> {
  const attempted = await withDeadline(settings.sendLimitMs, [signal], async (deadline) =>
    ok(await attempt(settings, target, message, deadline)),
  );
  const verdict = attempted.unwrapOr(NO_ANSWER);
  if (verdict.kind === 'accepted') {
    debug(settings, `${target.kind} accepted a message`);
    return verdict;
  }
  let { fault } = verdict;
  if (fault.code === 'quoted') {
    fault = quoted(cutToLength(tidy(maskSecrets(fault.text, target)), LONGEST_REASON));
  }
  debug(settings, `${target.kind} did not take a message: ${sayIn('en')(fault)}`);
  return { ...verdict, fault };
}
