import { fork } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rulesSchema } from '@ziroom/analysis';
import { filtersSchema } from '@ziroom/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../src/store/user/database.ts';
import { MIGRATIONS } from '../src/store/user/migrations.ts';
import { storedTarget } from '../src/store/user/stored-schemas.ts';
import { defaultDataFolder } from '../src/support/data-folder.ts';
import { servePushServices } from '../testing/index.ts';
import { failing, inMemory, must, roomUrl, scratchFolder } from './harness.ts';
import { brief, changesIn, execute, onSite, plainSite, query } from './watch-harness.ts';

function stored() {
  const dataDir = scratchFolder();
  return {
    dataDir,
    file: join(dataDir, 'watches-fake.sqlite'),
    ...inMemory({ roomsACity: 90 }, { dataDir }),
  };
}

const FORMAT_1 = readFileSync(new URL('./watch-format-1.sql', import.meta.url), 'utf8');
const FORMAT_2 = readFileSync(new URL('./watch-format-2.sql', import.meta.url), 'utf8');

test('a file in format 1 opens whole', async () => {
  vi.setSystemTime('2026-12-02');
  const { file, site, ziroom } = stored();
  execute(file, FORMAT_1);
  Object.assign(roomUrl(site).room, {
    id: '42',
    community: '旧楼盘',
    rent: 1400,
    daily: false,
    area: 12,
    status: '待释放',
  });
  const { watches } = await must(ziroom.checkWatches({ since: '2026-11-01' })).finally(
    vi.useRealTimers,
  );
  expect(watches[0].changes).toMatchObject([
    { kind: 'new' },
    { kind: 'rent_changed', rent_history: [{ rent: 1500 }, { rent: 1400 }] },
  ]);
});

/** The library on a dump, the day after it was made. Its room 42 is as the dump has it. */
function onDump(dump: string) {
  vi.setSystemTime('2026-12-02');
  onTestFinished(() => void vi.useRealTimers());
  const started = onSite(plainSite(1));
  execute(started.file, dump);
  Object.assign(started.rooms[0], {
    id: '42',
    community: '旧楼盘',
    rent: 1500,
    area: 12,
    status: '待释放',
  });
  return started;
}

test("format 1's changes count as delivered, and its readings may have missed any listing", async () => {
  const { rooms, ziroom } = onDump(FORMAT_1);
  rooms.push({ ...rooms[0], id: '43' });
  const { watches } = await must(ziroom.checkWatches());
  expect(watches[0].changes).toMatchObject([
    { kind: 'new', listing_id: '43', possibly_missed: true },
  ]);
});

test('a file in format 2 opens whole', async () => {
  const { ziroom } = onDump(FORMAT_2);
  expect((await must(ziroom.listWatches())).watches).toMatchObject([
    { name: '光谷', listings: 1, rules: { min_area: 8 } },
    { name: '全城', pending: true },
    { name: '这套', failure: { code: 'timeout' } },
  ]);
  const { watches } = await must(ziroom.checkWatches());
  expect(watches.map(({ name, status, changes }) => [name, status, brief(changes)])).toEqual([
    ['光谷', 'checked', ['rent_changed 42']],
    ['全城', 'checked', []],
    ['这套', 'failed', []],
  ]);
  // The pages of a paused reading are disposable, so it begins again.
  expect(watches[1].summary).toMatch(/现有 \d 套/);
  expect((await must(ziroom.listMarkedListings())).listings).toMatchObject([
    { listing_id: '43', mark: 'saved', note: '采光好', rent: 1700, changes: ['gone'] },
  ]);
});

test.each([
  ['had been told all', 2, []],
  [
    'had been told of the room, and not of its cut',
    1,
    [expect.stringContaining('1600 元/月 → 1500 元/月')],
  ],
  ['had been told nothing', 0, [expect.stringMatching(/【新上】.*\n1500 元\/月/)]],
])('a channel that in format 2 %s gets just the rest', async (_, cursor, expected) => {
  const services = await servePushServices();
  onTestFinished(() => services.close());
  const { ziroom, file } = onDump(FORMAT_2);
  const channel = {
    ...services.channel('ntfy'),
    id: 'c',
    name: 'ntfy',
    added_at: '2026-11-29T00:00:00.000Z',
  };
  mkdirSync(join(ziroom.dataFolder, 'alerts'));
  writeFileSync(
    join(ziroom.dataFolder, 'alerts', 'channels.json'),
    JSON.stringify({ format: 1, channels: [channel] }),
  );
  execute(file, `INSERT INTO cursors VALUES ('channel:c', 1, ${cursor}); DELETE FROM marks`);
  await must(ziroom.deliverAlerts());
  expect(services.inbox('ntfy')).toEqual(expected);
});

