// Pacing, blocks, time limits and drift, where no real browser is needed to see them.

import { PASS_COOKIE } from '@ziroom/fake-site';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { expectTruthful, failing, inMemory, must, roomUrl } from './harness.ts';

afterEach(() => vi.useRealTimers());

test('page loads keep their gap across searches and listings, and twice the gap after a 429', async () => {
  const { site, ziroom } = inMemory({ roomsACity: 20 }, { minIntervalMs: 100 });
  const { url } = roomUrl(site);
  const times = [];
  const answer = site.answer.bind(site);
  site.answer = (request) => {
    const askedAt = performance.now();
    const served = answer(request);
    if (site.log.at(-1).isPage) {
      times.push(askedAt);
    }
    return served;
  };
  const leastGap = async () => {
    times.length = 0;
    await Promise.all(
      [ziroom.openSearch({ city: '北京' }), ziroom.getListing(url), ziroom.getListing(url)].map(
        must,
      ),
    );
    return (times[2] - times[0]) / 2;
  };
  expect(await leastGap()).toBeGreaterThan(90);
  site.failNext('rate_limited');
  await failing(ziroom.openSearch({ city: '北京' }));
  expect(await leastGap()).toBeGreaterThan(180);
});

describe('a blocked tab', () => {
  test('one stays open for five minutes, and its cookies reach every other context', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { site, ziroom, tabs } = inMemory();
    const search = await must(ziroom.openSearch({ city: '武汉' }));
    const [own] = tabs;
    own.setCookie('other=1');
    site.switches.gate = 'verification';
    expect((await failing(ziroom.getListing(roomUrl(site).url))).message).toContain(
      'complete the check in the browser window',
    );
    await failing(ziroom.openSearch({ city: '北京' }));
    await failing(search.sort('price_asc'));
    const [, held, ...more] = tabs;
    expect([held.url, more]).toEqual([roomUrl(site).url, []]);

    held.setCookie(PASS_COOKIE);
    expect((await must(search.sort('price_asc'))).state_version).toBe(2);
    await vi.advanceTimersByTimeAsync(299_000);
    expect(tabs.has(held)).toBe(true);
    await vi.advanceTimersByTimeAsync(2000);
    expect([...tabs]).toEqual([own]);
    await must(ziroom.getListing(roomUrl(site).url));
    expect(site.log.findLast(({ isPage }) => isPage).cookie).toBe(`other=1; ${PASS_COOKIE}`);
  });

  test('none stays when headless, and the message says to turn that off', async () => {
    const { site, ziroom, tabs } = inMemory({}, { headless: true });
    site.failNext('empty_body');
    expect((await failing(ziroom.openSearch({ city: '北京' }))).message).toContain(
      'turn headless off',
    );
    expect(tabs.size).toBe(0);
  });
});

test('the time limit takes in the wait in the queue', async () => {
  const { site, ziroom } = inMemory({ roomsACity: 20 }, {}, { callLimitMs: 1000 });
  const search = await must(ziroom.openSearch({ city: '武汉' }));
  site.fault = () => 'hang';
  const errors = await Promise.all([search.sort('price_asc'), search.results()].map(failing));
  expect(errors.map(({ code }) => code)).toEqual(['timeout', 'timeout']);
  expect((await failing(ziroom.getListing(roomUrl(site).url, { timeoutSeconds: 0.05 }))).code).toBe(
    'timeout',
  );
});

test('an idle search expires, and closing one stops its call', async () => {
  const { site, ziroom, tabs } = inMemory({ roomsACity: 20 }, { sessionTtlSeconds: 0.2 });
  const idle = await must(ziroom.openSearch({ city: '武汉' }));
  const busy = await must(ziroom.openSearch({ city: '武汉' }));
  site.failNext('hang');
  const hanging = failing(busy.sort('price_asc'));
  await vi.waitUntil(() => tabs.size === 1);
  expect([ziroom.findSearch(idle.id), ziroom.findSearch(busy.id)]).toEqual([undefined, busy]);
  await busy.close();
  expect([(await hanging).code, tabs.size]).toEqual(['session_not_found', 0]);
});

describe('drift costs only the part that drifted', () => {
  test('an unknown row, extra wrappers and a broken card', async () => {
    const { site, ziroom } = inMemory({ unknownRow: true, extraWrappers: true });
    const search = await must(ziroom.openSearch({ city: '武汉' }));
    const { current_url } = await must(search.select('楼层', '高层'));
    await expectTruthful(site, search, { other: [{ field_id: '楼层', values: ['高层'] }] });
    const [broken, ...intact] = site.truth(current_url, 2).onPage;
    site.switches.brokenCard = broken.id;
    const { items, warnings } = await must(search.results({ page: 2 }));
    expect({ listed: items.length, warning: warnings[0] }).toEqual({
      listed: intact.length,
      warning: expect.stringContaining('We left out 1 listing'),
    });
    expect((await must(ziroom.getListing(roomUrl(site).url))).listing).toMatchObject({
      lock: '智能门锁',
      built_year: 2008,
    });
  });

  test('a sprite that hangs', async () => {
    const { site, ziroom } = inMemory({ sprites: 'hanging' });
    const { listing } = await must(ziroom.getListing(roomUrl(site).url, { timeoutSeconds: 1 }));
    expect(listing).toMatchObject({ rent: null, community: roomUrl(site).room.community });
  });

  test('a condition that the site no longer offers when a search is reopened', async () => {
    const { site, ziroom, tabs } = inMemory({ unknownRow: true });
    const search = await must(ziroom.openSearch({ city: '武汉' }));
    await must(search.select('楼层', '高层'));
    site.switches.unknownRow = false;
    [...tabs][0].moved = true;
    expect(await must(search.results())).toMatchObject({
      state_version: 2,
      filters_verified: false,
      warnings: [expect.stringContaining('no longer offers')],
    });
  });
});
