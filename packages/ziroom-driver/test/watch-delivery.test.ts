import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../src/support/sqlite-connection.ts';
import { failing, must } from './harness.ts';
import { changesIn, onSite, plainSite, query } from './watch-harness.ts';

/** Watches 甲 and 乙, each on one room, and both rooms have become cheaper since. */
async function twoPriceCuts() {
  const started = onSite(plainSite(2));
  for (const [index, room] of started.rooms.entries()) {
    const url = `https://wh.ziroom.com/x/${room.id}.html`;
    await must(started.ziroom.createWatch({ name: '甲乙'[index], url }));
    room.rent -= 100;
  }
  return { ...started, cuts: started.rooms.map(({ id }) => `rent_changed ${id}`) };
}

const onReaching = (name, act) => ({ onProgress: (message) => message.includes(name) && act() });

test('changes are repeated until their report is acknowledged, whatever the check says', async () => {
  const { site, ziroom, cuts } = await twoPriceCuts();
  const later = { acknowledgeLater: true };
  expect(changesIn(await must(ziroom.checkWatches({}, later)))).toEqual(cuts);
  site.fault = () => 'forbidden';
  const blocked = await must(ziroom.checkWatches({}, later));
  expect([blocked.watches[0].status, changesIn(blocked)]).toEqual(['failed', cuts]);
  expect((await failing(ziroom.acknowledgeChanges({ ...blocked }))).code).toBe('invalid_argument');
  await must(ziroom.acknowledgeChanges(blocked));
  site.failNext();
  expect(changesIn(await must(ziroom.checkWatches()))).toEqual([]);
  expect(changesIn(await must(ziroom.checkWatches({ since: blocked.started_at })))).toEqual(cuts);
});

test('an acknowledgement covers only what its report held', async () => {
  const { rooms, ziroom, cuts } = await twoPriceCuts();
  const first = await must(ziroom.checkWatches({ name: '甲' }, { acknowledgeLater: true }));
  rooms[0].status = '待释放';
  await must(ziroom.checkWatches({}, { acknowledgeLater: true }));
  await must(ziroom.acknowledgeChanges(first));
  expect(changesIn(await must(ziroom.checkWatches()))).toEqual([
    cuts[1],
    `status_changed ${rooms[0].id}`,
  ]);
});

test('a cancelled call delivers nothing, and the next one has it all', async () => {
  const { ziroom, cuts } = await twoPriceCuts();
  const caller = new AbortController();
  const options = { signal: caller.signal, ...onReaching('乙', () => caller.abort()) };
  expect((await failing(ziroom.checkWatches({}, options))).code).toBe('timeout');
  expect(changesIn(await must(ziroom.checkWatches()))).toEqual(cuts);
});

test('a file that is locked at the second watch fails that one, and loses nothing', async () => {
  const { file, ziroom, cuts } = await twoPriceCuts();
  const other = await connect(file);
  const lock = () => other.exec('BEGIN IMMEDIATE');
  const report = await must(ziroom.checkWatches({}, onReaching('乙', lock)));
  other.exec('ROLLBACK');
  other.close();
  expect(report.watches).toMatchObject([
    {
      status: 'checked',
      changes: [{ kind: 'rent_changed' }],
      warnings: [expect.stringContaining('may repeat them')],
    },
    { status: 'failed', failure: { message: expect.stringContaining('locked') } },
  ]);
  expect(changesIn(await must(ziroom.checkWatches()))).toEqual(cuts);
});

test('an overtaken call leaves the changes to the other, and they survive its death', async () => {
  const { site, ziroom, another, cuts } = await twoPriceCuts();
  site.switches.latencyMs = 20;
  const callers = [ziroom, another()];
  const reports = await Promise.all(
    callers.map((one) => must(one.checkWatches({ name: '甲' }, { acknowledgeLater: true }))),
  );
  expect(reports.flatMap(changesIn)).toEqual([cuts[0]]);
  const overtaken = reports.findIndex((report) => report.watches[0].summary.includes('另一个进程'));
  await must(callers[overtaken].acknowledgeChanges(reports[overtaken]));
  expect(changesIn(await must(ziroom.checkWatches()))).toEqual(cuts);
});

test('after 90 days delivered changes and gone listings are pruned, but no undelivered change', async () => {
  const { rooms, file, ziroom } = onSite(plainSite(3));
  await must(ziroom.createWatch({ name: '甲', city: '武汉' }));
  rooms.pop();
  await must(ziroom.checkWatches());
  const last = rooms.pop();
  await must(ziroom.checkWatches({}, { acknowledgeLater: true }));
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 91 * 86_400_000);
  await must(ziroom.checkWatches({}, { acknowledgeLater: true }));
  expect(query(file, 'SELECT json_array_length(snapshot) FROM watches')).toEqual([[1]]);
  expect(changesIn(await must(ziroom.checkWatches({ since: '2020-01-01' })))).toEqual([
    `gone ${last.id}`,
  ]);
});
