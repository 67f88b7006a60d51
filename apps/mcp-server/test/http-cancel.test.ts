import { once } from 'node:events';
import { errAsync, ResultAsync } from 'neverthrow';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../src/http/listen.ts';
import { Deliveries } from '../src/mcp/deliveries.ts';
import { overHttp } from './clients.ts';
import { pretendHost } from './host.ts';

const LINK = 'https://wh.ziroom.com/x/123456.html';
const DETAIL = { name: 'get_listing_detail', arguments: { url: LINK } };
const CALL = { jsonrpc: '2.0', id: 0, method: 'tools/call', params: DETAIL };
const CANCEL = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 0 } };

/** A server whose calls last until they are cancelled. `signals` has one for each, in order. */
async function withEndlessCalls() {
  const signals: AbortSignal[] = [];
  const ziroom = {
    getListing(_, { signal }) {
      signals.push(signal);
      return ResultAsync.fromSafePromise(once(signal, 'abort')).andThen(() =>
        errAsync({ code: 'timeout', message: 'cancelled' }),
      );
    },
  };
  const server = await listen(
    { ziroom, ziroomForStrangers: ziroom, host: pretendHost(), deliveries: new Deliveries() },
    { host: '127.0.0.1', port: 0, behindProxy: false },
  );
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/mcp`;
  const post = (message, headers = {}) =>
    fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(message),
    }).catch(() => undefined);
  const started = (count) => vi.waitUntil(() => signals.length === count, 30_000);
  return { url, post, started, stopped: () => signals.map(({ aborted }) => aborted) };
}

test("a client's cancellation stops its call, and not another client's of the same id", async () => {
  const { url, started, stopped } = await withEndlessCalls();
  const [first, second] = [await overHttp(url), await overHttp(url)];
  const giveUp = new AbortController();
  first.client.callTool(DETAIL).catch(() => undefined);
  await started(1);
  second.client.callTool(DETAIL, undefined, { signal: giveUp.signal }).catch(() => undefined);
  await started(2);
  giveUp.abort();
  await vi.waitUntil(() => stopped().includes(true), 30_000);
  expect(stopped()).toEqual([false, true]);
});

test('with no session id, the call is stopped too, and its request is answered', async () => {
  const { post, started, stopped } = await withEndlessCalls();
  const calling = post(CALL);
  await started(1);
  expect((await post(CANCEL)).status).toBe(202);
  expect(await (await calling).json()).toMatchObject({ id: 0, error: { code: -32_800 } });
  await vi.waitUntil(() => stopped()[0], 30_000);
});

test.each([
  ['comes from a stranger', 1, { 'x-forwarded-for': '192.0.2.7' }],
  ['could mean either of two calls', 2, {}],
])('a cancellation that %s stops nothing', async (_, calls, headers) => {
  const { post, started, stopped } = await withEndlessCalls();
  const ids = Array.from({ length: calls }, () => 5);
  for (const id of ids) {
    void post({ ...CALL, id });
  }
  await started(calls);
  await post({ ...CANCEL, params: { requestId: 5 } }, headers);
  expect(stopped()).not.toContain(true);
});
