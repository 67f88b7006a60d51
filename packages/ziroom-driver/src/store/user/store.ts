import { err, ok, type Result } from 'neverthrow';
import type { Clock } from '../../support/clock.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { storeFailure } from '../../support/store-errors.ts';
import { importFormerWatches } from '../former/import-watches.ts';
import { type Database, inTransaction } from '../sqlite.ts';
import { openDatabase, pathExists } from './database.ts';
import { EventLog } from './event-log.ts';
import { MarkTable } from './mark-table.ts';
import { MIGRATIONS } from './migrations.ts';
import { OpenRound } from './open-round.ts';
import { storeFile } from './store-file.ts';
import { ToldTable } from './told-table.ts';
import { WatchTable } from './watch-table.ts';

/** The tables of one open database. Outside `read` and `write`, they throw what SQLite throws. */
export class Store {
  readonly watches: WatchTable;
  readonly marks: MarkTable;
  readonly events: EventLog;
  readonly openRound: OpenRound;
  readonly told: ToldTable;

  constructor(
    private readonly db: Database,
    private readonly file: string,
    now: Clock,
  ) {
    this.watches = new WatchTable(db);
    this.marks = new MarkTable(db, now);
    this.events = new EventLog(db, now);
    this.openRound = new OpenRound(db, now);
    this.told = new ToldTable(db);
  }

  /** Runs `job` on one state of the file. */
  read<T>(job: () => T): Result<T, Failure> {
    return this.attempt(() => inTransaction(this.db, 'DEFERRED', job));
  }

  /** Writes all that `job` writes, or nothing. */
  write<T>(job: () => T): Result<T, Failure> {
    return this.attempt(() => inTransaction(this.db, 'IMMEDIATE', job));
  }

  /** Writes one page of the file, and changes nothing. */
  checkWritable(): Result<void, Failure> {
    return this.write(() => this.db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`));
  }

  private attempt<T>(job: () => T): Result<T, Failure> {
    try {
      return ok(job());
    } catch (error) {
      return err(storeFailure(this.file, error));
    }
  }
}

export type StoreJob<T> = (store: Store) => Result<T, Failure> | Promise<Result<T, Failure>>;

/**
 * Opens the store for one call, so that each call sees the file as it now is. Without `create`, a
 * file that does not exist reads as empty, and is not made.
 */
export async function withStore<T>(
  settings: Settings,
  job: StoreJob<T>,
  { create = false }: { readonly create?: boolean } = {},
): Promise<Result<T, Failure>> {
  // Watches that could not be imported must not pass for no watches.
  const imported = await importFormerWatches(settings);
  if (imported.isErr()) {
    return err(imported.error);
  }
  const file = storeFile(settings);
  let db: Database;
  try {
    db = await openDatabase(pathExists(file) || create ? file : ':memory:');
  } catch (error) {
    return err(storeFailure(file, error));
  }
  try {
    return await job(new Store(db, file, settings.now));
  } finally {
    db.close();
  }
}
