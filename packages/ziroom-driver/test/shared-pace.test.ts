// Only least times are asserted, so a slow machine cannot fail these.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { claimLoad } from '../src/loading/pace-file.ts';
import { Pacer } from '../src/loading/pacer.ts';
import { must, scratchFolder } from './harness.ts';

const GAP_MS = 300;
const { signal } = new AbortController();

/** Gives the times at which the site saw the process's loads. */
async function visitor(dataDir: string) {
  const script = new URL('./pace-process.mjs', import.meta.url);
  const child = fork(script, [dataDir, String(GAP_MS)], { execArgv: [] });
  onTestFinished(() => void child.kill());
  await once(child, 'message');
  return async (order) => {
    child.send(order);
    const [times] = await once(child, 'message');
    return times;
  };
}

test('two processes keep one gap between them, and both double it after a block', async () => {
  const dataDir = scratchFolder();
  const [first, second] = await Promise.all([visitor(dataDir), visitor(dataDir)]);
  const began = Date.now();
  const times = (await Promise.all([first({ loads: 4 }), second({ loads: 4 })])).flat().sort();
  expect(times.map((at, turn) => at - began >= turn * GAP_MS)).toEqual(Array(8).fill(true));

  const beforeBlock = Date.now();
  await first({ loads: 1, fault: 'forbidden' });
  const later = await second({ loads: 3 });
  expect(later.at(-1) - beforeBlock).toBeGreaterThanOrEqual(3 * 2 * GAP_MS);
});

test('a time in the future costs one gap at most', async () => {
  const file = join(scratchFolder(), 'pace.json');
  writeFileSync(file, JSON.stringify({ lastLoad: Date.now() + 1e9, lastBlock: 0 }));
  expect(await claimLoad(file, 20)).toBe(20);
  await must(new Pacer(20, file).waitForTurn(signal));
});

test("a dead process's lock, a damaged file and an unwritable folder stall nothing", async () => {
  const file = join(scratchFolder(), 'pace.json');
  writeFileSync(file, 'not JSON');
  writeFileSync(`${file}.lock`, '');
  utimesSync(`${file}.lock`, 1, 1);
  expect(await claimLoad(file, 5000)).toBe(0);
  const unwritable = new Pacer(5000, join(file, 'pace.json'));
  await unwritable.slowDown();
  expect((await unwritable.waitForTurn(signal)).isOk()).toBe(true);
});

test('with no gap, no file is touched', async () => {
  const folder = scratchFolder();
  const pacer = new Pacer(0, join(folder, 'pace.json'));
  await pacer.slowDown();
  await must(pacer.waitForTurn(signal));
  expect(readdirSync(folder)).toEqual([]);
});
