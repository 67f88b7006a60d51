import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createZiroom } from '../src/index.ts';
import { importWatches } from '../src/store/former/import-watches.ts';
import * as dataFolder from '../src/support/data-folder.ts';
import { must, scratchFolder } from './harness.ts';
import { changesIn, execute, onSite, plainSite, query } from './watch-harness.ts';

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function folders() {
  const site = plainSite(5);
  const [old, twin, now] = [onSite(site), onSite(site), onSite(site)];
  const move = () => importWatches([old.dataDir, twin.dataDir], now.file);
  const names = async () =>
    (await must(now.ziroom.listWatches())).watches.map((w) => w.name).sort();
  return { site, old, twin, now, move, names };
}

const DAMAGE = 'not a database, though it is long enough to be taken for one';
const dump = (name) => new URL(name, import.meta.url);
const restore = (file, format) =>
  execute(file, readFileSync(dump(`./watch-format-${format}.sql`), 'utf8'));

const watch = (at, name, filters = {}) =>
  must(at.ziroom.createWatch({ name, city: '武汉', filters }));

test("the former folders are AppData's and Claude's twin of it, on Windows alone", () => {
  const home = scratchFolder();
  const local = join(home, 'AppData', 'Local');
  const made = [
    join(local, 'ziroom-mcp'),
    join(local, 'Packages', 'Claude_pzs8sxrjxfjjc', 'LocalCache', 'Local', 'ziroom-mcp'),
  ];
  const found = (platform) => dataFolder.formerDataFolders({ platform, home, environment: {} });
  expect(found('win32')).toEqual([]);
  for (const folder of [...made, join(local, 'Packages', 'Claude_empty')]) {
    mkdirSync(folder, { recursive: true });
  }
  expect([found('win32'), found('linux')]).toEqual([made, []]);
});

test('two watches of one name are both kept, each with the changes that it has yet to tell', async () => {
  const { old, twin, now, move, names } = folders();
  const [first, second] = old.rooms;
  await watch(old, '家');
  await watch(twin, '家');
  await watch(twin, '家-2');
  first.rent -= 100;
  await must(old.ziroom.checkWatches());
  await must(twin.ziroom.checkWatches({}, { acknowledgeLater: true }));
  second.rent -= 5;

  await must(move());
  expect(await names()).toEqual(['家', '家-2', '家-3']);
  const told = async (name) => changesIn(await must(now.ziroom.checkWatches({ name })));
  expect(await told('家')).toEqual([`rent_changed ${second.id}`]);
  expect(await told('家-3')).toEqual([`rent_changed ${first.id}`, `rent_changed ${second.id}`]);
});

test('a file is imported once, even by two at a time, and a deleted watch stays deleted', async () => {
  const { old, twin, now, move, names } = folders();
  await watch(old, '甲');
  await watch(old, '乙');
  await watch(twin, '乙');
  await Promise.all([must(move()), must(move())]);
  await must(now.ziroom.deleteWatch('甲'));
  await watch(old, '丙');
  await must(move());
  expect(await names()).toEqual(['乙', '乙-2']);
});

test.each([1, 2])('a file of format %i comes whole, and is not changed', async (format) => {
  const { old, now, move } = folders();
  restore(old.file, format);
  const bytes = readFileSync(old.file);
  await must(move());
  expect(readFileSync(old.file).equals(bytes)).toBe(true);

  // Opening the old file in place shows what it holds in today's format.
  await must(old.ziroom.listWatches());
  for (const sql of [
    'SELECT name, target, searches, snapshot, gaps, created_at FROM watches ORDER BY id',
    'SELECT at, delivered_at, change FROM events ORDER BY at, change',
    'SELECT consumer FROM cursors ORDER BY consumer',
  ]) {
    expect(query(now.file, sql), sql).not.toEqual([]);
    expect(query(now.file, sql), sql).toEqual(query(old.file, sql));
  }
});

test('a watch that a moved.json of format 1 lists does not come back', async () => {
  const { old, twin, now, move, names } = folders();
  restore(old.file, 1);
  copyFileSync(dump('./moved-format-1.json'), join(now.dataDir, 'moved.json'));
  await watch(twin, '家');
  await must(move());
  expect(await names()).toEqual(['家']);
});

test('a damaged moved.json is named, and nothing is imported', async () => {
  const { old, now, move, names } = folders();
  restore(old.file, 1);
  const file = join(now.dataDir, 'moved.json');
  write(file, '{');
  expect((await move())._unsafeUnwrapErr().note.cause).toEqual({ code: 'store_damaged', file });
  expect(await names()).toEqual([]);
});

test('a damaged file is named and left alone, and the other folder still comes', async () => {
  const { old, twin, move, names } = folders();
  write(old.file, DAMAGE);
  await watch(twin, '家');
  const { cause } = (await move())._unsafeUnwrapErr().note;
  expect(cause).toEqual({ code: 'store_damaged', file: old.file });
  expect(await names()).toEqual(['家']);
  expect(readFileSync(old.file, 'utf8')).toBe(DAMAGE);
});

test('a failed import fails the call, and is tried again until it succeeds', async () => {
  const { old } = folders();
  const found = vi.spyOn(dataFolder, 'formerDataFolders').mockReturnValue([old.dataDir]);
  const ziroom = createZiroom({ backend: 'fake' });
  onTestFinished(async () => {
    found.mockRestore();
    await ziroom.close();
    rmSync(join(ziroom.dataFolder, 'watches-fake.sqlite'), { force: true });
  });
  write(old.file, DAMAGE);
  expect((await ziroom.listWatches())._unsafeUnwrapErr().message).toContain(
    `The watches of an earlier release could not be imported. ${old.file} is damaged.`,
  );

  rmSync(old.file);
  restore(old.file, 1);
  expect((await must(ziroom.listWatches())).watches.map(({ name }) => name)).toEqual(['光谷']);
  await must(ziroom.listWatches());
  expect(found).toHaveBeenCalledTimes(2);
});
