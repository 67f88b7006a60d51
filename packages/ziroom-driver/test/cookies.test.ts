// The site's cookies across calls and runs. The site is in memory, but the file is the real one's.
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { PASS_COOKIE } from '@ziroom/fake-site';
import { afterEach, expect, test, vi } from 'vitest';
import { dataPath } from '../src/support/data-path.ts';
import { settingsFrom } from '../src/support/settings.ts';
import { failing, inMemory, must, roomUrl, scratchFolder } from './harness.ts';

afterEach(() => vi.useRealTimers());

const fileIn = (dataDir) => join(dataDir, 'cookies', 'cookies.json');
const saved = (dataDir) => JSON.parse(readFileSync(fileIn(dataDir), 'utf8')).cookies;
const savedNames = (dataDir) => saved(dataDir).map(({ name }) => name);
const cookie = (name, more = {}) => ({
  name,
  value: '1',
  domain: '.ziroom.com',
  path: '/',
  expires: -1,
  ...more,
});

function runIn(dataDir, switches = {}, options = {}) {
  const run = inMemory(
    { roomsACity: 20, ...switches },
    { backend: 'playwright', dataDir, minIntervalMs: 0, ...options },
  );
  return {
    ...run,
    read: () => run.ziroom.getListing(roomUrl(run.site).url),
    sent: () => run.site.log.filter(({ isPage }) => isPage).map((request) => request.cookie),
    async openTab() {
      const search = await must(run.ziroom.openSearch({ city: '武汉' }));
      return { search, tab: [...run.tabs].at(-1) };
    },
  };
}

test('comparing ten listings meets the challenge once, and the fake site stores no cookie', async () => {
  const dataDir = scratchFolder();
  const switches = { gate: 'self_reloading', latencyMs: 30 };
  const { site, ziroom, sent } = runIn(dataDir, switches, { backend: 'fake', minIntervalMs: 50 });
  const rooms = site.rooms('武汉').filter(({ type }) => type !== '自如寓');
  const urls = rooms.slice(0, 10).map(({ id }) => `https://wh.ziroom.com/x/${id}.html`);
  await must(ziroom.compareListings({ urls }));
  expect(sent()).toEqual(['', ...Array(10).fill(PASS_COOKIE)]);
  expect(readdirSync(dataDir)).toEqual(['fake-site']);
  const files = readdirSync(join(dataDir, 'fake-site'));
  expect(files.filter((name) => !name.startsWith('memory-'))).toEqual([
    'pace.json',
    'pace.json.lock',
  ]);
});

test.each(['closes', 'is killed'])(
  'a passed check holds in the next run, if the first %s',
  async (end) => {
    const dataDir = scratchFolder();
    const first = runIn(dataDir, { gate: 'verification' });
    expect((await failing(first.read())).code).toBe('access_blocked');
    [...first.tabs][0].setCookie(PASS_COOKIE);
    await (end === 'closes' ? first.ziroom.close() : vi.waitFor(() => saved(dataDir), 10_000));
    await must(runIn(dataDir, { gate: 'verification' }).read());
  },
);

test.skipIf(process.platform === 'win32')('only the user can read them', async () => {
  const dataDir = scratchFolder();
  await must(runIn(dataDir, { gate: 'self_reloading' }).read());
  const file = fileIn(dataDir);
  expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
  expect(readdirSync(dirname(file))).toEqual(['cookies.json', 'cookies.json.lock']);
  expect(statSync(`${file}.lock`).size).toBe(0);
});

test("only the site's own are kept, and only until they expire", async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const dataDir = scratchFolder();
  const { search, tab } = await runIn(dataDir).openTab();
  const brief = cookie('brief', { expires: Date.now() / 1000 + 60 });
  await tab.addCookies([cookie('own'), brief, cookie('foreign', { domain: '.notziroom.com' })]);
  await search.close();
  expect(savedNames(dataDir)).toEqual(['own', 'brief']);
  vi.setSystemTime(Date.now() + 61_000);
  const later = runIn(dataDir);
  await must(later.read());
  expect(later.sent()).toEqual(['own=1']);
});

test('runs at once lose none, and a stale tab brings back no old or removed cookie', async () => {
  const dataDir = scratchFolder();
  const opened = await Promise.all([0, 1, 2].map(() => runIn(dataDir).openTab()));
  for (const [index, { tab }] of opened.entries()) {
    tab.setCookie(`c${index}=1`);
  }
  await Promise.all(opened.map(({ search }) => search.close()));
  expect(savedNames(dataDir).sort()).toEqual(['c0', 'c1', 'c2']);

  const staleRun = runIn(dataDir);
  const stale = await staleRun.openTab();
  const fresh = await runIn(dataDir).openTab();
  await fresh.tab.addCookies([cookie('c0', { value: '2' }), cookie('c1', { expires: 1 })]);
  await fresh.search.close();
  await must(stale.search.sort('price_asc'));
  expect(staleRun.sent().at(-1).split('; ').sort()).toEqual(['c0=2', 'c2=1']);
});

test.each([
  ['is damaged', true, (file) => writeFileSync(file, '{"cookies": [{"value": s3cret')],
  ['has another shape', true, (file) => writeFileSync(file, '{"cookies": [7]}')],
  ['cannot be written', false, (file) => mkdirSync(file)],
  [
    'was left locked',
    true,
    (file) => {
      writeFileSync(`${file}.lock`, '');
      utimesSync(`${file}.lock`, 0, 0);
    },
  ],
])('a file that %s fails no call', async (_, isMended, spoil) => {
  const dataDir = scratchFolder();
  mkdirSync(dirname(fileIn(dataDir)));
  spoil(fileIn(dataDir));
  const lines = [];
  const { read, sent } = runIn(
    dataDir,
    { gate: 'self_reloading' },
    { onDebug: (line) => lines.push(line) },
  );
  await must(read());
  await must(read());
  expect(sent()).toEqual(['', PASS_COOKIE, PASS_COOKIE]);
  expect(lines.join()).not.toMatch(/s3cret|fake_pass/);
  const next = runIn(dataDir);
  await must(next.read());
  expect(next.sent()).toEqual([isMended ? PASS_COOKIE : '']);
});

test('a data folder may begin with ~', () => {
  expect(dataPath(settingsFrom({ dataDir: '~/rent' }), 'a')).toBe(join(homedir(), 'rent', 'a'));
});
