// Runs of the built binary through Chromium on loopback, while rents change, pages and channels
// fail, and the process is killed. Every change must reach every channel at least once.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { FakeSite } from '@ziroom/driver/fake';
import {
  PUSH_KINDS,
  type PushKind,
  serveOnLoopback,
  servePushServices,
} from '@ziroom/driver/testing';
import { seeded } from '@ziroom/fake-site';
import { BINARY } from '../lib/mcp.ts';

const RUNS = 30;
const CHANGES_A_RUN = 2;

const site = new FakeSite({ roomsACity: RUNS * CHANGES_A_RUN });
const rooms = site.rooms('武汉');
for (const [index, room] of rooms.entries()) {
  Object.assign(room, {
    type: '合租',
    daily: false,
    promoRent: undefined,
    rent: 2000 + 10 * index,
  });
}
const loopback = await serveOnLoopback(site);
const services = await servePushServices();
const random = seeded('alerts');
const counts = { kills: 0, outages: 0, faults: 0 };

function start(...args: string[]): ChildProcess {
  const env = { ...process.env, ...loopback.env };
  return spawn(process.execPath, [BINARY, ...args], { env, stdio: 'ignore' });
}

async function succeed(...args: string[]): Promise<void> {
  const [code] = await once(start(...args), 'exit');
  if (code !== 0) {
    throw new Error(`${args.slice(0, 2).join(' ')} exited with ${code}`);
  }
}

/** A third of the runs are killed: at any moment, or just as a service has taken its message. */
async function runWithFaults(): Promise<void> {
  services.failing.clear();
  for (const kind of PUSH_KINDS.filter(() => random.chance(0.3))) {
    services.failing.set(kind, random.pick(['outage', 'hang_up', 'redirect'] as const));
    counts.outages += 1;
  }
  const child = start('watch', 'run', '--once');
  const kill = (): void => void child.kill('SIGKILL');
  const fate = random.pick(['lives', 'lives', 'lives', 'lives', 'any_moment', 'on_message']);
  const timer = fate === 'any_moment' ? setTimeout(kill, random.int(200, 3000)) : undefined;
  services.onMessage = fate === 'on_message' ? kill : () => undefined;
  const [, signal] = await once(child, 'exit');
  clearTimeout(timer);
  counts.kills += signal ? 1 : 0;
}

/** A change is delivered if a message lists it, or counts it among those that did not fit. */
function report(kind: PushKind): number {
  const text = services.inbox(kind).join('\n');
  const times = rooms.map(({ rent }) => text.split(`→ ${rent} 元/月`).length - 1);
  const unlisted = times.filter((count) => count === 0).length;
  const repeated = times.filter((count) => count > 1).length;
  const counted = [...text.matchAll(/另有 (\d+) 条/g)].reduce((sum, [, n]) => sum + Number(n), 0);
  const lost = Math.max(0, unlisted - counted);
  const listed = `${rooms.length - unlisted} listed (${repeated} more than once)`;
  console.log(`${kind.padEnd(11)} ${listed}, ${unlisted - lost} only counted, ${lost} lost`);
  return lost;
}

await succeed('watch', 'add', '武汉', '--city', '武汉');
for (const kind of PUSH_KINDS) {
  const { address, secret = '' } = services.channel(kind);
  await succeed(
    'alerts',
    'add',
    address,
    '--kind',
    kind,
    '--secret',
    secret,
    '--daily-limit',
    '999',
  );
}
site.fault = () => {
  const isFault = random.chance(0.05);
  counts.faults += isFault ? 1 : 0;
  return isFault ? random.pick(['server_error', 'forbidden', 'broken_off'] as const) : undefined;
};
for (let run = 0; run < RUNS; run++) {
  for (const room of rooms.slice(run * CHANGES_A_RUN, (run + 1) * CHANGES_A_RUN)) {
    room.rent -= 5;
  }
  await runWithFaults();
}
site.failNext();
services.failing.clear();
services.onMessage = () => undefined;
await succeed('watch', 'run', '--once');

console.log(`${RUNS} runs, ${rooms.length} changes: ${JSON.stringify(counts)}`);
const lost = PUSH_KINDS.map(report).reduce((sum, count) => sum + count);
services.close();
loopback.close();
process.exitCode ||= lost === 0 && counts.kills > 0 && counts.outages > 0 ? 0 : 1;
