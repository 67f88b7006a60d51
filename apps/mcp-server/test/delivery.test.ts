// No change is lost between a check and whoever asked for it. Most of these run the built binary.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createZiroomOn, FakeSite } from '@ziroom/driver/fake';
import { errAsync } from 'neverthrow';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { log } from '../src/log.ts';
import { BINARY, cleanEnvironment, run, scratchFolder } from './binary.ts';
import { httpServer, inProcess, overHttp, overStdio } from './clients.ts';

const BOTH = ['first', 'second'];
/** Holds a check between the two watches. */
const SLOW = { ZIROOM_MIN_INTERVAL_MS: '20000' };
const CHECK = { jsonrpc: '2.0', id: 7, method: 'tools/call', params: { name: 'check_watches' } };
const CANCEL = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 7 } };
const hasFullDevice = existsSync('/dev/full');

const changedIn = (report) =>
  report.watches.flatMap(({ name, changes }) => changes.map(() => name)).sort();

/** Two watches, made when their rooms were dearer than they are on the binary's fake site. */
async function twoChanges() {
  const dataDir = scratchFolder();
  const site = new FakeSite();
  const ziroom = createZiroomOn(site, { dataDir });
  onTestFinished(() => ziroom.close());
  const rooms = site
    .rooms('武汉')
    .filter((room) => room.type === '合租' && !room.daily && !room.promoRent);
  for (const [index, name] of BOTH.entries()) {
    rooms[index].rent += 100;
    const url = `https://wh.ziroom.com/x/${rooms[index].id}.html`;
    (await ziroom.createWatch({ name, url }))._unsafeUnwrap();
  }
  const env = { ZIROOM_BACKEND: 'fake', ZIROOM_DATA_DIR: dataDir };
  const checkedAt = async () => (await ziroom.listWatches())._unsafeUnwrap().watches[0].checked_at;
  const createdAt = await checkedAt();
  return {
    env,
    firstIsRecorded: () => vi.waitUntil(async () => (await checkedAt()) !== createdAt, 30_000),
    nextCheck: async () =>
      changedIn(JSON.parse((await run(['watch', 'check', '--json'], env)).stdout)),
  };
}

function start(args, env, stdout: 'pipe' | number = 'pipe') {
  const child = spawn(process.execPath, [BINARY, ...args], {
    env: cleanEnvironment({ ZIROOM_BACKEND: 'fake', ...env }),
    stdio: ['pipe', stdout, 'pipe'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([once(child, 'exit'), child.stderr.toArray()]).then(
    ([[code], stderr]) => ({
      code,
      stderr: Buffer.concat(stderr).toString(),
    }),
  );
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const reply = async () => JSON.parse((await once(createInterface(child.stdout), 'line'))[0]);
  return { child, ended, send, reply };
}

function fullDevice() {
  const descriptor = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(descriptor));
  return descriptor;
}

describe('on the command line', () => {
  test('a change that was printed is not printed again', async () => {
    const { nextCheck } = await twoChanges();
    expect([await nextCheck(), await nextCheck()]).toEqual([BOTH, []]);
  });

  test.each(['SIGKILL', 'SIGTERM'])('%s in mid-check loses nothing', async (signal) => {
    const { env, firstIsRecorded, nextCheck } = await twoChanges();
    const { child, ended } = start(['watch', 'check'], { ...env, ...SLOW });
    await firstIsRecorded();
    child.kill(signal);
    expect((await ended).code).not.toBe(0);
    expect(await nextCheck()).toEqual(BOTH);
  });

  test.runIf(hasFullDevice)('a full disk is an error, and loses nothing', async () => {
    const { env, nextCheck } = await twoChanges();
    expect(await start(['watch', 'check'], env, fullDevice()).ended).toEqual({
      code: 7,
      stderr: expect.stringMatching(/Standard output cannot be written: ENOSPC/),
    });
    expect(await nextCheck()).toEqual(BOTH);
    expect(await start(['watch', 'check'], env, fullDevice()).ended).toEqual({
      code: 0,
      stderr: '',
    });
  });

  test.runIf(hasFullDevice).each(['--help', '--version', 'doctor', 'search --city 武汉'])(
    '%s fails on a full disk',
    async (command) => {
      const { code, stderr } = await start(command.split(' '), {}, fullDevice()).ended;
      expect([code, stderr.match(/Standard output cannot be written/g)?.length]).toEqual([7, 1]);
    },
  );

  test('a closed pipe is an error, and loses nothing', async () => {
    const { env, nextCheck } = await twoChanges();
    const { child, ended } = start(['watch', 'check'], env);
    child.stdout.destroy();
    expect(await ended).toEqual({ code: 7, stderr: expect.stringContaining('cannot be written') });
    expect(await nextCheck()).toEqual(BOTH);
  });

  test('changes that could not go to their file are printed, and go there next time', async () => {
    const { env, nextCheck } = await twoChanges();
    const file = join(scratchFolder(), 'no such folder', 'changes.txt');
    expect(await run(['watch', 'check', '-o', file], env)).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('降价'),
    });
    expect(await nextCheck()).toEqual(BOTH);
  });

  test('a check with nothing to say leaves its file as it was', async () => {
    const { env } = await twoChanges();
    const file = join(scratchFolder(), 'changes.txt');
    await run(['watch', 'check', '-o', file], env);
    const written = readFileSync(file, 'utf8');
    expect(written).toMatch(/first.*降价[\s\S]*second.*降价/);
    expect(await run(['watch', 'check', '-o', file], env)).toEqual({
      code: 0,
      stdout: '',
      stderr: '',
    });
    expect(readFileSync(file, 'utf8')).toBe(written);
  });
});

