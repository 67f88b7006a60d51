import { join } from 'node:path';
import { FakeSite } from '@ziroom/fake-site';
import Database from 'libsql';
import { expect } from 'vitest';
import { inMemory, scratchFolder } from './harness.ts';

export const brief = (changes) =>
  changes.map(({ kind, listing_id }) => `${kind} ${listing_id}`).sort();
export const changesIn = (report) => brief(report.watches.flatMap((watch) => watch.changes));

/** A site whose 武汉 has `count` plain rooms at 1000, 1010, 1020 yuan and so on. */
export function plainSite(count: number, switches = {}) {
  const site = new FakeSite({ roomsACity: count, ...switches });
  for (const [index, room] of site.rooms('武汉').entries()) {
    const facts = {
      type: '合租',
      daily: false,
      promoRent: undefined,
      status: '可签约',
      others: ['女'],
    };
    Object.assign(room, facts, { rent: 1000 + 10 * index });
  }
  return site;
}

/** A library with a data folder of its own. `another` is one more on that folder and site. */
export function onSite(site, tuning = {}, options = {}) {
  const dataDir = scratchFolder();
  const another = (limits = tuning) =>
    inMemory({}, { dataDir, headless: true, ...options }, limits, site).ziroom;
  const file = join(dataDir, 'watches-fake.sqlite');
  return { site, rooms: site.rooms('武汉'), dataDir, file, another, ziroom: another() };
}

export function query(file: string, sql: string) {
  const db = new Database(file);
  const rows = db.prepare(sql).raw().all();
  db.close();
  return rows;
}

export function execute(file: string, sql: string) {
  const db = new Database(file);
  db.exec(sql);
  db.close();
}

/** What a renter has been told of each room, against which each report is held. */
export class Renter {
  /** `rents` are those that the watch may hold: a partial reading may or may not have seen one. */
  private readonly told = new Map();

  constructor(rooms) {
    for (const { id, rent, status } of rooms) {
      this.told.set(id, { rents: [rent], status, here: true });
    }
  }

  forgets(ids) {
    for (const id of ids) {
      this.told.delete(id);
    }
  }

  /** Every change must be true, and a whole reading must give them all. */
  hears(changes, rooms, { isWhole, pricesRead = true, label }) {
    const now = new Map(rooms.map((room) => [room.id, room]));
    const reported = brief(changes);
    const { certain, possible } = this.trueChanges(now, pricesRead);
    const untrue = reported.filter(
      (change) => !certain.includes(change) && !possible.includes(change),
    );
    const missing = isWhole ? certain.filter((change) => !reported.includes(change)) : [];
    expect({ untrue, missing }, label).toEqual({ untrue: [], missing: [] });
    expect(new Set(reported).size, label).toBe(reported.length);
    for (const change of changes) {
      this.take(change, now.get(change.listing_id));
    }
    for (const { id, rent } of pricesRead ? rooms : []) {
      const known = this.told.get(id);
      if (known?.rents.includes(undefined)) {
        known.rents = isWhole ? [rent] : [...known.rents, rent];
      }
    }
  }

  private trueChanges(now, pricesRead) {
    const certain = [];
    const possible = [];
    for (const [id, { here }] of this.told) {
      if (here && !now.has(id)) {
        certain.push(`gone ${id}`);
      }
    }
    for (const [id, room] of now) {
      const was = this.told.get(id);
      if (!was?.here) {
        certain.push(`${was ? 'returned' : 'new'} ${id}`);
        continue;
      }
      const differs = (rent) => pricesRead && rent !== undefined && rent !== room.rent;
      if (was.rents.some(differs)) {
        (was.rents.every(differs) ? certain : possible).push(`rent_changed ${id}`);
      }
      if (was.status !== room.status) {
        certain.push(`status_changed ${id}`);
      }
    }
    return { certain, possible };
  }

  private take(change, room) {
    const known = this.told.get(change.listing_id) ?? { rents: [undefined] };
    if (change.kind === 'rent_changed') {
      expect(known.rents).toContain(change.old.rent);
      expect([change.new.rent, change.rent_history.at(-1).rent]).toEqual([room.rent, room.rent]);
    }
    const rents = room && change.new?.rent ? [room.rent] : known.rents;
    this.told.set(change.listing_id, { rents, status: room?.status, here: change.kind !== 'gone' });
  }
}
