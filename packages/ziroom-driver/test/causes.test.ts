// What an error says of its cause, and what the debug log shows.

import * as listPage from '@ziroom/list-parser';
import { afterEach, expect, test, vi } from 'vitest';
import { decodePage } from '../src/backends/charset.ts';
import { failing, inMemory, must, roomUrl } from './harness.ts';

afterEach(() => vi.restoreAllMocks());

test.each(['readListPage', 'ignoredParts'] as const)(
  'a throw in %s keeps its cause and leaks no session',
  async (reader) => {
    const lines = [];
    const { ziroom, tabs } = inMemory(
      { roomsACity: 20 },
      { maxSessions: 1, onDebug: (line) => lines.push(line) },
    );
    const thrown = new Error('no such row', { cause: new Error('deeper') });
    vi.spyOn(listPage, reader).mockImplementationOnce(() => {
      throw thrown;
    });
    const error = await failing(ziroom.openSearch({ city: '武汉' }));
    expect([error.code, error.cause, tabs.size]).toEqual(['internal_error', thrown, 0]);
    expect(Object.keys(JSON.parse(JSON.stringify(error)))).toEqual(['code', 'message']);
    expect(lines).toEqual([
      expect.stringMatching(/^loaded https:\/\/wh\.ziroom\.com\/z\/.*HTTP 200, results/),
      expect.stringMatching(/Cause: no such row \| Cause: deeper \| at /),
    ]);
    await must(ziroom.openSearch({ city: '武汉' }));
  },
);

test('the log holds no secret of the proxy or the browser, and may itself throw', async () => {
  const lines = [];
  const proxy = 'http://me:hunter%402@127.0.0.1:1';
  const cdpUrl = 'ws://127.0.0.1:1/hidden-path?token=hidden-token';
  const onDebug = (line) => {
    lines.push(line);
    throw new Error('the log is full');
  };
  const { site, ziroom } = inMemory({ roomsACity: 20 }, { proxy, cdpUrl, onDebug });
  site.fault = () => {
    throw new Error(`${proxy} hunter@2 ${cdpUrl}`);
  };
  await failing(ziroom.openSearch({ city: '武汉' }));
  expect(lines.join()).toContain('127.0.0.1:1');
  expect(lines.join()).not.toMatch(/hunter|hidden-/);
  site.failNext();
  await must(ziroom.openSearch({ city: '武汉' }));
});

test.each([
  [{ loadLimitMs: 50 }, /^The site did not answer/],
  [{ callLimitMs: 200 }, /^The call's own time/],
])('a time-out under %j says whose time ran out', async (tuning, message) => {
  const { site, ziroom } = inMemory({ roomsACity: 20 }, {}, tuning);
  site.failNext('hang');
  expect(await failing(ziroom.openSearch({ city: '武汉' }))).toEqual({
    code: 'timeout',
    message: expect.stringMatching(message),
  });
});

test.each(['<script>reload()</script>', 'Precondition Failed'])(
  'a 412 that stays is a block: %s',
  async (body) => {
    const { site, ziroom } = inMemory({ roomsACity: 20 });
    site.answer = () => ({ status: 412, body });
    expect((await failing(ziroom.getListing(roomUrl(site).url))).code).toBe('access_blocked');
  },
);

test('a charset is declared by the header, or else by the markup', () => {
  const inGbk = Buffer.from('d7d4c8e7', 'hex');
  const declaring = (charset, text) =>
    Buffer.concat([Buffer.from(`<meta charset="${charset}">`), text]);
  expect(decodePage(declaring('utf-8', inGbk), 'text/html; Charset="GBK"')).toContain('自如');
  expect(decodePage(declaring('gb2312', inGbk), 'text/html')).toContain('自如');
  expect(decodePage(declaring('utf8mb4', Buffer.from('自如')))).toContain('自如');
});
