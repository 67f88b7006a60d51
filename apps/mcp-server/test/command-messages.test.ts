import { createZiroom } from '@ziroom/driver';
import { Command, Option } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { errorRemarks } from '../src/cli/failure-line.ts';
import { languageOfResult } from '../src/cli/output.ts';
import { usageNotes } from '../src/cli/usage-notes.ts';
import { sayIn } from '../src/messages/index.ts';
import { scratchFolder } from './binary.ts';

test.each([
  [{}, 'zh'],
  [{ csv: true }, 'zh'],
  [{ csv: true, output: 'x.json' }, 'zh'],
  [{ json: true }, 'en'],
  [{ output: 'x.JSON' }, 'en'],
])('for a Chinese user, the result of %j is in %s', (flags, language) => {
  vi.stubEnv('ZIROOM_LANG', 'zh');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(languageOfResult(flags)).toBe(language);
});

test.each([
  [{}, '--city'],
  [{ city: '北京', rank_by: 'commute' }, '--commute'],
])('the error for a search of %j is followed by the flag %s', async (request, flag) => {
  const ziroom = createZiroom({ backend: 'fake', dataDir: scratchFolder(), language: 'zh' });
  onTestFinished(() => ziroom.close());
  const [, hint] = errorRemarks((await ziroom.searchListings(request))._unsafeUnwrapErr());
  expect(sayIn('zh')(hint)).toContain(flag);
});

function complaintAbout(line) {
  const program = new Command().exitOverride().configureOutput({ outputError: () => undefined });
  program
    .command('mark <link>')
    .requiredOption('--city <name>')
    .option('--json')
    .addOption(new Option('--csv').conflicts('json'));
  try {
    program.parse(line.split(' '), { from: 'user' });
  } catch (error) {
    return usageNotes(error).map(sayIn('zh')).join('');
  }
}

test.each([
  ['makr', '没有 makr 这个命令。是不是想写 mark？'],
  ["mark x --city a --secret=it's", '没有 --secret 这个选项。'],
  ['mark x', '必须填写 --city <name>。'],
  ['mark x --city', '--city <name> 后面缺少值。'],
  ['mark --city a', '缺少参数 link。'],
  ['mark x y --city a', '参数太多了。'],
  ['mark x --city a --csv --json', '--csv 不能和 --json 一起用。'],
])("Commander's error for %s becomes a note", (line, words) => {
  expect(complaintAbout(line)).toContain(words);
});
