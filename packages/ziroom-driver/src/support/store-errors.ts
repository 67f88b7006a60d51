import { createFailure, firstLine } from '@ziroom/core';
import type { StoreNote } from '../messages/store.ts';
import type { Failure } from './failures.ts';

/** A file that must not, or cannot, be used. */
export class UnusableFile extends Error {
  constructor(
    readonly note: StoreNote,
    options?: ErrorOptions,
  ) {
    super(note.code, options);
  }
}

function noteFor(file: string, error: unknown): StoreNote {
  if (error instanceof UnusableFile) {
    return error.note;
  }
  if (/malformed|not a database|corrupt|no such (table|column)/i.test(String(error))) {
    return { code: 'store_damaged', file };
  }
  return { code: 'store_unusable', file, reason: firstLine(error) };
}

export function storeFailure(file: string, error: unknown): Failure {
  return createFailure('internal_error', noteFor(file, error), error);
}
