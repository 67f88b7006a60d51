// The SQLite file of what was read from the site. Every method throws what SQLite throws.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { connect } from '../../support/sqlite-connection.ts';
import { column, type Database, inTransaction } from '../sqlite.ts';

export interface FactRow {
  /** A newer fact replaces the one of the same name. */
  readonly name: string;
  /** What it is looked up by, such as a city's pages. */
  readonly subject: string;
  /** When it was true. */
  readonly at: number;
  /** Differs for every write, so that a body which was parsed once need not be again. */
  readonly revision: string;
  readonly body: string;
}

export type FactHead = Omit<FactRow, 'subject' | 'body'>;

/** The write-ahead log lets several processes read while one writes. */
const SET_UP = `PRAGMA busy_timeout = 1000;
  PRAGMA auto_vacuum = FULL;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA journal_size_limit = 4000000;
  CREATE TABLE IF NOT EXISTS facts (
    name TEXT PRIMARY KEY, subject TEXT NOT NULL, at REAL NOT NULL,
    revision TEXT NOT NULL, body TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS facts_by_subject ON facts (subject, at, name, revision);
  CREATE INDEX IF NOT EXISTS facts_by_time ON facts (at);`;

const MEMORY_FILE = /^memory-\w+\.sqlite(-wal|-shm|-journal)?$/;

export function isDamage(error: unknown): boolean {
  const signs = /malformed|not a database|corrupt|no such (table|column)|has no column/i;
  return error instanceof SyntaxError || signs.test(String(error));
}

export function removeDatabase(path: string): void {
  for (const suffix of ['', '-wal', '-shm', '-journal']) {
    rmSync(path + suffix, { force: true });
  }
}

/** Removes the memory of other releases that was last written before `time`. */
export function removeOtherVersions(path: string, time: number): void {
  const folder = dirname(path);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const isOther = MEMORY_FILE.test(name) && !name.startsWith(basename(path));
    if (isOther && statSync(join(folder, name)).mtimeMs < time) {
      rmSync(join(folder, name), { force: true });
    }
  }
}

function identityOf(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}

export class MemoryFile {
  private readonly identity: bigint | undefined;

  private constructor(
    private readonly db: Database,
    private readonly path: string,
    private readonly mostBytes: number,
  ) {
    this.identity = identityOf(path);
  }

  static async open(path: string, mostBytes: number): Promise<MemoryFile> {
    const db = await connect(path);
    try {
      db.exec(SET_UP);
    } catch (error) {
      db.close();
      throw error;
    }
    return new MemoryFile(db, path, mostBytes);
  }

  /** Whether the user, or a process that found it damaged, has removed the file that is open. */
  get wasRemoved(): boolean {
    return identityOf(this.path) !== this.identity;
  }

  heads(subject: string, from: number, to: number): FactHead[] {
    const sql = 'SELECT name, at, revision FROM facts WHERE subject = ? AND at BETWEEN ? AND ?';
    return this.db.prepare(sql).all(subject, from, to) as unknown as FactHead[];
  }

  rows(names: readonly string[]): FactRow[] {
    const sql = 'SELECT * FROM facts WHERE name IN (SELECT value FROM json_each(?))';
    return this.db.prepare(sql).all(JSON.stringify(names)) as unknown as FactRow[];
  }

  /** A row that is newer stays, unless its time is after `now`: that clock was wrong. */
  write(rows: readonly FactRow[], now: number): void {
    const insert = this.db.prepare(`INSERT INTO facts VALUES (?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET at = excluded.at, revision = excluded.revision, body = excluded.body
      WHERE excluded.at >= facts.at OR facts.at > ?`);
    inTransaction(this.db, 'IMMEDIATE', () => {
      for (const { name, subject, at, revision, body } of rows) {
        insert.run(name, subject, at, revision, body, now);
      }
    });
    if (this.bytes() > this.mostBytes) {
      this.db.exec(`DELETE FROM facts WHERE at <=
        (SELECT at FROM facts ORDER BY at LIMIT 1 OFFSET (SELECT count(*) / 4 FROM facts))`);
    }
  }

  remove(name: string): void {
    this.db.prepare('DELETE FROM facts WHERE name = ?').run(name);
  }

  /** Also removes the facts that are dated after `latest`. Positions do not expire. */
  removeExpired(
    before: { readonly listings: number; readonly others: number },
    latest: number,
  ): void {
    const sql = `DELETE FROM facts WHERE at > ?
      OR (subject NOT LIKE 'positions %' AND at < iif(subject LIKE 'listings %', ?, ?))`;
    this.db.prepare(sql).run(latest, before.listings, before.others);
  }

  /** Empties the file in place, since another process may have it open. Gives the rows removed. */
  clear(): number {
    const { changes } = this.db.prepare('DELETE FROM facts').run();
    this.db.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
    return Number(changes);
  }

  close(): void {
    this.db.close();
  }

  private bytes(): number {
    const sql = 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size';
    return Number(column(this.db, sql)[0]);
  }
}
