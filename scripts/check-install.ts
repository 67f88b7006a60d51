// Proves each way to install, in empty folders outside the checkout. Each ends with a search on the
// fake site, and with another in the web app, in a browser.
// The git URL installs the last commit, not the working tree.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Shortlist, Watch } from '@ziroom/driver';
import { installedBrowser } from '@ziroom/driver/testing';
import { chromium, type Page } from 'playwright';
import { startDemoApp } from './lib/app.ts';
import { type Checks, runChecks } from './lib/checks.ts';
import { connect, ROOT } from './lib/mcp.ts';
import { NOTICES_FILE } from './lib/notices.ts';
import { asUserIn, inCheckout, USER_ENVIRONMENT } from './lib/outside.ts';

const scratch = mkdtempSync(join(tmpdir(), 'ziroom-install-'));
const $checkout = inCheckout();
const browser = await chromium.launch({ executablePath: installedBrowser() });

function emptyProject(name: string) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  return { cwd, $: asUserIn(cwd) };
}

/** Searches by commute, saves the first pick, and finds it among the saved rooms. */
async function findAndSaveRoom(page: Page): Promise<void> {
  await page.getByRole('combobox', { name: '上班地点', exact: true }).fill('西二旗');
  await page.getByRole('option', { name: '西二旗' }).click();
  await page.getByRole('button', { name: '开始找房' }).click();
  await page.getByRole('heading', { name: /^共 [1-9]\d* 套/ }).waitFor();
  const pick = page.locator('.search-picks article').first();
  assert.match(await pick.innerText(), /\d{3,} 元/);
  await pick.getByRole('button', { name: '收藏', exact: true }).click();
  await pick.getByRole('button', { name: '已收藏' }).waitFor();
  await page.getByRole('navigation').getByRole('link', { name: /收藏/ }).click();

  await page.locator('.saved-room').first().waitFor();
}

async function servesApp(cwd: string, command: readonly string[]): Promise<void> {
  const app = await startDemoApp(command, cwd);
  const page = await browser.newPage();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  try {
    const styles = await fetch(new URL('/app.css', app.address));
    assert.match(await styles.text(), /prefers-color-scheme/, "the app's styles are packed");
    await page.goto(app.address);
    await findAndSaveRoom(page);
    assert.deepEqual(errors, []);
  } finally {
    await page.close();
    await app.stop();
  }
}

function commandInCursor(home: string): string[] {
  const settings = JSON.parse(readFileSync(join(home, '.cursor', 'mcp.json'), 'utf8'));
  return [settings.mcpServers.ziroom.command, ...settings.mcpServers.ziroom.args];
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
  async "set-up from npx, once npx's cache is cleared"() {
    const { cwd } = emptyProject('npx-setup');
    const cache = join(cwd, 'cache');
    const $ = asUserIn(cwd, {
      HOME: cwd,
      USERPROFILE: cwd,
      npm_config_cache: cache,
      npm_config_userconfig: join(homedir(), '.npmrc'),
    });
    await $`npx -y --package ${server} ziroom-mcp setup cursor --yes`;
    rmSync(cache, { recursive: true });
    await serves(cwd, ...commandInCursor(cwd));
  },
  async 'the bundle, unpacked elsewhere'() {
    const file = join(scratch, 'ziroom-mcp.mcpb');
    const cwd = join(scratch, '解 压');
    await $checkout`pnpm bundle ${file}`;
    await $checkout`mcpb unpack ${file} ${cwd}`;
    await $checkout`mcpb validate ${join(cwd, 'manifest.json')}`;
    carriesNoticesAndSkill(cwd);
    const manifest = JSON.parse(readFileSync(join(cwd, 'manifest.json'), 'utf8'));
    assert.ok(manifest.prompts_generated && !manifest.prompts, 'Claude accepts the prompt');
    const { command, args } = manifest.server.mcp_config;
    await serves(scratch, command, args[0].replace(/\$\{__dirname\}/, cwd));
  },
  async "the README's set-up, into a scratch home"() {
    const { cwd } = emptyProject('home');
    const home = { HOME: cwd, USERPROFILE: cwd };
    await inCheckout(home)`pnpm run setup cursor --yes`;
    await serves(cwd, ...commandInCursor(cwd));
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
await browser.close();
rmSync(scratch, { recursive: true, force: true });
