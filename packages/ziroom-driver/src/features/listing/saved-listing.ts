import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createFailure, type ZiroomError } from '@ziroom/core';
import {
  decodeSprite,
  draftListing,
  LISTING_MARKUP,
  listingReport,
  listingUrl,
  MAX_SPRITE_BYTES,
  readOwnAddress,
  SPRITE_TOO_LARGE,
} from '@ziroom/detail-parser';
import type { PageClassification } from '@ziroom/list-parser';
import { classifyPage, findCityByHost, PAGE_LIMIT } from '@ziroom/list-parser';
import { err, ok, Result } from 'neverthrow';
import { z } from 'zod';
import type { Reply } from '../../api/calls.ts';
import type { SavedListing, SavedListingOptions } from '../../api/listing.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { firstLine } from '../../support/failures.ts';

function attempt<T>(job: () => T, what: string): Result<T, ZiroomError> {
  return Result.fromThrowable(job, (error) =>
    createFailure('invalid_argument', `${what}: ${firstLine(error)}.`),
  )();
}

function readPage(file: string): Result<NonNullable<PageClassification['root']>, ZiroomError> {
  const unreadable = (why: string): ZiroomError =>
    createFailure('parse_error', `${file} cannot be read: ${why}.`);
  return attempt(() => statSync(file).size, `${file} cannot be opened`)
    .andThen((size) => (size > PAGE_LIMIT.bytes ? err(unreadable(PAGE_LIMIT.exceeded)) : ok()))
    .andThen(() =>
      attempt(
        () => new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)),
        `${file} must be a page saved as UTF-8`,
      ),
    )
    .andThen((markup) => {
      const { kind, root, title, sign } = classifyPage({ url: '', status: 200, html: markup });
      if (kind === 'listing' && root) {
        return ok(root);
      }
      const what =
        kind === 'unknown'
          ? `has no ${LISTING_MARKUP}`
          : `is a page of the kind "${kind}", not a listing`;
      return err(
        unreadable(`it is titled ${JSON.stringify(title)} and ${sign ? `is ${sign}` : what}`),
      );
    });
}

/**
 * Reads a saved detail page with no browser. Its sprites are looked up by file name, anywhere under
 * `spriteFolder`.
 */
function readFromFiles(file: string, spriteFolder?: string): Result<SavedListing, ZiroomError> {
  const listed = attempt(
    () =>
      spriteFolder
        ? readdirSync(spriteFolder, { recursive: true, withFileTypes: true }).filter(
            (entry) => !entry.isDirectory(),
          )
        : [],
    `${spriteFolder} cannot be opened`,
  );
  return Result.combine([readPage(file), listed]).map(([root, files]) => {
    const { host = '', listingId } = readOwnAddress(root);
    const city = findCityByHost(host);
    const url = city && listingId && listingUrl(city.host, listingId);
    const draft = draftListing(root, { city: city?.name, url });
    const digitsOf = (url: string): Result<string, string> => {
      const name = basename(new URL(url).pathname);
      const entry = files.find((candidate) => candidate.name === name);
      if (!entry) {
        return err(`找不到 ${name}`);
      }
      const path = join(entry.parentPath, name);
      return attempt(
        () => (statSync(path).size > MAX_SPRITE_BYTES ? undefined : readFileSync(path)),
        path,
      )
        .mapErr(() => `打不开 ${name}`)
        .andThen((bytes) => (bytes ? decodeSprite(bytes) : err(SPRITE_TOO_LARGE)));
    };
    const listing = draft.finish(new Map(draft.spriteUrls.map((url) => [url, digitsOf(url)])));
    return {
      listing_id: listing.listing_id,
      url: listing.url,
      listing,
      report_markdown: listingReport(listing),
    };
  });
}

const requestSchema = z.strictObject({ file: z.string(), sprites: z.string().optional() });

export function readSavedListing(
  runtime: Runtime,
  file: string,
  { signal, ...options }: SavedListingOptions = {},
): Reply<SavedListing> {
  const call = { schema: requestSchema, input: { file, ...options }, signals: [signal] };
  return runtime.run(call, (request) => readFromFiles(request.file, request.sprites));
}
