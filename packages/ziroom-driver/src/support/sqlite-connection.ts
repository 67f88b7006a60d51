// SQLite, from Node itself where it has one (22.13 and later), and otherwise from libsql.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { restrictToOwner } from './owner-only.ts';
import { UnusableFile } from './store-errors.ts';

export type SqlValue = string | number | null;
export type SqlRow = Record<string, unknown>;

interface SqlStatement {
  all(...values: SqlValue[]): SqlRow[];
  run(...values: SqlValue[]): { readonly changes: number; readonly lastInsertRowid: number };
}

/** What the two have in common. */
export interface Database {
  exec(sql: string): void;
  prepare(sql: string): SqlStatement;
  close(): void;
}

type DatabaseClass = new (file: string) => Database;

/** Node warns once that its SQLite is experimental, which a renter can do nothing about. */
function loadNodeSqlite(): DatabaseClass | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => undefined;
  try {
    const sqlite = process.getBuiltinModule('node:sqlite');
    return (sqlite as { DatabaseSync: DatabaseClass } | undefined)?.DatabaseSync;
  } finally {
    process.emitWarning = emitWarning;
  }
}

async function loadLibsql(file: string): Promise<DatabaseClass> {
  try {
    return (await import('libsql')).default as unknown as DatabaseClass;
  } catch (cause) {
    throw new UnusableFile({ code: 'store_needs_sqlite', file, node: process.version }, { cause });
  }
}

/** SQLite gives a new journal the mode of its database, but would make the database itself 0644. */
function prepareFile(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    // "wx" never opens a file that exists. Closing one would drop this process's locks on it.
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch {
    // It exists, or SQLite is about to say why it cannot be made.
  }
  for (const suffix of ['', '-journal', '-wal', '-shm']) {
    restrictToOwner(file + suffix);
  }
}

/** Opens any SQLite file, for its owner alone, and makes its folder if need be. */
export async function connect(file: string): Promise<Database> {
  const Sqlite = loadNodeSqlite() ?? (await loadLibsql(file));
  if (file !== ':memory:') {
    prepareFile(file);
  }
  return new Sqlite(file);
}
