import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { FakeSite } from '@ziroom/driver/fake';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { noRealMetro } from '../../../packages/ziroom-driver/testing/index.ts';
import { csv, table } from '../src/cli/formats.ts';
import { run, scratchFolder } from './binary.ts';
import { inProcess, noBrowser, onLoopback } from './clients.ts';

const SEARCH = [
  'search',
  '--city',
  '武汉',
  '--type',
  '合租',
  '--area',
  '光谷站，洪山/街道口',
  '--max-rent',
  '１５００',
  '--min-area',
  '12㎡',
  '--rank-by',
  'rent',
  '--limit',
  '5',
];
const ROOM = 'https://wh.ziroom.com/x/706000001.html';

test("search prints an aligned table, or the tool's result, with progress on stderr", async () => {
  const { code, stdout, stderr } = await run(SEARCH, { COLUMNS: '300' });
  const links = stdout
    .trimEnd()
    .split('\n')
    .filter((line) => !line.trimStart().startsWith('缺点：'))
    .map((line) => stringWidth(line.slice(0, line.search(/https|链接/))));
  expect([code, links.length, new Set(links).size]).toEqual([0, 6, 1]);
  expect(stderr).toContain('Read page 1');

  const filters = { rental_type: ['合租'], area: ['光谷站', '洪山/街道口'], rent: { max: 1500 } };
  const byTool = await (await inProcess()).call('search_listings', {
    city: '武汉',
    filters,
    rules: { min_area: 12 },
    rank_by: 'rent',
    limit: 5,
  });
  expect(JSON.parse((await run([...SEARCH, '--json'])).stdout)).toEqual({
    ...byTool,
    fetched_at: expect.any(String),
  });
});

test('CSV goes to a file with a byte-order mark and Windows line ends', async () => {
  const file = join(scratchFolder(), '对比.csv');
  expect(
    await run([
      'compare',
      ROOM,
      'wh.ziroom.com/x/706000002.html',
      '--near',
      '114.4，30.5，GCJ-02',
      '--csv',
      '-o',
      file,
    ]),
  ).toMatchObject({ code: 0, stdout: '' });
  expect(readFileSync(file, 'utf8')).toMatch(
    /^\ufeff房源,租金,.*季付每月合计.*\r\n(自如.*\r\n){2}$/,
  );
});

test('text stays text in a spreadsheet and in a terminal', () => {
  const columns = [['a', (row) => row]];
  expect(
    csv(columns, ['=1+1', '+1', '@x', '-x', '＝1', 'a,"b"', -1, null]).split('\r\n').slice(1, -1),
  ).toEqual(["'=1+1", "'+1", "'@x", "'-x", "'＝1", '"a,""b"""', '-1', '未能读出']);
  expect(table(columns, ['x\u001b[2J\u202ey\r'])).toBe('a\nx [2J y');
});

test.each([
  [1, ['search', '--city', '武汉', '--max-rent', '5'], 'nothing left once rent is set to 0-5'],
  [1, ['detail', 'wh.ziroom.com/x/1.html'], 'listing_not_found'],
  [2, ['search', '--city', '西安'], 'invalid_argument'],
  [2, ['search', '--city', '武汉', '--max-rnet', '5'], '--max-rent'],
  [2, ['search', '--city', '武汉', '--location', 'a', '--location', 'b'], 'given already'],
  [2, ['compare', ROOM, ROOM, '--near', '114,30'], 'system'],
  [2, ['detail'], 'either a link'],
  [2, ['serch'], 'search'],
  [3, ['search', '--city', '武汉', '--heating', '地暖'], 'Options: 集体供暖'],
  [3, ['compare', ROOM, 'wh.ziroom.com/x/1.html'], 'listing_not_found'],
])('exit code %d for %j', async (code, args, message) => {
  expect(await run(args)).toMatchObject({ code, stderr: expect.stringContaining(message) });
});

