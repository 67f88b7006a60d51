import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './binary.ts';

const words = (line: string) => line.split(' ');

test('a renter searches by commute, rejects the first, and compares the next two', async () => {
  const env = { ZIROOM_DATA_DIR: scratchFolder() };
  const search = words('search --city 北京 --type 单间 --commute 西二旗:15 --limit 3 --json');
  const links = async () => JSON.parse((await run(search, env)).stdout).items.map(({ url }) => url);
  const [first, ...others] = await links();
  expect((await run(['mark', first, 'rejected', '--note', '=太吵'], env)).code).toBe(0);
  expect((await links()).slice(0, 2)).toEqual(others);
  expect((await run(['marks', '--csv'], env)).stdout).toContain("'=太吵");
  const { stdout } = await run(['compare', ...others, '--commute', '望京', '--appraise'], env);
  expect(stdout).toMatch(/路线（到望京）[\s\S]*租金是否合理/);
});

test('market writes a table with bars, or CSV', async () => {
  const market = words('market --city 武汉 --area 洪山区 --group-by area --budget 1k');
  expect((await run(market)).stdout).toMatch(/1000 元以内\n洪山\/光谷.*█/);
  const file = join(scratchFolder(), 'market.csv');
  await run([...market, '-o', file]);
  expect(readFileSync(file, 'utf8')).toContain('中位数,75% 分位,1000 元以内,精确');
});
