// The one kind of lock between processes: SQLite's, on an empty file. The system releases it when
// its process dies, and time plays no part, so it is never stale and outlasts a computer's sleep.
import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from './failures.ts';
import { connect, type Database } from './sqlite-connection.ts';
import { storeFailure } from './store-errors.ts';

/** Long enough for `isLockHeld` in another process to have had its look. */
const TAKE_WITHIN_MS = 300;
const RETRY_MS = 20;

/** Nothing is ever written, so there need be no journal on the disk. */
const LOCK = 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE';
const LOOK = 'BEGIN; PRAGMA user_version';

export type Lock = { readonly kind: 'taken'; release(): void } | { readonly kind: 'busy' };

/** It does not let SQLite wait, which would stop the whole process. */
async function tryLock(file: string, sql: string): Promise<Result<Lock, Failure>> {
  let db: Database | undefined;
  try {
    const opened = await connect(file);
    db = opened;
    opened.exec(`PRAGMA busy_timeout = 0; ${sql}`);
    const release = (): void => {
      opened.exec('ROLLBACK');
      opened.close();
    };
    return ok({ kind: 'taken', release });
  } catch (error) {
    db?.close();
    return /database is (locked|busy)/i.test(String(error))
      ? ok({ kind: 'busy' })
      : err(storeFailure(file, error));
  }
}

export async function takeLock(
  file: string,
  withinMs: number = TAKE_WITHIN_MS,
): Promise<Result<Lock, Failure>> {
  for (let waitedMs = 0; ; waitedMs += RETRY_MS) {
    const lock = await tryLock(file, LOCK);
    if (lock.isErr() || lock.value.kind === 'taken' || waitedMs >= withinMs) {
      return lock;
    }
    await delay(RETRY_MS);
  }
}

export async function isLockHeld(file: string): Promise<boolean> {
  if (!existsSync(file)) {
    return false;
  }
  const lock = (await tryLock(file, LOOK)).unwrapOr(undefined);
  if (lock?.kind === 'taken') {
    lock.release();
  }
  return lock?.kind === 'busy';
}
