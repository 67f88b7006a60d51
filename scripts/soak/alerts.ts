// Replays a real week of one search through timed runs, with a clock that it moves, while the process
// is killed, channels fail and the site blocks us.

import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { WatchRun } from '@ziroom/driver';
import { PUSH_KINDS, serveMailbox, servePushServices } from '@ziroom/driver/testing';
import { seeded } from '@ziroom/fake-site';
import { sum } from 'es-toolkit';
import type { Order, Report } from './alerts-process.ts';
import { Renter } from './renter.ts';
import { Week } from './week.ts';

const HALF_HOUR_MS = 1_800_000;
const DAY_MS = 86_400_000;
const DAILY_LOADS = 1000;
const KINDS = [...PUSH_KINDS, 'email'] as const;

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const week = new Week(
  process.argv.find((word) => word.endsWith('.tsv')) ??
    here('../../../shared/market/chengdu-2025-changes.tsv'),
);
const dataDir = mkdtempSync(join(tmpdir(), 'ziroom-soak-'));
const services = await servePushServices();
const mailbox = await serveMailbox();
const random = seeded('alerts');
const inboxOf = (kind: (typeof KINDS)[number]): string[] =>
  kind === 'email' ? mailbox.inbox : services.inbox(kind);
const renters = KINDS.map((kind) => ({
  kind,
  renter: new Renter(week.at(week.start)),
}));
const faults = { runs: 0, kills: 0, outages: 0, blocks: 0 };
const loadsByDay = new Map<string, number>();
let child: ChildProcess | undefined;

function timeInChina(time: number): string {
  return new Date(time + 8 * 3_600_000).toISOString();
}

/** Gives nothing if the process was killed. */
function order(what: Order): Promise<{ run?: WatchRun } | undefined> {
  const env = { ...process.env, TZ: 'Asia/Shanghai' };
  const worker = child ?? fork(here('alerts-process.ts'), [week.file, dataDir], { env });
  child = worker;
  const day = timeInChina(what.time).slice(0, 10);
  return new Promise((resolve, reject) => {
    worker.removeAllListeners('message').removeAllListeners('exit');
    worker.on('message', (report: Report) => {
      if (report.kind === 'load') {
        loadsByDay.set(day, (loadsByDay.get(day) ?? 0) + 1);
      } else if (!worker.killed) {
        resolve(report);
      }
    });
    worker.on('exit', (code) => {
      child = undefined;
      // Windows has no signals, and gives a killed process the code 1.
      const hasCrashed = code !== null && process.platform !== 'win32';
      return hasCrashed ? reject(new Error(`The run exited with ${code}`)) : resolve(undefined);
    });
    worker.send(what);
  });
}

function failSomeChannels(chance: number): void {
  services.failing.clear();
  for (const kind of PUSH_KINDS.filter(() => random.chance(chance))) {
    // Server酱's outage is its spent quota, which would rightly silence it for the day.
    const outage = kind === 'serverchan' ? 'hang_up' : 'outage';
    services.failing.set(kind, random.pick([outage, 'hang_up', 'redirect', 'portal'] as const));
  }
  mailbox.isDown = random.chance(chance);
  faults.outages += services.failing.size + Number(mailbox.isDown);
}

/** Only an outage, a kill, or the five messages a day of Server酱 excuse a room that is not listed. */
function couldBeSent(kind: (typeof KINDS)[number], run: WatchRun | undefined): boolean {
  const delivery = run?.deliveries.find(({ channel }) => channel === kind);
  const isHeldByQuota = kind === 'serverchan' && delivery?.status === 'held';
  const isDown = kind === 'email' ? mailbox.isDown : services.failing.has(kind);
  return delivery !== undefined && !isDown && !isHeldByQuota;
}

/** A process dies as it loads its first page, or just as a service has taken its message. */
async function makeRun(
  time: number,
  isBlocked: boolean,
  fate: 'loading' | 'sending' | undefined,
): Promise<{ ended?: { run?: WatchRun }; hasLoaded: boolean; hasReadAll: boolean }> {
  let wasKilledSending = false;
  services.onMessage = () => {
    wasKilledSending ||= fate === 'sending' && Boolean(child?.kill('SIGKILL'));
  };
  const fault = isBlocked ? 'verification' : undefined;
  const loadsBefore = sum([...loadsByDay.values()]);
  const ended = await order({
    kind: 'run',
    time,
    fault,
    diesAtLoad: fate === 'loading' ? 1 : undefined,
  });
  const hasLoaded = sum([...loadsByDay.values()]) > loadsBefore;
  return {
    ended,
    hasLoaded,
    hasReadAll: hasLoaded && !isBlocked && (Boolean(ended) || wasKilledSending),
  };
}

async function runAt(time: number, isBlocked: boolean, isCalm: boolean): Promise<void> {
  failSomeChannels(isCalm ? 0 : 0.15);
  const dies = !isCalm && random.chance(0.12);
  const fate = dies ? random.pick(['loading', 'sending'] as const) : undefined;
  const { ended, hasLoaded, hasReadAll } = await makeRun(time, isBlocked, fate);
  faults.runs += 1;
  faults.kills += Number(!ended);
  faults.blocks += Number(isBlocked && hasLoaded);
  for (const { kind, renter } of renters) {
    if (hasReadAll) {
      renter.siteShows(week.at(time));
    }
    renter.reads(inboxOf(kind).splice(0), { wasSenderKilled: !ended });
    if (couldBeSent(kind, ended?.run)) {
      renter.expectsAll();
    }
  }
}

await order({
  kind: 'set_up',
  time: week.start,
  channels: [...PUSH_KINDS.map((kind) => services.channel(kind)), mailbox.channel],
});
for (const kind of KINDS) {
  inboxOf(kind).length = 0;
}
let blockedUntil = 0;
const firstRun = Math.ceil(week.start / HALF_HOUR_MS) * HALF_HOUR_MS;
// The last day has no change and no fault, so that all that was held back can arrive.
for (let time = firstRun; time < week.end + DAY_MS; time += HALF_HOUR_MS) {
  const clock = timeInChina(time).slice(11, 16);
  const isCalm = time > week.end;
  if (clock >= '08:00' && clock < '23:00') {
    if (!isCalm && random.chance(0.04)) {
      blockedUntil = time + random.pick([1, 2, 16]) * HALF_HOUR_MS;
    }
    await runAt(time, time < blockedUntil, isCalm);
  }
}
if (child) {
  child.removeAllListeners('exit').kill();
  await once(child, 'exit');
}
services.close();
mailbox.close();
rmSync(dataDir, { recursive: true, force: true });

for (const { renter } of renters) {
  renter.expectsAll();
}
console.log(faults);
console.table(Object.fromEntries(renters.map(({ kind, renter }) => [kind, renter.counts])));
console.log('Page loads a day:', Object.fromEntries(loadsByDay));
const wrong = renters.some(
  ({ renter: { counts } }) => counts.unlisted + counts.untrue + counts.noNews > 0,
);
const wasTried =
  Object.values(faults).every((count) => count > 0) &&
  renters.every(({ renter }) => renter.counts.listed > 0);
process.exitCode ||= wrong || !wasTried || Math.max(...loadsByDay.values()) > DAILY_LOADS ? 1 : 0;
