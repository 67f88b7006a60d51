import { homedir } from 'node:os';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { markAfterLink } from '../src/cli/mark-words.ts';
import { parseWords } from '../src/cli/parse-words.ts';
import { addSearchFlags } from '../src/cli/search-flags.ts';

const LINK = 'https://wh.ziroom.com/x/700000001.html';

/** Cuts the line at its plain spaces, as cmd does, and gives what the command received. */
async function received(line: string): Promise<unknown> {
  let result: unknown;
  const program = new Command().exitOverride().configureOutput({ outputError: () => undefined });
  const search = program.command('search').option('-o, --output <file>');
  const readRequest = addSearchFlags(search);
  search.action(({ output }) => {
    result = { ...readRequest(), output };
  });
  program
    .command('mark <link> [mark]')
    .option('--note <text>')
    .action((link, mark, { note }) => {
      result = { link, mark, note };
    });
  await parseWords(program, line.split(' '));
  return result;
}

test.each([
  "search --city '北京' --max-rent '3000'",
  'search --city “北京” --max-rent=‘3000’',
  'search --city ”北京” ——max-rent 3000',
  'search －－city＝北京 —max－rent 3000',
  'search　--city　北京　--max-rent　3000',
  'search --city=北京　–max-rent 　 3000　',
])('%s', async (line) => {
  expect(await received(line)).toEqual({ city: '北京', filters: { rent: { max: '3000' } } });
});

test.each([
  ["'临街 太吵'", '临街 太吵'],
  ['“临街 太吵 ——别去”', '临街 太吵 ——别去'],
  ["'it's too loud'", "it's too loud"],
  ['临街　太吵', '临街　太吵'],
  ['“安静”不等于“好”', '“安静”不等于“好”'],
  ["'90后室友", "'90后室友"],
  ['—ok', '—ok'],
  ['~/月', '~/月'],
])('the note %s is %s', async (typed, note) => {
  expect(await received(`mark ${LINK} --note ${typed} 排除`)).toEqual({
    link: LINK,
    mark: '排除',
    note,
  });
});

test.each(['-o ~/a.csv', '--output=~/a.csv', "－o '～/a.csv'"])('%s is at home', async (flag) => {
  expect(await received(`search ${flag}`)).toEqual({ output: `${homedir()}/a.csv` });
});

test.each([
  [`mark ${LINK} --note 临街 太吵`, /'太吵' is left over after --note/],
  [`mark ${LINK} saved --note 临街 太吵 别去`, /'太吵 别去' is left over after --note/],
  [`mark 【自如】好房 ${LINK}`, /share text/],
  [`mark 【自如】 好房 ${LINK} saved`, /share text/],
  [`mark ${LINK} 快来看看这套房`, /share text/],
  [`search --commute 青禾大厦 https://surl.amap.com/ab`, /left over after --commute/],
  ['search 北京', /too many arguments: '北京'/],
  ['search --mode 骑车', /--mode goes with/],
  ['search --picks=no', /unknown option/],
])('%s is refused with its cause', async (line, cause) => {
  await expect(received(line)).rejects.toThrow(cause);
});

test('--mode serves each workplace that names none', async () => {
  const line = 'search --mode 步行 --commute 西二旗:30:骑车,国贸,45 --facing 南,东 --picks';
  expect(await received(line)).toEqual({
    commute: [
      { to: '西二旗', max_minutes: '30', mode: '骑车' },
      { to: '国贸', max_minutes: '45', mode: '步行' },
    ],
    rules: { facing: ['南,东'] },
    picks: true,
  });
});

test('a mark that is joined to its link is not lost', () => {
  expect(markAfterLink(`${LINK}　排除`)).toBe('排除');
  expect(markAfterLink(`${LINK}，取消收藏`)).toBe('取消收藏');
  expect(markAfterLink(`${LINK} 快来看看`)).toBeUndefined();
});
