// The process that the alerts soak starts and kills: the library, on a site with the week's rooms,
// and with a clock that it is told to move.
import type { ChannelRequest, WatchRun } from '@ziroom/driver';
import { FakeSite, type FaultKind } from '@ziroom/driver/fake';
import { createZiroomInMemory } from '@ziroom/driver/testing';
import { Week } from './week.ts';

export type Order = { readonly time: number } & (
  | { readonly kind: 'set_up'; readonly channels: readonly ChannelRequest[] }
  | { readonly kind: 'run'; readonly fault?: FaultKind; readonly diesAtLoad?: number }
);
export type Report = { readonly kind: 'load' } | { readonly kind: 'done'; readonly run?: WatchRun };

const [file = '', dataDir] = process.argv.slice(2);
const week = new Week(file);
const site = new FakeSite({ roomsACity: 1 });
const rooms = site.rooms('成都');
const [model] = rooms;
let offset = 0;
const now = (): number => performance.now() + offset;
const ziroom = createZiroomInMemory(site, { headless: true, dataDir }, { now, retryWaitMs: 0 });

function report(message: Report): void {
  process.send?.(message);
}

function moveTo(time: number): void {
  offset = time - performance.now();
  const plain = { type: '合租', daily: false, promoRent: undefined, status: '可签约' } as const;
  const free = [...week.at(time)].flatMap(([id, offer]) =>
    model ? { ...model, ...plain, ...offer, id } : [],
  );
  rooms.splice(0, rooms.length, ...free);
}

async function obey(order: Order): Promise<WatchRun | undefined> {
  moveTo(order.time);
  if (order.kind === 'set_up') {
    (await ziroom.createWatch({ name: '成都', city: '成都' }))._unsafeUnwrap();
    for (const channel of order.channels) {
      (await ziroom.addChannel(channel))._unsafeUnwrap();
    }
    return undefined;
  }
  let loads = 0;
  site.fault = ({ pathname }) => {
    if (!/^\/[xz]\//.test(pathname)) {
      return undefined;
    }
    loads += 1;
    report({ kind: 'load' });
    if (loads === order.diesAtLoad) {
      process.kill(process.pid, 'SIGKILL');
    }
    return order.fault;
  };
  return (await ziroom.runWatches({ timetable: {} }))._unsafeUnwrap();
}

process.on('message', async (order: Order) => report({ kind: 'done', run: await obey(order) }));
