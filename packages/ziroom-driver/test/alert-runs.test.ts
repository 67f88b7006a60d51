import { EventEmitter, once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isInForce, nextSlot, slotsOf, timetableSchema } from '../src/api/timetable.ts';
import { setChinaTime, watchedWith } from './alert-harness.ts';
import { failing, inMemory, must } from './harness.ts';

test('a timetable may be typed loosely, and may run past midnight', () => {
  setChinaTime('2026-12-01T23:50');
  const night = timetableSchema.parse({ every_minutes: 90, from: '２２点半', until: '2' });
  expect([night.from, night.until, slotsOf(night)]).toEqual(['22:30', '02:00', [1350, 0, 90]]);
  expect(nextSlot(night, new Date()).toISOString()).toBe('2026-12-01T16:00:00.000Z');
  const at = (time) => new Date(`2026-12-01T${time}+08:00`);
  expect(['22:29', '22:30', '01:59', '02:00'].map((time) => isInForce(night, at(time)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(isInForce(timetableSchema.parse({ from: '0', until: '24:00' }), at('03:00'))).toBe(true);
});

test.each([
  [{ every_minutes: 9 }, /every_minutes.*10/],
  [{ from: '25:00' }, /from: expected a time/],
])('the timetable %j is refused', async (timetable, cause) => {
  expect((await failing(inMemory().ziroom.keepWatching(timetable))).message).toMatch(cause);
});

test("a scheduler's run keeps to the hours and the least gap, and a person's does not", async () => {
  setChinaTime('2026-12-01T07:00');
  const { run } = await watchedWith([]);
  const seen = [];
  for (const time of ['07:59', '08:00', '08:02', '08:30', '23:00']) {
    vi.setSystemTime(`2026-12-01T${time}+08:00`);
    seen.push((await run({ timetable: {} })).status);
  }
  expect(seen).toEqual(['skipped', 'done', 'skipped', 'done', 'skipped']);
  expect([(await run()).status, (await run()).status]).toEqual(['done', 'done']);
});

// The wait is made to pass at once, by moving the clock to its end.
test('runs come by the timetable, with jitter, and nothing else runs meanwhile', async () => {
  setChinaTime('2026-12-01T21:40');
  const { ziroom, another } = await watchedWith([]);
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const times = [];
  const waits = new EventEmitter();
  const watching = ziroom.keepWatching(undefined, {
    signal: stop.signal,
    onRun: () => times.push(Date.now()),
    onWait: (next) => (times.length < 5 ? vi.setSystemTime(next) : waits.emit('last', next)),
  });
  const [next] = await once(waits, 'last');
  const minutes = times.map((time) => (time - Date.parse('2026-12-01T21:40+08:00')) / 60_000);
  const gaps = [minutes[1], minutes[2] - minutes[1], minutes[4] - minutes[3]];
  expect([minutes[0], gaps.every((gap) => gap >= 30 && gap < 35), new Set(gaps).size]).toEqual([
    0,
    true,
    3,
  ]);
  expect(new Date(times[3]).toLocaleString('sv')).toMatch(/^2026-12-02 08:0[0-4]/);

  const other = another();
  expect((await must(other.getAlerts())).next_run_at).toBe(next.toISOString());
  expect([(await must(other.runWatches())).status, await must(other.keepWatching())]).toEqual([
    'busy',
    'busy',
  ]);
  stop.abort();
  expect(await must(watching)).toBe('stopped');
  expect(await must(other.getAlerts())).not.toHaveProperty('next_run_at');
  expect((await must(other.runWatches())).status).toBe('done');
});
