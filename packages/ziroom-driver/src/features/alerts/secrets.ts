// A channel's address is its whole credential, so none of it but the host is ever shown.
import { unescape as decode } from 'node:querystring';
import type { ChannelAddress } from './services/service.ts';

/** The words in the services' own paths. */
const PUBLIC_WORDS = /^(send|push|cgi-bin|webhook|robot|open-apis|bot|v2|hook)$/;
/** A key this long can spare its last four characters, by which the user knows it. */
const SHORTEST_HINTED_KEY = 20;

function secretsOf({ address, secret }: ChannelAddress): string[] {
  const { username, password, pathname, searchParams } = new URL(address);
  const inPath = pathname.split(/\/|\.send$/).filter((part) => !PUBLIC_WORDS.test(part));
  return [username, password, ...inPath, ...searchParams.values(), secret ?? ''].filter(Boolean);
}

export function maskSecrets(text: string, target: ChannelAddress): string {
  const spellings = secretsOf(target).flatMap((secret) => [
    secret,
    decode(secret),
    encodeURIComponent(secret),
  ]);
  let masked = text;
  for (const spelling of spellings.toSorted((a, b) => b.length - a.length)) {
    masked = masked.replaceAll(spelling, '***');
  }
  return masked;
}

/** Such as `api.day.app/***a1b2`, or `z***@qq.com`. */
export function maskedAddress(target: ChannelAddress): string {
  const { host, searchParams } = new URL(target.address);
  if (target.kind === 'email') {
    return (searchParams.get('to') ?? '').replace(/([^,@])[^,@]*@/g, '$1***@');
  }
  const key = secretsOf({ ...target, secret: undefined }).at(-1) ?? '';
  const hint = key.length >= SHORTEST_HINTED_KEY ? key.slice(-4) : '';
  return `${maskSecrets(host, target)}/***${hint}`;
}
