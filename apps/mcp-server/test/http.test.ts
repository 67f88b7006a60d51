import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test, vi } from 'vitest';
import { checkHeaders } from '../src/http/guard.ts';
import { TOOL_SETS } from '../src/tools/index.ts';
import { run, scratchFolder } from './binary.ts';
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
  expect((await httpServer({ ZIROOM_BEHIND_PROXY: '1' })).log).toMatch(
    /without ZIROOM_AUTH_TOKEN.*eleven.*To unlock the rest, set ZIROOM_AUTH_TOKEN/,
  );
});

async function withNote(settings) {
  const env = { ZIROOM_DATA_DIR: scratchFolder(), ...settings };
  const server = await httpServer(env);
  const { call } = await overHttp(server.url, { authorization: 'Bearer s3cret' });
  const { items } = await (await searchWith(call, { city: '武汉' })).read('get_results');
  const link = items.find(({ kind }) => kind === 'room').url;
  await run(['mark', link, 'rejected', '--note', '我最多出到2300'], env);
  const readBoth = async (client) => ({
    results: await (await searchWith(client.call, { city: '武汉' })).read('get_results'),
    detail: await client.call('get_listing_detail', { url: link }),
  });
  return { ...server, link, readBoth };
}

test.each([
  ['ZIROOM_BEHIND_PROXY', { ZIROOM_BEHIND_PROXY: '1' }, {}],
  ['a proxy that rewrites the Host', {}, { 'x-forwarded-for': '192.0.2.7' }],
])('with %s and no token, there are eleven tools and no marks', async (_, settings, headers) => {
  const { url, link, readBoth } = await withNote(settings);
  const stranger = await overHttp(url, headers);
  expect(stranger.tools.map(({ name }) => name)).toEqual(
    TOOL_SETS.original.map(({ name }) => name),
  );
  expect(stranger.client.getServerCapabilities()).toEqual({ tools: {} });
  for (const tool of ['list_marked_listings', 'delete_watch', 'read_page_part']) {
    await expect(stranger.call(tool)).rejects.toThrow(/^invalid_argument: .*ZIROOM_AUTH_TOKEN/);
  }
  const replies = await readBoth(stranger);
  expect(replies.results.items.map((item) => item.url)).toContain(link);
  expect(JSON.stringify(replies)).not.toMatch(/我最多出到|rejected|已排除/);
});

test.each([
  ['a token', { ZIROOM_BEHIND_PROXY: '1', ZIROOM_AUTH_TOKEN: 's3cret' }],
  ['no proxy', {}],
])('with %s, every tool is offered and notes are shown', async (_, settings) => {
  const { url, link, readBoth } = await withNote(settings);
  const owner = await overHttp(url, { authorization: 'Bearer s3cret' });
  expect(owner.tools).toHaveLength(TOOL_SETS.all.length);
  const { results, detail } = await readBoth(owner);
  expect(results.items.find((item) => item.url === link).note).toBe('我最多出到2300');
  expect(detail.report_markdown).toContain('已排除：我最多出到2300');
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