test('a file in format 3 opens whole', async () => {
  const { ziroom } = onDump(readFileSync(new URL('./watch-format-3.sql', import.meta.url), 'utf8'));
  expect((await must(ziroom.listWatches())).watches).toMatchObject([
    {
      name: '光谷',
      listings: 1,
      min_rent_change: 50,
      below_fair_rent: true,
      problems: ['outgrown'],
    },
  ]);
  expect((await must(ziroom.listMarkedListings())).listings).toMatchObject([
    {
      listing_id: '43',
      note: '采光好',
      changes: ['gone'],
      rent_history: [{ rent: 1700 }, { rent: 1650 }],
    },
  ]);
  expect(changesIn(await must(ziroom.checkWatches()))).toContain('new 42');
});

test('every filter and rule of a request can be stored', () => {
  const { filters, rules } = storedTarget.shape;
  expect(Object.keys(filters.unwrap().shape)).toEqual(Object.keys(filtersSchema.shape));
  expect(Object.keys(rules.unwrap().shape)).toEqual(Object.keys(rulesSchema.shape));
});

test.each(['snapshot', 'target'])(
  'a row with a damaged %s fails alone, and is left as it is',
  async (column) => {
    const { file, site, rooms, ziroom } = onDump(
      `${FORMAT_1} UPDATE watches SET ${column} = '[{';`,
    );
    await must(ziroom.createWatch({ name: '这套', url: roomUrl(site).url }));
    const row = () => query(file, 'SELECT * FROM watches WHERE id = 1');
    const before = row();
    rooms[0].rent -= 100;
    const damaged = {
      name: '光谷',
      failure: { code: 'internal_error', message: expect.stringContaining('damaged') },
    };
    const report = await must(ziroom.checkWatches());
    expect(report.watches).toMatchObject([{ ...damaged, status: 'failed' }, { status: 'checked' }]);
    expect(changesIn(report)).toEqual(['rent_changed 42']);
    expect((await must(ziroom.listWatches())).watches).toMatchObject([damaged, { name: '这套' }]);
    expect(row()).toEqual(before);
    expect([await must(ziroom.deleteWatch('光谷')), row()]).toEqual([{ deleted: true }, []]);
  },
);

test("a file in the data folder's place is an error, not an empty list", async () => {
  const dataDir = join(scratchFolder(), 'data');
  writeFileSync(dataDir, '');
  const { ziroom } = inMemory({}, { dataDir });
  for (const call of [ziroom.listWatches(), ziroom.checkWatches(), ziroom.deleteWatch('x')]) {
    expect((await failing(call)).message).toContain('ZIROOM_DATA_DIR');
  }
});

// Root may read any folder, and Windows has no such modes.
test.skipIf(!process.getuid?.())('a data folder that may not be read is an error', async () => {
  const { dataDir, ziroom } = stored();
  chmodSync(dataDir, 0);
  const checked = await ziroom.checkWatches();
  chmodSync(dataDir, 0o700);
  expect((await failing(checked)).message).toContain('EACCES');
});

test('a migration keeps the watches, and one that fails changes nothing', async () => {
  const { file } = stored();
  execute(file, FORMAT_1);
  const before = readFileSync(file);
  await expect(
    openDatabase(file, [...MIGRATIONS, 'DELETE FROM watches; nonsense']),
  ).rejects.toThrow();
  expect(readFileSync(file).equals(before)).toBe(true);
  const db = await openDatabase(file, [
    ...MIGRATIONS,
    "ALTER TABLE watches ADD note TEXT DEFAULT 'x'",
  ]);
  expect(
    db
      .prepare('SELECT name, note, user_version FROM watches, pragma_user_version')
      .all()
      .map(Object.values),
  ).toEqual([['光谷', 'x', MIGRATIONS.length + 1]]);
  db.close();
});

