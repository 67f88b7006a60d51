import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { readClientNames } from '../src/setup/clients.ts';
import { configureClients } from '../src/setup/configure.ts';
import { pretendHost } from './host.ts';

const NODE = 'C:\\Program Files\\nodejs\\node.exe';
const SCRIPT = "C:\\Users\\张 三's #1\\main.js";
const ENTRY = { command: NODE, args: [SCRIPT] };
const FILES = { cursor: '.cursor/mcp.json', codex: '.codex/config.toml' };

function computer(files = {}, platform = 'win32') {
  const host = pretendHost({ platform, node: NODE, script: SCRIPT });
  const at = (name) => join(host.home, name);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(name.endsWith('/') ? at(name) : dirname(at(name)), { recursive: true });
    if (!name.endsWith('/')) {
      writeFileSync(at(name), text);
    }
  }
  const setup = (own = {}) =>
    configureClients({ names: [], remove: false, dryRun: false, ...own }, host);
  return { host, at, setup, read: (name) => readFileSync(at(name), 'utf8') };
}

test.each([
  ['win32', 'AppData/Roaming'],
  ['darwin', 'Library/Application Support'],
  ['linux', '.config'],
])('on %s, every installed client is found, and no other', (platform, app) => {
  expect(computer({}, platform).setup()).toEqual([]);
  const folders = ['Claude', 'Code', 'Trae', 'Trae CN', 'CherryStudio'].map((at) => `${app}/${at}`);
  const made = [...folders, '.claude', '.cursor', '.codex', '.gemini', '.qwen'];
  const { host, setup, read } = computer(
    Object.fromEntries(made.map((at) => [`${at}/`, ''])),
    platform,
  );
  const outcomes = setup();
  const { link } = outcomes.pop();
  expect(outcomes.map(({ file }) => relative(host.home, file).replaceAll('\\', '/'))).toEqual([
    `${app}/Claude/claude_desktop_config.json`,
    '.claude.json',
    '.cursor/mcp.json',
    `${app}/Code/User/mcp.json`,
    '.codex/config.toml',
    '.gemini/settings.json',
    '.qwen/settings.json',
    `${app}/Trae/User/mcp.json`,
    `${app}/Trae CN/User/mcp.json`,
  ]);
  expect(JSON.parse(read(`${app}/Code/User/mcp.json`))).toEqual({
    servers: { ziroom: { type: 'stdio', ...ENTRY } },
  });
  expect(JSON.parse(read(`${app}/Trae CN/User/mcp.json`)).mcpServers.ziroom.command).not.toMatch(
    ' ',
  );
  expect(JSON.parse(Buffer.from(new URL(link).searchParams.get('servers'), 'base64'))).toEqual({
    mcpServers: { ziroom: { name: 'ziroom', ...ENTRY } },
  });
});

test("Claude's MSIX folder gets a file too, which hides none of the user's servers", () => {
  const usual = 'AppData/Roaming/Claude/claude_desktop_config.json';
  const packaged = 'AppData/Local/Packages/Claude_pzs8sxrjxfjjc/';
  const { setup, read } = computer({ [usual]: '{"mcpServers":{"a":{}}}', [packaged]: '' });
  expect(setup().map(({ action }) => action)).toEqual(['added', 'added']);
  const own = read(`${packaged}LocalCache/Roaming/Claude/claude_desktop_config.json`);
  expect(JSON.parse(own).mcpServers).toEqual({ a: {}, ziroom: ENTRY });
});

describe('adding and then removing gives back the same bytes', () => {
  test.each([
    [
      'cursor',
      '{\n  // mine\n  "mcpServers": {\n    // first\n    "a": { "command": "x" } // last\n  },\n  "z": 1e3\n}\n',
    ],
    ['cursor', '{\r\n\t"mcpServers": {\r\n\t\t"a": {},\r\n\t}\r\n}'],
    ['codex', '# mine\nmodel = "x" # why\n\n[mcp_servers.a]\ncommand = "a"\n'],
    [
      'codex',
      'note = """\r\n[mcp_servers.ziroom]\r\ncommand = "no"\r\n"""\r\nbig = 9007199254740993\r\n',
    ],
  ])('%s, %j', (client, text) => {
    const { setup, read } = computer({ [FILES[client]]: text });
    const [added] = setup();
    expect([added.action, readFileSync(added.backup, 'utf8')]).toEqual(['added', text]);
    const written = read(FILES[client]);
    expect(written.includes('\r\n') && /[^\r]\n/.test(written)).toBe(false);
    expect([setup()[0].action, read(FILES[client])]).toEqual(['unchanged', written]);
    expect([setup({ remove: true })[0].action, read(FILES[client])]).toEqual(['removed', text]);
    expect(setup({ remove: true })[0].action).toBe('absent');
  });
});

