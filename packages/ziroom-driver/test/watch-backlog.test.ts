// A backlog of changes that is too long for one reply.
import { expect, test } from 'vitest';
import { loadsOf, watchedWith } from './alert-harness.ts';
import { failing, must } from './harness.ts';
import { changesIn } from './watch-harness.ts';

async function withBacklog() {
  const watched = await watchedWith([], { rooms: 80, options: { fitsReplies: true } });
  await must(
    watched.ziroom.createWatch({ name: '便宜的', city: '武汉', filters: { rent: { max: 1395 } } }),
  );
  for (const room of watched.rooms) {
    room.rent -= 4;
  }
  await watched.run();
  return watched;
}

async function partsOf(ziroom, request) {
  const parts = [await must(ziroom.checkWatches(request))];
  while (parts.at(-1).cursor) {
    parts.push(await must(ziroom.checkWatches({ cursor: parts.at(-1).cursor })));
  }
  return parts;
}

test('it comes in parts that fit a reply, each change once, and so does since', async () => {
  const { site, ziroom } = await withBacklog();
  const oneCheck = await loadsOf(site, () =>
    must(ziroom.checkWatches({}, { acknowledgeLater: true })),
  );
  for (const request of [{}, { since: '2020-01-01' }]) {
    let parts = [];
    const loads = await loadsOf(site, async () => {
      parts = await partsOf(ziroom, request);
    });
    expect(loads).toHaveLength(oneCheck.length);
    expect(parts.length).toBeGreaterThan(2);
    expect(Math.max(...parts.map((part) => JSON.stringify(part).length))).toBeLessThan(20_000);
    expect(parts.flatMap(changesIn)).toHaveLength(120);
    expect(parts[0].warnings).toEqual([expect.stringContaining('cursor')]);
    expect(parts[0].watches.map(({ summary }) => summary).join()).not.toContain('没有变化');
  }
  expect(changesIn(await must(ziroom.checkWatches()))).toEqual([]);
});

test('only what was given is acknowledged, so a caller that ignores the cursor loses nothing', async () => {
  const { ziroom } = await withBacklog();
  const given = [];
  for (let calls = 0; calls < 6; calls++) {
    given.push(...changesIn(await must(ziroom.checkWatches())));
  }
  expect(given).toHaveLength(120);
  expect((await failing(ziroom.checkWatches({ cursor: 'next' }))).message).toContain(
    'did not come from a check',
  );
});