describe('over stdio', () => {
  test('a call straight after a reply gets no repeat', async () => {
    const { call } = await overStdio((await twoChanges()).env);
    expect(changedIn(await call('check_watches'))).toEqual(BOTH);
    expect(changedIn(await call('check_watches'))).toEqual([]);
  });

  test('a reply counts as delivered when the input ends straight after it', async () => {
    const { env, nextCheck } = await twoChanges();
    const { child, ended, send, reply } = start([], env);
    send(CHECK);
    expect(changedIn((await reply()).result.structuredContent)).toEqual(BOTH);
    child.stdin.end();
    await ended;
    expect(await nextCheck()).toEqual([]);
  });

  // Windows has no signals for another process to handle.
  test.skipIf(process.platform === 'win32')(
    'a signal straight after a reply leaves it delivered',
    async () => {
      const { env, nextCheck } = await twoChanges();
      const { child, ended, send, reply } = start([], env);
      send(CHECK);
      await reply();
      child.kill('SIGTERM');
      await ended;
      expect(await nextCheck()).toEqual([]);
    },
  );

  test('a call that is cancelled in mid-check loses nothing', async () => {
    const { env, firstIsRecorded, nextCheck } = await twoChanges();
    const { child, ended, send } = start([], { ...env, ...SLOW });
    send(CHECK);
    await firstIsRecorded();
    send(CANCEL);
    child.stdin.end();
    await ended;
    expect(await nextCheck()).toEqual(BOTH);
  });

  test('a reply that cannot be written loses nothing', async () => {
    const { env, nextCheck } = await twoChanges();
    const { child, ended, send } = start([], env);
    child.stdout.destroy();
    send(CHECK);
    expect((await ended).stderr).toContain('Standard output cannot be written');
    expect(await nextCheck()).toEqual(BOTH);
  });
});

describe('over HTTP', () => {
  function post(url, message, headers = {}) {
    const accepts = {
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
    };
    return request(url, { method: 'POST', headers: { ...accepts, ...headers } }).end(
      JSON.stringify(message),
    );
  }

  async function replyTo(sent) {
    const [response] = await once(sent, 'response');
    return JSON.parse(Buffer.concat(await response.toArray()).toString());
  }

  const reportFrom = async (sent) => (await replyTo(sent)).result.structuredContent;

  test.each(['keep-alive', 'close'])(
    'a call straight after a reply gets no repeat (%s)',
    async (connection) => {
      const { url } = await httpServer((await twoChanges()).env);
      expect(changedIn(await reportFrom(post(url, CHECK, { connection })))).toEqual(BOTH);
      expect(changedIn(await reportFrom(post(url, CHECK, { connection })))).toEqual([]);
    },
  );

  test('a disconnect in mid-check loses nothing', async () => {
    const { env, firstIsRecorded, nextCheck } = await twoChanges();
    const { url, child } = await httpServer({ ...env, ...SLOW });
    const sent = post(url, CHECK).on('error', () => undefined);
    await firstIsRecorded();
    sent.destroy();
    await (await overHttp(url)).call('list_watches');
    child.kill();
    await once(child, 'exit');
    expect(await nextCheck()).toEqual(BOTH);
  });

  test('a cancellation, which comes in a request of its own, loses nothing', async () => {
    const { env, firstIsRecorded } = await twoChanges();
    const { url } = await httpServer({ ...env, ZIROOM_MIN_INTERVAL_MS: '2500' });
    const discarded = replyTo(post(url, CHECK));
    await firstIsRecorded();
    (await once(post(url, CANCEL), 'response'))[0].resume();
    expect(await discarded).toMatchObject({ id: 7, error: { code: -32_800 } });
    expect(changedIn(await reportFrom(post(url, CHECK)))).toEqual(BOTH);
  });
});

describe('in any transport', () => {
  const inProcessWithChanges = async () =>
    inProcess({}, { dataDir: (await twoChanges()).env.ZIROOM_DATA_DIR });

  test('a cancellation that crosses the reply loses nothing', async () => {
    const { client, call } = await inProcessWithChanges();
    const { transport } = client;
    const receive = transport.onmessage;
    const crossed = new Promise((resolve) => {
      transport.onmessage = () => setImmediate(() => resolve(transport.send(CANCEL)));
    });
    await transport.send(CHECK);
    await crossed;
    transport.onmessage = receive;
    expect(changedIn(await call('check_watches'))).toEqual(BOTH);
  });

  test('a delivery is recorded with no further call', async () => {
    const { ziroom, call } = await inProcessWithChanges();
    const acknowledge = vi.spyOn(ziroom, 'acknowledgeChanges');
    await call('check_watches');
    await vi.waitFor(() => expect(acknowledge).toHaveBeenCalledOnce(), 30_000);
  });

  test('a delivery that cannot be recorded is logged, and repeated', async () => {
    const { ziroom, call } = await inProcessWithChanges();
    const warn = vi.spyOn(log, 'warn').mockImplementation(() => undefined);
    onTestFinished(() => warn.mockRestore());
    vi.spyOn(ziroom, 'acknowledgeChanges').mockReturnValueOnce(
      errAsync({ code: 'internal_error', message: 'locked' }),
    );
    await call('check_watches');
    expect(changedIn(await call('check_watches'))).toEqual(BOTH);
    expect(warn).toHaveBeenCalledWith(
      { code: 'internal_error' },
      expect.stringContaining('locked'),
    );
  });
});
