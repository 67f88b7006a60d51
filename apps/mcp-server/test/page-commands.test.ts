import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { forTerminal } from '../src/cli/terminal-report.ts';
import { run, scratchFolder } from './binary.ts';
import { noBrowser } from './clients.ts';

const SEARCH = [
  'search',
  '--city',
  '北京',
  '--type',
  '合租',
  '--commute',
  '西二旗:40',
  '--limit',
  '3',
];
const LINKS = ['www.ziroom.com/x/700000001.html', 'www.ziroom.com/x/700000002.html'];

test.each([
  [SEARCH, /3 套自如房源[\s\S]*到西二旗/],
  [['compare', ...LINKS, '--near', '116.4,40,GCJ-02'], /2 套自如房源[\s\S]*到.+(站|附近)（直线）/],
  [['marks', '--commute', '望京'], /1 套自如房源[\s\S]*到望京[\s\S]*已排除/],
  [['market', '--city', '武汉', '--budget', '1500'], /预算 1500[\s\S]*class="budget"/],
])('%j writes a page, and prints its path', async (args, content) => {
  const settings = { ZIROOM_DATA_DIR: scratchFolder() };
  const file = join(scratchFolder(), '房 源.HTML');
  await run(['mark', LINKS[0], 'rejected'], settings);
  expect(await run([...args, '-o', file], settings)).toMatchObject({
    code: 0,
    stdout: `${file}\n`,
  });
  expect(readFileSync(file, 'utf8')).toMatch(content);
});

test.each([[['marks']], [['compare', ...LINKS]]])('%j has notes only if asked', async (args) => {
  const settings = { ZIROOM_DATA_DIR: scratchFolder() };
  const file = join(scratchFolder(), 'x.html');
  await run(['mark', LINKS[0], '--note', '我最多出到2300'], settings);
  await run([...args, '-o', file], settings);
  expect(readFileSync(file, 'utf8')).not.toContain('我最多出到2300');
  await run([...args, '-o', file, '--include-notes'], settings);
  expect(readFileSync(file, 'utf8')).toContain('我最多出到2300');
  expect(await run([...args, '--include-notes'], settings)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--include-notes goes with a page'),
  });
});

test.skipIf(noBrowser)('-o x.png is a long picture, twice as wide as a phone', async () => {
  const file = join(scratchFolder(), 'x.png');
  expect((await run([...SEARCH, '-o', file])).code).toBe(0);
  const png = readFileSync(file);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20) > 4000]).toEqual(
    ['PNG', 840, true],
  );
});

test.skipIf(noBrowser)('many rooms make several pictures, and the command names them', async () => {
  const folder = scratchFolder();
  const { code, stdout, stderr } = await run([
    ...SEARCH.slice(0, -1),
    '8',
    '-o',
    join(folder, 'x.png'),
  ]);
  expect([code, stdout]).toEqual([0, `${join(folder, 'x.png')}\n`]);
  expect(stderr).toContain(join(folder, 'x-2.png'));
  expect(readFileSync(join(folder, 'x-2.png')).readUInt32BE(16)).toBe(840);
});

test('--refresh with -o also refreshes the marks', async () => {
  const settings = { ZIROOM_DATA_DIR: scratchFolder() };
  const file = join(scratchFolder(), 'x.html');
  const checkedAt = async () =>
    JSON.parse((await run(['marks', '--json'], settings)).stdout).listings[0].checked_at;
  await run(['mark', LINKS[0]], settings);
  const before = await checkedAt();
  expect((await run(['marks', '--refresh', '-o', file], settings)).code).toBe(0);
  expect(await checkedAt()).not.toBe(before);
  expect(readFileSync(file, 'utf8')).toContain('1 套自如房源');
});

test('with no browser for the picture, the page is kept and the exit code says so', async () => {
  const folder = scratchFolder();
  const { code, stdout, stderr } = await run([...SEARCH, '-o', join(folder, 'x.png')], {
    ZIROOM_CHROME_PATH: join(folder, 'none'),
  });
  expect([code, existsSync(stdout.trim()), existsSync(join(folder, 'x.png'))]).toEqual([
    3,
    true,
    false,
  ]);
  expect(stderr).toContain('No browser was found');
});

test('an empty search writes no page, and --open takes no other format', async () => {
  const file = join(scratchFolder(), 'x.html');
  expect([(await run([...SEARCH, '--max-rent', '30', '-o', file])).code, existsSync(file)]).toEqual(
    [1, false],
  );
  expect(await run([...SEARCH, '--open', '-o', 'x.csv'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('.html or .png'),
  });
});

test('a terminal is shown a report without its markup', () => {
  const markdown = [
    '# 甲\\_乙',
    '**1 元** [a\\]b](https://a.test/x) \\*\\*',
    '|  | A [甲 \\| 乙](https://a.test/1) |\n| --- | --- |\n| 照片 | ![照片](https://a.test/p) |\n| 租金 | 1\\~2 |',
  ];
  expect(forTerminal(markdown.join('\n\n')).split('\n\n')).toEqual([
    '【甲_乙】',
    '1 元 a]b https://a.test/x **',
    '      A 甲 | 乙\n租金  1~2',
    'A 甲 | 乙 https://a.test/1\n  照片 https://a.test/p',
  ]);
});
