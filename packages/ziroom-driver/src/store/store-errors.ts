import { createFailure } from '@ziroom/core';
import { type Failure, firstLine } from '../support/failures.ts';

type Reason =
  | { readonly kind: 'damaged' | 'foreign' }
  | { readonly kind: 'newer'; readonly format: number; readonly latest: number };

/** A file that must not be used. */
export class UnusableFile extends Error {
  constructor(readonly reason: Reason) {
    super(reason.kind);
  }
}

function describeReason(reason: Reason): string {
  const untouched = 'It was left untouched';
  switch (reason.kind) {
    case 'damaged':
      return `is damaged. ${untouched}: restore it from a backup, or move it away to start afresh`;
    case 'foreign':
      return `is not a file of watches. ${untouched}: move it away, or set ZIROOM_DATA_DIR`;
    case 'newer': {
      const formats = `format ${reason.format}; this one reads up to ${reason.latest}`;
      return `is from a newer release (${formats}). ${untouched}: upgrade ziroom-mcp`;
    }
  }
}

function describeError(error: unknown): string {
  if (error instanceof UnusableFile) {
    return describeReason(error.reason);
  }
  if (/malformed|not a database|corrupt|no such (table|column)/i.test(String(error))) {
    return describeReason({ kind: 'damaged' });
  }
  return `cannot be used (${firstLine(error)}). Check ZIROOM_DATA_DIR, then try again`;
}

export function storeFailure(file: string, error: unknown): Failure {
  return createFailure('internal_error', `${file} ${describeError(error)}.`, error);
}
