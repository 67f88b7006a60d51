import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bringFolders } from '../src/store/moving/move-data.ts';
import { readChannels } from '../src/store/user/channel-file.ts';
import { formerDataFolders } from '../src/support/data-folder.ts';
import { must, scratchFolder } from './harness.ts';
import { changesIn, execute, onSite, plainSite, query } from './watch-harness.ts';

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function folders() {
  const site = plainSite(5);
  const [old, twin, now] = [onSite(site), onSite(site), onSite(site)];
  const move = () => bringFolders([old.dataDir, twin.dataDir], now.file);
  const names = async () =>
    (await must(now.ziroom.listWatches())).watches.map((w) => w.name).sort();
  return { site, old, twin, now, move, names };
}

const watch = (at, name, filters = {}) =>
  must(at.ziroom.createWatch({ name, city: '武汉', filters }));

test("the former folders are AppData's and Claude's twin of it, on Windows alone", () => {
  const home = scratchFolder();
  const local = join(home, 'AppData', 'Local');
  const made = [
    join(local, 'ziroom-mcp'),
    join(local, 'Packages', 'Claude_pzs8sxrjxfjjc', 'LocalCache', 'Local', 'ziroom-mcp'),
  ];
  const found = (platform) => formerDataFolders({ platform, home, environment: {} });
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

test('of two marks the later stays, whichever folder has it', async () => {
  const { old, twin, now, move } = folders();
  const [a, b] = old.rooms.map(({ id }) => `https://wh.ziroom.com/x/${id}.html`);
  for (const [at, url, mark] of [
    [old, a, 'saved'],
    [twin, b, 'saved'],
    [twin, a, 'rejected'],
    [old, b, 'rejected'],
  ]) {
    await must(at.ziroom.markListing({ url, mark, note: mark }));
  }
  await must(move());
  expect(query(now.file, 'SELECT url, mark, note FROM marks ORDER BY url')).toEqual([
    [a, 'rejected', 'rejected'],
    [b, 'rejected', 'rejected'],
  ]);
});

test('a repeat brings only what is new: nothing twice, and nothing that was deleted', async () => {
  const { old, twin, now, move, names } = folders();
  await watch(old, '甲');
  await watch(old, '乙');
  await watch(twin, '乙');
  await Promise.all([must(move()), must(move())]);
  await must(now.ziroom.deleteWatch('甲'));
  await watch(old, '丙');
  await must(move());
  expect(await names()).toEqual(['丙', '乙', '乙-2']);
});

test('a file of format 1 comes along whole', async () => {
  const { old, now, move } = folders();
  execute(old.file, readFileSync(new URL('./watch-format-1.sql', import.meta.url), 'utf8'));
  const sql = 'SELECT name, target, searches, snapshot, created_at FROM watches ORDER BY id';
  const before = query(old.file, sql);
  await must(move());
  expect(before.length).toBeGreaterThan(0);
  expect(query(now.file, sql)).toEqual(before);
  const events = 'SELECT at, change FROM events ORDER BY at, change';
  expect(query(now.file, events)).toEqual(query(old.file, events));
});

test('channels are joined, and other files copied, but for locks', async () => {
  const { old, twin, now, move } = folders();
  const bark = (id, key) => ({
    id,
    name: 'bark',
    kind: 'bark',
    address: `https://api.day.app/${key}`,
    added_at: '2026-12-01T00:00:00.000Z',
  });
  const file = ({ dataDir }) => join(dataDir, 'alerts', 'channels.json');
  write(file(old), JSON.stringify({ format: 1, channels: [bark('1', 'a')] }));
  write(file(twin), JSON.stringify({ format: 1, channels: [bark('2', 'a'), bark('3', 'b')] }));
  write(join(twin.dataDir, 'metro', '武汉.json'), 'metro');
  write(join(old.dataDir, 'alerts', 'runs.lock'), '');
  await must(move());
  expect((await must(readChannels(file(now)))).map(({ id, name }) => [id, name])).toEqual([
    ['1', 'bark'],
    ['3', 'bark-2'],
  ]);
  expect(readFileSync(join(now.dataDir, 'metro', '武汉.json'), 'utf8')).toBe('metro');
  expect(existsSync(join(now.dataDir, 'alerts', 'runs.lock'))).toBe(false);
});

test('a damaged file is named and left alone, and the other folder still comes', async () => {
  const { old, twin, move, names } = folders();
  write(old.file, 'not a database, though it is long enough to be taken for one');
  await watch(twin, '家');
  expect((await move())._unsafeUnwrapErr().message).toContain(`${old.file} is damaged`);
  expect([await names(), readFileSync(old.file, 'utf8').slice(0, 5)]).toEqual([['家'], 'not a']);
});
