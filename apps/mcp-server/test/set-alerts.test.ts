import { servePushServices } from '@ziroom/driver/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from './binary.ts';
import { inProcess } from './clients.ts';
import { pretendHost } from './host.ts';

/** Whatever is fetched goes to the stand-ins on loopback. `hosts` are those that were meant. */
async function withStandIns() {
  const services = await servePushServices();
  const hosts = [];
  const { fetch } = globalThis;
  vi.stubGlobal('fetch', (address, init) => {
    const { origin, pathname, search } = new URL(address);
    hosts.push(origin);
    return fetch(services.origin + pathname + search, init);
  });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    services.close();
  });
  const host = pretendHost();
  return {
    services,
    hosts,
    host,
    ...(await inProcess({ roomsACity: 20 }, { dataDir: scratchFolder() }, host)),
  };
}

test('one call adds a channel and the schedule, and create_watch stops warning', async () => {
  const { services, hosts, host, ziroom, call } = await withStandIns();
  const warnings = async (name) =>
    (await call('create_watch', { name, city: '武汉' })).warnings.join();
  expect(await warnings('一')).toMatch(/Nothing checks.*No channel/);
  expect([await call('set_alerts'), host.ran]).toMatchObject([
    { channels: [], schedule: 'off' },
    [],
  ]);

  const state = await call('set_alerts', {
    channel: `SCT${services.key}`,
    secret: '',
    remove: '',
    schedule: 'on',
    every_minutes: '1小时',
  });
  expect(state).toMatchObject({
    channels: [{ name: 'serverchan' }],
    schedule: 'on',
    timetable: { every_minutes: 60 },
    next_run_at: expect.any(String),
  });
  expect([hosts, JSON.stringify(state).includes(services.key)]).toEqual([
    ['https://sctapi.ftqq.com'],
    false,
  ]);
  expect(await warnings('二')).not.toMatch(/set_alerts/);

  services.failing.set('serverchan', 'outage');
  await ziroom.testChannels();
  await ziroom.runWatches();
  expect((await call('list_watches')).alerts).toMatchObject({
    last_run: { failed: [] },
    next_run_at: state.next_run_at,
    channels: [{ failure: { message: expect.stringContaining('40001') } }],
  });
  expect(await call('set_alerts', { remove: 'serverchan', schedule: 'off' })).toMatchObject({
    channels: [],
    schedule: 'off',
  });
});

test.each([
  [{ channel: 'http://127.0.0.1:9/topic' }, /own host/],
  [{ channel: 'smtp://a%40b.test@127.0.0.1:9' }, /terminal/],
  [{ channel: '1@qq.com', secret: 'code' }, /terminal/],
  [{ channel: 'https://ntfy.sh/a', kind: 'ntfy' }, /no argument "kind"/],
  [{ secret: 'SECdemo' }, /goes with channel/],
  [{ every_minutes: 20 }, /schedule is off/],
  [{ schedule: 'on', every_minutes: 5 }, /every_minutes.*10/],
])('%j is refused, and nothing is sent or registered', async (input, cause) => {
  const { hosts, host, call } = await withStandIns();
  await expect(call('set_alerts', input)).rejects.toThrow(cause);
  expect([hosts, host.ran]).toEqual([[], []]);
});
