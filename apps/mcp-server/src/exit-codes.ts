import type { ErrorCode } from '@ziroom/driver';

export const EXIT = {
  ok: 0,
  nothingFound: 1,
  usage: 2,
  partial: 3,
  blocked: 4,
  site: 5,
  browser: 6,
  internal: 7,
} as const;

const BY_ERROR: Partial<Record<ErrorCode, number>> = {
  listing_not_found: EXIT.nothingFound,
  invalid_argument: EXIT.usage,
  access_blocked: EXIT.blocked,
  site_unavailable: EXIT.site,
  timeout: EXIT.site,
  parse_error: EXIT.site,
  browser_unavailable: EXIT.browser,
};

export function exitCodeFor(code: string): number {
  return BY_ERROR[code as ErrorCode] ?? EXIT.internal;
}
