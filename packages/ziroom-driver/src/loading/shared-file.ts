// Files in the data folder that several processes read and write.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import stubbornFs from 'stubborn-fs';
import { dataPath } from '../support/data-path.ts';
import { takeLock } from '../support/process-lock.ts';
import type { Settings } from '../support/settings.ts';

/** A writer holds the lock for about a millisecond. */
const LOCK_WITHIN_MS = 2000;
/** Windows refuses to replace a file for as long as a reader or a virus scanner has it open. */
const RENAME_WITHIN_MS = 1000;

/** Where to keep a fact about the site. The fake site has its own files, in a given folder only. */
export function siteFile(settings: Settings, name: string): string | undefined {
  if (settings.backend !== 'fake') {
    return dataPath(settings, 'site', name);
  }
  return settings.dataDir === undefined ? undefined : dataPath(settings, 'fake-site', name);
}

/**
 * Runs `job` while no other process runs one for this file. Throws if another keeps the lock.
 * Where there can be no lock, as without SQLite, `job` runs all the same: the file is still replaced
 * whole, and at worst one of two changes that are made at the same moment is lost.
 */
export async function withFileLock<T>(file: string, job: () => T): Promise<T> {
  const lock = (await takeLock(`${file}.lock`, LOCK_WITHIN_MS)).unwrapOr(undefined);
  if (lock?.kind === 'busy') {
    throw new Error(`EBUSY: ${file}.lock`);
  }
  try {
    return job();
  } finally {
    lock?.release();
  }
}

/** Replaces the file at one stroke, so that no reader sees half of it. Throws if it cannot. */
export function replaceFile(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: 0o600 });
    stubbornFs.retry.renameSync({ timeout: RENAME_WITHIN_MS })(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
