import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import {
  type Change,
  changeSchema,
  failure,
  reconcile,
  type Sighting,
  trackedSchema,
  type ZiroomError,
} from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { thisMachine } from '../machine.ts';
import type { Settings } from '../options.ts';
import { failureSchema } from '../search/replies.ts';
import { type Fault, firstLine } from '../task.ts';
import { defaultDataFolder } from './data-folder.ts';
import { DAMAGED, type Database, inTransaction, openDatabase, Refusal } from './database.ts';
import { CHECKS_KEPT_DAYS, MOST_WATCHES, type Target, targetSchema } from './schemas.ts';

const json = <S extends z.ZodType>(schema: S) =>
  z
    .string()
    .transform((text) => JSON.parse(text))
    .pipe(schema);

const rowSchema = z.object({
  id: z.number(),
  name: z.string(),
  target: json(targetSchema),
  searches: json(z.record(z.string(), z.string())),
  snapshot: json(z.array(trackedSchema)),
  revision: z.number(),
  created_at: z.string(),
  checked_at: z.string(),
  failure: json(failureSchema).nullable(),
});
export type StoredWatch = z.output<typeof rowSchema>;

/** What a whole scan found. */
export interface Look {
  readonly sightings: readonly Sighting[];
  /** The address of each site search, by its key. */
  readonly searches: Readonly<Record<string, string>>;
  readonly warnings: readonly string[];
}

export class WatchStore {
  constructor(private readonly db: Database) {}

  /** The one tried longest ago comes first, so that a watch that keeps failing does not starve the rest. */
  all(): StoredWatch[] {
    return z.array(rowSchema).parse(this.db.prepare('SELECT * FROM watches ORDER BY attempted_at, id').all());
  }

  hasRoomFor(name: string): Result<void, ZiroomError> {
    const names = this.all().map((watch) => watch.name);
    if (names.includes(name))
      return err(
        failure(
          'invalid_argument',
          `A watch named ${JSON.stringify(name)} exists. Delete it first, or choose another name.`,
        ),
      );
    return names.length < MOST_WATCHES
      ? ok()
      : err(failure('invalid_argument', `There are ${MOST_WATCHES} watches, which is the limit. Delete one first.`));
  }

  add(name: string, target: Target, { sightings, searches }: Look): Result<StoredWatch, ZiroomError> {
    const at = new Date().toISOString();
    const { snapshot } = reconcile(undefined, sightings, at);
    const insert = `INSERT INTO watches (name, target, searches, snapshot, revision, created_at, checked_at, attempted_at)
      VALUES (?, ?, ?, ?, 1, ?, ?, ?)`;
    return inTransaction(this.db, () =>
      this.hasRoomFor(name).map(() => {
        const { lastInsertRowid } = this.db
          .prepare(insert)
          .run(name, ...[target, searches, snapshot].map((part) => JSON.stringify(part)), at, at, at);
        return {
          id: Number(lastInsertRowid),
          name,
          target,
          searches,
          snapshot,
          revision: 1,
          created_at: at,
          checked_at: at,
          failure: null,
        };
      }),
    );
  }

  remove(name: string): boolean {
    return inTransaction(this.db, () => {
      this.db.prepare('DELETE FROM checks WHERE watch_id IN (SELECT id FROM watches WHERE name = ?)').run(name);
      return this.db.prepare('DELETE FROM watches WHERE name = ?').run(name).changes > 0;
    });
  }

  /**
   * Takes the scan as the new snapshot, and gives what changed. If another process has done so since `watch` was read,
   * this scan may be the older of the two: it is dropped, and the result is undefined.
   */
  recordLook(watch: StoredWatch, { sightings, searches }: Look): Change[] | undefined {
    const update = `UPDATE watches SET snapshot = ?, searches = ?, checked_at = ?, attempted_at = ?, failure = NULL, revision = revision + 1
      WHERE id = ? AND revision = ?`;
    return inTransaction(this.db, () => {
      const at = new Date().toISOString();
      const { snapshot, changes } = reconcile(watch.snapshot, sightings, at);
      const written = this.db
        .prepare(update)
        .run(JSON.stringify(snapshot), JSON.stringify(searches), at, at, watch.id, watch.revision);
      if (written.changes === 0) return undefined;
      this.log(watch, at, changes, null);
      return changes;
    });
  }

  recordFailure(watch: StoredWatch, { code, message }: ZiroomError): void {
    inTransaction(this.db, () => {
      const [at, why] = [new Date().toISOString(), JSON.stringify({ code, message })];
      const written = this.db
        .prepare('UPDATE watches SET attempted_at = ?, failure = ? WHERE id = ?')
        .run(at, why, watch.id);
      if (written.changes > 0) this.log(watch, at, [], why);
    });
  }

  changesSince({ id }: StoredWatch, since: string): Change[] {
    const rows = this.db
      .prepare('SELECT changes FROM checks WHERE watch_id = ? AND at >= ? ORDER BY rowid')
      .raw()
      .all(id, since);
    return z
      .array(json(z.array(changeSchema)))
      .parse(rows.flat())
      .flat();
  }

  private log({ id }: StoredWatch, at: string, changes: readonly Change[], why: string | null): void {
    const expired = new Date(Date.parse(at) - CHECKS_KEPT_DAYS * 86_400_000).toISOString();
    this.db.prepare('DELETE FROM checks WHERE watch_id = ? AND at < ?').run(id, expired);
    this.db
      .prepare('INSERT INTO checks (watch_id, at, changes, failure) VALUES (?, ?, ?, ?)')
      .run(id, at, JSON.stringify(changes), why);
  }
}

function whyUnusable(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const isDamage =
    error instanceof z.ZodError ||
    error instanceof SyntaxError ||
    /malformed|not a database|corrupt|no such (table|column)/i.test(String(error));
  return isDamage ? DAMAGED : `cannot be used (${firstLine(error)}). Check ZIROOM_DATA_DIR, then try again`;
}

/** Opens the store for one call, so that each call sees the file as it now is. SQLite's exceptions stop here. */
export async function withStore<T>(
  settings: Settings,
  job: (store: WatchStore) => Result<T, Fault> | Promise<Result<T, Fault>>,
  { create = false } = {},
): Promise<Result<T, Fault>> {
  const folder = settings.dataDir ?? defaultDataFolder(thisMachine(settings.environment));
  // Invented listings must never be compared with real ones.
  const file = resolve(
    folder.replace(/^~(?=[\\/]|$)/, homedir),
    settings.backend === 'fake' ? 'watches-fake.sqlite' : 'watches.sqlite',
  );
  let db: Database | undefined;
  try {
    // Only a new watch makes the file. Until then there is nothing in it.
    db = await openDatabase(create || existsSync(file) ? file : ':memory:');
    return await job(new WatchStore(db));
  } catch (error) {
    return err(failure('internal_error', `${file} ${whyUnusable(error)}.`));
  } finally {
    db?.close();
  }
}
