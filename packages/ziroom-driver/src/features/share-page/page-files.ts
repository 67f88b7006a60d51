// The pages and pictures in the data folder. Their names are ours, and never a caller's.

import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createFailure, firstLine } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { dataPath } from '../../support/data-path.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { timeInChina } from '../../support/today.ts';

const KEPT_MS = 7 * 24 * 60 * 60_000;
const MOST_FILES = 40;
const PAGE_ID = /^ziroom-\d{8}-\d{4}-[0-9a-f]{8}$/;
const NO_SUCH_PAGE: Failure = createFailure('invalid_argument', { code: 'share_page_cleared' });

export function newPageId(): string {
  const time = timeInChina(new Date()).replace(/[-:]/g, '').replace(' ', '-');
  return `ziroom-${time}-${randomBytes(4).toString('hex')}`;
}

/** A file that the user has renamed or put there is not ours to clear. */
async function clearOldFiles(folder: string): Promise<void> {
  const ours = (await readdir(folder)).filter((name) =>
    PAGE_ID.test(name.replace(/\.(html|png)$/, '')),
  );
  const paths = ours.map((name) => join(folder, name));
  const files = await Promise.all(
    paths.map(async (path) => ({ path, at: (await stat(path)).mtimeMs })),
  );
  const newestFirst = files.toSorted((a, b) => b.at - a.at);
  const old = newestFirst.filter(
    ({ at }, index) => index >= MOST_FILES || at < Date.now() - KEPT_MS,
  );
  await Promise.allSettled(old.map(({ path }) => rm(path)));
}

/** Gives the file's path. */
export async function savePageFile(
  settings: Settings,
  name: string,
  content: string | Uint8Array,
): Promise<Result<string, Failure>> {
  const folder = dataPath(settings, 'pages');
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(join(folder, name), content, { mode: 0o600 });
  } catch (error) {
    const reason = firstLine(error);
    return err(
      createFailure('internal_error', { code: 'share_page_not_saved', folder, reason }, error),
    );
  }
  // Another process may be clearing too.
  await clearOldFiles(folder).catch(() => undefined);
  return ok(join(folder, name));
}

export async function readPageFile(
  settings: Settings,
  id: string,
): Promise<Result<string, Failure>> {
  if (!PAGE_ID.test(id)) {
    return err(NO_SUCH_PAGE);
  }
  return readFile(dataPath(settings, 'pages', `${id}.html`), 'utf8').then(
    (html) => ok(html),
    () => err(NO_SUCH_PAGE),
  );
}
