// Proves each way to install, in empty folders outside the checkout. Each ends with a search on the
// fake site.
// The git URL installs the last commit, not the working tree.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Shortlist, Watch } from '@ziroom/driver';
import { execa } from 'execa';
import { connect, ROOT } from './lib/mcp.ts';

const scratch = mkdtempSync(join(tmpdir(), 'ziroom-install-'));
// pnpm hands its settings and the checkout's programs down to a script, and a user's npm has
// neither.
const outside = Object.entries(process.env).filter(
  ([name]) => !/^(npm_|pnpm_|node_path$)/i.test(name),
);
const env = Object.fromEntries(
  outside.map(([name, value = '']) => [
    name,
    /^path$/i.test(name)
      ? value
          .split(delimiter)
          .filter((folder) => !folder.startsWith(ROOT))
          .join(delimiter)
      : value,
  ]),
);
const inCheckout = execa({ cwd: ROOT, preferLocal: true, localDir: join(ROOT, 'scripts') });

function emptyProject(name: string) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  return { cwd, $: execa({ cwd, env, extendEnv: false }) };
}

async function serves(cwd: string, ...command: string[]): Promise<void> {
  const settings = { ...env, ZIROOM_BACKEND: 'fake', ZIROOM_DATA_DIR: join(cwd, 'data') };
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
}

async function packed(folder: string, name: string): Promise<string> {
  const tarball = join(scratch, name);
  await inCheckout`pnpm -C ${folder} pack --out ${tarball}`;
  return tarball;
}

const server = await packed('apps/mcp-server', 'server.tgz');
const checks: Record<string, () => Promise<void>> = {
  async 'the tarball, with npm i'() {
    const { cwd, $ } = emptyProject('npm-i');
    await $`npm i ${server}`;
    await serves(cwd, join(cwd, 'node_modules', '.bin', 'ziroom-mcp'));
  },
  async 'the tarball, with npx'() {
    const { cwd, $ } = emptyProject('npx');
    await $`npx -y --package ${server} ziroom-mcp --version`;
    await serves(cwd, 'npx', '-y', '--package', server, 'ziroom-mcp');
  },
  async "the README's one line, into a scratch prefix"() {
    const { cwd } = emptyProject('global');
    await inCheckout({ env: { npm_config_prefix: cwd } })`pnpm run global`;
    await serves(cwd, join(cwd, process.platform === 'win32' ? '' : 'bin', 'ziroom-mcp'));
  },
  async 'a git URL'() {
    const { cwd, $ } = emptyProject('git');
    await $`npm i ${`git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`}`;
    await serves(cwd, join(cwd, 'node_modules', '.bin', 'ziroom-mcp'));
  },
  async "the library, by the docs' example"() {
    const driver = await packed('packages/ziroom-driver', 'driver.tgz');
    await inCheckout`publint run ${driver} --strict`;
    await inCheckout`attw ${driver} --profile esm-only`;
    const { cwd, $ } = emptyProject('library');
    const example = /```ts\n(.*?)```/s.exec(
      readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8'),
    )?.[1];
    assert.ok(example, 'docs/library.md has an example');
    writeFileSync(join(cwd, 'example.ts'), example);
    await $`npm i ${driver} typescript@5.9 @types/node@20`;
    await $`npx tsc --strict --module nodenext --target es2022 example.ts`;
    assert.match((await $`node example.js`).stdout, /verified: true.*每月实付 \d+ 元/s);
  },
};

let failed = 0;
for (const [name, check] of Object.entries(checks)) {
  const flaw = await check().catch((error: Error) => error.message);
  if (flaw) {
    failed += 1;
  }
  console.log(flaw ? `FAIL  ${name}\n${flaw}` : `ok    ${name}`);
}
rmSync(scratch, { recursive: true, force: true });
console.log(`${Object.keys(checks).length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
