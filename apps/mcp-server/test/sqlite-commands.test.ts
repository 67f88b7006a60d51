// TEST_OTHER_NODE is a Node that has SQLite if this one lacks it, and the reverse.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BINARY, cleanEnvironment, scratchFolder } from './binary.ts';

const other = process.env.TEST_OTHER_NODE;
if (!other && !process.env.CI) {
  console.warn('SKIPPED: the test of two Nodes, since TEST_OTHER_NODE is not set');
}

test.runIf(other || process.env.CI).each([
  [process.execPath, other],
  [other, process.execPath],
])("libsql and Node's SQLite open each other's files: %s, then %s", (first, second) => {
  const env = cleanEnvironment({ ZIROOM_BACKEND: 'fake', ZIROOM_DATA_DIR: scratchFolder() });
  const hasSqlite = (node) =>
    String(execFileSync(node, ['-p', 'Boolean(process.versions.sqlite)']));
  expect(hasSqlite(first)).not.toBe(hasSqlite(second));
  const run = (node, ...args) =>
    JSON.parse(execFileSync(node, [BINARY, ...args, '--json', '-q'], { env, encoding: 'utf8' }));

  const { listings } = run(first, 'watch', 'add', '家🏠', '--city', '武汉', '--area', '洪山/光谷');
  expect(run(second, 'watch', 'check').watches).toMatchObject([{ status: 'checked', changes: [] }]);
  run(second, 'mark', 'www.ziroom.com/x/700000001.html', '--note', '好🏠');
  expect(run(first, 'marks').listings).toMatchObject([{ note: '好🏠' }]);
  expect(run(first, 'watch', 'list').watches).toMatchObject([{ name: '家🏠', listings }]);
});
