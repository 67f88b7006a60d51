// The checks themselves, run by a Windows Node in the folder where the program is installed.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { MarkedList, Shortlist, WatchList } from '@ziroom/driver';
import { runChecks } from '../lib/checks.ts';
import { connect } from '../lib/mcp.ts';
import type { DocumentedCommand } from './documented-commands.ts';

const PROGRAM = resolve('node_modules/@ziroom/mcp-server/dist/main.js');
const SEARCH = ['--city', '武汉', '--type', '合租', '--area', '洪山/光谷'];
const LINK = 'https://www.ziroom.com/x/700000001.html';

const START_LIMIT_MS = 120_000;

type Settings = Record<string, string>;

function newUser(name: string) {
  const home = join('C:\\Users', name);
  const [local, roaming] = [join(home, 'AppData', 'Local'), join(home, 'AppData', 'Roaming')];
  mkdirSync(local, { recursive: true });
  const env = {
    ...(process.env as Settings),
    USERPROFILE: home,
    LOCALAPPDATA: local,
    APPDATA: roaming,
    ZIROOM_BACKEND: 'fake',
    ZIROOM_LANG: 'zh',
  };
  const run = (args: string[], settings: Settings = {}): { stdout: string; stderr: string } => {
    const options = { env: { ...env, ...settings }, cwd: home, encoding: 'utf8' } as const;
    const ended = spawnSync(process.execPath, [PROGRAM, ...args], options);
    assert.equal(ended.status, 0, `${args.join(' ')}: ${ended.stdout}${ended.stderr}`);
    return ended;
  };
  const claude = join(local, 'Packages', 'Claude_pzs8sxrjxfjjc');
  return { home, local, roaming, claude, env, run };
}

const user = newUser('张 三');

async function servesMcp(): Promise<void> {
  const server = await connect(user.env, [process.execPath, PROGRAM]);
  try {
    const request = { city: '武汉', filters: { area: ['洪山/光谷'], rental_type: ['整租'] } };
    const { value } = await server.call<Shortlist>('search_listings', request);
    assert.ok(value.filters_verified && value.items.length > 0);
    assert.ok(value.items.every(({ rent }) => rent));
  } finally {
    await server.client.close();
  }
}

function searchesInChinese(): void {
  const { stdout, stderr } = user.run(['search', ...SEARCH]);
  assert.match(stdout, /光谷/);
  assert.match(stderr, /正在/);
  assert.doesNotMatch(stderr, /\b(the|of|page)\b/i);
}

function writesCsv(): void {
  user.run(['search', ...SEARCH, '-o', '房 源.csv']);
  assert.match(readFileSync(join(user.home, '房 源.csv'), 'utf8'), /^\ufeff.*\r\n.*光谷/);
}

function keepsAWatch(): void {
  user.run(['watch', 'add', '光谷', ...SEARCH]);
  const { stdout, stderr } = user.run(['watch', 'check', '--json']);
  assert.equal(JSON.parse(stdout).watches[0].status, 'checked');
  assert.doesNotMatch(stderr, /Experimental/);
  assert.ok(existsSync(join(user.home, '.ziroom-mcp', 'watches-fake.sqlite')));
}

function movesTheDataFolder(): void {
  const { local, claude, run } = newUser('李 四');
  const old = { ZIROOM_DATA_DIR: join(local, 'ziroom-mcp') };
  const twin = { ZIROOM_DATA_DIR: join(claude, 'LocalCache', 'Local', 'ziroom-mcp') };
  run(['watch', 'add', '家', ...SEARCH], old);
  run(['watch', 'add', '家', '--url', LINK], twin);
  run(['mark', LINK, 'rejected'], old);

  const names = (): string[] => {
    const { watches }: WatchList = JSON.parse(run(['watch', 'list', '--json']).stdout);
    return watches.map(({ name }) => name).sort();
  };
  assert.deepEqual(names(), ['家', '家-2']);
  const { listings }: MarkedList = JSON.parse(run(['marks', '--json']).stdout);
  assert.deepEqual(listings, [], 'only watches are imported');
  run(['watch', 'remove', '家']);
  assert.deepEqual(names(), ['家-2']);
}

