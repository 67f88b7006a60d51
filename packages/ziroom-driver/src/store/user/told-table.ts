import type { Told } from '@ziroom/analysis';
import type { Database } from '../sqlite.ts';

/** What each channel was last told of each room, by the room's address. */
export class ToldTable {
  constructor(private readonly db: Database) {}

  /** Oldest first. */
  of(channelId: string): (Told & { readonly url: string })[] {
    const rows = this.db
      .prepare('SELECT * FROM told WHERE channel_id = ? ORDER BY at')
      .all(channelId);
    return rows.map(({ room, at, rent, rent_unit }) => ({
      url: String(room),
      at: String(at),
      rent: typeof rent === 'number' ? rent : undefined,
      rent_unit: rent_unit === 'day' || rent_unit === 'month' ? rent_unit : undefined,
    }));
  }

  save(channelId: string, url: string, { at, rent, rent_unit }: Told): void {
    const sql = 'INSERT OR REPLACE INTO told VALUES (?, ?, ?, ?, ?)';
    this.db.prepare(sql).run(channelId, url, at, rent ?? null, rent_unit ?? null);
  }

  forgetRoomsOtherThan(urls: readonly string[]): void {
    const sql = 'DELETE FROM told WHERE room NOT IN (SELECT value FROM json_each(?))';
    this.db.prepare(sql).run(JSON.stringify(urls));
  }

  forgetChannel(channelId: string): void {
    this.db.prepare('DELETE FROM told WHERE channel_id = ?').run(channelId);
  }
}
