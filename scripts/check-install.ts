// Proves each way to install, in empty folders outside the checkout. Each ends with a search on the
// fake site, and with the web app's page.
// The git URL installs the last commit, not the working tree.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Shortlist, Watch } from '@ziroom/driver';
import { startDemoApp } from './lib/app.ts';
import { type Checks, runChecks } from './lib/checks.ts';
import { connect, ROOT } from './lib/mcp.ts';
import { NOTICES_FILE } from './lib/notices.ts';
import { asUserIn, inCheckout, USER_ENVIRONMENT } from './lib/outside.ts';

const scratch = mkdtempSync(join(tmpdir(), 'ziroom-install-'));
const $checkout = inCheckout();

function emptyProject(name: string) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  return { cwd, $: asUserIn(cwd) };
}

async function servesApp(cwd: string, command: readonly string[]): Promise<void> {
  const app = await startDemoApp(command, cwd);
  const read = async (path: string) => (await fetch(new URL(path, app.address))).text();
  try {
    assert.match(await read('/'), /<script type="module" src="\/app\.js">/);
    assert.match(await read('/app.js'), /browseRooms/, "the app's script is packed");
    assert.match(await read('/app.css'), /prefers-color-scheme/, "the app's styles are packed");
  } finally {
    await app.stop();
  }
}

async function serves(cwd: string, ...command: string[]): Promise<void> {
  const settings = {
    ...USER_ENVIRONMENT,
    ZIROOM_BACKEND: 'fake',
    ZIROOM_DATA_DIR: join(cwd, 'data'),
  };
  const server = await connect(settings, command, cwd);
  const request = { city: '武汉', filters: { area: ['洪山/光谷'], rental_type: ['整租'] } };
  const { items, filters_verified } = (await server.call<Shortlist>('search_listings', request))
    .value;
  assert.ok(
    filters_verified && items.length === 20 && items.every((item) => item.rent),
    'the search gives 20 priced items',
  );
  assert.ok(
    (await server.call<Watch>('create_watch', { name: 'x', ...request })).value.listings > 20,
    'SQLite loads',
  );
  await server.client.close();
  // Playwright is loaded on first use: with no browser at this path, getting as far as saying so
  // proves that it is there.
  const real = await connect(
    { ...settings, ZIROOM_BACKEND: 'playwright', ZIROOM_CHROME_PATH: join(cwd, 'none') },
    command,
    cwd,
  );
  assert.match((await real.attempt('search_listings', request)).text, /^browser_unavailable/);
  await real.client.close();
  await servesApp(cwd, command);
}

function carriesNoticesAndSkill(folder: string): void {
  const read = (name: string): string => readFileSync(join(folder, 'dist', name), 'utf8');
  assert.match(read(NOTICES_FILE), /== @modelcontextprotocol\/sdk .*Permission.*== zod /s);
  assert.match(read(NOTICES_FILE), /== d3-zoom .*== wouter-preact /s);
  assert.match(read('skills/ziroom/SKILL.md'), /^---\nname: ziroom\n/);
}

async function packed(folder: string, name: string): Promise<string> {
  const tarball = join(scratch, name);
  await $checkout`pnpm -C ${folder} pack --out ${tarball}`;
  return tarball;
}

const server = await packed('apps/mcp-server', 'server.tgz');
const checks: Checks = {
  async 'the tarball, with npm i'() {
    const { cwd, $ } = emptyProject('npm-i');
    await $`npm i ${server}`;
    carriesNoticesAndSkill(join(cwd, 'node_modules', '@ziroom', 'mcp-server'));
    await serves(cwd, join(cwd, 'node_modules', '.bin', 'ziroom-mcp'));
  },
  async 'the tarball, with npx'() {
    const { cwd, $ } = emptyProject('npx');
    await $`npx -y --package ${server} ziroom-mcp --version`;
    await serves(cwd, 'npx', '-y', '--package', server, 'ziroom-mcp');
  },
  async 'the bundle, unpacked elsewhere'() {
    const file = join(scratch, 'ziroom-mcp.mcpb');
    const cwd = join(scratch, '解 压');
    await $checkout`pnpm bundle ${file}`;
    await $checkout`mcpb unpack ${file} ${cwd}`;
    await $checkout`mcpb validate ${join(cwd, 'manifest.json')}`;
    carriesNoticesAndSkill(cwd);
    const manifest = JSON.parse(readFileSync(join(cwd, 'manifest.json'), 'utf8'));
    const { command, args } = manifest.server.mcp_config;
    await serves(scratch, command, args[0].replace(/\$\{__dirname\}/, cwd));
  },
  async "the README's set-up, into a scratch home"() {
    const { cwd } = emptyProject('home');
    const home = { HOME: cwd, USERPROFILE: cwd };
    await inCheckout(home)`pnpm run setup cursor --yes`;
    const settings = JSON.parse(readFileSync(join(cwd, '.cursor', 'mcp.json'), 'utf8'));
    await serves(cwd, settings.mcpServers.ziroom.command, ...settings.mcpServers.ziroom.args);
  },
  async 'a global install, into a scratch prefix'() {
    const { cwd } = emptyProject('global');
    await inCheckout({ npm_config_prefix: cwd })`pnpm run global`;
    await serves(cwd, join(cwd, process.platform === 'win32' ? '' : 'bin', 'ziroom-mcp'));
  },
  async 'a git URL'() {
    const { cwd, $ } = emptyProject('git');
    await $`npm i ${`git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`}`;
    await serves(cwd, join(cwd, 'node_modules', '.bin', 'ziroom-mcp'));
  },
  async "the library, by the docs' example"() {
    const driver = await packed('packages/ziroom-driver', 'driver.tgz');
    await $checkout`publint run ${driver} --strict`;
    await $checkout`attw ${driver} --profile esm-only`;
    const { cwd, $ } = emptyProject('library');
    const example = /```js\n(.*?)```/s.exec(
      readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8'),
    )?.[1];
    assert.ok(example, 'docs/library.md has an example');
    writeFileSync(join(cwd, 'example.ts'), example);
    writeFileSync(join(cwd, 'example.mjs'), example);
    await $`npm i ${driver} typescript@5.9 @types/node@20`;
    await $`npx tsc --strict --noEmit --module nodenext --target es2022 example.ts`;
    assert.match((await $`node example.mjs`).stdout, /verified: true.*每月实付 \d+ 元/s);
  },
};

await runChecks(checks);
rmSync(scratch, { recursive: true, force: true });
