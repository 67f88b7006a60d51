// What `watch add` and `watch check` say when a watch is blind or blocked.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkView, createdView } from '../src/cli/watch-views.ts';
import { BINARY, cleanEnvironment, run, scratchFolder } from './binary.ts';
import { inProcess, noBrowser, onLoopback } from './clients.ts';

const GUANGGU = ['--city', '武汉', '--area', '洪山/光谷'];

test.each([
  ['unreadable_rents', 3],
  ['unjudged_listings', 3],
  ['incomplete_reading', 0],
  ['no_matches', 0],
])('%s reaches standard error when nothing changed, with exit code %d', (problem, code) => {
  const watch = {
    name: 'a',
    status: 'checked',
    summary: 'summary',
    changes: [],
    problems: [problem],
    warnings: ['why'],
  };
  const expected = { code, notes: expect.arrayContaining(['why']) };
  expect(checkView({ watches: [watch] })).toMatchObject({ ...expected, text: '' });
  expect(createdView(watch)).toMatchObject(expected);
});

test('watch add reports progress, and says when nothing matches', async () => {
  const env = { ZIROOM_DATA_DIR: scratchFolder() };
  const add = (name, ...flags) => run(['watch', 'add', name, ...GUANGGU, ...flags], env);
  const [quiet, withProgress] = [await add('a', '-q'), await add('b', '--max-age-minutes', '0')];
  expect([quiet.code, withProgress.code]).toEqual([0, 0]);
  expect(withProgress.stderr).toMatch(/page/i);
  expect(quiet.stderr).not.toMatch(/page/i);
  expect(await add('c', '-q', '--max-rent', '5')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('No listing matches now'),
  });
});

test('create_watch reports progress', async () => {
  const { call } = await inProcess({}, { dataDir: scratchFolder() });
  const onprogress = vi.fn();
  await call(
    'create_watch',
    { name: 'a', city: '武汉', filters: { area: ['洪山/光谷'] } },
    { onprogress },
  );
  expect(onprogress).toHaveBeenCalled();
});

test('a data folder that cannot be read is an error, not an empty list of watches', async () => {
  const notAFolder = join(scratchFolder(), 'file');
  writeFileSync(notAFolder, '');
  for (const command of [['check'], ['add', 'a', ...GUANGGU]]) {
    expect(await run(['watch', ...command], { ZIROOM_DATA_DIR: notAFolder })).toEqual({
      code: 7,
      stdout: '',
      stderr: expect.stringContaining(notAFolder),
    });
  }
});

describe.skipIf(noBrowser)('with a browser', () => {
  test('unreadable rents reach standard error and the exit code', async () => {
    const { env } = await onLoopback({ roomsACity: 60, sprites: 'corrupt', altTexts: false });
    const blind = { code: 3, stderr: expect.stringContaining('The rent of') };
    expect(await run(['watch', 'add', 'a', ...GUANGGU], env)).toMatchObject(blind);
    expect(await run(['watch', 'check'], env)).toMatchObject({ ...blind, stdout: '' });
  });

  /** Both rooms are cheaper, and a check at a terminal is blocked at the second and now waits. */
  async function blockedCheck() {
    const { site, env } = await onLoopback({ roomsACity: 60 });
    const rooms = site.rooms('武汉').filter((room) => room.type === '合租' && !room.promoRent);
    for (const [index, name] of ['first', 'second'].entries()) {
      await run(['watch', 'add', name, '--url', `wh.ziroom.com/x/${rooms[index].id}.html`], env);
      rooms[index].rent -= 10;
    }
    const block = (room) => {
      site.fault = (url) => (url.pathname.includes(room.id) ? 'forbidden' : undefined);
    };
    block(rooms[1]);
    const file = join(scratchFolder(), 'changes.json');
    const preload = new URL('./at-a-terminal.mjs', import.meta.url).href;
    const child = spawn(
      process.execPath,
      ['--import', preload, BINARY, 'watch', 'check', '--json', '-o', file],
      {
        env: cleanEnvironment({ ...env, ZIROOM_HEADLESS: '0' }),
      },
    );
    onTestFinished(() => void child.kill());
    let stderr = '';
    child.stderr.on('data', (text) => {
      stderr += text;
    });
    const prompted = (times) =>
      vi.waitUntil(() => stderr.split('press Enter').length > times, 60_000);
    await prompted(1);
    const finished = async () => {
      const [code] = await once(child, 'exit');
      const { watches } = JSON.parse(readFileSync(file, 'utf8'));
      const changed = watches.flatMap(({ name, changes }) => changes.map(() => name)).sort();
      return { code, changed };
    };
    return { site, env, rooms, block, child, prompted, finished };
  }

  test('after Enter the check is made again, and its file holds the changes of both attempts', async () => {
    const { site, env, child, finished } = await blockedCheck();
    site.failNext();
    child.stdin.write('\n');
    expect(await finished()).toEqual({ code: 0, changed: ['first', 'second'] });
    expect(await run(['watch', 'check'], env)).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  test.each([
    ['types q', (input) => input.write('q\n')],
    ['ends the input', (input) => input.end()],
  ])('a user who is blocked again and %s still gets every change found', async (_, giveUp) => {
    const { rooms, block, child, prompted, finished } = await blockedCheck();
    block(rooms[0]);
    child.stdin.write('\n');
    await prompted(2);
    giveUp(child.stdin);
    expect(await finished()).toEqual({ code: 4, changed: ['first', 'second'] });
  });
});
