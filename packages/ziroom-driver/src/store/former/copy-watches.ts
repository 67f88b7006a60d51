// Copies watches from one store to another. Rows go as they are, unparsed, so that one which
// cannot be read is not lost either.

import { column, type Database, inTransaction, type SqlRow, type SqlValue } from '../sqlite.ts';
import { freeName } from '../user/free-name.ts';

export interface WatchRows {
  readonly watch: SqlRow;
  readonly events: readonly SqlRow[];
  readonly cursors: readonly SqlRow[];
}

export function readWatches(db: Database): WatchRows[] {
  const rowsOf = (table: string, { id }: SqlRow): SqlRow[] =>
    db.prepare(`SELECT * FROM ${table} WHERE watch_id = ? ORDER BY rowid`).all(Number(id));
  const watches = db.prepare('SELECT * FROM watches ORDER BY id').all();
  return watches.map((watch) => ({
    watch,
    events: rowsOf('events', watch),
    cursors: rowsOf('cursors', watch),
  }));
}

function insert(db: Database, table: string, row: SqlRow): number {
  const names = Object.keys(row);
  const sql = `INSERT OR REPLACE INTO ${table} (${names}) VALUES (${names.map(() => '?')})`;
  return Number(db.prepare(sql).run(...(Object.values(row) as SqlValue[])).lastInsertRowid);
}

/** Its events get new numbers, and each cursor stays after the same event. */
function addWatch(db: Database, { watch, events, cursors }: WatchRows, name: string): void {
  const watch_id = insert(db, 'watches', { ...watch, id: null, name });
  const numbers = events.map((event) => ({
    oldId: Number(event.id),
    newId: insert(db, 'events', { ...event, id: null, watch_id }),
  }));
  for (const cursor of cursors) {
    const last = numbers.findLast(({ oldId }) => oldId <= Number(cursor.event_id));
    insert(db, 'cursors', { ...cursor, watch_id, event_id: last?.newId ?? 0 });
  }
}

/** Another process may have copied it a moment ago, or have died before it wrote the ledger. */
function hasWatch(db: Database, { name, created_at, target }: SqlRow): boolean {
  const sql = 'SELECT name FROM watches WHERE created_at = ? AND target = ?';
  const names = column(db, sql, String(created_at), String(target));
  return names.some((kept) => kept === name || String(kept).replace(/-\d+$/, '') === name);
}

/** Adds all that the store lacks, or nothing. */
export function addWatches(db: Database, watches: readonly WatchRows[]): void {
  inTransaction(db, 'IMMEDIATE', () => {
    const missing = watches.filter(({ watch }) => !hasWatch(db, watch));
    for (const rows of missing) {
      const name = String(rows.watch.name);
      const taken = column(db, 'SELECT name FROM watches');
      // A suffix must not take the name of a watch that is still to come.
      const reserved = taken.includes(name) ? missing.map(({ watch }) => watch.name) : [];
      addWatch(db, rows, freeName(name, [...taken, ...reserved]));
    }
  });
}
