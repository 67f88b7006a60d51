import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { type HttpSettings, isLoopback } from '../settings.ts';

export type Admission =
  | { readonly kind: 'admitted' }
  | { readonly kind: 'refused'; readonly status: 401 | 403; readonly message: string };

const FOREIGN_HOST =
  'The Host header is not a loopback host. Behind a reverse proxy or tunnel, set ZIROOM_BEHIND_PROXY=1.';
const FOREIGN_ORIGIN =
  "The Origin header is foreign. Allowed are loopback pages and, with ZIROOM_BEHIND_PROXY=1, the server's own https address.";
const WRONG_TOKEN = 'Send "Authorization: Bearer <token>" with the value of ZIROOM_AUTH_TOKEN.';

/** Comparing digests takes the same time whatever the length or content of the guess. */
export function sameSecret(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

function isOwnOrigin(origin: string, host: string, isPublic: boolean): boolean {
  const page = URL.parse(origin);
  if (!page) {
    return false;
  }
  // A page that has rebound its name to this machine has the server's Host too, but cannot have
  // it over https.
  return (
    isLoopback(page.hostname) || (isPublic && page.protocol === 'https:' && page.host === host)
  );
}

/** Whether a request may pass. The Host and Origin rules keep web pages from a local server. */
export function checkHeaders(headers: IncomingHttpHeaders, settings: HttpSettings): Admission {
  const { host = '', origin, authorization = '' } = headers;
  const isPublic = settings.behindProxy || !isLoopback(settings.host);
  if (!isPublic && !isLoopback(host.replace(/:\d+$/, ''))) {
    return { kind: 'refused', status: 403, message: FOREIGN_HOST };
  }
  if (origin !== undefined && !isOwnOrigin(origin, host, isPublic)) {
    return { kind: 'refused', status: 403, message: FOREIGN_ORIGIN };
  }
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';
  if (settings.token && !sameSecret(token, settings.token)) {
    return { kind: 'refused', status: 401, message: WRONG_TOKEN };
  }
  return { kind: 'admitted' };
}

/** What proxies and tunnels add to a request, also when they rewrite its Host to a loopback one. */
const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];

/** Whether the request may be from anyone who has found a public address. */
export function isFromStranger(headers: IncomingHttpHeaders, settings: HttpSettings): boolean {
  const isProxied = settings.behindProxy || PROXY_HEADERS.some((name) => name in headers);
  return isProxied && !settings.token;
}
