import type { Cookie } from '../backends/backend.ts';

/** Cookies, by what makes a browser take two for the same one. */
export type CookieSet = Map<string, Cookie>;

export interface CookieChanges {
  readonly set: readonly Cookie[];
  readonly removed: readonly Cookie[];
}

const NO_EXPIRY = -1;

function getCookieKey({ name, domain, path, partitionKey }: Cookie): string {
  return JSON.stringify([name, domain, path, partitionKey]);
}

function isSame(cookie: Cookie, other: Cookie | undefined): boolean {
  return cookie.value === other?.value && Math.round(cookie.expires) === Math.round(other.expires);
}

/** Those of `cookies` that are the site's own and have not expired. */
export function keepSiteCookies(cookies: Iterable<Cookie>): CookieSet {
  const now = Date.now() / 1000;
  const kept = [...cookies]
    .filter(({ domain }) => /(^|\.)ziroom\.com$/.test(domain))
    .filter(({ expires }) => expires === NO_EXPIRY || expires > now);
  return new Map(kept.map((cookie) => [getCookieKey(cookie), cookie]));
}

export function diffCookies(before: CookieSet, after: CookieSet): CookieChanges {
  return {
    set: [...after.values()].filter((cookie) => !isSame(cookie, before.get(getCookieKey(cookie)))),
    removed: [...before.values()].filter((cookie) => !after.has(getCookieKey(cookie))),
  };
}

/** A removal is of one value: a cookie that has since been set anew elsewhere stays. */
export function applyCookieChanges(cookies: CookieSet, { set, removed }: CookieChanges): CookieSet {
  const gone = new Map(removed.map((cookie) => [getCookieKey(cookie), cookie]));
  const kept = [...cookies.values()].filter(
    (cookie) => !isSame(cookie, gone.get(getCookieKey(cookie))),
  );
  return keepSiteCookies([...kept, ...set]);
}
