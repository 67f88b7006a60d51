// The checks themselves, run by a Windows Node in the folder where the program is installed.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { MarkedList, Shortlist, WatchList } from '@ziroom/driver';
import { runChecks } from '../lib/checks.ts';
import { connect } from '../lib/mcp.ts';
import type { DocumentedCommand } from './documented-commands.ts';

const PROGRAM = resolve('node_modules/@ziroom/mcp-server/dist/main.js');
const SEARCH = ['--city', '武汉', '--type', '合租', '--area', '洪山/光谷'];
const LINK = 'https://www.ziroom.com/x/700000001.html';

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
  'the documented commands read alike in sh, cmd and PowerShell': readsCommandsAlike,
});