test.each([
  ['newer release', (file) => execute(file, 'PRAGMA user_version = 99')],
  [
    'not a file of watches',
    (file) => execute(file, 'PRAGMA application_id = 0; PRAGMA user_version = 0'),
  ],
  ['damaged', (file) => writeFileSync(file, 'This is no database. '.repeat(300))],
  ['damaged', (file) => writeFileSync(file, readFileSync(file).subarray(0, 9000))],
  ['damaged', (file) => writeFileSync(file, readFileSync(file).fill(0xff, 4096, 4200))],
])('a file is refused as "%s", and left untouched', async (message, spoil) => {
  const { dataDir, file, site, ziroom } = stored();
  execute(file, FORMAT_1);
  spoil(file);
  const before = readFileSync(file);
  for (const call of [
    () => ziroom.listWatches(),
    () => ziroom.checkWatches(),
    () => ziroom.createWatch({ name: 'x', url: roomUrl(site).url }),
  ]) {
    expect((await failing(call())).message).toContain(message);
  }
  expect([readFileSync(file).equals(before), readdirSync(dataDir)]).toEqual([
    true,
    ['watches-fake.sqlite'],
  ]);
});

test('no roommate or steward is stored, and listing watches loads no page', async () => {
  const { file, site, ziroom } = stored();
  await must(
    ziroom.createWatch({
      name: 'a',
      url: roomUrl(site, (room) => room.others?.includes('男')).url,
    }),
  );
  await must(ziroom.checkWatches());
  expect(readFileSync(file, 'utf8')).not.toMatch(/男|天秤座|管家|4000000000/);
  site.log.length = 0;
  expect([(await must(ziroom.listWatches())).watches.length, site.log]).toEqual([1, []]);
});

test('until there is a watch, no file is made', async () => {
  const { dataDir, ziroom } = stored();
  await Promise.all(
    [ziroom.listWatches(), ziroom.checkWatches(), ziroom.deleteWatch('x')].map(must),
  );
  expect(readdirSync(dataDir)).toEqual([]);
});

test("the default folder is the platform's", () => {
  const folder = (platform, home) => defaultDataFolder({ platform, home, environment: {} });
  expect([
    folder('win32', 'C:\\Users\\a'),
    folder('darwin', '/Users/a'),
    folder('linux', '/home/a'),
  ]).toEqual([
    'C:\\Users\\a\\.ziroom-mcp',
    '/Users/a/Library/Application Support/ziroom-mcp',
    '/home/a/.local/share/ziroom-mcp',
  ]);
});

describe('several processes, which see every rent 10 yuan higher', () => {
  async function watched() {
    const store = stored();
    const created = [];
    for (const area of ['洪山', '武昌', '江汉']) {
      created.push(
        await must(
          store.ziroom.createWatch({ name: area, city: '武汉', filters: { area: [area] } }),
        ),
      );
    }
    return { ...store, listings: created.reduce((sum, watch) => sum + watch.listings, 0) };
  }
  async function checker(dataDir: string, mode = 'live') {
    const child = fork(new URL('./watch-process.mjs', import.meta.url), [dataDir, mode], {
      execArgv: [],
    });
    await once(child, 'message');
    return (event = 'message') => child.send('go') && once(child, event);
  }
  const changed = (reports) =>
    reports.flatMap(([report]) =>
      report.watches.flatMap((watch) => watch.changes.map((change) => change.url)),
    );

  test('checking at once report each change once', async () => {
    const { dataDir, listings } = await watched();
    const checkers = await Promise.all([checker(dataDir), checker(dataDir)]);
    const reports = await Promise.all(checkers.map((go) => go()));
    expect([changed(reports).length, new Set(changed(reports)).size]).toEqual([listings, listings]);
    expect(JSON.stringify(reports)).toContain('另一个进程');
  });

  test('one killed between two watches loses none of the changes that it had recorded', async () => {
    const { dataDir, file, listings } = await watched();
    await (await checker(dataDir, 'die-between'))('exit');
    expect(query(file, 'SELECT count(DISTINCT watch_id) FROM events')).toEqual([[1]]);
    expect(changed([await (await checker(dataDir))()])).toHaveLength(listings);
  });

  test('one killed as it writes leaves a file that opens whole, with the changes still to report', async () => {
    const { dataDir, listings } = await watched();
    await (await checker(dataDir, 'die'))('exit');
    expect(readdirSync(dataDir)).toContain('watches-fake.sqlite-journal');
    expect(changed([await (await checker(dataDir))()])).toHaveLength(listings);
  });
});
