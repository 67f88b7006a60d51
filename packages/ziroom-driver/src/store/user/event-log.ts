import type { Change } from '@ziroom/analysis';
import type { Database } from '../sqlite.ts';
import { json, storedChange } from './stored-schemas.ts';

const EVENTS_KEPT_MS = 90 * 86_400_000;
const changeColumn = json(storedChange);

/** The consumer that stands for whoever asks for a check. */
export const CHECKS = 'checks';

export function channelConsumer(channelId: string): string {
  return `channel:${channelId}`;
}

export interface LoggedEvent {
  readonly id: number;
  /** Missing if the row cannot be read. */
  readonly change?: Change;
}

/** Every change of every watch, and how far each consumer has been given those of each watch. */
export class EventLog {
  constructor(private readonly db: Database) {}

  /** Starts a cursor after the events that there are now. */
  subscribe(consumer: string, watchId: number): void {
    const sql = 'INSERT OR IGNORE INTO cursors SELECT ?, ?, coalesce(max(id), 0) FROM events';
    this.db.prepare(sql).run(consumer, watchId);
  }

  /** Starts a cursor, unless there is one, after the events that were recorded before `moment`. */
  subscribeFrom(moment: string, consumer: string, watchId: number): void {
    const sql = `INSERT OR IGNORE INTO cursors
      SELECT ?, ?, coalesce(max(id), 0) FROM events WHERE watch_id = ? AND at < ?`;
    this.db.prepare(sql).run(consumer, watchId, watchId, moment);
  }

  unsubscribe(consumer: string): void {
    this.db.prepare('DELETE FROM cursors WHERE consumer = ?').run(consumer);
  }

  append(watchId: number, changes: readonly Change[]): LoggedEvent[] {
    const insert = this.db.prepare('INSERT INTO events (watch_id, at, change) VALUES (?, ?, ?)');
    return changes.map((change) => {
      const { lastInsertRowid } = insert.run(watchId, change.detected_at, JSON.stringify(change));
      return { id: Number(lastInsertRowid), change };
    });
  }

  undelivered(consumer: string, watchId: number): LoggedEvent[] {
    const cursor = 'SELECT event_id FROM cursors WHERE consumer = ? AND watch_id = events.watch_id';
    return this.select(watchId, `id > coalesce((${cursor}), 0)`, consumer);
  }

  /** The events that were recorded or delivered from `moment` on. */
  since(moment: string, watchId: number): LoggedEvent[] {
    return this.select(watchId, 'max(at, coalesce(delivered_at, at)) >= ?', moment);
  }

  /** Moves a cursor on to `eventId`, and never back. */
  markDelivered(consumer: string, watchId: number, eventId: number): void {
    // `since` repeats what a check delivered, which a push says nothing of.
    if (consumer === CHECKS) {
      const stamp = `UPDATE events SET delivered_at = ?
        WHERE watch_id = ? AND id <= ? AND delivered_at IS NULL`;
      this.db.prepare(stamp).run(new Date().toISOString(), watchId, eventId);
    }
    const move = `INSERT INTO cursors SELECT ?, id, ? FROM watches WHERE id = ?
      ON CONFLICT DO UPDATE SET event_id = max(event_id, excluded.event_id)`;
    this.db.prepare(move).run(consumer, eventId, watchId);
  }

  /** Deletes the old events that every consumer has been given. */
  prune(watchId: number): void {
    const sql = `DELETE FROM events WHERE watch_id = ? AND at < ?
      AND id <= (SELECT min(event_id) FROM cursors WHERE watch_id = events.watch_id)`;
    this.db.prepare(sql).run(watchId, new Date(Date.now() - EVENTS_KEPT_MS).toISOString());
  }

  private select(watchId: number, condition: string, value: string): LoggedEvent[] {
    const sql = `SELECT id, change FROM events WHERE watch_id = ? AND ${condition} ORDER BY id`;
    const rows = this.db.prepare(sql).all(watchId, value) as { id: number; change: unknown }[];
    return rows.map(({ id, change }) => ({ id, change: changeColumn.safeParse(change).data }));
  }
}
