import { okAsync } from 'neverthrow';
import { expect, test } from 'vitest';
import { Pacer } from '../src/loading/pacer.ts';

const { signal } = new AbortController();

test('a load that is slow to get ready does not shorten the gap to the next', async () => {
  let time = 0;
  const pass = async (ms: number) => {
    time += ms;
  };
  const timer = { now: () => time, sleep: (ms: number) => okAsync(ms).map(pass) };
  const pacer = new Pacer(1000, undefined, timer);
  const starts: number[] = [];
  for (const readyAfterMs of [80, 0, 300, 5]) {
    await pacer.waitForTurn(signal, () => pass(readyAfterMs));
    starts.push(time);
  }
  expect(starts).toEqual([80, 1080, 2380, 3385]);
});

test('a load that never gets ready holds up no other once it is cancelled', async () => {
  const pacer = new Pacer(1000);
  const stuck = new AbortController();
  const first = pacer.waitForTurn(stuck.signal, () => new Promise(() => stuck.abort()));
  const second = pacer.waitForTurn(signal);
  expect((await first).isErr()).toBe(true);
  expect((await second).isOk()).toBe(true);
});
