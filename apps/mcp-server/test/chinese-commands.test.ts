import { describe, expect, test } from 'vitest';
import { run, scratchFolder } from './binary.ts';

const ROOM = 'www.ziroom.com/x/700000001.html';
const SEARCH = 'search --city 武汉';

/** Two English words in a row, other than the names in a command or a table of choices. */
function englishIn(text: string) {
  const prose = text
    .replace(/^.*ziroom-mcp .*$|^ {2}\S.*? {2}|^ {2}\S+( [[<]\S+)*$|\S*[/_=-]\S*/gm, '·')
    .replace(/^\S+ {2}(sort |empty |site |schema .*)|^> Invented.*/gm, '');
  return prose.match(/\b[A-Za-z]?[a-z]+ [a-z]+\b/g) ?? [];
}

const inChinese = (line, settings = {}) =>
  run(line.split(' '), { ZIROOM_LANG: 'zh', ZIROOM_DATA_DIR: scratchFolder(), ...settings });

describe.concurrent('in Chinese', () => {
  test.each([
    '',
    ...'setup shortcut search detail compare watch alerts mark marks commute market doctor'.split(
      ' ',
    ),
    ...['add', 'check', 'run', 'schedule'].map((name) => `watch ${name}`),
    'alerts add',
  ])('the help of "%s" is Chinese, even beside a bad setting', async (command) => {
    const { code, stdout } = await inChinese(`${command} --help`.trim(), { ZIROOM_PORT: 'x' });
    expect([code, englishIn(stdout), stdout.slice(0, 3)]).toEqual([0, [], '用法：']);
  });

  test.each([
    [`${SEARCH} --type 合租 --area 光谷 --features 有电梯,独立阳台 --max-rent 3k`, 0, '有其一即可'],
    [`${SEARCH} --commute 街道口:30 --rank-by value --move-in-by 2月1日 --limit 3`, 0, '性价比'],
    [`${SEARCH} --location 光谷 --metro 2号线 --required-tags 有点梯`, 1, '相近的标签有'],
    [`${SEARCH} --max-rent 30`, 1, '没有替你放宽'],
    [`${SEARCH} --orientation 上`, 3, '这不等于没有结果'],
    [`${SEARCH} --commute 火星`, 2, '不是地铁数据里的车站'],
    [`${SEARCH} --max-rent 三四千 --limit 9999 --rank-by x`, 2, '不能超过 300'],
    [`${SEARCH} --limit 1 --limit 2`, 2, '只能填一次'],
    [`${SEARCH} --csv --json`, 2, '不能和'],
    [`${SEARCH} --limt=secret`, 2, '没有 --limt 这个选项'],
    [`${SEARCH} 多余`, 2, '参数太多'],
    ['search --city 西安', 2, '可选：北京'],
    ['search --city', 2, '缺少值'],
    ['serach', 2, '是不是想写 search'],
    ['detail https://example.test/x', 2, '不是自如的网站'],
    ['detail www.ziroom.com/x/1.html', 1, '已租出或下架'],
    [`compare ${ROOM}`, 2, '至少要 2'],
    [`compare ${ROOM} www.ziroom.com/x/700000002.html --appraise --commute 望京`, 0, '正在'],
    ['commute --city 北京', 2, '必须填写'],
    ['commute --city 北京 --to 望京 --from 龙泽 火星', 3, '不是地铁数据里的车站'],
    ['market --city 武汉', 0, '合租的行情'],
    ['watch add 家 --city 北京 --area 通州', 0, '已开始关注'],
    ['clear-memory', 0, '没有需要清除'],
    [`${SEARCH} --max-age-minutes 9999`, 2, '记忆时限'],
    ['watch check 无', 2, '没有叫「无」'],
    ['watch schedule maybe', 2, '可选'],
    ['watch run --every 5', 2, '间隔'],
    ['alerts add 123', 2, '完整'],
    ['doctor', 0, '0 项未通过'],
  ])('%s exits with %i, and says so in Chinese', async (line, code, words) => {
    const ended = await inChinese(line);
    const all = ended.stdout + ended.stderr;
    expect([ended.code, englishIn(all), all]).toEqual([code, [], expect.stringContaining(words)]);
  });

  test('a bad setting is named in Chinese', async () => {
    const { code, stderr } = await inChinese(SEARCH, {
      ZIROOM_MIN_INTERVAL_MS: 'x',
      ZIROOM_HEADLESS: '?',
    });
    expect([code, englishIn(stderr), stderr]).toEqual([2, [], expect.stringContaining('应为数字')]);
  });
});

test.each(['--json', '--csv'])('%s is the same in both languages', async (format) => {
  const line = `${SEARCH} --area 光谷 --orientation 南,上 --max-rent 3k ${format}`;
  const [zh, en] = await Promise.all([inChinese(line), inChinese(line, { ZIROOM_LANG: 'en' })]);
  const timeless = ({ code, stdout }) => [code, stdout.replace(/"fetched_at.*/, '')];
  expect(timeless(zh)).toEqual(timeless(en));
  expect(englishIn(en.stderr)).not.toEqual([]);
});

test.skipIf(process.platform === 'win32').each([
  [{ LC_ALL: 'zh_CN.UTF-8' }, '用法'],
  [{ LC_ALL: 'zh_CN.UTF-8', ZIROOM_LANG: 'en' }, 'Usage'],
  [{ LC_ALL: 'fr_FR.UTF-8' }, 'Usage'],
])("with %j, the help follows the system's language or the setting", async (settings, word) => {
  expect((await run(['--help'], { ZIROOM_LANG: '', ...settings })).stdout).toMatch(word);
});
