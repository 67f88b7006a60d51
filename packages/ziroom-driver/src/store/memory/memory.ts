// What was read from the site, shared by every process. Nothing here fails a call: what the file
// cannot take lasts as long as this process, and a damaged file is started afresh.

import { existsSync } from 'node:fs';
import { firstLine } from '@ziroom/core';
import { LRUCache } from 'lru-cache';
import { err, ok, type Result } from 'neverthrow';
import { MOST_MEMORY_MINUTES } from '../../api/calls.ts';
import { siteFile } from '../../loading/shared-file.ts';
import { debug } from '../../support/debug.ts';
import type { Failure } from '../../support/failures.ts';
import { newId } from '../../support/new-id.ts';
import type { Settings } from '../../support/settings.ts';
import { storeFailure } from '../../support/store-errors.ts';
import {
  type FactHead,
  type FactRow,
  isDamage,
  MemoryFile,
  removeDatabase,
  removeOtherVersions,
} from './memory-file.ts';
import { READERS_VERSION } from './version.ts';

/** As long as a fact may be asked for, and an hour more for a cursor that began with it. */
const KEPT_MS = (MOST_MEMORY_MINUTES + 60) * 60_000;
/** A watch goes by a detail page for a week, while its card is unchanged. */
const LISTINGS_KEPT_MS = 7 * 86_400_000;
const PRUNE_EVERY_MS = 60 * 60_000;
/** The clocks of two processes may differ by this much. A later time is in the future, and stale. */
const CLOCK_SLACK_MS = 50;
/** Of JSON, for each of the two kinds of fact that a process holds. 50,000 cards are 20 million. */
const MOST_CHARACTERS_HELD = 50_000_000;

export interface Fact<Value = unknown> {
  readonly name: string;
  readonly subject: string;
  readonly at: number;
  readonly value: Value;
}

function heldFacts(): LRUCache<string, Fact> {
  return new LRUCache({ maxSize: MOST_CHARACTERS_HELD });
}

export class Memory {
  private readonly path: string | undefined;
  private file?: MemoryFile;
  private opening?: Promise<void>;
  private prunedAt = -Infinity;
  private isClosed = false;
  /** The file's facts that have been parsed, by their revision. */
  private readonly parsed = heldFacts();
  /** The facts that are in no file, by their name. */
  private readonly unwritten = heldFacts();
  /** With memory turned off: those of `unwritten` that no later call is to have. */
  private readonly passing = new Set<string>();

  constructor(private readonly settings: Settings) {
    this.path = siteFile(settings, `memory-${READERS_VERSION}.sqlite`);
  }

  get isOn(): boolean {
    return this.settings.memoryMinutes > 0;
  }

  /** To be called as a call begins. With memory turned off, it makes no file. */
  async open(create: boolean = this.isOn): Promise<void> {
    await this.opening;
    if (this.attempt((file) => file.wasRemoved)) {
      this.closeFile();
    }
    const { path } = this;
    if (path && !this.file && !this.isClosed && (create || existsSync(path))) {
      this.opening = this.openFile(path);
      await this.opening;
    }
    this.prune();
  }

  /** Writes all of the facts, or none. */
  remember(...facts: readonly Fact[]): void {
    if (this.isOn) {
      this.write(facts);
      return;
    }
    for (const fact of facts) {
      this.hold(fact, JSON.stringify(fact.value).length);
      this.passing.add(fact.name);
    }
  }

  /** For a reading that a later call is to go on with, even if memory is turned off. */
  async keepForLater(bookmark: Fact): Promise<void> {
    await this.open(true);
    const passing = [...this.passing].flatMap((name) => this.unwritten.get(name) ?? []);
    this.passing.clear();
    this.write([...passing, bookmark]);
  }

  /** To be called when no call is running. */
  forgetPassing(): void {
    for (const name of this.passing) {
      this.unwritten.delete(name);
    }
    this.passing.clear();
  }

  /** The facts of a subject that were true at `since` or later. */
  recall<Value>(subject: string, since: number): Value[] {
    const latest = this.settings.now() + CLOCK_SLACK_MS;
    const inFile = this.attempt((file) => this.parse(file, file.heads(subject, since, latest)));
    const inProcess = [...this.unwritten.values()].filter(
      (fact) => fact.subject === subject && fact.at >= since && fact.at <= latest,
    );
    const oldestFirst = [...(inFile ?? []), ...inProcess].sort((a, b) => a.at - b.at);
    return [...new Map(oldestFirst.map(({ name, value }) => [name, value as Value])).values()];
  }