test('a saved page is read with no browser, also with a byte-order mark and Windows line ends', async () => {
  const site = new FakeSite();
  const folder = scratchFolder();
  const html = String(site.answer({ url: ROOM }).body);
  mkdirSync(join(folder, 'page_files'));
  for (const [url] of html.matchAll(/\/\/static8[^)]+/g)) {
    writeFileSync(
      join(folder, 'page_files', basename(url)),
      site.answer({ url: `https:${url}` }).body,
    );
  }
  const read = (content) => {
    writeFileSync(join(folder, 'page.html'), content);
    const settings = { ZIROOM_BACKEND: 'playwright', ZIROOM_CHROME_PATH: join(folder, 'none') };
    return run(
      ['detail', '--html', join(folder, 'page.html'), '--sprites', folder, '--json'],
      settings,
    );
  };
  const clean = await read(html);
  expect(JSON.parse(clean.stdout)).toMatchObject({
    url: ROOM,
    listing: { rent: site.rooms('武汉')[0].rent, warnings: [] },
  });
  expect(await read(`\ufeff${html.replaceAll('\n', '\r\n')}`)).toEqual(clean);
  expect(await read(Buffer.from(`\ufeff${html}`, 'utf16le'))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('UTF-8'),
  });
  expect(await read(site.answer({ url: 'https://wh.ziroom.com/z/' }).body)).toMatchObject({
    code: 5,
    stderr: expect.stringContaining('not a listing'),
  });
});

test('doctor names the browser that is missing', async () => {
  const settings = {
    ZIROOM_BACKEND: 'playwright',
    ZIROOM_CHROME_PATH: join(scratchFolder(), 'none'),
    ZIROOM_DATA_DIR: scratchFolder(),
    ZIROOM_METRO_URL: scratchFolder(),
  };
  expect(await run(['doctor'], settings)).toMatchObject({
    code: 6,
    stdout: expect.stringMatching(/^FAIL {2}browser .*ZIROOM_CHROME_PATH/),
  });
});

test.skipIf(noBrowser)('doctor passes through a browser, and saves what it saw', async () => {
  const { env, loopback } = await onLoopback();
  const folder = join(loopback.folder, 'capture');
  expect(await run(['doctor', '--city', '杭州', '--save', folder], env)).toMatchObject({
    code: noRealMetro ? 5 : 0,
    stdout: expect.stringContaining(noRealMetro ? '14 passed, 1 failed' : '15 passed, 0 failed'),
  });
  const page = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')).pages.find(
    ({ kind }) => kind === 'listing',
  );
  const { listing } = JSON.parse(
    (await run(['detail', '--html', join(folder, page.file), '--sprites', folder, '--json']))
      .stdout,
  );
  expect([listing.rent > 0, listing.steward]).toEqual([true, undefined]);
});

test.skipIf(noBrowser)(
  'watch check is silent until something changes, and loud when it fails',
  async () => {
    const { site, env } = await onLoopback({ roomsACity: 60 });
    const watch = (...args) => run(['watch', ...args], env);
    expect((await watch('add', '光谷', '--city', '武汉', '--area', '洪山/光谷')).code).toBe(0);
    expect(await watch('check')).toEqual({ code: 0, stdout: '', stderr: '' });
    const room = site
      .rooms('武汉')
      .find(({ spot, type }) => spot.block === '光谷' && type === '合租');
    room.rent -= 10;
    expect(await watch('check')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(new RegExp(`降价.*${room.id}`)),
    });
    site.failNext('forbidden');
    expect(await watch('check')).toMatchObject({
      code: 4,
      stdout: '',
      stderr: expect.stringContaining('检查失败'),
    });
    expect((await watch('list')).stdout).toMatch(/光谷.*access_blocked/);
    expect([(await watch('remove', '光谷')).code, (await watch('remove', '光谷')).code]).toEqual([
      0, 1,
    ]);
  },
);
