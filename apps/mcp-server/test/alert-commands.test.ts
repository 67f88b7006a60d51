import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { kindLackingSecret } from '@ziroom/driver/schemas';
import { servePushServices } from '@ziroom/driver/testing';
import { expect, onTestFinished, test } from 'vitest';
import { BINARY, cleanEnvironment, run, scratchFolder } from './binary.ts';
import { httpServer, noBrowser, onLoopback, overHttp } from './clients.ts';

const ASKING = ['alerts', 'add', '--kind', 'dingtalk'];
const channelsIn = ({ ZIROOM_DATA_DIR }) =>
  JSON.parse(readFileSync(join(ZIROOM_DATA_DIR, 'alerts', 'channels.json'), 'utf8')).channels;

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

test('with no argument, the address and the secret are lines of the input', async () => {
  const { services } = await standIns();
  const { address, secret } = services.channel('dingtalk');
  const settings = { ZIROOM_DATA_DIR: scratchFolder() };
  const added = await run(ASKING, settings, `${address}\r\n${secret}\r\n`);
  expect(added).toMatchObject({ code: 0, stdout: expect.stringContaining('Added dingtalk') });
  expect(channelsIn(settings)).toMatchObject([{ address, secret }]);
  expect(JSON.stringify(added)).not.toMatch(/Zp2Lm9|SECdemo|history/);
});

/** Types each answer once its question has come. */
async function atTerminal(args, answers) {
  const settings = { ZIROOM_BACKEND: 'fake', ZIROOM_DATA_DIR: scratchFolder() };
  const preload = new URL('./at-a-terminal.mjs', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', preload, BINARY, ...args], {
    env: cleanEnvironment(settings),
  });
  onTestFinished(() => void child.kill());
  const closed = once(child, 'close');
  let shown = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      shown += text;
    });
  }
  for (const [question, answer] of answers) {
    await expect.poll(() => shown, { timeout: 20_000 }).toContain(question);
    child.stdin.write(answer);
  }
  const [code] = await closed;
  return { code, shown, settings };
}

test('a terminal is asked for both, and shows neither', async () => {
  const { services } = await standIns();
  const { address, secret } = services.channel('dingtalk');
  const { code, shown, settings } = await atTerminal(ASKING, [
    ['Paste the key', `${address}\r`],
    ['signing secret', `${secret}\r`],
  ]);
  expect(code).toBe(0);
  expect(channelsIn(settings)).toMatchObject([{ address, secret }]);
  expect(shown).not.toMatch(/Zp2Lm9|SECdemo/);
});

test('Ctrl+C at the second question adds nothing', async () => {
  const { services } = await standIns();
  const { code, shown } = await atTerminal(ASKING, [
    ['Paste the key', `${services.channel('dingtalk').address}\r`],
    ['signing secret', '\u0003'],
  ]);
  expect(code).toBe(2);
  expect(shown).toContain('No channel was added');
  expect(services.inbox('dingtalk')).toEqual([]);
});

test.each([
  ['SCT123456TAbCdEfGhIjKlMn', undefined],
  ['someone@qq.com', 'email'],
  ['https://ntfy.sh/a-long-topic', 'ntfy'],
  ['https://oapi.dingtalk.com/robot/send?access_token=abc', 'dingtalk'],
  ['https://oapi.dingtalk.com/robot/send?access_token=abc SEC0123456789abcdef', undefined],
])('after %s, the secret to ask for is that of %s', (address, kind) => {
  expect(kindLackingSecret({ address })).toBe(kind);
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
  [['alerts', 'add'], /No channel was added/],
])('%j is refused with its cause', async (args, cause) => {
  expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
});

test('set_alerts is refused over HTTP', async () => {
  const { call } = await overHttp((await httpServer({})).url);
  await expect(call('set_alerts', { remove: 'bark' })).rejects.toThrow(
    /^invalid_argument: .*over HTTP/,
  );
});
