// A browser that the user started. The test drives it as little as it can, and not through
// Playwright, whose defaults are what must be kept out of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FakeSite } from '@ziroom/fake-site';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { settingsFrom } from '../src/support/settings.ts';
import { assembleZiroom } from '../src/ziroom.ts';
import { BROWSER_ARGS, installedBrowser, processesOf, serveOnLoopback } from '../testing/index.ts';
import { expectTruthful, IN_BROWSER, must, noBrowser, scratchFolder } from './harness.ts';

afterEach(() => vi.unstubAllEnvs());

/** Asks what to do until it is told to start a download, and then opens a dialog. */
const USERS_PAGE = `<a href="/file" download="mine.txt">file</a><script>(async () => {
  while ((await (await fetch('/next')).text()) !== 'go') await new Promise((go) => setTimeout(go, 100));
  document.querySelector('a').click();
  setTimeout(() => { document.title = 'asking'; confirm('Sure?'); fetch('/dismissed'); }, 500);
})()</script>`;

async function usersBrowser() {
  const site = new FakeSite();
  const user = { next: 'wait', paths: [] };
  const loopback = await serveOnLoopback({
    answer(request) {
      const { host, pathname } = new URL(request.url);
      if (host !== 'users-tab.ziroom.com') {
        return site.answer(request);
      }
      user.paths.push(pathname);
      return { status: 200, body: pathname === '/' ? USERS_PAGE : user.next };
    },
  });
  const profile = scratchFolder();
  const downloads = scratchFolder();
  mkdirSync(join(profile, 'Default'));
  writeFileSync(
    join(profile, 'Default', 'Preferences'),
    JSON.stringify({ download: { default_directory: downloads } }),
  );
  const args = [
    ...BROWSER_ARGS,
    ...['--headless', '--no-sandbox', '--no-first-run', '--remote-debugging-port=0'],
    `--user-data-dir=${profile}`,
    `--proxy-server=${loopback.proxy}`,
    'https://users-tab.ziroom.com/',
  ];
  const browser = spawn(installedBrowser(), args, { stdio: 'ignore', detached: true });
  const exited = once(browser, 'exit');
  onTestFinished(async () => {
    browser.kill('SIGKILL');
    await exited;
    loopback.close();
  });
  await vi.waitUntil(() => user.paths.includes('/next'), 30_000);
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const cdpUrl = `http://127.0.0.1:${port}`;
  const tabs = async () =>
    (await (await fetch(`${cdpUrl}/json/list`)).json()).filter(({ type }) => type === 'page');
  const connect = (options = {}, tuning = {}) => {
    const own = { cdpUrl, minIntervalMs: 0, dataDir: loopback.env.ZIROOM_DATA_DIR, ...options };
    const ziroom = assembleZiroom(settingsFrom(own, { ...IN_BROWSER, ...tuning }));
    onTestFinished(() => ziroom.close());
    return ziroom;
  };
  return { site, user, loopback, downloads, tabs, connect, pid: browser.pid };
}

test.skipIf(noBrowser)(
  "it is reached past HTTP_PROXY, and the user's tab is left alone",
  async () => {
    const { site, user, loopback, downloads, tabs, connect } = await usersBrowser();
    vi.stubEnv('HTTP_PROXY', loopback.proxy);
    const ziroom = connect();
    const search = await must(ziroom.openSearch({ city: '苏州' }));
    user.next = 'go';
    await vi.waitUntil(async () => (await tabs()).some(({ title }) => title === 'asking'), 20_000);
    await expectTruthful(site, search, {}, 2);
    await vi.waitFor(() => expect(readdirSync(downloads)).toEqual(['mine.txt']), 10_000);
    await ziroom.close();
    await vi.waitFor(
      async () => expect((await tabs()).map(({ title }) => title)).toEqual(['asking']),
      10_000,
    );
    expect(readdirSync(downloads)).toEqual(['mine.txt']);
    expect(user.paths).not.toContain('/dismissed');
  },
);

test.skipIf(noBrowser || process.platform === 'win32')(
  'frozen, it is given up but not killed',
  async () => {
    const { site, connect, pid } = await usersBrowser();
    const lines = [];
    const ziroom = connect({ onDebug: (line) => lines.push(line) }, { heartbeatMs: 300 });
    const search = await must(ziroom.openSearch({ city: '苏州' }));
    process.kill(pid, 'SIGSTOP');
    const selecting = search.select('orientation', '南');
    await vi.waitUntil(() => lines.join().includes('is frozen, and is given up'), 20_000);
    expect(processesOf(pid)).toContain(pid);
    process.kill(pid, 'SIGCONT');
    await must(selecting);
    await expectTruthful(site, search, { orientation: ['南'] });
  },
);
