import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BINARY, run, scratchFolder } from './binary.ts';

function withCursor(env = undefined) {
  const home = join(scratchFolder(), '张 三');
  const file = join(home, '.cursor', 'mcp.json');
  mkdirSync(join(home, '.cursor'), { recursive: true });
  if (env) {
    writeFileSync(file, JSON.stringify({ mcpServers: { ziroom: { command: 'old', env } } }));
  }
  return { file, settings: { HOME: home, USERPROFILE: home, ZIROOM_MIN_INTERVAL_MS: 'bad' } };
}

test("setup starts the server as written, whatever is wrong with the terminal's settings", async () => {
  const env = { ZIROOM_TOOLS: 'original', ZIROOM_CHROME_PATH: BINARY, SECRET: 'hush' };
  const { file, settings } = withCursor(env);
  const { code, stdout, stderr } = await run(['setup', 'cursor', '--yes'], settings);
  expect([code, stderr]).toEqual([0, expect.stringContaining('ZIROOM_BACKEND')]);
  expect(stdout).toMatch(
    /cursor: updated[\s\S]*Backup[\s\S]*11 tools[\s\S]*browser was found: .*main/,
  );
  expect(JSON.parse(readFileSync(file, 'utf8')).mcpServers.ziroom).toEqual({
    command: expect.stringMatching(/node(\.exe)?$/),
    args: [BINARY],
    env,
  });
  expect((await run(['setup', 'cursor', '--json'], settings)).stdout).not.toContain('hush');
});

test.each([
  [{ ZIROOM_TOOLS: 'few' }, 3, /did not start: ZIROOM_TOOLS/],
  [{ ZIROOM_CHROME_PATH: 'nowhere' }, 0, /No browser was found/],
])('with %j in the entry, it says what will not work', async (env, code, stdout) => {
  expect(await run(['setup', 'cursor', '-y'], withCursor(env).settings)).toMatchObject({
    code,
    stdout: expect.stringMatching(stdout),
  });
});

test('nothing is written until the user agrees', async () => {
  const { file, settings } = withCursor();
  expect(await run(['setup'], settings)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--yes'),
  });
  expect((await run(['setup'], settings, 'n\n')).code).toBe(2);
  expect((await run(['setup', '--dry-run'], settings)).stdout).toContain('to be added');
  expect((await run(['setup', 'cursr', '-y'], settings)).code).toBe(2);
  expect(existsSync(file)).toBe(false);
  expect([
    (await run(['setup', '--no-shortcut'], settings, '\r\n')).code,
    existsSync(file),
  ]).toEqual([0, true]);
});

test('an entry that is switched off is not said to start', async () => {
  const { file, settings } = withCursor();
  writeFileSync(file, '{"mcpServers":{"ziroom":{"command":"old","disabled":true}}}');
  const { code, stdout } = await run(['setup', 'cursor', '-y'], settings);
  expect(code).toBe(3);
  expect(stdout).toContain('is switched off');
  expect(stdout).not.toContain('starts, with');
});
