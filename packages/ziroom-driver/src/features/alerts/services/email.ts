import { unescape as decode } from 'node:querystring';
import { type PushMessage, toPlainText } from '@ziroom/analysis';
import { ok } from 'neverthrow';
import { raceWithAbort } from '../../../support/cancellation.ts';
import { isLoopbackHost } from '../../../support/web-request.ts';
import type { ChannelAddress, ServiceAnswer } from './service.ts';

const STEP_LIMIT_MS = 15_000;

/** `address` is `smtp[s]://user@host:port?from=…&to=…`. Only those parts reach nodemailer. */
export async function sendEmail(
  { address, secret }: ChannelAddress,
  message: PushMessage,
  signal: AbortSignal,
): Promise<ServiceAnswer> {
  const { createTransport } = await import('nodemailer');
  const { protocol, hostname, port, username, searchParams } = new URL(address);
  const transport = createTransport({
    host: hostname.replace(/^\[|\]$/g, ''),
    port: port ? Number(port) : undefined,
    secure: protocol === 'smtps:',
    // A password never crosses a network in the clear.
    requireTLS: Boolean(secret) && !isLoopbackHost(hostname),
    auth: secret ? { user: decode(username), pass: secret } : undefined,
    connectionTimeout: STEP_LIMIT_MS,
    greetingTimeout: STEP_LIMIT_MS,
    socketTimeout: STEP_LIMIT_MS,
  });
  const sending = transport.sendMail({
    from: { name: '自如房源提醒', address: searchParams.get('from') ?? '' },
    to: searchParams.get('to') ?? '',
    subject: message.title,
    text: toPlainText(message),
  });
  const sent = await raceWithAbort(signal, async () => ok(await sending));
  transport.close();
  if (sent.isErr()) {
    throw sent.error.cause ?? sent.error;
  }
  return { kind: 'accepted' };
}
