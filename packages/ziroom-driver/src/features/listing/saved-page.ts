// Opens a page in any of the forms that a browser saves: HTML alone, "complete", or MHTML.
import { readFile, stat } from 'node:fs/promises';
import { createFailure, firstLine } from '@ziroom/core';
import { PAGE_LIMIT } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import { type ArchivePart, isMhtml, readMhtmlParts } from './mhtml.ts';
import { cannotOpen, tooLarge } from './saved-failures.ts';

/** An MHTML file holds the photos too, so it may be far larger than a page. */
const MAX_FILE_BYTES = 50 * 1024 * 1024;
/** What Chrome and Edge write at the top of a "complete" page. */
const SAVED_FROM = /<!-- saved from url=\(\d+\)(?<url>\S+)/;

export interface SavedPage {
  readonly markup: string;
  /** Where the browser says that it loaded the page from. */
  readonly savedFrom?: string;
  /** What was saved inside the file. */
  readonly parts: readonly ArchivePart[];
}

async function readBytes(path: string): Promise<Result<Buffer, Failure>> {
  try {
    const { size } = await stat(path);
    return size > MAX_FILE_BYTES ? err(tooLarge(path, MAX_FILE_BYTES)) : ok(await readFile(path));
  } catch (error) {
    return err(cannotOpen(path, error));
  }
}

function decodeMarkup(path: string, bytes: Uint8Array): Result<string, Failure> {
  if (bytes.length > PAGE_LIMIT.bytes) {
    return err(tooLarge(path, PAGE_LIMIT.bytes));
  }
  try {
    return ok(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    const reason = firstLine(error);
    return err(createFailure('invalid_argument', { code: 'saved_file_not_utf8', path, reason }));
  }
}

async function openArchive(path: string, bytes: Buffer): Promise<Result<SavedPage, Failure>> {
  let parts: ArchivePart[];
  try {
    parts = await readMhtmlParts(bytes);
  } catch (error) {
    const reason = firstLine(error);
    return err(createFailure('parse_error', { code: 'saved_archive_broken', path, reason }));
  }
  const page = parts.find((part) => part.isPage);
  if (!page) {
    return err(createFailure('parse_error', { code: 'saved_archive_without_page', path }));
  }
  return decodeMarkup(path, page.bytes).map((markup) => ({ markup, savedFrom: page.url, parts }));
}

export async function openSavedPage(path: string): Promise<Result<SavedPage, Failure>> {
  const bytes = await readBytes(path);
  if (bytes.isErr()) {
    return err(bytes.error);
  }
  if (isMhtml(bytes.value)) {
    return openArchive(path, bytes.value);
  }
  return decodeMarkup(path, bytes.value).map((markup) => ({
    markup,
    savedFrom: SAVED_FROM.exec(markup.slice(0, 2000))?.groups?.url,
    parts: [],
  }));
}