function setsUpClients(): void {
  for (const folder of [user.claude, join(user.roaming, 'Trae CN'), join(user.home, '.codex')]) {
    mkdirSync(folder, { recursive: true });
  }
  const { stdout } = user.run(['setup', '--yes'], { ZIROOM_PROXY: 'bad' });
  assert.match(stdout, /服务（claude-desktop、codex）可以启动.*服务（trae）可以启动/s);
  const file = join(user.claude, 'LocalCache', 'Roaming', 'Claude', 'claude_desktop_config.json');
  const servers = (): unknown => JSON.parse(readFileSync(file, 'utf8')).mcpServers;
  assert.deepEqual(servers(), { ziroom: { command: process.execPath, args: [PROGRAM] } });
  user.run(['setup', '--remove', '--yes']);
  assert.deepEqual(servers(), {});
}

/** Wine's shell reads the .lnk file and starts it, as Explorer would. */
async function startsFromShortcut(): Promise<void> {
  const { home, roaming, env, run } = newUser('王 五');
  run(['shortcut']);
  const startMenu = join(roaming, 'Microsoft', 'Windows', 'Start Menu', 'Programs');
  const click = (folder: string, flag = ''): number | null =>
    spawnSync(`start ${flag} "" 自如找房.lnk`, {
      shell: true,
      env,
      cwd: folder,
      stdio: 'ignore',
      timeout: START_LIMIT_MS,
    }).status;
  assert.equal(click(join(home, 'Desktop')), 0);

  const record = join(home, '.ziroom-mcp', 'app.json');
  const deadline = Date.now() + START_LIMIT_MS;
  while (!existsSync(record) || readFileSync(record).length === 0) {
    assert.ok(Date.now() < deadline, 'the app starts');
    await delay(100);
  }
  const first = JSON.parse(readFileSync(record, 'utf8'));
  try {
    // Wine lacks a socket option that `fetch` sets.
    const [response] = await once(get(first.address), 'response');
    assert.match((await response.toArray()).join(''), /app\.js/);
    assert.equal(click(startMenu, '/wait'), 0, 'a second click ends well');
    assert.deepEqual(JSON.parse(readFileSync(record, 'utf8')), first);
  } finally {
    process.kill(first.pid);
  }
}

function findsMovedDesktop(): void {
  const { run } = newUser('赵 六');
  const key = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Explorer\\User Shell Folders';
  spawnSync('reg', ['add', key, '/v', 'Desktop', '/d', 'C:\\资料\\桌 面', '/f']);
  run(['shortcut']);
  assert.ok(existsSync('C:\\资料\\桌 面\\自如找房.lnk'));
}

function outlastsItsNode(): void {
  const { home, local, env } = newUser('孙 七');
  const version = join(local, 'Volta', 'tools', 'image', 'node', '22.0.0');
  mkdirSync(version, { recursive: true });
  copyFileSync(process.execPath, join(version, 'node.exe'));
  const setup = spawnSync(join(version, 'node.exe'), [PROGRAM, 'setup', 'cursor', '-y'], { env });
  assert.equal(setup.status, 0, String(setup.stderr));
  rmSync(join(version, 'node.exe'));
  const { command, args } = JSON.parse(readFileSync(join(home, '.cursor', 'mcp.json'), 'utf8'))
    .mcpServers.ziroom;
  assert.equal(spawnSync(command, [...args, '--version'], { env }).status, 0);
}

function readsCommandsAlike(): void {
  const commands: DocumentedCommand[] = JSON.parse(readFileSync('commands.json', 'utf8'));
  assert.ok(commands.length > 30, 'the manual has commands');
  writeFileSync('echo.mjs', 'console.log(JSON.stringify(process.argv.slice(2)))');
  const differences = commands.flatMap(({ line, tail, inSh, inPowerShell }) => {
    const { stdout } = spawnSync(`node echo.mjs ${tail}`, { shell: true, encoding: 'utf8' });
    const inCmd = stdout.trim();
    const isAlike = inCmd === inSh && inPowerShell === inSh && !/^\w+=/.test(line);
    return isAlike ? [] : `${line}\n  sh ${inSh}\n  cmd ${inCmd}\n  PowerShell ${inPowerShell}`;
  });
  assert.ok(differences.length === 0, differences.join('\n'));
}

assert.equal(process.platform, 'win32');
await runChecks({
  'MCP on stdio': servesMcp,
  'a search in Chinese': searchesInChinese,
  'CSV for Excel': writesCsv,
  "a watch, with Node's own SQLite": keepsAWatch,
  'the move out of AppData': movesTheDataFolder,
  'setup, for a Chinese user name with a space': setsUpClients,
  'setup under Volta, once that Node is gone': outlastsItsNode,
  'the shortcut starts the app, and a second click finds it': startsFromShortcut,
  'the shortcut on a desktop that was moved': findsMovedDesktop,
  'the documented commands read alike in sh, cmd and PowerShell': readsCommandsAlike,
});
