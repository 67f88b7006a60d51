// Chooses the failure for a saved page that cannot be read as a listing.
import { createFailure, firstLine } from '@ziroom/core';
import { LISTING_MARKUP } from '@ziroom/detail-parser';
import type { PageClassification } from '@ziroom/list-parser';
import type { Failure } from '../../support/failures.ts';

export function cannotOpen(path: string, error: unknown): Failure {
  const reason = firstLine(error);
  return createFailure('invalid_argument', { code: 'saved_file_not_opened', path, reason });
}

export function tooLarge(path: string, limitBytes: number): Failure {
  const megabytes = limitBytes / 1024 / 1024;
  return createFailure('parse_error', { code: 'saved_file_too_large', path, megabytes });
}

export function notAListing(path: string, { kind, sign, title }: PageClassification): Failure {
  if (sign) {
    return createFailure('parse_error', { code: 'saved_page_is_block', path, title, sign });
  }
  return createFailure(
    'parse_error',
    kind === 'unknown'
      ? { code: 'saved_page_lacks_markup', path, title, markup: LISTING_MARKUP }
      : { code: 'saved_page_of_other_kind', path, title, kind },
  );
}
