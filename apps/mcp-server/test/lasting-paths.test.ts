import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { timetableSchema } from '@ziroom/driver/schemas';
import { expect, test } from 'vitest';
import { makeCopies } from '../src/launch/copies.ts';
import { withLastingPaths } from '../src/launch/lasting-paths.ts';
import { Schedule } from '../src/schedule/schedule.ts';
import { BINARY, cleanEnvironment, scratchFolder } from './binary.ts';
import { pretendHost, putFile } from './host.ts';

const NODE_COPY = '.ziroom-mcp-program/node';
const SCRIPT_COPY = '.ziroom-mcp-program/ziroom-mcp/dist/main.js';
const PACKAGE = 'node_modules/@ziroom/mcp-server';
const MAIN = `${PACKAGE}/dist/main.js`;

/** `links` are to folders. All paths are from the home. */
function computer(links = {}, platform = 'linux') {
  const home = realpathSync(scratchFolder());
  const at = (path) => join(home, path);
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(at(link)), { recursive: true });
    mkdirSync(at(target), { recursive: true });
    symlinkSync(at(target), at(link), 'junction');
  }
  const PATH = at('on path');
  const hostWith = (own) => pretendHost({ home, platform, environment: { PATH }, ...own });
  return { at, hostWith, fromHome: (path) => relative(home, path).replaceAll('\\', '/') };
}

const FNM = 'fnm/node-versions/v22.9.0/installation';

test.each([
  [
    'Homebrew',
    'brew/Cellar/node/26.1.0_1/bin/node',
    { 'brew/opt/node': 'brew/Cellar/node/26.1.0_1' },
    'brew/opt/node/bin/node',
  ],
  [
    'a keg of Linuxbrew',
    '.linuxbrew/Cellar/node@22/22.9.0/bin/node',
    { '.linuxbrew/opt/node@22': '.linuxbrew/Cellar/node@22/22.9.0' },
    '.linuxbrew/opt/node@22/bin/node',
  ],
  [
    'snap',
    'snap/node/10245/bin/node',
    { 'snap/node/current': 'snap/node/10245' },
    'snap/node/current/bin/node',
  ],
  [
    'scoop',
    'scoop/apps/nodejs-lts/22.9.0/node.exe',
    { 'scoop/apps/nodejs-lts/current': 'scoop/apps/nodejs-lts/22.9.0' },
    'scoop/apps/nodejs-lts/current/node.exe',
  ],
  [
    'mise',
    'mise/installs/node/22.9.0/bin/node',
    { 'mise/installs/node/latest': 'mise/installs/node/22.9.0' },
    'mise/installs/node/latest/bin/node',
  ],
  ['fnm', `${FNM}/bin/node`, { 'fnm/aliases/default': FNM }, 'fnm/aliases/default/bin/node'],
  [
    "a shell's link of fnm",
    'fnm_multishells/81_17/node.exe',
    { 'fnm_multishells/81_17': FNM, 'fnm/aliases/default': FNM },
    'fnm/aliases/default/node.exe',
  ],
  [
    'fnm, whose default is another',
    `${FNM}/bin/node`,
    { 'fnm/aliases/default': 'fnm/node-versions/v16.0.0/installation' },
    NODE_COPY,
  ],
  ['nvm-windows', 'nvm/v22.9.0/node.exe', { 'on path': 'nvm/v22.9.0' }, 'on path/node.exe'],
  ['nvm', '.nvm/versions/node/v22.9.0/bin/node', {}, NODE_COPY],
  ['Volta', '.volta/tools/image/node/22.9.0/bin/node', {}, NODE_COPY],
  ['asdf', '.asdf/installs/nodejs/22.9.0/bin/node', {}, NODE_COPY],
  ['an installer', 'Program Files/nodejs/node.exe', {}, 'Program Files/nodejs/node.exe'],
  [
    'a build that may need its libraries',
    'store/nodejs-22.9.0/bin/node',
    {},
    'store/nodejs-22.9.0/bin/node',
  ],
])('the Node of %s gets a path that lasts, if there is one', async (_, node, links, expected) => {
  const { at, hostWith, fromHome } = computer(links);
  // Another Node on the PATH, or as fnm's default, may be too old.
  putFile(at('on path/node'), 'another');
  putFile(at('fnm/node-versions/v16.0.0/installation/bin/node'), 'another');
  const host = hostWith({ node: putFile(at(node), 'ours') });
  const lasting = withLastingPaths(host, 'user');
  expect(fromHome(lasting.node)).toBe(expected);
  expect(existsSync(at(NODE_COPY))).toBe(false);
  (await makeCopies(host, lasting))._unsafeUnwrap();
  expect(readFileSync(lasting.node, 'utf8')).toBe('ours');
});

test('a schedule outlasts the upgrade of its Node, and a server from before it can still set one', async () => {
  const { at, hostWith } = computer({ 'opt/node': 'Cellar/node/24.0.0' });
  const schedule = new Schedule(
    at('data'),
    hostWith({ node: putFile(at('Cellar/node/24.0.0/bin/node')) }),
  );
  await schedule.turnOn(timetableSchema.parse({}));
  rmSync(at('opt'), { recursive: true });
  rmSync(at('Cellar'), { recursive: true });
  putFile(at('opt/node/bin/node'));
  expect(await schedule.problemsOf(schedule.record())).toEqual([]);
  (await schedule.turnOn(timetableSchema.parse({})))._unsafeUnwrap();
  expect(schedule.record().command[0]).toBe(at('opt/node/bin/node'));
});

