import type { Clock } from '../../support/clock.ts';
import type { Database } from '../sqlite.ts';
import { json, type StoredOutcome, storedOutcome } from './stored-schemas.ts';

/** A call this soon after one that ran out of time goes on with its round. */
const ROUND_KEPT_MS = 10 * 60_000;

/** The watches already checked in a round that a call had no time to finish. */
export class OpenRound {
  constructor(
    private readonly db: Database,
    private readonly now: Clock,
  ) {}

  /** By the watch's id. Empty if no round is open. */
  outcomes(): Map<number, StoredOutcome> {
    const now = this.now();
    const period = [now - ROUND_KEPT_MS, now].map((time) => new Date(time).toISOString());
    const sql = 'SELECT watch_id, outcome FROM open_round WHERE at BETWEEN ? AND ?';
    const outcomes = new Map<number, StoredOutcome>();
    for (const row of this.db.prepare(sql).all(...period)) {
      const outcome = json(storedOutcome).safeParse(row.outcome);
      if (outcome.success) {
        outcomes.set(Number(row.watch_id), outcome.data);
      }
    }
    return outcomes;
  }

  /** With no outcomes, this closes the round. */
  replace(outcomes: ReadonlyMap<number, StoredOutcome>): void {
    this.db.exec('DELETE FROM open_round');
    const insert = this.db.prepare('INSERT INTO open_round VALUES (?, ?, ?)');
    for (const [watchId, outcome] of outcomes) {
      insert.run(watchId, new Date(this.now()).toISOString(), JSON.stringify(outcome));
    }
  }
}
