import { expect, test } from 'vitest';
import { run, scratchFolder } from './binary.ts';

const SEARCH = ['search', '--city', '武汉', '--limit', '3'];

test('a later run answers from memory, until it is told not to or the memory is cleared', async () => {
  const settings = { ZIROOM_DATA_DIR: scratchFolder() };
  const isRemembered = async (...flags) =>
    (await run([...SEARCH, ...flags], settings)).stderr.includes('from memory');
  expect([await isRemembered(), await isRemembered()]).toEqual([false, true]);
  expect(await isRemembered('--max-age-minutes', '0')).toBe(false);
  expect((await run(SEARCH, { ...settings, ZIROOM_MEMORY_MINUTES: '0' })).stderr).not.toContain(
    'from memory',
  );
  expect((await run(['clear-memory'], settings)).stdout).toContain('forgotten');
  expect(await isRemembered()).toBe(false);
});

test('nothing found under a cap on the pages is not "nothing found"', async () => {
  const capped = [...SEARCH, '--max-pages', '1', '--rank-by', 'rent_per_sqm'];
  expect((await run(capped)).code).toBe(0);
  expect(await run([...capped, '--min-area', '500'])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('not the same as no results'),
  });
});
