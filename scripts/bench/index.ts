// `pnpm bench [part…]` prints the tables of docs/performance.md. Everything runs on loopback.
import { cpus, totalmem } from 'node:os';
import { FakeSite } from '@ziroom/driver/fake';
import { type Loopback, serveOnLoopback } from '@ziroom/driver/testing';
import { benchApp } from './app.ts';
import { benchBrowsing } from './browsing.ts';
import { benchPeer } from './peer.ts';
import { executablePath } from './programs.ts';
import { benchRemembered } from './remembered.ts';
import { benchSitting } from './sitting.ts';
import { benchWatching } from './watching.ts';

const PARTS: Record<string, (loopback: Loopback) => Promise<void>> = {
  sitting: benchSitting,
  browsing: benchBrowsing,
  app: benchApp,
  remembered: benchRemembered,
  watching: benchWatching,
  peer: benchPeer,
};

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
}
if (!executablePath) {
  throw new Error('The benchmark needs Chrome, Edge or Chromium.');
}
const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(
  `Measured on ${cpus().length} × ${cpus()[0]?.model}, ${memory}, ${process.platform}, Node ${process.version}.`,
);

const loopback = await serveOnLoopback(new FakeSite());
try {
  for (const [name, bench] of Object.entries(PARTS)) {
    if (chosen.length === 0 || chosen.includes(name)) {
      await bench(loopback);
    }
  }
} finally {
  loopback.close();
}
