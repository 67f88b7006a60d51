import { expect, test } from 'vitest';
import { run } from './binary.ts';
import { inProcess } from './clients.ts';

const commute = (words: string) => run(['commute', '--city', '北京', ...words.split(' ')]);

test('the command gives what the tool gives', async () => {
  const { code, stdout } = await commute('--from 龙泽，上地 --to 望京 --to 西二旗站 --json');
  const request = { city: '北京', from: ['龙泽', '上地'], to: ['望京', '西二旗站'] };
  const byTool = await (await inProcess()).call('get_commute', request);
  expect([code, byTool.journeys.length, JSON.parse(stdout)]).toEqual([0, 4, byTool]);
});

test('coordinates that a shell has split are one place', async () => {
  const { stdout } = await commute(
    '--to 望京 --json --from 116.4,39.95,BD-09 116.4 39.95 BD-09 116.4, 39.95, bd09 龙泽',
  );
  const minutes = JSON.parse(stdout).journeys.map((journey) => journey.minutes);
  expect(minutes).toEqual([...Array(3).fill(minutes[0]), expect.any(Number)]);
  expect(minutes[0]).toBeGreaterThan(0);
});

test.each([
  ['--to 西二旗 --max-minutes 30分钟', 0, /^车站 +到西二旗\(分\)/, /without buses.*OpenStreetMap/],
  ['--to 西二旗 望京 --max-minutes 1', 1, /^$/, /smallest limit/],
  ['--to 西二期', 2, /^$/, /Nearest names: 西二旗/],
  ['--to 西二旗 --from 龙泽 龙则', 3, /13号线 → 西二旗\n龙则.*无法估算/, /Nearest names: 龙泽/],
])('commute %s exits with %i', async (words, code, stdout, stderr) => {
  expect(await commute(words)).toEqual({
    code,
    stdout: expect.stringMatching(stdout),
    stderr: expect.stringMatching(stderr),
  });
});
