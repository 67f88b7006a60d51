// TEST_OLD_NODE is a Node that is too old to load the program, such as 18.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';
import { BINARY } from './binary.ts';
import { REPOSITORY } from './surface/index.ts';

const RANGES = ['.', 'apps/mcp-server', 'packages/ziroom-driver'].map(
  (folder) =>
    JSON.parse(readFileSync(join(REPOSITORY, folder, 'package.json'), 'utf8')).engines.node,
);

test.each([
  ['18.20.8', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.2.0', false],
  ['22.3.0', true],
  ['23.0.0', true],
])('the program and every `engines` agree on Node %s: %s', (version, isSupported) => {
  expect(RANGES.map((range) => satisfies(version, range))).toEqual(RANGES.map(() => isSupported));
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const { status } = spawnSync(process.execPath, ['--import', pretend, BINARY, '--version']);
  expect(status).toBe(isSupported ? 0 : 2);
});

const oldNode = process.env.TEST_OLD_NODE;
if (!oldNode && process.env.CI) {
  throw new Error('CI needs TEST_OLD_NODE');
}
if (!oldNode) {
  console.warn('SKIPPED: the test of an old Node, since TEST_OLD_NODE is not set');
}

test.skipIf(!oldNode).each([
  ['the server', [BINARY]],
  ['a command', [BINARY, 'app']],
  [
    "the build behind the README's commands",
    ['node_modules/tsup/dist/cli-default.js', '--config', 'apps/mcp-server/tsup.config.ts'],
  ],
])('on an old Node, %s says which is needed, and nothing else', (_, args) => {
  expect(spawnSync(oldNode, args, { cwd: REPOSITORY, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^ziroom-mcp needs Node\.js 22\.3 .*\nziroom-mcp 需要 .*\n$/),
  });
  expect(readdirSync(join(REPOSITORY, 'apps/mcp-server')).join()).not.toContain('bundled');
});
