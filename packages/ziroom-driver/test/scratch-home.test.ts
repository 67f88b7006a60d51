import { execFileSync } from 'node:child_process';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultDataFolder } from '../src/support/data-folder.ts';
import { thisMachine } from '../src/support/machine.ts';

test('a test, and a program that it starts, have a scratch home', () => {
  const scratch = join(tmpdir(), 'ziroom-home-');
  expect(defaultDataFolder(thisMachine(process.env))).toContain(scratch);
  expect(String(execFileSync(process.execPath, ['-p', 'os.homedir()'])).trim()).toBe(homedir());
});
