// What a call that ran out of time had read, kept under a cursor for the call that goes on. Each is
// a file in the data folder, since a client may start a new process for every call.
import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createFailure } from '@ziroom/core';
import { LRUCache } from 'lru-cache';
import { err, ok, type Result } from 'neverthrow';
import type { z } from 'zod';
import { dataPath } from '../support/data-path.ts';
import { debug } from '../support/debug.ts';
import { type Failure, firstLine } from '../support/failures.ts';
import type { Settings } from '../support/settings.ts';
import { json } from './stored-schemas.ts';

const KEPT_MS = 60 * 60_000;
const CURSOR = /^[0-9a-f]{16}$/;

const UNKNOWN_CURSOR: Failure = createFailure(
  'invalid_argument',
  'This cursor is not one that this tool gave in the last hour. Call again without it.',
);

/** Those that could not be written to the data folder last as long as this process. */
const unwritten = new LRUCache<string, string>({ max: 20, ttl: KEPT_MS });

function folderOf(settings: Settings): string {
  return dataPath(settings, settings.backend === 'fake' ? 'cursors-fake' : 'cursors');
}

async function isExpired(file: string): Promise<boolean> {
  const { mtimeMs } = await stat(file);
  return Date.now() - mtimeMs > KEPT_MS;
}

async function removeExpired(folder: string): Promise<void> {
  const removals = (await readdir(folder)).map(async (name) => {
    if (await isExpired(join(folder, name))) {
      await rm(join(folder, name));
    }
  });
  // Another process may be removing the same files.
  await Promise.allSettled(removals);
}

/** Gives the cursor. */
export async function saveContinuation(settings: Settings, continuation: object): Promise<string> {
  const cursor = randomBytes(8).toString('hex');
  const text = JSON.stringify(continuation);
  const folder = folderOf(settings);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await removeExpired(folder);
    await writeFile(join(folder, `${cursor}.json`), text, { mode: 0o600 });
  } catch (error) {
    debug(settings, `a cursor is kept in memory only: ${firstLine(error)}`);
    unwritten.set(cursor, text);
  }
  return cursor;
}

async function readText(settings: Settings, cursor: string): Promise<string | undefined> {
  const file = join(folderOf(settings), `${cursor}.json`);
  try {
    return (await isExpired(file)) ? undefined : await readFile(file, 'utf8');
  } catch {
    return unwritten.get(cursor);
  }
}

/** A cursor stays good until it expires, so a call whose reply was lost can be repeated. */
export async function loadContinuation<Schema extends z.ZodType>(
  settings: Settings,
  cursor: string,
  schema: Schema,
): Promise<Result<z.output<Schema>, Failure>> {
  const text = CURSOR.test(cursor) ? await readText(settings, cursor) : undefined;
  const parsed = json(schema).safeParse(text);
  return parsed.success ? ok(parsed.data) : err(UNKNOWN_CURSOR);
}
