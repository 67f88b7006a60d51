// Files in the data folder that several processes read and write.
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { dataPath } from '../support/data-path.ts';
import type { Settings } from '../support/settings.ts';

/** A writer holds the lock for about a millisecond, so an older one is a dead process's. */
const STALE_LOCK_MS = 1500;
const LOCK_RETRY_MS = 20;
const MAX_LOCK_TRIES = 100;

/** Where to keep a fact about the site. The fake site has its own files, in a given folder only. */
export function siteFile(settings: Settings, name: string): string | undefined {
  if (settings.backend !== 'fake') {
    return dataPath(settings, 'site', name);
  }
  return settings.dataDir === undefined ? undefined : dataPath(settings, 'fake-site', name);
}

async function takeLock(lock: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      writeFileSync(lock, '', { flag: 'wx', mode: 0o600 });
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST' || tries === MAX_LOCK_TRIES) {
        throw error;
      }
    }
    const held = statSync(lock, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_LOCK_MS) {
      rmSync(lock, { force: true });
    }
    await delay(LOCK_RETRY_MS);
  }
}

/** Runs `job` while no other process runs one for this file. Throws if the lock cannot be had. */
export async function withFileLock<T>(file: string, job: () => T): Promise<T> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const lock = `${file}.lock`;
  await takeLock(lock);
  try {
    return job();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** Replaces the file at one stroke, so that no reader sees half of it. Throws if it cannot. */
export function replaceFile(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: 0o600 });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