const STORED = `.pnpm/@ziroom+mcp-server@0.1.0/${PACKAGE}`;

test.each([
  ["npx's cache", `.npm/_npx/5f2a/${MAIN}`, {}, SCRIPT_COPY],
  [
    "pnpm's store in a project",
    `p/node_modules/${STORED}/dist/main.js`,
    { [`p/${PACKAGE}`]: `p/node_modules/${STORED}` },
    `p/${MAIN}`,
  ],
  [
    "pnpm's global store",
    `global/5/${STORED}/dist/main.js`,
    { [`global/5/${PACKAGE}`]: `global/5/${STORED}` },
    `global/5/${MAIN}`,
  ],
  [
    "pnpm's cache",
    `dlx/a/node_modules/${STORED}/dist/main.js`,
    { [`dlx/a/${PACKAGE}`]: `dlx/a/node_modules/${STORED}` },
    SCRIPT_COPY,
  ],
  ['a version of Node', `.nvm/versions/node/v22.9.0/lib/${MAIN}`, {}, SCRIPT_COPY],
  ["npm's global folder", `lib/${MAIN}`, {}, `lib/${MAIN}`],
  ['a clone', 'ziroom-mcp-0.1.0/dist/main.js', {}, 'ziroom-mcp-0.1.0/dist/main.js'],
])('the program in %s gets a path that lasts', (_, script, links, expected) => {
  const { at, hostWith, fromHome } = computer(links);
  const host = hostWith({ script: putFile(at(script)) });
  expect(fromHome(withLastingPaths(host, 'user').script)).toBe(expected);
});

test.each([
  ['darwin', 'Downloads/z/dist/main.js', true],
  ['darwin', 'Desktop/z/dist/main.js', true],
  ['darwin', 'Downloads2/z/dist/main.js', false],
  ['linux', 'Downloads/z/dist/main.js', false],
  ['win32', 'AppData/Roaming/Claude/Claude Extensions/z/dist/main.js', true],
])('on %s, the scheduler needs a copy of %s: %s', (platform, script, isCopied) => {
  const { at, hostWith, fromHome } = computer({}, platform);
  const host = hostWith({ script: at(script) });
  expect(fromHome(withLastingPaths(host, 'scheduler').script)).toBe(
    isCopied ? SCRIPT_COPY : script,
  );
  expect(withLastingPaths(host, 'user').script).toBe(host.script);
});

test('a schedule says when its copy is out of date, and turning it on renews that', async () => {
  const { at, hostWith } = computer({}, 'darwin');
  const script = putFile(at('Downloads/z/dist/main.js'), 'first');
  const schedule = new Schedule(at('data'), hostWith({ script }));
  const timetable = timetableSchema.parse({});
  expect(schedule.previewOn(timetable)._unsafeUnwrap().write[1].text).toContain(at(SCRIPT_COPY));
  expect(existsSync(at(SCRIPT_COPY))).toBe(false);
  await schedule.turnOn(timetable);
  putFile(script, 'second');
  expect(schedule.warningsOf(schedule.record())).toEqual([{ code: 'schedule_runs_other_copy' }]);
  await schedule.turnOn(timetable);
  expect(schedule.warningsOf(schedule.record())).toEqual([]);
  expect(readFileSync(at(SCRIPT_COPY), 'utf8')).toBe('second');
  expect(readdirSync(at('.ziroom-mcp-program'))).toEqual(['ziroom-mcp']);
});

test('if the copy cannot be made, no schedule is', async () => {
  const { at, hostWith } = computer();
  putFile(at('.ziroom-mcp-program'));
  const host = hostWith({ script: putFile(at(`_npx/a/${MAIN}`)) });
  const schedule = new Schedule(at('data'), host);
  const failure = (await schedule.turnOn(timetableSchema.parse({})))._unsafeUnwrapErr();
  expect(failure.note.code).toBe('program_not_copied');
  expect({ record: schedule.record(), ran: host.ran }).toEqual({ record: undefined, ran: [] });
});

test('a copy of the program runs by itself, with SQLite and Playwright', async () => {
  const { at, hostWith } = computer();
  const host = hostWith({ script: BINARY });
  (await makeCopies(host, { ...host, script: at(SCRIPT_COPY) }))._unsafeUnwrap();
  const env = cleanEnvironment({
    ZIROOM_BACKEND: 'fake',
    ZIROOM_DATA_DIR: at('data'),
    NODE_PATH: '',
  });
  const options = { env, cwd: dirname(at(SCRIPT_COPY)), encoding: 'utf8' };
  const watch = [at(SCRIPT_COPY), 'watch', 'add', 'x', '--city', '武汉', '--area', '洪山/光谷'];
  expect(spawnSync(process.execPath, watch, options)).toMatchObject({ status: 0 });
  const load = ['-e', "require('playwright'); require('nodemailer'); require('pino')()"];
  expect(spawnSync(process.execPath, load, options)).toMatchObject({ status: 0, stderr: '' });
});
