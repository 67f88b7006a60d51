import type { Failure } from '../../support/failures.ts';
import { column, type Database, type SqlRow } from '../sqlite.ts';
import { toStoredFailure } from './stored-failure.ts';
import { type StoredWatch, storedWatch, type WatchTarget } from './stored-schemas.ts';

/** What is left of a row that cannot be read. It is never written to. */
export interface DamagedWatch {
  readonly id: number;
  readonly name: string;
  readonly target?: WatchTarget;
  readonly created_at: string;
  readonly checked_at: string;
}

export type WatchRow =
  ({ readonly kind: 'sound' } & StoredWatch) | ({ readonly kind: 'damaged' } & DamagedWatch);

/** What a reading leaves behind. */
export type WatchState = Pick<
  StoredWatch,
  'target' | 'searches' | 'snapshot' | 'gaps' | 'problems'
>;

/** The tables whose rows belong to one watch. */
const DEPENDENT_TABLES = ['events', 'cursors', 'open_round'];

function readRow(row: SqlRow): WatchRow {
  const parsed = storedWatch.safeParse(row);
  if (parsed.success) {
    return { kind: 'sound', ...parsed.data };
  }
  return {
    kind: 'damaged',
    id: Number(row.id),
    name: String(row.name),
    target: storedWatch.shape.target.safeParse(row.target).data,
    created_at: String(row.created_at),
    checked_at: String(row.checked_at),
  };
}

function columnsOf({ target, searches, snapshot, gaps, problems }: WatchState): string[] {
  return [target, searches, snapshot, gaps, problems].map((value) => JSON.stringify(value));
}

export class WatchTable {
  constructor(private readonly db: Database) {}

  /** The one tried longest ago comes first, so that one that keeps failing starves no other. */
  all(): WatchRow[] {
    const rows = this.db.prepare('SELECT * FROM watches ORDER BY attempted_at, id').all();
    return rows.map(readRow);
  }

  names(): string[] {
    return column(this.db, 'SELECT name FROM watches').map(String);
  }

  add(name: string, state: WatchState, pending: boolean, at: string): StoredWatch {
    const sql = `INSERT INTO watches (name, target, searches, snapshot, gaps, problems, pending,
      revision, created_at, checked_at, attempted_at) VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?, ?)`;
    const written = this.db
      .prepare(sql)
      .run(name, ...columnsOf(state), Number(pending), at, at, at);
    const id = Number(written.lastInsertRowid);
    return {
      id,
      name,
      ...state,
      pending,
      revision: 1,
      created_at: at,
      checked_at: at,
      failure: null,
    };
  }

  /** False if there is no such watch. */
  remove(name: string): boolean {
    for (const table of DEPENDENT_TABLES) {
      const sql = `DELETE FROM ${table} WHERE watch_id IN (SELECT id FROM watches WHERE name = ?)`;
      this.db.prepare(sql).run(name);
    }
    return this.db.prepare('DELETE FROM watches WHERE name = ?').run(name).changes > 0;
  }

  /** Whether no reading has been recorded for `watch` since it was read, and it still exists. */
  isCurrent({ id, revision }: StoredWatch): boolean {
    const sql = 'SELECT 1 FROM watches WHERE id = ? AND revision = ?';
    return this.db.prepare(sql).all(id, revision).length > 0;
  }

  saveState(id: number, state: WatchState, at: string): void {
    const sql = `UPDATE watches SET target = ?, searches = ?, snapshot = ?, gaps = ?, problems = ?,
      pending = 0, checked_at = ?, revision = revision + 1 WHERE id = ?`;
    this.db.prepare(sql).run(...columnsOf(state), at, id);
  }

  saveAttempt(id: number, failure: Failure | undefined, at: string): void {
    const stored = failure ? JSON.stringify(toStoredFailure(failure)) : null;
    const sql = 'UPDATE watches SET attempted_at = ?, failure = ? WHERE id = ?';
    this.db.prepare(sql).run(at, stored, id);
  }
}
