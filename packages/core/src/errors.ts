import type { AnyNote, Say } from './messages/catalogue.ts';
import type { GeneralNote } from './messages/general.ts';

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

/** An error on its way to the caller, before it has been put into words. */
export interface Failure<Note extends AnyNote> {
  readonly code: ErrorCode;
  readonly note: Note;
  /** What lay behind it, such as an exception. */
  readonly cause?: unknown;
}

export interface ZiroomError {
  readonly code: ErrorCode;
  /** What happened, and what to do. */
  readonly message: string;
  /** What lay behind it, such as an exception. As on an `Error`, JSON and copies leave it out. */
  readonly cause?: unknown;
  /** Which message it is. JSON and copies leave it out, and it may change in any release. */
  readonly reason?: string;
}

export function createFailure<const Note extends AnyNote>(
  code: ErrorCode,
  note: Note,
  cause?: unknown,
): Failure<Note> {
  return cause === undefined ? { code, note } : { code, note, cause };
}

export function toError<Note extends AnyNote>(failure: Failure<Note>, say: Say<Note>): ZiroomError {
  const { code, note, cause } = failure;
  return Object.defineProperties(
    { code, message: say(note) },
    { cause: { value: cause }, reason: { value: note.code } },
  );
}

/** The first line of the message of whatever was thrown. */
export function firstLine(thrown: unknown): string {
  const message = thrown instanceof Error ? thrown.message : thrown;
  return String(message).split('\n')[0] ?? '';
}

export function internalFailure(thrown: unknown): Failure<GeneralNote> {
  const note: GeneralNote = { code: 'internal_fault', reason: firstLine(thrown) };
  return createFailure('internal_error', note, thrown);
}
