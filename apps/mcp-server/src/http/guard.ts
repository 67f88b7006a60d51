import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { type HttpSettings, isLoopback } from '../settings.ts';

export interface Refusal {
  readonly status: 401 | 403;
  readonly message: string;
}

/** Comparing digests takes the same time whatever the length or content of the guess. */
function sameSecret(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** Why a request may not pass, if it may not. The Host and Origin rules keep web pages away from a local server. */
export function refusalOf(
  { host = '', origin, authorization = '' }: IncomingHttpHeaders,
  settings: HttpSettings,
): Refusal | undefined {
  const isPublic = settings.behindProxy || !isLoopback(settings.host);
  if (!isPublic && !isLoopback(host.replace(/:\d+$/, ''))) {
    return {
      status: 403,
      message: 'The Host header is not a loopback host. Behind a reverse proxy or tunnel, set ZIROOM_BEHIND_PROXY=1.',
    };
  }
  const page = origin === undefined ? undefined : URL.parse(origin);
  // A page that has rebound its name to this machine has the server's Host too, but cannot have it over https.
  const isOwn = page && (isLoopback(page.hostname) || (isPublic && page.protocol === 'https:' && page.host === host));
  if (origin !== undefined && !isOwn) {
    return {
      status: 403,
      message:
        "The Origin header is foreign. Allowed are loopback pages and, with ZIROOM_BEHIND_PROXY=1, the server's own https address.",
    };
  }
  if (settings.token && !sameSecret(/^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '', settings.token)) {
    return { status: 401, message: 'Send "Authorization: Bearer <token>" with the value of ZIROOM_AUTH_TOKEN.' };
  }
  return undefined;
}