test.each([
  [
    'cursor',
    '{"mcpServers":{"a":{}, /* c1 */ "ziroom":{"command":"old", // c2\n"env":{"K":"#v"}} // c3\n}}',
  ],
  [
    'codex',
    '[mcp_servers."ziroom"] # c1\ncommand = "old#" # c2\nargs = [\n  "x", # c3\n]\n[mcp_servers.ziroom.env]\nK = "#v"',
  ],
  [
    'codex',
    '# c1\n[mcp_servers] # c2\nziroom = { command = "old", env = { K = "#v" } } # c3\n[z]\n',
  ],
  ['codex', 'mcp_servers.ziroom.command = "old" # c1 c2\nmcp_servers.ziroom.env.K = "#v"\n# c3\n'],
])("an old entry of %s keeps the user's env and comments: %j", (client, text) => {
  const { setup, read } = computer({ [FILES[client]]: text });
  expect(setup()[0]).toMatchObject({ action: 'updated', server: { env: { K: '#v' } } });
  const written = read(FILES[client]);
  const servers =
    client === 'codex' ? parseToml(written).mcp_servers : parseJsonc(written).mcpServers;
  expect(servers.ziroom).toEqual({ ...ENTRY, env: { K: '#v' } });
  expect(written.match(/c\d/g).sort()).toEqual(['c1', 'c2', 'c3']);
  expect(setup({ remove: true })[0].action).toBe('removed');
  expect(read(FILES[client])).toMatch(/c1[\s\S]*c3/);
});

test.each(['', ' \n', '// only a comment', '{}', '{"mcpServers":{/* none */}}'])(
  'a file with nothing in it gets the entry: %j',
  (text) => {
    const { setup, read } = computer({ [FILES.cursor]: text });
    setup();
    expect(parseJsonc(read(FILES.cursor))).toEqual({ mcpServers: { ziroom: ENTRY } });
  },
);

test.each([
  ['cursor', '{\n  "a": 1\n  "b": 2\n}', { kind: 'syntax', line: 3, column: 3 }],
  ['cursor', '[]', { kind: 'shape' }],
  ['cursor', 'null', { kind: 'shape' }],
  ['cursor', '{"mcpServers":[]}', { kind: 'shape' }],
  ['cursor', '{"mcpServers":{},"mcpServers":{"a":{}}}', { kind: 'not_editable' }],
  ['cursor', '{"mcpServers":{"ziroom":{"url":"https://a.test"}}}', { kind: 'remote' }],
  ['cursor', Buffer.from('\ufeff{}', 'utf16le'), { kind: 'not_utf8' }],
  ['codex', 'a = 1\n[b\n', { kind: 'syntax', line: 2 }],
  ['codex', 'mcp_servers = { a = { command = "x" } }', { kind: 'not_editable' }],
])('a file that %s cannot safely be given is left alone: %j', (client, text, why) => {
  const { at, setup } = computer({ [FILES[client]]: text, '.qwen/': '' });
  expect(setup()).toMatchObject([{ action: 'refused', why }, { action: 'added' }]);
  expect(readFileSync(at(FILES[client]))).toEqual(Buffer.from(text));
  expect(readdirSync(dirname(at(FILES[client])))).toHaveLength(1);
});

test('a dry run writes nothing, and a named client need not have been started', () => {
  const { at, setup } = computer();
  expect(setup({ names: ['qwen'], dryRun: true })).toMatchObject([{ action: 'added' }]);
  expect(setup({ names: ['qwen'], remove: true })).toMatchObject([{ action: 'absent' }]);
  expect(existsSync(at('.qwen'))).toBe(false);
});

test.skipIf(process.platform === 'win32')(
  'a linked file stays linked, with its permissions',
  () => {
    const { at, setup, read } = computer({ 'dotfiles/mcp.json': '{}', '.cursor/': '' });
    chmodSync(at('dotfiles/mcp.json'), 0o640);
    symlinkSync(at('dotfiles/mcp.json'), at(FILES.cursor));
    const [{ backup }] = setup();
    expect(read('dotfiles/mcp.json')).toContain('ziroom');
    expect(lstatSync(at(FILES.cursor)).isSymbolicLink()).toBe(true);
    expect([at(FILES.cursor), backup].map((file) => statSync(file).mode & 0o777)).toEqual([
      0o640, 0o640,
    ]);
  },
);

