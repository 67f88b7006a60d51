// A day of timed runs of one watch, with a clock that is moved, while rooms come and go.
import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Ziroom } from '@ziroom/driver';
import { createZiroomOn, type FakeSite, type Room } from '@ziroom/driver/fake';
import { createZiroomInMemory, type Loopback, servePushServices } from '@ziroom/driver/testing';
import { seeded } from '@ziroom/fake-site';
import { median, range, sumBy } from 'es-toolkit';
import { CITY, createCity, sharedRoomsWithin } from './city.ts';
import { loadsForWholeLists } from './fewest-loads.ts';
import { beginTable, formatCount, formatRatio, printRow } from './report.ts';

/** The default timetable: every half hour from 08:00 until 23:00. */
const RUN_MINUTES = range(8 * 60, 23 * 60, 30);
const DAILY_LOADS = 1000;
/** As in a real week of one search, where 80 new rooms came to 239. As many go. */
const SHARE_NEW_A_DAY = 0.05;

interface Stay {
  readonly room: Room;
  /** In minutes since midnight. */
  readonly from: number;
  readonly until: number;
}

interface Run {
  readonly minute: number;
  readonly loads: number;
  readonly pushed: string;
}

function inventStays(rooms: readonly Room[]): Stay[] {
  const random = seeded('a day');
  const someMinute = (): number => random.int(8 * 60, 22 * 60);
  return rooms.map((room) => {
    if (random.chance(SHARE_NEW_A_DAY)) {
      return { room, from: someMinute(), until: Infinity };
    }
    return {
      room,
      from: -Infinity,
      until: random.chance(SHARE_NEW_A_DAY) ? someMinute() : Infinity,
    };
  });
}

class Day {
  readonly stays: readonly Stay[];
  private readonly midnight = new Date().setHours(0, 0, 0, 0);
  private offset = 0;

  constructor(private readonly site: FakeSite) {
    this.stays = inventStays(site.rooms(CITY));
  }

  readonly now = (): number => performance.now() + this.offset;

  moveTo(minute: number): void {
    this.offset = this.midnight + minute * 60_000 - performance.now();
    const free = this.stays.filter(({ from, until }) => from <= minute && minute < until);
    const rooms = this.site.rooms(CITY);
    rooms.splice(0, rooms.length, ...free.map(({ room }) => room));
  }
}

async function runAllDay(
  ziroom: Ziroom,
  site: FakeSite,
  day: Day,
  inbox: string[],
): Promise<Run[]> {
  const runs: Run[] = [];
  for (const minute of RUN_MINUTES) {
    day.moveTo(minute);
    site.log.length = 0;
    const { watches } = (await ziroom.runWatches({ timetable: {} }))._unsafeUnwrap();
    assert.ok(watches.every(({ failure }) => !failure));
    runs.push({ minute, loads: site.pageLoads().length, pushed: inbox.splice(0).join() });
  }
  return runs;
}

function printLoads(runs: readonly Run[], listings: number, fewestACheck: number): void {
  const loads = sumBy(runs, (run) => run.loads);
  const checks = runs.filter((run) => run.loads > 0).length;
  const fewest = checks * fewestACheck;
  printRow({
    what: `A watch of ${formatCount(listings, 'room')}, within 30 minutes and 3,000`,
    ours: `${formatCount(loads, 'load')}, in ${checks} of ${runs.length} runs`,
    against: `One reading a check: ${formatCount(fewest, 'load')} ${formatRatio(loads, fewest)}`,
    targets: [{ words: formatCount(DAILY_LOADS, 'load'), isMet: loads <= DAILY_LOADS }],
  });
}

function printWaits(runs: readonly Run[], newRooms: readonly Stay[]): void {
  const waits = newRooms.flatMap(({ room, from }) => {
    const run = runs.find(({ pushed }) => pushed.includes(`/${room.id}.html`));
    return run ? run.minute - from : [];
  });
  printRow({
    what: 'From a new room to its push',
    ours: `median ${Math.round(median(waits))} min, longest ${Math.max(...waits)} min`,
    against: `${waits.length} pushed, of ${newRooms.length} that came`,
    targets: [{ words: 'None left out', isMet: waits.length === newRooms.length }],
  });
}

export async function benchWatching({ folder }: Loopback): Promise<void> {
  beginTable('A day of watching');
  // The timetable goes by this computer's hours, and the budget by China's day.
  process.env.TZ = 'Asia/Shanghai';
  const site = createCity();
  const day = new Day(site);
  const services = await servePushServices();
  await using ziroom = createZiroomInMemory(
    site,
    { dataDir: mkdtempSync(join(folder, 'data-')) },
    { now: day.now, inventedMetro: (city) => site.metroFile(city) },
  );
  const request = sharedRoomsWithin(site, 30, { max: 3000 });
  day.moveTo(7 * 60);
  const watch = (
    await ziroom.createWatch({ name: 'home', ...request }, { unhurried: true })
  )._unsafeUnwrap();
  (await ziroom.addChannel(services.channel('ntfy')))._unsafeUnwrap();
  const runs = await runAllDay(ziroom, site, day, services.inbox('ntfy'));
  services.close();

  await using oracle = createZiroomOn(site);
  const { rooms } = (await oracle.browseRooms(request))._unsafeUnwrap();
  const matches = new Set(rooms.map(({ listing_id }) => listing_id));
  printLoads(runs, watch.listings, loadsForWholeLists(site, watch.search_urls));
  printWaits(
    runs,
    day.stays.filter(({ room, from }) => from > -Infinity && matches.has(room.id)),
  );
}
