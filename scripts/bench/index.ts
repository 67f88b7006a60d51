// pnpm bench [search] [tasks] [proofs] [inventory] [app] [steps] [start] [memory] prints the table of docs/performance.md.
// All sides run in one go, on loopback.
import { cpus, totalmem } from 'node:os';
import { FakeSite } from '@ziroom/driver/fake';
import { serveOnLoopback } from '@ziroom/driver/testing';
import { benchApp } from './app.ts';
import { benchMemory, benchStart } from './footprint.ts';
import { benchInventory, benchProofs } from './inventory.ts';
import { row } from './report.ts';
import { benchSearch } from './search.ts';
import { executablePath } from './sides.ts';
import { benchSteps } from './steps.ts';
import { benchTasks } from './tasks.ts';

const BENCHES = {
  search: benchSearch,
  tasks: benchTasks,
  proofs: benchProofs,
  inventory: benchInventory,
  app: benchApp,
  steps: benchSteps,
  start: benchStart,
  memory: benchMemory,
};

if (!executablePath) {
  throw new Error('The benchmark needs Chrome, Edge or Chromium.');
}
const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
const processor = `${cpus().length} × ${cpus()[0]?.model}`;
console.log(`${processor}, ${memory}, ${process.platform}, Node ${process.version}\n`);
row('Task', 'ziroom-mcp', 'Fewest loads, in bare Playwright', '`@playwright/mcp`');
row('---', '---', '---', '---');

const chosen = process.argv.slice(2);
const loopback = await serveOnLoopback(new FakeSite());
for (const [name, bench] of Object.entries(BENCHES)) {
  if (chosen.length === 0 || chosen.includes(name)) {
    await bench(loopback);
  }
}
loopback.close();