describe.skipIf(process.platform === 'win32')('a link to a file that is not there', () => {
  test('is written through, to the end of its chain', () => {
    const { at, setup, read } = computer({ 'dotfiles/': '', '.cursor/': '' });
    symlinkSync('../dotfiles/link.json', at(FILES.cursor));
    symlinkSync('mcp.json', at('dotfiles/link.json'));
    expect(setup()).toMatchObject([{ action: 'added' }]);
    expect(lstatSync(at(FILES.cursor)).isSymbolicLink()).toBe(true);
    expect(JSON.parse(read('dotfiles/mcp.json'))).toEqual({ mcpServers: { ziroom: ENTRY } });
  });

  test.each(['../unmounted/mcp.json', 'mcp.json'])('is refused if it leads to %s', (target) => {
    const { at, setup } = computer({ '.cursor/': '' });
    symlinkSync(target, at(FILES.cursor));
    expect(setup()).toMatchObject([{ action: 'refused', why: { kind: 'file_system' } }]);
    expect(lstatSync(at(FILES.cursor)).isSymbolicLink()).toBe(true);
    expect(existsSync(at('unmounted'))).toBe(false);
  });
});

describe('a file is left as its client can read it', () => {
  const CLAUDE = 'AppData/Roaming/Claude/claude_desktop_config.json';
  const other = { args: ['http://a.test/*x*/', ',]'] };
  const ours = `"ziroom": ${JSON.stringify(ENTRY)}`;
  const loose = `// top\n{"mcpServers": {\n  // c\n  /* d */ "a": {"args": ["http://a.test/*x*/", ",]",],}, // e\n},}`;

  test.each([
    ['a byte order mark', `\ufeff{"mcpServers":{"a":${JSON.stringify(other)}}}`, 'added'],
    ['comments and trailing commas', loose, 'added'],
    ['our entry already', `\ufeff{"mcpServers":{${ours},"a":${JSON.stringify(other)}}}`, 'updated'],
  ])("Claude Desktop's, with %s", (_, text, action) => {
    const { setup, read } = computer({ [CLAUDE]: text });
    const [outcome] = setup();
    expect(outcome).toMatchObject({ action, mended: true });
    expect(JSON.parse(read(CLAUDE))).toEqual({ mcpServers: { a: other, ziroom: ENTRY } });
    expect(readFileSync(outcome.backup, 'utf8')).toBe(text);
    expect(setup()).toMatchObject([{ action: 'unchanged', mended: undefined }]);
  });

  test("Qwen's keeps its comments, and loses its trailing commas", () => {
    const { setup, read } = computer({ '.qwen/settings.json': loose });
    setup();
    const errors = [];
    parseJsonc(read('.qwen/settings.json'), errors);
    expect(errors).toEqual([]);
    expect(read('.qwen/settings.json')).toMatch(/top.*\/\/ c.* d .*\/\/ e/s);
  });

  test('one that we are not in is not touched by a removal', () => {
    const { setup, read } = computer({ [CLAUDE]: loose });
    expect(setup({ remove: true })).toMatchObject([{ action: 'absent' }]);
    expect(read(CLAUDE)).toBe(loose);
  });
});

test.each([
  ['cursor', '{"mcpServers":{"ziroom":{"command":"old","disabled":true}}}', /"disabled": ?true/],
  ['codex', '[mcp_servers.ziroom]\ncommand = "old"\nenabled = false\n', /enabled = false/],
])('an entry of %s that is switched off stays so, and is not tried', (client, text, kept) => {
  const { setup, read } = computer({ [FILES[client]]: text });
  const [outcome] = setup();
  expect(outcome).toMatchObject({ action: 'updated', disabled: true });
  expect(outcome).not.toHaveProperty('server');
  expect(read(FILES[client])).toMatch(kept);
});

test.each([
  [['antigravity/', 'GEMINI.md'], { antigravity: 'config/mcp_config.json' }],
  [['config/'], { antigravity: 'config/mcp_config.json' }],
  [['settings.json'], { gemini: 'settings.json' }],
  [
    ['antigravity/', 'oauth_creds.json'],
    { gemini: 'settings.json', antigravity: 'config/mcp_config.json' },
  ],
])('a ~/.gemini with %j is set up as %j', (names, expected) => {
  const { at, setup } = computer(Object.fromEntries(names.map((name) => [`.gemini/${name}`, ''])));
  expect(setup().map(({ client, file }) => [client, file])).toEqual(
    Object.entries(expected).map(([client, name]) => [client, at(`.gemini/${name}`)]),
  );
});

test('names are read as people type them', () => {
  expect(readClientNames(['Claude', 'Code', 'VS Code，Trae', 'CN', 'cherry_studio', 'x'])).toEqual({
    names: ['claude-code', 'vscode', 'trae', 'cherry-studio'],
    unknown: ['x'],
  });
});
