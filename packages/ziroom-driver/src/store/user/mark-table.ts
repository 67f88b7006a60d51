import { type DatedState, withState } from '@ziroom/analysis';
import { listingIdOf } from '@ziroom/detail-parser';
import type { Clock } from '../../support/clock.ts';
import { column, type Database } from '../sqlite.ts';
import { type StoredMark, storedMark } from './stored-schemas.ts';

/** A refresh this soon after one that was cut short goes on with it. */
const REFRESH_KEPT_MS = 10 * 60_000;

function toColumn(value: object | null): string | null {
  return value && JSON.stringify(value);
}

function stateOf({ at, facts }: NonNullable<StoredMark['latest']>): DatedState {
  if (!facts) {
    return { at, gone: true };
  }
  return { at, rent: facts.rent ?? undefined, rent_unit: facts.rent_unit, status: facts.status };
}

/** The states that a marked listing has been seen in, from when it was marked. */
export function historyOf({ history, marked_at, facts, latest }: StoredMark): DatedState[] {
  if (history.length > 0) {
    return history;
  }
  const firstAt = latest && latest.at < marked_at ? latest.at : marked_at;
  const atFirst = facts ? [stateOf({ at: firstAt, facts })] : [];
  return latest ? withState(atFirst, stateOf(latest)) : atFirst;
}

export class MarkTable {
  constructor(
    private readonly db: Database,
    private readonly now: Clock,
  ) {}

  /** Newest first. A row that cannot be read is counted, and costs only itself. */
  all(): { marks: StoredMark[]; damaged: number } {
    const rows = this.db.prepare('SELECT * FROM marks ORDER BY marked_at DESC, rowid DESC').all();
    const marks = rows.flatMap((row) => storedMark.safeParse(row).data ?? []);
    return { marks, damaged: rows.length - marks.length };
  }

  /** The saved rooms that have a page to read. */
  saved(): StoredMark[] {
    return this.all().marks.filter(({ mark, url }) => mark === 'saved' && listingIdOf(url));
  }

  find(key: string): StoredMark | undefined {
    const [row] = this.db.prepare('SELECT * FROM marks WHERE key = ?').all(key);
    return storedMark.safeParse(row).data;
  }

  count(): number {
    return Number(column(this.db, 'SELECT count(*) FROM marks')[0]);
  }

  save({ key, url, mark, note, marked_at, facts, latest, history }: StoredMark): void {
    const sql = `INSERT OR REPLACE INTO marks (key, url, mark, note, marked_at, facts, latest, history)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?)`;
    const read = [facts, latest, history].map(toColumn);
    this.db.prepare(sql).run(key, url, mark, note, marked_at, ...read);
  }

  /** Leaves the mark and the note alone, which another process may have changed meanwhile. */
  saveLatest(key: string, latest: NonNullable<StoredMark['latest']>): void {
    const mark = this.find(key);
    const history = withState(mark ? historyOf(mark) : [], stateOf(latest));
    const sql =
      'UPDATE marks SET facts = coalesce(facts, ?), latest = ?, history = ? WHERE key = ?';
    this.db.prepare(sql).run(...[latest.facts ?? null, latest, history].map(toColumn), key);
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
    const since = new Date(this.now() - REFRESH_KEPT_MS).toISOString();
    const sql = 'SELECT key FROM marks WHERE unreached_at >= ?';
    return new Set(column(this.db, sql, since).map(String));
  }

  setUnreached(keys: readonly string[]): void {
    const sql =
      'UPDATE marks SET unreached_at = iif(key IN (SELECT value FROM json_each(?)), ?, NULL)';
    this.db.prepare(sql).run(JSON.stringify(keys), new Date(this.now()).toISOString());
  }
}
