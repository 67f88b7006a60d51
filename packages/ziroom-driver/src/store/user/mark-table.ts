import { column, type Database } from '../sqlite.ts';
import { type StoredMark, storedMark } from './stored-schemas.ts';

/** A refresh this soon after one that was cut short goes on with it. */
const REFRESH_KEPT_MS = 10 * 60_000;

function toColumn(value: object | null): string | null {
  return value && JSON.stringify(value);
}

export class MarkTable {
  constructor(private readonly db: Database) {}

  /** Newest first. A row that cannot be read is counted, and costs only itself. */
  all(): { marks: StoredMark[]; damaged: number } {
    const rows = this.db.prepare('SELECT * FROM marks ORDER BY marked_at DESC, rowid DESC').all();
    const marks = rows.flatMap((row) => storedMark.safeParse(row).data ?? []);
    return { marks, damaged: rows.length - marks.length };
  }

  find(key: string): StoredMark | undefined {
    const [row] = this.db.prepare('SELECT * FROM marks WHERE key = ?').all(key);
    return storedMark.safeParse(row).data;
  }

  count(): number {
    return Number(column(this.db, 'SELECT count(*) FROM marks')[0]);
  }

  save({ key, url, mark, note, marked_at, facts, latest }: StoredMark): void {
    const sql = `INSERT OR REPLACE INTO marks (key, url, mark, note, marked_at, facts, latest)
      VALUES (?, ?, ?, ?, ?, ?, ?)`;
    this.db.prepare(sql).run(key, url, mark, note, marked_at, toColumn(facts), toColumn(latest));
  }

  /** Leaves the mark and the note alone, which another process may have changed meanwhile. */
  saveFacts({ key, facts, latest }: Pick<StoredMark, 'key' | 'facts' | 'latest'>): void {
    const sql = 'UPDATE marks SET facts = coalesce(facts, ?), latest = ? WHERE key = ?';
    this.db.prepare(sql).run(toColumn(facts), toColumn(latest), key);
  }

  /** For a mark that was stored before its listing was read. */
  addFacts(key: string, facts: StoredMark['facts']): void {
    const sql = 'UPDATE marks SET facts = coalesce(facts, ?) WHERE key = ?';
    this.db.prepare(sql).run(toColumn(facts), key);
  }

  remove(key: string): void {
    this.db.prepare('DELETE FROM marks WHERE key = ?').run(key);
  }

  /** The keys that the latest refresh did not get to, if it was a moment ago. */
  unreached(): Set<string> {
    const since = new Date(Date.now() - REFRESH_KEPT_MS).toISOString();
    const sql = 'SELECT key FROM marks WHERE unreached_at >= ?';
    return new Set(column(this.db, sql, since).map(String));
  }

  setUnreached(keys: readonly string[]): void {
    const sql =
      'UPDATE marks SET unreached_at = iif(key IN (SELECT value FROM json_each(?)), ?, NULL)';
    this.db.prepare(sql).run(JSON.stringify(keys), new Date().toISOString());
  }
}
