import { chmodSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createZiroom } from '../src/index.ts';
import { connect } from '../src/support/sqlite-connection.ts';
import { inMemory, must, scratchFolder } from './harness.ts';

const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const modesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => [name, modeOf(join(folder, name))]),
  );

function writeForAll(path, mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true });
  chmodSync(dirname(path), 0o755);
  writeFileSync(path, '');
  chmodSync(path, mode);
}

describe.skipIf(process.platform === 'win32')('what is stored is for its owner alone', () => {
  test.each([
    ['DELETE', ['a.sqlite', 'a.sqlite-journal']],
    ['WAL', ['a.sqlite', 'a.sqlite-shm', 'a.sqlite-wal']],
  ])('any new SQLite file, with its %s journal', async (journal, names) => {
    const folder = scratchFolder();
    const db = await connect(join(folder, 'a.sqlite'));
    onTestFinished(() => db.close());
    db.exec(`PRAGMA journal_mode = ${journal}; BEGIN; CREATE TABLE t (x)`);
    expect(modesIn(folder)).toEqual(Object.fromEntries(names.map((name) => [name, '600'])));
  });

  test('a SQLite file that exists, which stays read-only if it was', async () => {
    const folder = scratchFolder();
    writeForAll(join(folder, 'a.sqlite'), 0o444);
    writeForAll(join(folder, 'a.sqlite-journal'));
    (await connect(join(folder, 'a.sqlite'))).close();
    expect(modesIn(folder)).toEqual({ 'a.sqlite': '400', 'a.sqlite-journal': '600' });
  });

  test('all that a sitting writes', async () => {
    const dataDir = join(scratchFolder(), 'data');
    const { ziroom } = inMemory({}, { dataDir });
    const { items } = await must(ziroom.searchListings({ city: '武汉', max_pages: 1 }));
    await must(ziroom.markListing({ url: items[0].url, mark: 'saved' }));
    const { page_id } = await must(ziroom.savePage('<p>page</p>'));
    const modes = modesIn(dataDir);
    expect(modes).toMatchObject({ 'watches-fake.sqlite': '600', [`pages/${page_id}.html`]: '600' });
    expect(new Set([modeOf(dataDir), ...Object.values(modes)])).toEqual(new Set(['600', '700']));
  });

  test("an earlier release's files, at the first call, and none of the user's own", async () => {
    const dataDir = scratchFolder();
    for (const name of ['watches.sqlite', 'pages/a.png', 'metro/a.geojson', 'mine/a.txt']) {
      writeForAll(join(dataDir, name));
    }
    symlinkSync(join(dataDir, 'mine', 'a.txt'), join(dataDir, 'pages', 'link'));
    await must(inMemory({}, { dataDir }).ziroom.getAlerts());
    expect(modeOf(dataDir)).toBe('755');
    expect(modesIn(dataDir)).toEqual({
      'watches.sqlite': '600',
      pages: '700',
      'pages/a.png': '600',
      'pages/link': '644',
      metro: '700',
      'metro/a.geojson': '600',
      mine: '755',
      'mine/a.txt': '644',
    });
  });

  test('the default folder itself', async () => {
    const ziroom = createZiroom({ backend: 'fake' });
    onTestFinished(() => ziroom.close());
    writeForAll(join(ziroom.dataFolder, 'moved.json'));
    await must(ziroom.getAlerts());
    expect(modeOf(ziroom.dataFolder)).toBe('700');
  });
});
