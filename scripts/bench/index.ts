// pnpm bench [steps] [tasks] [start] [memory] [commute]. All sides run in one go on loopback, with pacing
// off. Figures are medians.
import { cpus, totalmem } from 'node:os';
import { FakeSite } from '@ziroom/driver/fake';
import { serveOnLoopback } from '@ziroom/driver/testing';
import { benchCommute } from './commute.ts';
import { benchMemory, benchStart } from './footprint.ts';
import { executablePath } from './sides.ts';
import { benchSteps } from './steps.ts';
import { benchTasks } from './tasks.ts';

if (!executablePath) {
  throw new Error('The benchmark needs Chrome, Edge or Chromium.');
}
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform}, Node ${process.version}`,
);
const chosen = process.argv.slice(2);
const loopback = await serveOnLoopback(new FakeSite());
for (const [name, bench] of Object.entries({
  steps: benchSteps,
  tasks: benchTasks,
  start: benchStart,
  memory: benchMemory,
  commute: benchCommute,
})) {
  if (chosen.length === 0 || chosen.includes(name)) {
    await bench(loopback);
  }
}
loopback.close();
