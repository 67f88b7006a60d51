// The pages and pictures in the data folder. Their names are ours, and never a caller's.

import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createFailure, firstLine } from '@ziroom/core';
import { uniq } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import { dataPath } from '../../support/data-path.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { timeInChina } from '../../support/today.ts';

const KEPT_MS = 7 * 24 * 60 * 60_000;
const MOST_PAGES = 40;
const PAGE_ID = /^ziroom-\d{8}-\d{4}-[0-9a-f]{8}$/;
const NO_SUCH_PAGE: Failure = createFailure('invalid_argument', { code: 'share_page_cleared' });

export function newPageId(): string {
  const time = timeInChina(new Date()).replace(/[-:]/g, '').replace(' ', '-');
  return `ziroom-${time}-${randomBytes(4).toString('hex')}`;
}

/** x.png, x-2.png and so on, for an `index` from 0. */
export function pictureName(pageId: string, index: number): string {
  return index === 0 ? `${pageId}.png` : `${pageId}-${index + 1}.png`;
}

function pageIdOf(fileName: string): string {
  return fileName.replace(/(\.html|(-\d{1,3})?\.png)$/, '');
}

/** A page goes with all its pictures. A file that the user has renamed or put there stays. */
async function clearOldFiles(folder: string): Promise<void> {
  const ours = (await readdir(folder)).filter((name) => PAGE_ID.test(pageIdOf(name)));
  const files = await Promise.all(
    ours.map(async (name) => ({ name, at: (await stat(join(folder, name))).mtimeMs })),
  );
  const recent = files.filter(({ at }) => at >= Date.now() - KEPT_MS).sort((a, b) => b.at - a.at);
  const kept = uniq(recent.map(({ name }) => pageIdOf(name))).slice(0, MOST_PAGES);
  const old = ours.filter((name) => !kept.includes(pageIdOf(name)));
  await Promise.allSettled(old.map((name) => rm(join(folder, name))));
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
