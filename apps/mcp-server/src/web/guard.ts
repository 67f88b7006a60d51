// What keeps other pages, and other users of this computer, from the app.
import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { sameSecret } from '../http/guard.ts';

/** Made at each start. The browser's side of them is apps/web/src/api/keys.ts. */
export interface Keys {
  /** For calls, which send it in a header. */
  readonly token: string;
  /** For photos and made pages, which have it in their address. It allows no call. */
  readonly linkKey: string;
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** Sent with every response. */
export const SAFE_HEADERS: Readonly<Record<string, string>> = {
  'content-security-policy': POLICY.join('; '),
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

/** A made page states its own policy. The sandbox keeps it from the app's storage too. */
export const MADE_PAGE_POLICY =
  "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox; frame-ancestors 'none'";

export function makeSecret(): string {
  return randomBytes(18).toString('base64url');
}

export function makeKeys(): Keys {
  return { token: makeSecret(), linkKey: makeSecret() };
}

export function pathWithKeys({ token, linkKey }: Keys): string {
  return `/#key=${token}.${linkKey}`;
}

/** A page whose name was rebound to this computer has another Host; any other, another Origin. */
export function isFromOwnPage({ host, origin }: IncomingHttpHeaders, port: number): boolean {
  const ownHosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  return ownHosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
}

export function hasToken({ authorization = '' }: IncomingHttpHeaders, keys: Keys): boolean {
  return sameSecret(authorization, `Bearer ${keys.token}`);
}

export function hasLinkKey(query: URLSearchParams, keys: Keys): boolean {
  return sameSecret(query.get('key') ?? '', keys.linkKey);
}
