import { expect, test } from 'vitest';
import { sayIn } from '../src/messages/index.ts';
import { readSettings } from '../src/settings.ts';
import { run } from './binary.ts';

const HTTP = { ZIROOM_TRANSPORT: 'streamable-http' };

test('the defaults are stdio and a visible browser', () => {
  expect(readSettings({ ZIROOM_PROXY: '' }).value).toMatchObject({
    ziroom: { headless: false, backend: 'playwright', maxSessions: 20, sessionTtlSeconds: 1800 },
  });
  expect(readSettings({}).value.http).toBeUndefined();
  expect(readSettings(HTTP).value.http).toEqual({
    host: '127.0.0.1',
    port: 8000,
    behindProxy: false,
  });
});

test('values as cmd.exe leaves them are read', () => {
  const typed = {
    ZIROOM_HEADLESS: '1 ',
    ZIROOM_CHROME_PATH: '"C:\\Program Files\\chrome.exe"',
    ZIROOM_PROXY: '127.0.0.1:7890',
    ZIROOM_BACKEND: 'Fake',
  };
  expect(readSettings(typed).value.ziroom).toMatchObject({
    headless: true,
    chromePath: 'C:\\Program Files\\chrome.exe',
    proxy: 'http://127.0.0.1:7890',
    backend: 'fake',
  });
});

test.each([
  [{ ZIROOM_TRANSPORT: 'sse' }, 'ZIROOM_TRANSPORT'],
  [{ ZIROOM_PORT: '80a' }, 'ZIROOM_PORT'],
  [{ ZIROOM_HEADLESS: 'maybe' }, 'ZIROOM_HEADLESS'],
  [{ ZIROOM_BACKEND: 'mock' }, 'ZIROOM_BACKEND'],
  [{ ZIROOM_MIN_INTERVAL_MS: '-1' }, 'ZIROOM_MIN_INTERVAL_MS'],
  [{ ZIROOM_MAX_SESSIONS: '0' }, 'ZIROOM_MAX_SESSIONS'],
  [{ ZIROOM_SESSION_TTL_SECONDS: '0' }, 'ZIROOM_SESSION_TTL_SECONDS'],
  [{ ZIROOM_LOG_LEVEL: 'loud' }, 'ZIROOM_LOG_LEVEL'],
  [{ ZIROOM_CDP_URL: 'chrome' }, 'ZIROOM_CDP_URL'],
  [{ ZIROOM_METRO_URL: 'ftp://x' }, 'ZIROOM_METRO_URL'],
  [{ ZIROOM_PROXY: 'ftp://x' }, 'ZIROOM_PROXY'],
  [{ ...HTTP, ZIROOM_HOST: '0.0.0.0' }, 'ZIROOM_AUTH_TOKEN'],
  [
    { ...HTTP, ZIROOM_HOST: '0.0.0.0', ZIROOM_AUTH_TOKEN: 't', ZIROOM_BEHIND_PROXY: '1' },
    'ZIROOM_HOST=127.0.0.1',
  ],
])('%j is refused by name', (environment, name) =>
  expect(sayIn('en')(readSettings(environment).error)).toContain(name),
);

test('ZIROOM_LOG_LEVEL=debug logs each load to standard error, and changes no output', async () => {
  const search = ['search', '--city', '武汉', '--quiet'];
  const [plain, debugging] = await Promise.all([
    run(search),
    run(search, { ZIROOM_LOG_LEVEL: 'DEBUG' }),
  ]);
  expect(debugging).toMatchObject({ code: 0, stdout: plain.stdout });
  expect(debugging.stderr).toContain('loaded https://wh.ziroom.com/z/');
  expect(plain.stderr).not.toContain('loaded https');
});

test('the server heeds the level too', async () => {
  expect((await run([])).stderr).toContain('serving MCP');
  expect((await run([], { ZIROOM_LOG_LEVEL: 'silent' })).stderr).toBe('');
});

test('a bad setting stops the binary, with nothing on standard output', async () => {
  expect(await run([], { ZIROOM_PORT: 'x' })).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('ZIROOM_PORT'),
  });
});
