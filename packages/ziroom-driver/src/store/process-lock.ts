// A lock that one process holds for as long as it likes. It is SQLite's lock on an empty file,
// which the system releases when the process dies, so none is ever stale.
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../support/failures.ts';
import { connect, type Database } from './sqlite.ts';
import { storeFailure } from './store-errors.ts';
import { pathExists } from './user/database.ts';

/** Long enough for `isLockHeld` in another process to have had its look. */
const TAKE_WITHIN_MS = 300;

export type Lock = { readonly kind: 'taken'; release(): void } | { readonly kind: 'busy' };

async function lockWith(file: string, sql: string): Promise<Result<Lock, Failure>> {
  let db: Database | undefined;
  try {
    const opened = await connect(file);
    db = opened;
    opened.exec(sql);
    const release = (): void => {
      opened.exec('ROLLBACK');
      opened.close();
    };
    return ok({ kind: 'taken', release });
  } catch (error) {
    db?.close();
    return /locked|busy/i.test(String(error))
      ? ok({ kind: 'busy' })
      : err(storeFailure(file, error));
  }
}

export function takeLock(file: string): Promise<Result<Lock, Failure>> {
  return lockWith(file, `PRAGMA busy_timeout = ${TAKE_WITHIN_MS}; BEGIN EXCLUSIVE`);
}

export async function isLockHeld(file: string): Promise<boolean> {
  if (!pathExists(file)) {
    return false;
  }
  const sql = 'PRAGMA busy_timeout = 0; BEGIN; PRAGMA user_version';
  const lock = (await lockWith(file, sql)).unwrapOr(undefined);
  if (lock?.kind === 'taken') {
    lock.release();
  }
  return lock?.kind === 'busy';
}
