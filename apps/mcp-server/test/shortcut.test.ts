// The Windows shortcut is opened for real by `check:windows`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { changeShortcuts, findShortcuts } from '../src/shortcut/shortcut.ts';
import { BINARY, cleanEnvironment, run, scratchFolder } from './binary.ts';
import { pretendHost, putFile } from './host.ts';

const MAKE = { remove: false, dryRun: false };
const ODD_NAME = "张 三's & %PATH% $HOME `x` !";
const onWindows = process.platform === 'win32';

test.each([
  [
    'win32',
    ['Desktop/自如找房.lnk', 'AppData/Roaming/Microsoft/Windows/Start Menu/Programs/自如找房.lnk'],
  ],
  ['darwin', ['Desktop/自如找房.command', 'Applications/自如找房.command']],
  ['linux', ['.local/share/applications/ziroom-mcp.desktop']],
])('on %s, shortcuts are made, read back and removed', async (platform, expected) => {
  const host = pretendHost({ platform, script: `C:\\${ODD_NAME}\\main.js` });
  await changeShortcuts({ ...MAKE, dryRun: true }, host);
  expect(await findShortcuts(host)).toEqual([]);
  await changeShortcuts(MAKE, { ...host, script: 'former' });
  const made = await changeShortcuts(MAKE, host);
  expect(made.map(({ file }) => relative(host.home, file).replaceAll('\\', '/'))).toEqual(expected);
  const command = [host.node, host.script, 'app'];
  expect(await findShortcuts(host)).toEqual(made.map(({ file }) => ({ file, command })));
  await changeShortcuts({ ...MAKE, remove: true }, host);
  expect(await findShortcuts(host)).toEqual([]);
  expect(await changeShortcuts({ ...MAKE, remove: true }, host)).toEqual([]);
});

test('a desktop that Windows has moved gets the shortcut', async () => {
  const oneDrive = scratchFolder();
  const bytes = Buffer.from('%OneDrive%/桌面\0', 'utf16le').toString('hex').match(/../g);
  const value = `${bytes.slice(0, 9)},\\\r\n  ${bytes.slice(9)}`;
  const host = pretendHost({
    platform: 'win32',
    environment: { OneDrive: oneDrive },
    run: async ([, , , file]) =>
      writeFileSync(
        file,
        `\ufeff[key]\r\n"Desktop"=hex(2):${value}\r\n"Favorites"="x"\r\n`,
        'utf16le',
      ),
  });
  await changeShortcuts(MAKE, host);
  expect(existsSync(join(oneDrive, '桌面', '自如找房.lnk'))).toBe(true);
});

test('a place that cannot be written stops no other', async () => {
  const host = pretendHost({ platform: 'darwin' });
  putFile(join(host.home, 'Desktop'));
  expect(await changeShortcuts(MAKE, host)).toMatchObject([
    { action: 'refused' },
    { action: 'made' },
  ]);
});

test.skipIf(onWindows)(
  "macOS's launcher runs the program, whatever its folder is called",
  async () => {
    const script = putFile(
      join(scratchFolder(), ODD_NAME, 'main.js'),
      'console.log(process.argv[2])',
    );
    const host = pretendHost({ platform: 'darwin', node: process.execPath, script });
    const [{ file }] = await changeShortcuts(MAKE, host);
    expect(execFileSync(file, { encoding: 'utf8' })).toBe('app\n');
  },
);

test("Linux's entry is escaped as the specification asks", async () => {
  const host = pretendHost({ node: '/n', script: '/a b/50%/$x"\\.js' });
  const [{ file }] = await changeShortcuts(MAKE, host);
  expect(readFileSync(file, 'utf8')).toContain(
    String.raw`Exec="/n" "/a b/50%%/\\$x\\"\\\\.js" "app"`,
  );
});

// Elsewhere these would reach the real desktop, or open the real browser.
describe.runIf(process.platform === 'linux')('the commands', () => {
  test('setup makes the shortcut, also with no AI client, unless it is told otherwise', async () => {
    const settings = { HOME: scratchFolder() };
    const file = join(settings.HOME, '.local/share/applications/ziroom-mcp.desktop');
    expect((await run(['setup', '-y', '--no-shortcut'], settings)).code).toBe(1);
    expect((await run(['setup'], settings, 'n\n')).stderr).toContain(`to be made: ${file}`);
    expect(existsSync(file)).toBe(false);
    expect(await run(['setup', '-y'], settings)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(file),
    });
    await run(['setup', 'cursor', '--remove', '-y'], settings);
    expect(readFileSync(file, 'utf8')).toContain(`"${BINARY}" "app"`);
    await run(['setup', '--remove', '-y'], settings);
    expect(existsSync(file)).toBe(false);
    expect((await run(['shortcut'], settings)).code).toBe(0);
    expect(existsSync(file)).toBe(true);
  });

  async function startApp(settings) {
    const child = spawn(process.execPath, [BINARY, 'app'], { env: cleanEnvironment(settings) });
    onTestFinished(() => void child.kill());
    const ended = once(child, 'exit');
    const address = String((await once(child.stdout, 'data'))[0]).trim();
    return { child, ended, address };
  }

  test("the browser's command line has no key, and leads into the app", async () => {
    const folder = scratchFolder();
    const given = join(folder, 'given');
    const opener = `#!/bin/sh\necho "$1" > "${given}"\n`;
    writeFileSync(join(folder, 'xdg-open'), opener, { mode: 0o755 });
    const { address } = await startApp({ ZIROOM_BACKEND: 'fake', PATH: folder });
    await expect.poll(() => existsSync(given) && readFileSync(given, 'utf8')).toMatch(/\n$/);
    const opened = readFileSync(given, 'utf8').trim();
    expect(opened).not.toContain('key=');
    const { headers } = await fetch(opened, { redirect: 'manual' });
    expect(new URL(headers.get('location'), opened).href).toBe(address);
  });

  test('a second start opens the app that is running, but not one that is gone or differs', async () => {
    const data = scratchFolder();
    // With no PATH, the opener finds no browser.
    const settings = { ZIROOM_BACKEND: 'fake', ZIROOM_DATA_DIR: data, PATH: '' };
    const first = await startApp(settings);
    expect(statSync(join(data, 'app.json')).mode & 0o777).toBe(0o600);
    const second = await startApp(settings);
    expect(second.address).toBe(first.address);
    expect(await second.ended).toEqual([0, null]);

    first.child.kill('SIGKILL');
    await first.ended;
    const third = await startApp(settings);
    expect(third.address).not.toBe(first.address);

    const other = await startApp({ ...settings, ZIROOM_MEMORY_MINUTES: '0' });
    expect(other.address).not.toBe(third.address);
    other.child.kill();
    await other.ended;
    expect(existsSync(join(data, 'app.json'))).toBe(false);
  });
});
