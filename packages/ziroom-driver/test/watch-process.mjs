// A process of its own that checks the watches in a folder, on the built package: node
// watch-process.mjs FOLDER MODE
import { createZiroomOn, FakeSite } from '../dist/fake.js';

const [dataDir, mode] = process.argv.slice(2);
const site = new FakeSite({ roomsACity: 90, latencyMs: 20 });
for (const room of site.rooms('武汉')) {
  room.rent += 10;
}

if (mode === 'die') {
  // Dies with the new snapshot written to the file but not committed.
  const Database =
    process.getBuiltinModule('node:sqlite')?.DatabaseSync ?? (await import('libsql')).default;
  const { prepare } = Database.prototype;
  Database.prototype.prepare = function (sql) {
    if (sql.startsWith('UPDATE')) {
      this.exec('PRAGMA cache_size = 1; PRAGMA cache_spill = 1');
    }
    if (sql.startsWith('INSERT INTO events')) {
      process.kill(process.pid, 'SIGKILL');
    }
    return prepare.call(this, sql);
  };
}
function onProgress(message) {
  if (mode === 'die-between' && message.includes('(2 of 3)')) {
    process.kill(process.pid, 'SIGKILL');
  }
}
process.once('message', async () => {
  const report = await createZiroomOn(site, { dataDir }).checkWatches({}, { onProgress });
  process.send(report.isOk() ? report.value : report.error, () => process.disconnect());
});
process.send('ready');
