import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test, vi } from 'vitest';
import { checkHeaders } from '../src/http/guard.ts';
import { httpServer, noBrowser, onLoopback, overHttp, searchWith } from './clients.ts';

async function post(url, headers, method = 'POST') {
  const accepts = {
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
  };
  const sent = request(url, { method, headers: { ...accepts, ...headers } });
  const [response] = await once(
    sent.end(method === 'POST' ? '{"jsonrpc":"2.0","id":1,"method":"ping"}' : ''),
    'response',
  );
  return [
    response.statusCode,
    (await response.toArray()).join(''),
    response.headers['content-type'],
  ];
}

test('a search outlives the connection that opened it', async () => {
  const { url } = await httpServer({});
  const first = await overHttp(url);
  const { session_id } = await first.call('create_search_session', { city: '成都' });
  await first.client.close();
  expect(
    await (await overHttp(url)).call('set_sort', {
      session_id,
      expected_version: 1,
      sort: 'price_asc',
    }),
  ).toMatchObject({ state_version: 2 });
});

test('replies are JSON, and a foreign Host or Origin is refused by the name of the setting', async () => {
  const { url } = await httpServer({});
  expect(await post(url, { origin: 'http://localhost:6274' })).toEqual([
    200,
    expect.stringContaining('result'),
    'application/json',
  ]);
  for (const headers of [
    { host: 'example.test' },
    { host: '127.0.0.1.example.test' },
    { origin: 'https://example.test' },
    { origin: 'null' },
  ]) {
    expect((await post(url, headers)).slice(0, 2)).toEqual([
      403,
      expect.stringContaining('ZIROOM_BEHIND_PROXY'),
    ]);
  }
  expect([(await post(url, {}, 'GET'))[0], (await post(`${url}x`, {}))[0]]).toEqual([405, 404]);
});

test('behind a proxy a public Host passes, with the token if there is one, and a warning if there is none', async () => {
  const { url, log } = await httpServer({ ZIROOM_BEHIND_PROXY: '1', ZIROOM_AUTH_TOKEN: 's3cret' });
  const host = 'tunnel.example.test';
  expect((await post(url, { host })).slice(0, 2)).toEqual([
    401,
    expect.stringContaining('ZIROOM_AUTH_TOKEN'),
  ]);
  expect((await post(url, { host, authorization: 'Bearer s3cre' }))[0]).toBe(401);
  expect((await post(url, { host, authorization: 'bearer s3cret' }))[0]).toBe(200);
  expect((await overHttp(url, { authorization: 'Bearer s3cret' })).tools.length).toBeGreaterThan(
    10,
  );
  expect(log).not.toContain('ZIROOM_AUTH_TOKEN');
  expect((await httpServer({ ZIROOM_BEHIND_PROXY: '1' })).log).toContain(
    'without ZIROOM_AUTH_TOKEN',
  );
});

test('behind a proxy, a page that has rebound its name is still refused', () => {
  const settings = { host: '127.0.0.1', port: 8000, behindProxy: true };
  expect(
    checkHeaders({ host: 'evil.test:8000', origin: 'http://evil.test:8000' }, settings),
  ).toMatchObject({
    status: 403,
  });
  expect(checkHeaders({ host: 'own.test', origin: 'https://own.test' }, settings)).toEqual({
    kind: 'admitted',
  });
});

test.skipIf(noBrowser)('a disconnect stops the call and keeps the earlier state', async () => {
  const { site, env } = await onLoopback();
  const { url } = await httpServer(env);
  const leaving = await overHttp(url);
  const { created, change } = await searchWith(leaving.call, { city: '成都' });
  site.failNext('hang');
  const abandoned = change('set_sort', { sort: 'price_asc' }).catch(() => 'gave up');
  await vi.waitUntil(() => site.pageLoads().length === 2, 20_000);
  await leaving.client.close();
  expect(await abandoned).toBe('gave up');
  // Were the first call still running, this one would wait behind it until the client gave up.
  const state = await (await overHttp(url)).call(
    'get_filter_schema',
    { session_id: created.session_id },
    { timeout: 25_000 },
  );
  expect([state.state_version, state.current_filters]).toEqual([1, {}]);
});
