import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replaceFile, withFileLock } from '../src/loading/shared-file.ts';
import { isLockHeld, takeLock } from '../src/support/process-lock.ts';
import { must, scratchFolder } from './harness.ts';

test('a lock is kept however old it looks, and a writer waits for it', async () => {
  const file = join(scratchFolder(), 'a.json');
  const lock = await must(takeLock(`${file}.lock`));
  utimesSync(`${file}.lock`, 1, 1);
  const steps: string[] = [];
  const writing = withFileLock(file, () => steps.push('written'));
  expect(await must(takeLock(`${file}.lock`, 60))).toEqual({ kind: 'busy' });
  expect(await isLockHeld(`${file}.lock`)).toBe(true);
  steps.push('released');
  lock.release();
  await writing;
  expect(steps).toEqual(['released', 'written']);
  expect(await isLockHeld(`${file}.lock`)).toBe(false);
});

test('where there can be no lock, the file is written all the same', async () => {
  const file = join(scratchFolder(), 'a.json');
  mkdirSync(`${file}.lock`);
  await withFileLock(file, () => replaceFile(file, 'text'));
  expect(readFileSync(file, 'utf8')).toBe('text');
});

test.skipIf(process.platform === 'win32')('a replaced file is for its owner alone', () => {
  const folder = join(scratchFolder(), 'new');
  replaceFile(join(folder, 'a.json'), 'text');
  expect(statSync(join(folder, 'a.json')).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual(['a.json']);
});
