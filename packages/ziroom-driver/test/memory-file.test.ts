import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FakeSite } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { READERS_VERSION } from '../src/store/memory/version.ts';
import { must } from './harness.ts';
import { idsOf, remembering, urlOf } from './memory-harness.ts';
import { plainSite, query } from './watch-harness.ts';

const SEARCH = { city: '武汉', limit: 3 };
const fileIn = (dataDir) => join(dataDir, 'fake-site', `memory-${READERS_VERSION}.sqlite`);

test('of people it keeps only the genders and number of the roommates', async () => {
  const { ziroom, rooms, dataDir } = remembering(plainSite(5));
  const { listing } = await must(ziroom.getListing(urlOf(rooms[0])));
  const [{ star_sign, job }] = listing.roommates.filter(({ occupied }) => occupied);
  const stored = query(fileIn(dataDir), 'SELECT body FROM facts').join();
  expect(stored).toContain('"gender":"女"');
  for (const personal of [star_sign, job, ...Object.values(listing.steward)]) {
    expect(stored).not.toContain(personal);
  }
});

test.skipIf(process.platform === 'win32')('the file and its log are 0600', async () => {
  const { ziroom, dataDir } = remembering();
  await must(ziroom.searchListings(SEARCH));
  const modes = ['', '-wal', '-shm'].map((end) => statSync(fileIn(dataDir) + end).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600, 0o600]);
});

test('clearing it reaches every process, and leaves the marks', async () => {
  const { ziroom, another, rooms, counting } = remembering(plainSite(5));
  await must(ziroom.searchListings(SEARCH));
  await must(ziroom.markListing({ url: urlOf(rooms[0]), mark: 'saved' }));
  expect(await must(another().clearMemory())).toEqual({ cleared: true });
  expect(await must(another().clearMemory())).toEqual({ cleared: false });
  expect((await counting(() => ziroom.searchListings(SEARCH))).loads).toHaveLength(1);
  expect((await must(ziroom.listMarkedListings())).listings).toHaveLength(1);
});

test('a damaged file is started afresh', async () => {
  const { ziroom, another, dataDir, counting } = remembering(plainSite(5));
  mkdirSync(dirname(fileIn(dataDir)), { recursive: true });
  writeFileSync(fileIn(dataDir), 'not a database '.repeat(500));
  const first = await must(ziroom.searchListings(SEARCH));
  const second = await counting(() => another().searchListings(SEARCH));
  expect([idsOf(second), second.loads]).toEqual([idsOf(first), []]);
});

test('if the file cannot be written, memory lasts as long as the process', async () => {
  const { ziroom, another, dataDir, counting } = remembering(plainSite(5));
  mkdirSync(join(fileIn(dataDir), 'in the way'), { recursive: true });
  await must(ziroom.searchListings(SEARCH));
  expect((await counting(() => ziroom.searchListings(SEARCH))).loads).toEqual([]);
  expect((await counting(() => another().searchListings(SEARCH))).loads).toHaveLength(1);
});

test('turned off, it reads again and makes no file', async () => {
  const { ziroom, dataDir, counting } = remembering(plainSite(5), { memoryMinutes: 0 });
  await must(ziroom.searchListings(SEARCH));
  expect((await counting(() => ziroom.searchListings(SEARCH))).loads).toHaveLength(1);
  expect(existsSync(fileIn(dataDir))).toBe(false);
});

test('it keeps to its bound, and what it dropped is read again', async () => {
  const site = new FakeSite({ roomsACity: 900 });
  const { ziroom, another, dataDir } = remembering(site, {}, { mostMemoryBytes: 150_000 });
  const all = { city: '武汉', rank_by: 'rent_per_sqm' };
  const first = await must(ziroom.searchListings(all));
  const size = 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size';
  expect(query(fileIn(dataDir), size)[0][0]).toBeLessThan(170_000);
  const again = await must(another().searchListings(all));
  expect([again.items, again.coverage.complete]).toEqual([first.items, true]);
});

test('its version is the hash of the code that reads what it holds', () => {
  const packages = fileURLToPath(new URL('../..', import.meta.url));
  const folders = [
    'core/src/homes',
    'list-parser/src',
    'detail-parser/src',
    'analysis/src/coverage',
  ];
  const files = folders.flatMap((folder) =>
    readdirSync(join(packages, folder), { recursive: true })
      .map((name) => `${folder}/${name}`.replaceAll('\\', '/'))
      .filter((name) => name.endsWith('.ts') && !name.includes('/messages/')),
  );
  const writers = ['reading/read-list-page', 'inventory/listings', 'inventory/city-facts'];
  const hash = createHash('sha256');
  for (const name of [...files.sort(), ...writers.map((each) => `ziroom-driver/src/${each}.ts`)]) {
    hash.update(readFileSync(join(packages, name), 'utf8').replaceAll('\r', ''));
  }
  expect(READERS_VERSION, 'put the expected value in store/memory/version.ts').toBe(
    hash.digest('hex').slice(0, 8),
  );
});
