import { readFileSync, statSync } from 'node:fs';
import { firstLine } from '@ziroom/core';
import { type City, type CityIds, cityIdsSchema, NO_CITY_IDS } from '@ziroom/list-parser';
import { z } from 'zod';
import { debug } from '../support/debug.ts';
import type { Settings } from '../support/settings.ts';
import { replaceFile, siteFile } from './shared-file.ts';

/** A new station shows only on its line's page, so the ids are learnt afresh now and then. */
const KEPT_MS = 30 * 24 * 60 * 60_000;

const entrySchema = z.object({ since: z.number(), ids: cityIdsSchema });
type StoredIds = z.infer<typeof entrySchema>;

/** A search asks for the ids hundreds of times, too often to read their file. Every write changes this. */
function stampOf(file: string): string {
  const { ino, mtimeMs, size } = statSync(file);
  return `${ino} ${mtimeMs} ${size}`;
}

/**
 * Each city's ids, shared by every call and, through a file, by every run. A file that is damaged
 * or cannot be written costs page loads and nothing else, as does a write that another overtakes.
 */
export class IdStore {
  private readonly entries = new Map<City, StoredIds>();
  /** Each file's stamp when it was last read, which tells another process's change. */
  private readonly stamps = new Map<City, string>();

  constructor(private readonly settings: Settings) {}

  of(city: City): CityIds {
    return this.currentEntry(city).ids;
  }

  update(city: City, change: (ids: CityIds) => CityIds): void {
    const { since, ids } = this.currentEntry(city);
    const changed = change(ids);
    if (JSON.stringify(changed) !== JSON.stringify(ids)) {
      this.save(city, { since, ids: changed });
    }
  }

  forget(city: City): void {
    debug(this.settings, `forgetting the ids of ${city.name}`);
    this.save(city, { since: Date.now(), ids: NO_CITY_IDS });
  }

  private fileOf(city: City): string | undefined {
    return siteFile(this.settings, `ids-${city.host}.json`);
  }

  private currentEntry(city: City): StoredIds {
    this.readFile(city);
    const entry = this.entries.get(city);
    const isFresh = entry && Math.abs(Date.now() - entry.since) < KEPT_MS;
    return isFresh ? entry : { since: Date.now(), ids: NO_CITY_IDS };
  }

  private readFile(city: City): void {
    const file = this.fileOf(city);
    if (!file) {
      return;
    }
    try {
      const stamp = stampOf(file);
      if (stamp !== this.stamps.get(city)) {
        this.stamps.set(city, stamp);
        this.entries.set(city, entrySchema.parse(JSON.parse(readFileSync(file, 'utf8'))));
      }
    } catch {
      // What this process has learnt stands, and the next change writes the file anew.
    }
  }

  private save(city: City, entry: StoredIds): void {
    this.entries.set(city, entry);
    const file = this.fileOf(city);
    if (!file) {
      return;
    }
    try {
      replaceFile(file, JSON.stringify(entry));
    } catch (error) {
      debug(this.settings, `could not save ${file}: ${firstLine(error)}`);
    }
  }
}
