// What a user pasted, as the address that a message is sent to.

import { unescape as decode } from 'node:querystring';
import { createFailure, tidy } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { CHANNEL_KINDS, type ChannelKind, type ChannelRequest } from '../../api/alerts.ts';
import type { AlertNote } from '../../messages/alerts.ts';
import type { Failure } from '../../support/failures.ts';
import { readMailbox } from './pasted-mailbox.ts';
import type { ChannelAddress } from './services/service.ts';

type WebKind = Exclude<ChannelKind, 'email'>;

interface ServiceAddress {
  readonly host: RegExp;
  /** Where the key is in a pasted address. */
  keyIn(url: URL): string | null | undefined;
  /** The address for a key. `host` is given if one was pasted. */
  addressFor(key: string, host?: string): string;
}

function refuse(note: AlertNote): Result<never, Failure> {
  return err(createFailure('invalid_argument', note));
}

function segmentsOf(url: URL): string[] {
  return url.pathname.split('/').filter(Boolean);
}

function serverchanAddress(key: string): string {
  const account = /^sctp(\d+)t/.exec(key)?.[1];
  return account
    ? `https://${account}.push.ft07.com/send/${key}.send`
    : `https://sctapi.ftqq.com/${key}.send`;
}

const OWN_ADDRESSES: Readonly<Record<WebKind, ServiceAddress>> = {
  serverchan: {
    host: /^(sctapi\.ftqq\.com|[a-z0-9]+\.push\.ft07\.com)$/,
    keyIn: (url) => /(\w+)\.send$/.exec(url.pathname)?.[1] ?? /^sctp\w+/.exec(url.hostname)?.[0],
    addressFor: serverchanAddress,
  },
  bark: {
    host: /^api\.day\.app$/,
    keyIn: (url) => segmentsOf(url)[0],
    addressFor: (key) => `https://api.day.app/${key}`,
  },
  pushplus: {
    host: /^(www\.)?pushplus\.plus$/,
    keyIn: (url) => url.searchParams.get('token') ?? /\/send\/(\w+)/.exec(url.pathname)?.[1],
    addressFor: (key) => `https://www.pushplus.plus/send?token=${key}`,
  },
  wecom: {
    host: /^qyapi\.weixin\.qq\.com$/,
    keyIn: (url) => url.searchParams.get('key'),
    addressFor: (key) => `https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=${key}`,
  },
  dingtalk: {
    host: /^oapi\.dingtalk\.com$/,
    keyIn: (url) => url.searchParams.get('access_token'),
    addressFor: (key) => `https://oapi.dingtalk.com/robot/send?access_token=${key}`,
  },
  feishu: {
    host: /^open\.(feishu\.cn|larksuite\.com)$/,
    keyIn: (url) => /\/hook\/([^/]+)/.exec(url.pathname)?.[1],
    addressFor: (key, host = 'open.feishu.cn') => `https://${host}/open-apis/bot/v2/hook/${key}`,
  },
  ntfy: {
    host: /^ntfy\.sh$/,
    keyIn: (url) => segmentsOf(url)[0],
    addressFor: (key) => `https://ntfy.sh/${key}`,
  },
};

/** The keys whose form tells their service. 企业微信 and 飞书 both use a UUID, so theirs do not. */
const KEY_FORMS: readonly (readonly [WebKind, RegExp])[] = [
  ['serverchan', /\b(SCT|sctp\d+t)[\w-]+/],
  ['pushplus', /\b[0-9a-f]{32}\b/i],
  ['dingtalk', /\b[0-9a-f]{64}\b/i],
];

