// The site misbehaves, on every backend.

import { SELF_RELOADING } from '@ziroom/fake-site';
import { expect, test, vi } from 'vitest';
import { expectTruthful, failing, must, onEveryBackend, roomUrl } from './harness.ts';
import { LOAD_LIMIT, withTimeUpAtHang } from './time-limit.ts';

const BLOCKS = [
  'forbidden',
  'intercepted',
  'status_567',
  'verification',
  'slider',
  'empty_body',
  'titled_but_empty',
  'endless_check',
];
const OTHERS = {
  rate_limited: 'site_unavailable',
  server_error: 'site_unavailable',
  broken_off: 'site_unavailable',
  not_found: 'site_unavailable',
  other_city: 'site_unavailable',
  off_site: 'site_unavailable',
  unknown_page: 'parse_error',
  download: 'parse_error',
  oversized: 'parse_error',
};

onEveryBackend((start) => {
  const inXihu = async (switches = {}, tuning = {}) => {
    const started = start(switches, {}, tuning);
    const search = await must(started.ziroom.openSearch({ url: 'https://hz.ziroom.com/z/d1/' }));
    return { ...started, search };
  };

  test('each fault is its own error, is not retried, and the search goes on afterwards', async () => {
    const { site, search, refused = [] } = await inXihu({}, { checkWaitMs: 300 });
    for (const [fault, code] of [
      ...BLOCKS.map((block) => [block, 'access_blocked']),
      ...Object.entries(OTHERS),
    ]) {
      site.failNext(fault);
      site.log.length = 0;
      expect([fault, (await failing(search.select('orientation', '南'))).code]).toEqual([
        fault,
        code,
      ]);
      expect(
        site.pageLoads().filter((url) => url.includes('//hz.')),
        fault,
      ).toHaveLength(1);
      expect((await expectTruthful(site, search, { area: ['西湖'] })).state_version).toBe(1);
    }
    expect(refused.filter((host) => /example\.test|ziroom/.test(host))).toEqual([]);
  });

  test('a hang between the loads of one change leaves the earlier state', async () => {
    const { site, search } = await inXihu({}, LOAD_LIMIT);
    site.failNext(undefined, 'hang');
    const change = withTimeUpAtHang(site, () => search.select('area', '滨江/长河'));
    expect((await failing(change)).code).toBe('timeout');
    expect((await expectTruthful(site, search, { area: ['西湖'] })).state_version).toBe(1);
  });

  test('a loop of redirects is given up after a few hops, and not tried again', async () => {
    const { site, ziroom } = start();
    site.fault = () => 'loop';
    expect([
      (await failing(ziroom.getListing(roomUrl(site).url))).code,
      site.pageLoads().length,
    ]).toEqual(['site_unavailable', 5]);
  });

  test('the self-reloading check is waited out', async () => {
    const { site, ziroom, search } = await inXihu(
      { gate: 'self_reloading' },
      { checkWaitMs: 8000 },
    );
    await expectTruthful(site, search, { area: ['西湖'] });
    expect((await must(ziroom.getListing(roomUrl(site).url))).listing.rent).toBe(
      roomUrl(site).room.rent,
    );
  });

  test('so is one with status 412 and a script that we do not know, and only once', async () => {
    const { site, ziroom } = start({ gate: 'self_reloading' }, {}, { checkWaitMs: 8000 });
    const body = String(SELF_RELOADING.body).replace('EO_Bot_Ssid __tst_status', '');
    const answer = site.answer.bind(site);
    site.answer = (request) => {
      const served = answer(request);
      return served.reloadsWith ? { ...served, status: 412, body } : served;
    };
    await must(ziroom.getListing(roomUrl(site).url));
    await must(ziroom.getListing(roomUrl(site).url));
    expect(site.pageLoads()).toHaveLength(3);
  });

  test('a page is decoded by its declared charset', async () => {
    const { site, ziroom } = start();
    const inGbk = Buffer.from('c7ebc7f3d2d1b1bbc0b9bdd8', 'hex');
    const body = Buffer.concat([Buffer.from('<title>'), inGbk, Buffer.from('</title><p>0')]);
    site.answer = () => ({
      status: 200,
      headers: { 'content-type': 'text/html; charset=gbk' },
      body,
    });
    expect((await failing(ziroom.getListing(roomUrl(site).url))).message).toContain('请求已被拦截');
  });

  test.each([{ hangingScript: true, imageDelayMs: Infinity }, { busyScript: true }])(
    'nothing waits on %j',
    async (switches) => {
      const { site, search } = await inXihu(switches);
      await must(search.select('orientation', '南'));
      await must(search.select('orientation', '北'));
      await expectTruthful(site, search, { area: ['西湖'], orientation: ['南', '北'] });
    },
  );

  test('the first page, served in place of the second, is not read as the second', async () => {
    const { search } = await inXihu({ ignores: ['page'] });
    expect(await failing(search.results({ page: 2 }))).toMatchObject({
      code: 'site_unavailable',
      message: expect.stringContaining('served page 1'),
    });
  });

  test('a sprite that cannot be had costs only the prices, until it is back', async () => {
    const { site, search, refused = [] } = await inXihu({ altTexts: false, sprites: 'missing' });
    for (const [sprites, cause] of Object.entries({
      missing: '404',
      corrupt: 'incomplete',
      oversized: '1 MB',
      off_site: "not on one of Ziroom's https hosts",
    })) {
      site.switches.sprites = sprites;
      const { items, warnings } = await must(search.results());
      expect([items.length, new Set(items.map((item) => item.rent))]).toEqual([
        29,
        new Set([null]),
      ]);
      expect(warnings.join()).toContain(cause);
    }
    expect(refused.filter((host) => host.includes('example.test'))).toEqual([]);
    site.switches.sprites = 'served';
    await expectTruthful(site, search, { area: ['西湖'] });
  });

  test('a listing is asked for again after a passing fault, and only then', async () => {
    const { site, ziroom } = start();
    const { url } = roomUrl(site);
    site.failNext('server_error', 'broken_off', 'rate_limited');
    expect((await must(ziroom.getListing(url))).url).toBe(url);
    const outcomes = {
      forbidden: 'access_blocked',
      taken_down: 'listing_not_found',
      other_city: 'site_unavailable',
      unknown_page: 'parse_error',
    };
    for (const [fault, code] of Object.entries(outcomes)) {
      site.failNext(fault);
      expect((await failing(ziroom.getListing(url))).code).toBe(code);
    }
    site.failNext('server_error', 'server_error');
    expect((await failing(ziroom.getListing(url, { retries: 1 }))).message).toContain('HTTP 502');
  });

  test('a cancelled call keeps the earlier state, also for the call queued behind it', async () => {
    const { site, search } = await inXihu();
    const cancel = new AbortController();
    site.failNext('hang');
    const calls = ['南', '北'].map((option) =>
      failing(search.select('orientation', option, { signal: cancel.signal })),
    );
    await vi.waitUntil(() => site.pageLoads().length === 2, 10_000);
    cancel.abort();
    expect((await Promise.all(calls)).map(({ message }) => message)).toEqual(
      Array(2).fill(expect.stringContaining('cancelled')),
    );
    await expectTruthful(site, search, { area: ['西湖'] });
  });
});
