// Queries and transactions, for the user's store and for memory.
import type { Database, SqlRow, SqlValue } from '../support/sqlite-connection.ts';

export type { Database, SqlRow, SqlValue };

/** The values of a query of one column. */
export function column(db: Database, sql: string, ...values: SqlValue[]): unknown[] {
  return db
    .prepare(sql)
    .all(...values)
    .map((row) => Object.values(row)[0]);
}

export function rollBack(db: Database): void {
  try {
    db.exec('ROLLBACK');
  } catch {
    // After some errors, such as a full disk, SQLite has rolled back by itself.
  }
}

/**
 * `IMMEDIATE` holds the write lock from the start, so that what `job` reads is still true when it
 * writes.
 */
export function inTransaction<T>(db: Database, mode: 'DEFERRED' | 'IMMEDIATE', job: () => T): T {
  db.exec(`BEGIN ${mode}`);
  try {
    const result = job();
    db.exec('COMMIT');
    return result;
  } catch (error) {
    rollBack(db);
    throw error;
  }
}
