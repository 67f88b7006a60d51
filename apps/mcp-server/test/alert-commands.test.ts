import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { servePushServices } from '@ziroom/driver/testing';
import { expect, onTestFinished, test } from 'vitest';
import { BINARY, cleanEnvironment, run, scratchFolder } from './binary.ts';
import { httpServer, noBrowser, onLoopback, overHttp } from './clients.ts';

async function standIns() {
  const services = await servePushServices();
  onTestFinished(() => services.close());
  const { address, secret } = services.channel('dingtalk');
  return { services, add: ['alerts', 'add', address, '--kind', 'dingtalk', '--secret', secret] };
}

test.skipIf(noBrowser)('two commands tell a phone, and a failed send is retried', async () => {
  const { site, env } = await onLoopback({ roomsACity: 20 });
  const { services, add } = await standIns();
  const printed = [];
  const ziroom = async (...args) => {
    printed.push(await run(args, { ...env, ZIROOM_LOG_LEVEL: 'debug' }));
    return printed.at(-1);
  };
  expect((await ziroom('watch', 'add', '武汉', '--city', '武汉')).stderr).toContain('alerts add');
  expect((await ziroom(...add)).stdout).toContain('Added dingtalk');
  const room = site.rooms('武汉').find(({ type, daily }) => type === '合租' && !daily);
  Object.assign(room, { rent: 777, promoRent: undefined });

  services.failing.set('dingtalk', 'outage');
  expect(await ziroom('watch', 'run', '--once')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('410100'),
  });
  expect((await ziroom('alerts', 'list')).stdout).toContain('failing since');
  services.failing.clear();
  expect(await ziroom('watch', 'run', '--once')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('dingtalk: sent'),
  });
  expect(services.inbox('dingtalk')[1]).toMatch(
    new RegExp(`→ 777 元/月[\\s\\S]*/x/${room.id}.html`),
  );
  expect((await ziroom('watch', 'check')).stdout).toContain('777 元/月');
  expect((await ziroom('watch', 'schedule', 'status')).stdout).toMatch(/is off.*\nLast run: \d{4}/);
  expect([
    (await ziroom('alerts', 'test')).code,
    (await ziroom('alerts', 'remove', 'dingtalk')).code,
  ]).toEqual([0, 0]);
  expect(JSON.stringify(printed)).not.toMatch(/Zp2Lm9|SECdemo/);
});

test('one run keeps out a second, until it is killed', async () => {
  const settings = { ZIROOM_BACKEND: 'fake', ZIROOM_DATA_DIR: scratchFolder() };
  const args = [BINARY, 'watch', 'run', '--every', '10', '--from', '0', '--until', '24'];
  const first = spawn(process.execPath, args, { env: cleanEnvironment(settings) });
  onTestFinished(() => void first.kill());
  let said = '';
  while (!said.includes('Next run')) {
    said += (await once(first.stderr, 'data'))[0];
  }
  expect(await run(['watch', 'run'], settings)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('already'),
  });
  expect((await run(['watch', 'schedule'], settings)).stdout).toContain('Next run');
  first.kill('SIGKILL');
  await once(first, 'exit');
  expect((await run(['watch', 'schedule'], settings)).stdout).not.toContain('Next run');
  expect((await run(['watch', 'run', '--once'], settings)).code).toBe(0);
});

test("the command that a dry run prints works with none of the user's settings", async () => {
  const settings = { ZIROOM_DATA_DIR: scratchFolder() };
  await run(['watch', 'add', '光谷', '--city', '武汉', '--location', '光谷'], settings);
  const preview = await run(
    ['watch', 'schedule', 'on', '--from', '0', '--until', '0', '--dry-run', '--json'],
    settings,
  );
  const [{ path, text }] = JSON.parse(preview.stdout).write;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  const [node, script, ...args] = JSON.parse(text).command;
  expect([node, script]).toEqual([process.execPath, BINARY]);
  expect((await run(args, { ZIROOM_BACKEND: '' })).stdout).toContain(
    'Watches checked: 1. Failed: 0.',
  );
});

test.each([
  [['watch', 'run', '--every', '5'], /every_minutes.*10/],
  [['watch', 'schedule', 'on', '--until', 'late', '--dry-run'], /until: expected a time/],
  [['watch', 'schedule', 'off', '--every', '20'], /go with "schedule on"/],
  [['alerts', 'add', 'http://127.0.0.1:9/topic'], /--kind/],
])('%j is refused with its cause', async (args, cause) => {
  expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
});

test('set_alerts is refused over HTTP', async () => {
  const { call } = await overHttp((await httpServer({})).url);
  await expect(call('set_alerts', { remove: 'bark' })).rejects.toThrow(
    /^invalid_argument: .*over HTTP/,
  );
});
