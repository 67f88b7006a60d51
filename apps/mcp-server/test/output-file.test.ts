import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './binary.ts';

const LINK = 'https://www.ziroom.com/x/700000001.html';
const TEXT = '.txt .log .md .json';

test.each([
  ['search --city 武汉', '房源.xlsx', `${TEXT} .csv .html .htm .png. Excel opens .csv.`],
  ['market --city 武汉', '房源.jpg', `${TEXT} .csv .html .htm .png.`],
  [`detail ${LINK}`, 'x.png', `${TEXT} .csv.`],
  ['commute --city 北京 --to 西二旗', 'x.html', `${TEXT} .csv.`],
  ['watch add x --city 武汉', 'x.csv', `${TEXT}.`],
  [`mark ${LINK}`, 'x.html', `${TEXT}.`],
  ['search --city 武汉 --json', 'x.csv', '.txt .log .json.'],
  ['search --city 武汉 --csv', 'x.png', '.txt .log .csv.'],
])('%s refuses -o %s before it does anything', async (command, name, types) => {
  const folder = scratchFolder();
  const settings = { ZIROOM_DATA_DIR: join(folder, 'data') };
  expect(await run([...command.split(' '), '-o', join(folder, name)], settings)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(`one of ${types}`),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test("a table in Markdown is fenced, and a time in CSV is China's wherever the computer is", async () => {
  const folder = scratchFolder();
  const settings = { ZIROOM_DATA_DIR: join(folder, 'data'), TZ: 'America/New_York' };
  const written = async (name: string): Promise<string> => {
    await run(['marks', '-o', join(folder, name)], settings);
    return readFileSync(join(folder, name), 'utf8');
  };
  await run(['mark', LINK, '--note', '```<b>'], settings);
  expect(await written('x.md')).toMatch(/^````\n标记 .*```<b>.*\n````\n$/s);

  const [{ marked_at }] = JSON.parse(await written('x.json')).listings;
  const [, day, time] = /,(\d{4}-\d\d-\d\d) (\d\d:\d\d),/.exec(await written('x.csv'));
  expect(Date.parse(`${day}T${time}+08:00`)).toBe(new Date(marked_at).setUTCSeconds(0, 0));
});
