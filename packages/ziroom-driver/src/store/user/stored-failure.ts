// A failure is stored as its note, with its English beside it. Earlier releases stored the English
// alone, and a later one may no longer know the note.
import type { ErrorCode } from '@ziroom/core';
import { type Note, sayIn } from '../../messages/index.ts';
import type { Failure } from '../../support/failures.ts';
import type { StoredFailure } from './stored-schemas.ts';

const inEnglish = sayIn('en');

export function toStoredFailure({ code, note }: Failure): StoredFailure {
  return { code, message: inEnglish(note), note };
}

/** A note is trusted only if it still gives the English that was stored with it. */
function stillSays(note: unknown, message: string): note is Note {
  try {
    return inEnglish(note as Note) === message;
  } catch {
    return false;
  }
}

export function fromStoredFailure({ code, message, note }: StoredFailure): Failure {
  const asStored: Note = { code: 'failure_as_stored', errorCode: code, text: message };
  return { code: code as ErrorCode, note: stillSays(note, message) ? note : asStored };
}
