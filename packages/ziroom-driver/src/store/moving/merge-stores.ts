// Copies one store's watches and marks into another. Rows go as they are, unparsed, so that one
// which cannot be read is not lost either.

import { column, type Database, inTransaction, type SqlRow, type SqlValue } from '../sqlite.ts';
import { freeName } from '../user/free-name.ts';
import type { Ledger } from './ledger.ts';

function insert(db: Database, table: string, row: SqlRow): number {
  const names = Object.keys(row);
  const sql = `INSERT OR REPLACE INTO ${table} (${names}) VALUES (${names.map(() => '?')})`;
  return Number(db.prepare(sql).run(...(Object.values(row) as SqlValue[])).lastInsertRowid);
}

/** Its events get new numbers, and each cursor stays after the same event. */
function copyWatch(from: Database, to: Database, { id, ...watch }: SqlRow, name: string): void {
  const rowsOf = (table: string): SqlRow[] =>
    from.prepare(`SELECT * FROM ${table} WHERE watch_id = ? ORDER BY rowid`).all(Number(id));
  const watch_id = insert(to, 'watches', { ...watch, name });
  const events = rowsOf('events').map(({ id: oldId, ...event }) => ({
    oldId: Number(oldId),
    newId: insert(to, 'events', { ...event, watch_id }),
  }));
  for (const cursor of rowsOf('cursors')) {
    const last = events.findLast(({ oldId }) => oldId <= Number(cursor.event_id));
    insert(to, 'cursors', { ...cursor, watch_id, event_id: last?.newId ?? 0 });
  }
}

/** Another process may have copied it a moment ago, or have died before it wrote the ledger. */
function hasWatch(db: Database, { name, created_at, target }: SqlRow): boolean {
  const sql = 'SELECT name FROM watches WHERE created_at = ? AND target = ?';
  const names = column(db, sql, String(created_at), String(target));
  return names.some((kept) => kept === name || String(kept).replace(/-\d+$/, '') === name);
}

function copyWatches(from: Database, to: Database, watches: readonly SqlRow[]): void {
  const missing = watches.filter((watch) => !hasWatch(to, watch));
  for (const watch of missing) {
    const name = String(watch.name);
    const taken = column(to, 'SELECT name FROM watches');
    // A suffix must not take the name of a watch that is still to come.
    const reserved = taken.includes(name) ? missing.map((other) => other.name) : [];
    copyWatch(from, to, watch, freeName(name, [...taken, ...reserved]));
  }
}

function keepLaterMark(to: Database, mark: SqlRow): void {
  const [keptAt = ''] = column(to, 'SELECT marked_at FROM marks WHERE key = ?', String(mark.key));
  if (String(mark.marked_at) > String(keptAt)) {
    insert(to, 'marks', mark);
  }
}

const watchIdentity = (row: SqlRow): unknown[] => ['watch', row.name, row.created_at, row.target];
const markIdentity = ({ key, marked_at }: SqlRow): unknown[] => ['mark', key, marked_at];

/** Copies all that the ledger does not have, or nothing, and gives what it is to record. */
export function mergeStores(from: Database, to: Database, ledger: Ledger): unknown[][] {
  const merge = (): unknown[][] => {
    const rowsOf = (table: string): SqlRow[] =>
      from.prepare(`SELECT * FROM ${table} ORDER BY rowid`).all();
    const watches = rowsOf('watches').filter((watch) => !ledger.has(watchIdentity(watch)));
    const marks = rowsOf('marks').filter((mark) => !ledger.has(markIdentity(mark)));
    copyWatches(from, to, watches);
    for (const mark of marks) {
      keepLaterMark(to, mark);
    }
    return [...watches.map(watchIdentity), ...marks.map(markIdentity)];
  };
  return inTransaction(to, 'IMMEDIATE', () => inTransaction(from, 'DEFERRED', merge));
}
