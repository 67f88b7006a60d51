// A mailbox at a well-known provider, or the address of any SMTP server.

import { unescape as decode } from 'node:querystring';
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { ChannelAddress } from './services/service.ts';

const SERVERS: Readonly<Record<string, string>> = {
  'qq.com': 'smtp.qq.com',
  'vip.qq.com': 'smtp.qq.com',
  'foxmail.com': 'smtp.qq.com',
  '163.com': 'smtp.163.com',
  '126.com': 'smtp.126.com',
};

const BAD_MAILBOX: Failure = createFailure('invalid_argument', { code: 'mailbox_unknown' });

const MAILBOX = /[\w.+-]+@[\w-]+(\.[\w-]+)*/;

function mailboxIn(text: string | null): string | undefined {
  return MAILBOX.exec(decode(text ?? ''))?.[0];
}

/** The sender is the account that logs in, as QQ demands, and by default it writes to itself. */
function readServer(pasted: URL, secret: string | undefined): Result<ChannelAddress, Failure> {
  const { protocol, username, password, host, pathname, searchParams } = pasted;
  const account = mailboxIn(username);
  const to = mailboxIn(searchParams.get('to')) ?? mailboxIn(pathname) ?? account;
  if (!to || !host) {
    return err(BAD_MAILBOX);
  }
  const from = mailboxIn(searchParams.get('from')) ?? account ?? to;
  const url = new URL(`${protocol}//${host}?${new URLSearchParams({ from, to })}`);
  url.username = username || encodeURIComponent(from);
  return ok({ kind: 'email', address: url.href, secret: secret || decode(password) || undefined });
}

export function readMailbox(
  text: string,
  secret: string | undefined,
): Result<ChannelAddress, Failure> {
  const server = /smtps?:\/\/[^\s"'”’]+/i.exec(text)?.[0];
  if (server) {
    const url = URL.parse(server);
    return url ? readServer(url, secret) : err(BAD_MAILBOX);
  }
  const mailbox = mailboxIn(text) ?? '';
  const domain = mailbox.split('@')[1]?.toLowerCase() ?? '';
  if (!Object.hasOwn(SERVERS, domain)) {
    return err(BAD_MAILBOX);
  }
  if (!secret) {
    return err(createFailure('invalid_argument', { code: 'mail_password_missing' }));
  }
  const url = new URL(`smtps://${encodeURIComponent(mailbox)}@${SERVERS[domain]}:465`);
  // These providers show the 授权码 in groups of four.
  return readServer(url, secret.replace(/\s/g, ''));
}