const WHOLE_KEY = /^[\w-]{1,200}$/;
const WEB_ADDRESS = /https?:\/\/[!#-&(-;=?-~]+/gi;
const BARE_ADDRESS = /\b[\w-]+(\.[\w-]+)+(:\d+)?\/[!#-&(-;=?-~]*/g;

function findAddresses(text: string): URL[] {
  const found = text.match(WEB_ADDRESS) ?? text.match(BARE_ADDRESS)?.map((at) => `https://${at}`);
  const trimmed = new Set(found?.map((address) => address.replace(/[.,;:!?)\]`]+$/, '')));
  return [...trimmed].flatMap((address) => URL.parse(address) ?? []);
}

function ownKindOf({ hostname, port, username, password }: URL): WebKind | undefined {
  const kinds = Object.keys(OWN_ADDRESSES) as WebKind[];
  const isPlain = !port && !username && !password;
  return isPlain ? kinds.find((kind) => OWN_ADDRESSES[kind].host.test(hostname)) : undefined;
}

/** Only the key is taken from the user, so the path and the scheme are always the service's. */
function fromKey(
  kind: WebKind,
  key: string | null | undefined,
  host?: string,
): Result<URL, Failure> {
  if (!key || !WHOLE_KEY.test(key)) {
    return refuse({ code: 'channel_key_missing', kind });
  }
  return ok(new URL(OWN_ADDRESSES[kind].addressFor(key, host)));
}

/** The Bark app copies its address with sample text after the key. */
function cutAfterBarkKey(url: URL): string {
  const segments = segmentsOf(url);
  const key = segments.findIndex((segment) => /^[a-z0-9]{20,24}$/i.test(segment));
  const sample = segments.findIndex((segment) => !WHOLE_KEY.test(decode(segment)));
  if (key >= 0) {
    return segments.slice(0, key + 1).join('/');
  }
  return (sample >= 0 ? segments.slice(0, sample) : segments).join('/');
}

function onUsersHost(kind: WebKind, pasted: URL): Result<URL, Failure> {
  const url = new URL(pasted);
  url.hash = '';
  if (kind === 'bark' || kind === 'ntfy') {
    url.pathname = kind === 'bark' ? cutAfterBarkKey(url) : segmentsOf(url).join('/');
    url.search = '';
    return url.pathname === '/' ? refuse({ code: 'channel_key_missing', kind }) : ok(url);
  }
  return ok(url);
}

/** PushPlus takes its token in the body. */
function toTarget(kind: WebKind, url: URL, secret: string | undefined): ChannelAddress {
  const token = kind === 'pushplus' ? url.searchParams.get('token') : null;
  if (token) {
    url.searchParams.delete('token');
  }
  return { kind, address: url.href, secret: token ?? secret };
}

function readAddress(
  pasted: URL,
  given?: WebKind,
  secret?: string,
): Result<ChannelAddress, Failure> {
  const own = ownKindOf(pasted);
  if (own && (!given || given === own)) {
    const key = OWN_ADDRESSES[own].keyIn(pasted) ?? (own === 'pushplus' ? secret : undefined);
    return fromKey(own, key, pasted.hostname).map((url) => toTarget(own, url, secret));
  }
  if (!given) {
    return refuse({ code: 'channel_host_unknown', kinds: CHANNEL_KINDS });
  }
  return onUsersHost(given, pasted).map((url) => toTarget(given, url, secret));
}

function readKey(text: string, given?: WebKind, secret?: string): Result<ChannelAddress, Failure> {
  const forms = KEY_FORMS.filter(([kind]) => !given || kind === given);
  const [kind = given, form] = forms.find(([, pattern]) => pattern.test(text)) ?? [];
  if (!kind) {
    return refuse({ code: 'channel_key_unknown' });
  }
  const key = form ? form.exec(text)?.[0] : text.replace(/^["'“‘]+|["'”’]+$/g, '');
  return fromKey(kind, key).map((url) => toTarget(kind, url, secret));
}

export function readPastedChannel(request: ChannelRequest): Result<ChannelAddress, Failure> {
  const { kind } = request;
  const text = tidy(request.address);
  const addresses = /smtps?:\/\//i.test(text) ? [] : findAddresses(text);
  const [address] = addresses;
  if (kind === 'email' || (!kind && !address && /@|smtps?:\/\//i.test(text))) {
    return readMailbox(text, request.secret);
  }
  if (addresses.length > 1) {
    return refuse({ code: 'several_channel_addresses' });
  }
  // 钉钉 shows its secret beside the address, and both get pasted.
  const secret = tidy(request.secret ?? '') || /\bSEC[0-9a-f]{16,}/.exec(text)?.[0];
  return address ? readAddress(address, kind, secret) : readKey(text, kind, secret);
}

/** The services that may take a secret beside their address. */
const KINDS_WITH_SECRET = ['email', 'dingtalk', 'feishu', 'ntfy', 'pushplus'] as const;
export type KindWithSecret = (typeof KINDS_WITH_SECRET)[number];

/** The channel's kind, if it may take a secret and what was pasted holds none. */
export function kindLackingSecret(request: ChannelRequest): KindWithSecret | undefined {
  return readPastedChannel(request).match(
    ({ kind, secret }) => (secret ? undefined : KINDS_WITH_SECRET.find((each) => each === kind)),
    ({ note }) => (note.code === 'mail_password_missing' ? 'email' : undefined),
  );
}
