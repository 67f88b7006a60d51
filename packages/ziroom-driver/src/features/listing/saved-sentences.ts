import { createFailure, type ZiroomError } from '@ziroom/core';
import { LISTING_MARKUP } from '@ziroom/detail-parser';
import type { PageClassification } from '@ziroom/list-parser';
import { firstLine } from '../../support/failures.ts';

export function cannotOpen(path: string, error: unknown): ZiroomError {
  return createFailure('invalid_argument', `${path} cannot be opened: ${firstLine(error)}.`);
}

export function notUtf8(path: string, error: unknown): ZiroomError {
  const message = `${path} must be a page saved as UTF-8: ${firstLine(error)}.`;
  return createFailure('invalid_argument', message);
}

function cannotRead(path: string, reason: string): ZiroomError {
  return createFailure('parse_error', `${path} cannot be read: ${reason}.`);
}

export function tooLarge(path: string, limitBytes: number): ZiroomError {
  return cannotRead(path, `it is over the limit of ${limitBytes / 1024 / 1024} MB`);
}

export function brokenArchive(path: string, error: unknown): ZiroomError {
  return cannotRead(path, `it is not a whole MHTML file (${firstLine(error)}). Save it again`);
}

export function archiveWithoutPage(path: string): ZiroomError {
  return cannotRead(path, 'this MHTML file holds no web page');
}

function describeOtherPage({ kind, sign }: PageClassification): string {
  if (sign) {
    return `is ${sign}`;
  }
  return kind === 'unknown'
    ? `has no ${LISTING_MARKUP}`
    : `is a page of the kind "${kind}", not a listing`;
}

export function notAListing(path: string, page: PageClassification): ZiroomError {
  const title = JSON.stringify(page.title);
  return cannotRead(path, `it is titled ${title} and ${describeOtherPage(page)}`);
}

/** These two go into the listing's warnings, which the renter reads. */
export function spriteNotFound(name: string): string {
  return `找不到 ${name}`;
}

export function spriteNotOpened(name: string): string {
  return `打不开 ${name}`;
}