  forget(name: string): void {
    this.unwritten.delete(name);
    this.attempt((file) => file.remove(name));
  }

  /** Gives how many facts were forgotten. */
  async clear(): Promise<Result<number, Failure>> {
    await this.open(false);
    const held = this.unwritten.size;
    this.unwritten.clear();
    this.parsed.clear();
    const { path, file } = this;
    try {
      if (path && existsSync(path) && !file) {
        removeDatabase(path);
      }
      this.removeOtherVersions(Infinity);
      return ok(held + (file?.clear() ?? 0));
    } catch (error) {
      return err(storeFailure(path ?? '', error));
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.opening;
    this.closeFile();
  }

  private async openFile(path: string): Promise<void> {
    const openIt = (): Promise<MemoryFile> => MemoryFile.open(path, this.settings.mostMemoryBytes);
    try {
      const file = await openIt().catch((error) => {
        if (!isDamage(error)) {
          throw error;
        }
        removeDatabase(path);
        return openIt();
      });
      this.closeFile();
      this.file = file;
    } catch (error) {
      debug(this.settings, `memory lasts only as long as this process: ${firstLine(error)}`);
    }
  }

  private closeFile(): void {
    const { file } = this;
    this.file = undefined;
    file?.close();
  }

  /** Undefined if there is no file, or it failed. */
  private attempt<T>(job: (file: MemoryFile) => T): T | undefined {
    try {
      return this.file && job(this.file);
    } catch (error) {
      debug(this.settings, `the memory file failed: ${firstLine(error)}`);
      if (isDamage(error)) {
        this.discardFile();
      }
      return undefined;
    }
  }

  private discardFile(): void {
    try {
      this.closeFile();
      removeDatabase(this.path ?? '');
    } catch (error) {
      debug(this.settings, `the damaged memory file could not be removed: ${firstLine(error)}`);
    }
  }

  private prune(): void {
    const now = this.settings.now();
    if (this.file && Math.abs(now - this.prunedAt) > PRUNE_EVERY_MS) {
      this.prunedAt = now;
      this.attempt((file) => {
        const expiries = { listings: now - LISTINGS_KEPT_MS, others: now - KEPT_MS };
        file.removeExpired(expiries, now + PRUNE_EVERY_MS);
        this.removeOtherVersions(now - KEPT_MS);
      });
    }
  }

  private removeOtherVersions(writtenBefore: number): void {
    if (this.path) {
      removeOtherVersions(this.path, writtenBefore);
    }
  }

  private write(facts: readonly Fact[]): void {
    const rows = facts.map((fact): FactRow & Fact => {
      return { ...fact, revision: newId(), body: JSON.stringify(fact.value) };
    });
    const isWritten = this.attempt((file) => {
      file.write(rows, this.settings.now() + CLOCK_SLACK_MS);
      return true;
    });
    for (const { revision, body, ...fact } of rows) {
      if (isWritten) {
        this.parsed.set(revision, fact, { size: body.length });
        this.unwritten.delete(fact.name);
      } else {
        this.hold(fact, body.length);
      }
    }
  }

  private hold(fact: Fact, size: number): void {
    const heldAt = this.unwritten.get(fact.name)?.at ?? -Infinity;
    if (fact.at >= heldAt || heldAt > this.settings.now()) {
      this.unwritten.set(fact.name, fact, { size });
    }
  }

  private parse(file: MemoryFile, heads: readonly FactHead[]): Fact[] {
    const known = heads.flatMap(({ revision }) => this.parsed.get(revision) ?? []);
    const missing = heads.filter(({ revision }) => !this.parsed.has(revision));
    const rows = missing.length > 0 ? file.rows(missing.map(({ name }) => name)) : [];
    const read = rows.map(({ name, subject, at, revision, body }) => {
      const fact = { name, subject, at, value: JSON.parse(body) };
      this.parsed.set(revision, fact, { size: body.length });
      return fact;
    });
    return [...known, ...read];
  }
}
