import { column, type Database } from './sqlite.ts';
import { json, type StoredProgress, storedProgress } from './stored-schemas.ts';

/** Pages older than this say too little of what the site has now. */
const PROGRESS_KEPT_MS = 3 * 3_600_000;

function oldestKept(): string {
  return new Date(Date.now() - PROGRESS_KEPT_MS).toISOString();
}

/** How far each reading that ran out of time had got. */
export class PausedReadings {
  constructor(private readonly db: Database) {}

  watchIds(): Set<number> {
    const sql = 'SELECT watch_id FROM paused_readings WHERE started_at >= ?';
    return new Set(column(this.db, sql, oldestKept()).map(Number));
  }

  /** Progress that is too old or cannot be read counts as none, and the reading starts again. */
  find(watchId: number): StoredProgress | undefined {
    const sql = 'SELECT progress FROM paused_readings WHERE watch_id = ? AND started_at >= ?';
    const [progress] = column(this.db, sql, watchId, oldestKept());
    return json(storedProgress).safeParse(progress).data;
  }

  /** Progress is as old as its first page. */
  save(watchId: number, progress: StoredProgress): void {
    const startedAt = progress.pages[0]?.fetchedAt ?? new Date().toISOString();
    const sql = 'INSERT OR REPLACE INTO paused_readings VALUES (?, ?, ?)';
    this.db.prepare(sql).run(watchId, startedAt, JSON.stringify(progress));
  }

  /** Also drops those of other watches that are too old to be used. */
  drop(watchId: number): void {
    const sql = 'DELETE FROM paused_readings WHERE watch_id = ? OR started_at < ?';
    this.db.prepare(sql).run(watchId, oldestKept());
  }
}
