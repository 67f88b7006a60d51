import type { Change } from '@ziroom/analysis';
import type { Clock } from '../../support/clock.ts';
import { column, type Database } from '../sqlite.ts';
import { json, storedChange } from './stored-schemas.ts';

const EVENTS_KEPT_MS = 90 * 86_400_000;
const changeColumn = json(storedChange);

/** The one consumer of the events: whoever asks for a check. */
const CHECKS = 'checks';

export interface LoggedEvent {
  readonly id: number;
  /** Missing if the row cannot be read. */
  readonly change?: Change;
}

/** Every change of every watch, and how far checks have delivered those of each watch. */
export class EventLog {
  constructor(
    private readonly db: Database,
    private readonly now: Clock,
  ) {}

  append(watchId: number, changes: readonly Change[]): LoggedEvent[] {
    const insert = this.db.prepare('INSERT INTO events (watch_id, at, change) VALUES (?, ?, ?)');
    return changes.map((change) => {
      const { lastInsertRowid } = insert.run(watchId, change.detected_at, JSON.stringify(change));
      return { id: Number(lastInsertRowid), change };
    });
  }

  undelivered(watchId: number): LoggedEvent[] {
    const cursor = 'SELECT event_id FROM cursors WHERE consumer = ? AND watch_id = events.watch_id';
    return this.select(watchId, `id > coalesce((${cursor}), 0)`, CHECKS);
  }

  /** The events that were recorded or delivered from `moment` on. */
  since(moment: string, watchId: number): LoggedEvent[] {
    return this.select(watchId, 'max(at, coalesce(delivered_at, at)) >= ?', moment);
  }

  /** The address of each listing that has changed since `moment`, and when it last did. */
  changedSince(moment: string): Map<string, string> {
    const sql = 'SELECT change FROM events WHERE at > ? ORDER BY id';
    const changes = column(this.db, sql, moment).flatMap(
      (change) => changeColumn.safeParse(change).data ?? [],
    );
    return new Map(changes.map(({ url, detected_at }) => [url, detected_at]));
  }

  /** Moves the watch's cursor on to `eventId`, and never back. */
  markDelivered(watchId: number, eventId: number): void {
    const stamp = `UPDATE events SET delivered_at = ?
      WHERE watch_id = ? AND id <= ? AND delivered_at IS NULL`;
    this.db.prepare(stamp).run(new Date(this.now()).toISOString(), watchId, eventId);
    const move = `INSERT INTO cursors SELECT ?, id, ? FROM watches WHERE id = ?
      ON CONFLICT DO UPDATE SET event_id = max(event_id, excluded.event_id)`;
    this.db.prepare(move).run(CHECKS, eventId, watchId);
  }

  /** Deletes the old events that have been delivered. */
  prune(watchId: number): void {
    const sql = `DELETE FROM events WHERE watch_id = ? AND at < ?
      AND id <= (SELECT min(event_id) FROM cursors WHERE watch_id = events.watch_id)`;
    this.db.prepare(sql).run(watchId, new Date(this.now() - EVENTS_KEPT_MS).toISOString());
  }

  private select(watchId: number, condition: string, value: string): LoggedEvent[] {
    const sql = `SELECT id, change FROM events WHERE watch_id = ? AND ${condition} ORDER BY id`;
    const rows = this.db.prepare(sql).all(watchId, value) as { id: number; change: unknown }[];
    return rows.map(({ id, change }) => ({ id, change: changeColumn.safeParse(change).data }));
  }
}
