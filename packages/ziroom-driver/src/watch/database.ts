import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type Libsql from 'libsql';

export type Database = Libsql.Database;

/** "ZIRM", in the file's header. */
const APPLICATION_ID = 0x5a49524d;

/** Entry n takes a file from format n to n + 1. A released entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE watches (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     name TEXT NOT NULL UNIQUE,
     target TEXT NOT NULL,
     searches TEXT NOT NULL,
     snapshot TEXT NOT NULL,
     revision INTEGER NOT NULL,
     created_at TEXT NOT NULL,
     checked_at TEXT NOT NULL,
     attempted_at TEXT NOT NULL,
     failure TEXT
   );
   CREATE TABLE checks (
     watch_id INTEGER NOT NULL,
     at TEXT NOT NULL,
     changes TEXT NOT NULL,
     failure TEXT
   );
   CREATE INDEX checks_by_time ON checks (watch_id, at);`,
];

/** A file that must not be used. The message says why, and what to do. */
export class Refusal extends Error {}

export const DAMAGED = 'is damaged. It was left untouched: restore it from a backup, or move it away to start afresh';

/** Holds the write lock from the start, so that what `job` reads is still true when it writes. */
export function inTransaction<T>(db: Database, job: () => T): T {
  return db.transaction(job).immediate();
}

function scalar(db: Database, sql: string): unknown {
  return (db.prepare(sql).raw().all() as unknown[][])[0]?.[0];
}

function formatOf(db: Database, latest: number): number {
  const header =
    'SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id';
  const [format = 0, application, tables] = (db.prepare(header).raw().all() as number[][])[0] ?? [];
  if (format > latest) {
    throw new Refusal(
      `is from a newer release (format ${format}; this one reads up to ${latest}). It was left untouched: upgrade ziroom-mcp`,
    );
  }
  if (format > 0 ? application !== APPLICATION_ID : tables !== 0) {
    throw new Refusal('is not a file of watches. It was left untouched: move it away, or set ZIROOM_DATA_DIR');
  }
  return format;
}

/**
 * Opens the file, checks it, and brings it to the latest format. It keeps SQLite's rollback journal: switching to WAL
 * would write to a file that is then refused, and would leave watches outside the one file.
 */
export async function openDatabase(file: string, migrations: readonly string[] = MIGRATIONS): Promise<Database> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(dirname(file), { recursive: true });
  const db = new Sqlite(file);
  try {
    db.exec('PRAGMA busy_timeout = 3000');
    const format = formatOf(db, migrations.length);
    if (scalar(db, 'PRAGMA quick_check') !== 'ok') throw new Refusal(DAMAGED);
    if (format < migrations.length) {
      inTransaction(db, () => {
        for (const sql of migrations.slice(formatOf(db, migrations.length))) db.exec(sql);
        db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
      });
    }
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
