// Finds a saved page's price sprites: inside its file, or by file name in a folder.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { decodeSprite, MAX_SPRITE_BYTES, SPRITE_TOO_LARGE } from '@ziroom/detail-parser';
import { toHttps } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Note } from '../../messages/index.ts';
import type { Failure } from '../../support/failures.ts';
import type { ArchivePart } from './mhtml.ts';
import { cannotOpen } from './saved-failures.ts';
import { parseTypedPath } from './typed-path.ts';

function listFiles(typedFolder: string): Result<string[], Failure> {
  try {
    const entries = readdirSync(parseTypedPath(typedFolder), {
      recursive: true,
      withFileTypes: true,
    });
    const files = entries.filter((entry) => !entry.isDirectory());
    return ok(files.map((entry) => join(entry.parentPath, entry.name)));
  } catch (error) {
    return err(cannotOpen(typedFolder, error));
  }
}

/** The files in the folder that was named, then those that a browser put beside the page. */
export function listSpriteFiles(pagePath: string, folder?: string): Result<string[], Failure> {
  const { dir, name } = parse(pagePath);
  const besidePage = listFiles(join(dir, `${name}_files`)).unwrapOr([]);
  return folder ? listFiles(folder).map((files) => [...files, ...besidePage]) : ok(besidePage);
}

function readSpriteFile(path: string): Result<string, Note> {
  try {
    if (statSync(path).size > MAX_SPRITE_BYTES) {
      return err(SPRITE_TOO_LARGE);
    }
    return decodeSprite(readFileSync(path));
  } catch {
    return err({ code: 'saved_sprite_not_opened', name: basename(path) });
  }
}

/** A sprite's digits, or why they are unknown. */
export function readSavedSprite(
  url: string,
  parts: readonly ArchivePart[],
  files: readonly string[],
): Result<string, Note> {
  const part = parts.find((candidate) => toHttps(candidate.url) === toHttps(url));
  if (part) {
    return decodeSprite(part.bytes);
  }
  const name = basename(new URL(url).pathname);
  const file = files.find((candidate) => basename(candidate) === name);
  return file ? readSpriteFile(file) : err({ code: 'saved_sprite_not_found', name });
}
