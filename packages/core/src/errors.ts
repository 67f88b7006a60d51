export type ErrorCode =
  | 'invalid_argument'
  | 'version_conflict'
  | 'session_not_found'
  | 'checkpoint_not_found'
  | 'too_many_sessions'
  | 'listing_not_found'
  | 'access_blocked'
  | 'site_unavailable'
  | 'timeout'
  | 'parse_error'
  | 'browser_unavailable'
  | 'internal_error';

export interface ZiroomError {
  readonly code: ErrorCode;
  /** What happened, and what to do. */
  readonly message: string;
  /** What lay behind it, such as an exception. As on an `Error`, JSON and copies leave it out. */
  readonly cause?: unknown;
}

export function createFailure(code: ErrorCode, message: string, cause?: unknown): ZiroomError {
  const error = { code, message };
  return cause === undefined ? error : Object.defineProperty(error, 'cause', { value: cause });
}
