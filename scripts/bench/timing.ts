import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'es-toolkit';

/** Lets the browser finish what it was doing, and the pace's gap run out. It is not counted. */
const PAUSE_MS = 1000;

/** How long `step` takes, after a pause. */
export async function timed<T>(step: () => Promise<T>): Promise<{ ms: number; value: T }> {
  await sleep(PAUSE_MS);
  const began = performance.now();
  const value = await step();
  return { ms: performance.now() - began, value };
}

export async function medianMs(rounds: number, step: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    times.push((await timed(step)).ms);
  }
  return median(times);
}
