import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { connect } from '../../support/sqlite-connection.ts';
import { UnusableFile } from '../../support/store-errors.ts';
import { column, type Database, inTransaction, rollBack } from '../sqlite.ts';
import { MIGRATIONS } from './migrations.ts';

/** "ZIRM", in the file's header. */
const APPLICATION_ID = 0x5a49524d;

function formatOf(db: Database, file: string, latest: number): number {
  const header = `SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
    FROM pragma_user_version, pragma_application_id`;
  const [row = {}] = db.prepare(header).all();
  const [format = 0, application, tables] = Object.values(row).map(Number);
  if (format > latest) {
    throw new UnusableFile({ code: 'store_too_new', file, format, latest });
  }
  const isOurs = format > 0 ? application === APPLICATION_ID : tables === 0;
  if (!isOurs) {
    throw new UnusableFile({ code: 'store_foreign', file });
  }
  return format;
}

/** Gives its format. Throws unless the file is ours, and sound. */
function checkFile(db: Database, file: string, latest: number): number {
  db.exec('PRAGMA busy_timeout = 3000');
  const format = formatOf(db, file, latest);
  if (column(db, 'PRAGMA quick_check')[0] !== 'ok') {
    throw new UnusableFile({ code: 'store_damaged', file });
  }
  return format;
}

/** False only if nothing is there. Throws if the way to it is barred, or leads through a file. */
export function pathExists(path: string): boolean {
  try {
    statSync(path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') {
      throw error;
    }
  }
  // Windows also says ENOENT of a path that leads through a file.
  const folder = dirname(path);
  if (folder !== path && pathExists(folder) && !statSync(folder).isDirectory()) {
    throw new Error(`${folder} is not a directory`);
  }
  return false;
}

/**
 * Opens the file, checks it, and brings it to the latest format. It keeps SQLite's rollback
 * journal: switching to WAL would write to a file that is then refused, and would leave watches
 * outside the one file.
 */
export async function openDatabase(
  file: string,
  migrations: readonly string[] = MIGRATIONS,
): Promise<Database> {
  const db = await connect(file);
  try {
    if (checkFile(db, file, migrations.length) < migrations.length) {
      inTransaction(db, 'IMMEDIATE', () => migrate(db, file, migrations));
    }
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * Shows `read` the file in the latest format, and then undoes the migration, so that the release
 * which wrote the file can still open it.
 */
export async function readWithoutChanging<T>(file: string, read: (db: Database) => T): Promise<T> {
  const db = await connect(file);
  try {
    checkFile(db, file, MIGRATIONS.length);
    db.exec('BEGIN IMMEDIATE');
    migrate(db, file, MIGRATIONS);
    return read(db);
  } finally {
    rollBack(db);
    db.close();
  }
}

function migrate(db: Database, file: string, migrations: readonly string[]): void {
  // Another process may have migrated the file while this one waited for the lock.
  for (const sql of migrations.slice(formatOf(db, file, migrations.length))) {
    db.exec(sql);
  }
  db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
}
