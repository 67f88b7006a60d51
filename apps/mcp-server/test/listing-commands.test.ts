import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FakeSite } from '@ziroom/driver/fake';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './binary.ts';

const site = new FakeSite();
const IDS = site
  .rooms('武汉')
  .slice(0, 2)
  .map((room) => room.id);
const LINKS = IDS.map((id) => `https://wh.ziroom.com/x/${id}.html`);

const json = async (...args) => JSON.parse((await run([...args, '--json'])).stdout);

test('detail takes a file, however its name arrives', async () => {
  const file = join(scratchFolder(), '看房 1.html');
  writeFileSync(file, site.answer({ url: LINKS[0] }).body);
  for (const words of [[`"${file}"`], file.split(' '), [pathToFileURL(file).href]]) {
    expect((await json('detail', ...words)).url).toBe(LINKS[0]);
  }
  expect((await run(['detail', file])).stderr).toContain('.mhtml');
  expect(await run(['detail', 'missing.html'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('missing.html cannot be opened'),
  });
});

test('a bare id takes --city, and asks for it', async () => {
  expect((await json('detail', IDS[0], '--city', '武汉')).url).toBe(LINKS[0]);
  const { listings } = await json('compare', IDS.join(','), '--city', 'wuhan');
  expect(listings.map((listing) => listing.url)).toEqual(LINKS);
  expect(await run(['detail', IDS[0]])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--city'),
  });
});

test('compare parts links that arrive as one argument', async () => {
  const { listings } = await json('compare', LINKS.join(' '));
  expect(listings.map((listing) => listing.url)).toEqual(LINKS);
});

test.each([
  ['out.json', [], '{'],
  ['OUT.CSV', [], '\ufeff'],
  ['out.txt', ['--json'], '{'],
  ['out.log', ['--csv'], '\ufeff'],
  ['out.md', [], '>'],
])('-o %s with %j starts with %j', async (name, flags, start) => {
  const file = join(scratchFolder(), name);
  await run(['detail', LINKS[0], '-o', file, ...flags]);
  expect(readFileSync(file, 'utf8')[0]).toBe(start);
});
